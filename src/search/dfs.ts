import { grown } from '../core/arrays.js';
import { EAST, NORTH, NORTH_EAST, NORTH_WEST, SOUTH, SOUTH_EAST, SOUTH_WEST, WEST } from '../core/directions.js';
import type { Engine, Outcome, SearchProblem } from '../core/engine.js';
import type { Path } from '../core/path.js';
import { PathBuilder } from '../core/path-builder.js';
import type { Random } from '../core/random.js';
import { BACKTRACK, ENTER } from '../core/trace.js';

const CLOCKWISE = [EAST, SOUTH_EAST, SOUTH, SOUTH_WEST, WEST, NORTH_WEST, NORTH, NORTH_EAST];

/**
 * Depth-first search: some route, if there is one. It tries east first and then clockwise or, given a
 * source of random numbers, each cell's neighbours in a random order.
 */
export class DepthFirst implements Engine {
  visited = 1;
  private readonly problem: SearchProblem;
  private readonly random: Random | undefined;
  private readonly directions: Uint8Array;
  private readonly entered: Uint8Array;
  /** The moves from the start to `cell`, as places in `directions`. The stack is the route. */
  private stack = new Uint8Array(64);
  private depth = 0;
  private cell: number;
  /** At `cell`, every direction before this place has been tried. */
  private untried = 0;
  private readonly candidates = new Uint8Array(8);

  constructor(problem: SearchProblem, random?: Random) {
    this.problem = problem;
    this.random = random;
    this.directions = problem.space.movesAmong(CLOCKWISE);
    this.entered = new Uint8Array(problem.space.open.length);
    this.cell = problem.start;
    this.entered[problem.start] = 1;
    problem.trace?.record(ENTER, problem.start, 0);
  }

  get bytes(): number {
    return this.entered.byteLength + this.stack.byteLength;
  }

  hasVisited(cell: number): boolean {
    return this.entered[cell] === 1;
  }

  advance(budget: number): Outcome | undefined {
    const { directions, entered } = this;
    const { space, goals, trace } = this.problem;
    // The stack spells a route from the start to `cell`, and no cell is entered twice.
    for (let left = budget; left > 0; left--) {
      if (goals.has(this.cell)) return { status: 'found', path: this.pathOnStack() };
      const choice = this.choose();
      if (choice >= 0) {
        if (this.depth === this.stack.length) this.stack = grown(this.stack);
        this.stack[this.depth++] = choice;
        this.cell += space.offsets[directions[choice]];
        this.untried = 0;
        entered[this.cell] = 1;
        this.visited++;
        trace?.record(ENTER, this.cell, this.depth);
      } else {
        trace?.record(BACKTRACK, this.cell, this.depth);
        if (this.depth === 0) return { status: 'unreachable' };
        const taken = this.stack[--this.depth];
        this.cell -= space.offsets[directions[taken]];
        this.untried = this.random ? 0 : taken + 1;
      }
    }
    return undefined;
  }

  /** The place in `directions` of the next move, or -1 at a dead end. */
  private choose(): number {
    const { cell, directions, entered, candidates, random } = this;
    const { space } = this.problem;
    let count = 0;
    for (let place = this.untried; place < directions.length; place++) {
      const direction = directions[place];
      if (entered[cell + space.offsets[direction]] === 1 || !space.allows(cell, direction)) continue;
      if (!random) return place;
      candidates[count++] = place;
    }
    // Drawing one of the neighbours left, each time, is the same as shuffling them once.
    return random && count > 0 ? candidates[random.below(count)] : -1;
  }

  private pathOnStack(): Path {
    const builder = new PathBuilder(this.problem.start, this.problem.space.stride);
    for (let level = 0; level < this.depth; level++) builder.move(this.directions[this.stack[level]]);
    return builder.build();
  }
}
