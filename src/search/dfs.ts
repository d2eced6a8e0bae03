import { grown } from '../core/arrays.js';
import {
  EAST,
  inOrder,
  NORTH,
  NORTH_EAST,
  NORTH_WEST,
  opposite,
  SOUTH,
  SOUTH_EAST,
  SOUTH_WEST,
  WEST,
} from '../core/directions.js';
import type { Engine, Outcome, SearchProblem } from '../core/engine.js';
import { Moves } from '../core/moves.js';
import { LINK, type Path } from '../core/path.js';
import { PathBuilder } from '../core/path-builder.js';
import type { Random } from '../core/random.js';
import { pathOfSteps } from '../core/steps.js';
import { BACKTRACK, ENTER } from '../core/trace.js';

const CLOCKWISE = [EAST, SOUTH_EAST, SOUTH, SOUTH_WEST, WEST, NORTH_WEST, NORTH, NORTH_EAST];
const DEAD_END = -1;

/**
 * Depth-first search: some route, if there is one. It tries the directions in the problem's order, or else east first
 * and then clockwise, and then links. Given a source of random numbers, it tries each cell's moves in a random order.
 */
export class DepthFirst implements Engine {
  visited = 1;
  private readonly problem: SearchProblem;
  private readonly random: Random | undefined;
  private readonly directions: readonly number[];
  /** Only a space that is not regular needs them. */
  private readonly moves: Moves | undefined;
  private readonly entered: Uint8Array;
  /** The headings of the moves from the start to `cell`. The stack is the route. */
  private stack = new Uint8Array(64);
  /** For each link on the stack, the cell that it left. */
  private readonly linkEntries: number[] = [];
  private depth = 0;
  private cell: number;
  private readonly candidates: number[] = [];

  constructor(problem: SearchProblem, random?: Random) {
    const { space, start } = problem;
    this.problem = problem;
    this.random = random;
    const order = inOrder(problem.order, CLOCKWISE);
    this.directions = space.movesAmong(order);
    this.moves = space.isRegular ? undefined : new Moves(space, { order });
    this.entered = new Uint8Array(space.open.length);
    this.cell = start;
    this.entered[start] = 1;
    problem.trace?.record(ENTER, start, 0);
  }

  get bytes(): number {
    return this.entered.byteLength + this.stack.byteLength;
  }

  hasVisited(cell: number): boolean {
    return this.entered[cell] === 1;
  }

  advance(budget: number): Outcome | undefined {
    const { entered, moves } = this;
    const { goals, trace } = this.problem;
    // The stack spells a route from the start to `cell`, and no cell is entered twice.
    for (let left = budget; left > 0; left--) {
      if (goals.has(this.cell)) return { status: 'found', path: moves ? this.unwind() : this.pathOnStack() };
      const heading = moves ? this.takeMove(moves) : this.takeDirection();
      if (heading !== DEAD_END) {
        if (this.depth === this.stack.length) this.stack = grown(this.stack);
        this.stack[this.depth++] = heading;
        entered[this.cell] = 1;
        this.visited++;
        trace?.record(ENTER, this.cell, this.depth);
      } else {
        trace?.record(BACKTRACK, this.cell, this.depth);
        if (this.depth === 0) return { status: 'unreachable' };
        this.backtrack();
      }
    }
    return undefined;
  }

  /** Goes on to a neighbour that was never entered, and returns the heading. */
  private takeDirection(): number {
    const { cell, directions, entered, candidates, random } = this;
    const { space } = this.problem;
    let count = 0;
    for (let index = 0; index < directions.length; index++) {
      const direction = directions[index];
      if (entered[cell + space.offsets[direction]] === 1 || !space.allows(cell, direction)) continue;
      candidates[count++] = direction;
      if (!random) break;
    }
    if (count === 0) return DEAD_END;
    const direction = this.chooseAmong(count);
    this.cell += space.offsets[direction];
    return direction;
  }

  /** The same in any space. */
  private takeMove(moves: Moves): number {
    const moveCount = moves.list(this.cell);
    let count = 0;
    for (let move = 0; move < moveCount; move++) {
      if (this.entered[moves.cells[move]] === 0 && moves.isAllowed(move)) this.candidates[count++] = move;
    }
    if (count === 0) return DEAD_END;
    const move = this.chooseAmong(count);
    if (moves.headings[move] === LINK) this.linkEntries.push(this.cell);
    this.cell = moves.cells[move];
    return moves.headings[move];
  }

  /** Drawing one of the candidates left, each time, is the same as shuffling them once. */
  private chooseAmong(count: number): number {
    return this.candidates[this.random ? this.random.below(count) : 0];
  }

  private backtrack(): void {
    const heading = this.stack[--this.depth];
    if (heading === LINK) this.cell = this.linkEntries.pop() as number;
    else this.cell = this.problem.space.cellBeside(this.cell, opposite(heading));
  }

  private pathOnStack(): Path {
    const builder = new PathBuilder(this.problem.start, this.problem.space.stride);
    for (let level = 0; level < this.depth; level++) builder.move(this.stack[level]);
    return builder.build();
  }

  /** Reads the route by backtracking all the way. */
  private unwind(): Path {
    const headings = [...this.stack.subarray(0, this.depth)];
    const cells = [this.cell];
    while (this.depth > 0) {
      this.backtrack();
      cells.push(this.cell);
    }
    return pathOfSteps(this.problem.space, { cells: cells.reverse(), headings });
  }
}
