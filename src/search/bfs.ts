import { inOrder } from '../core/directions.js';
import type { Engine, Outcome, SearchProblem } from '../core/engine.js';
import { Moves } from '../core/moves.js';
import { LINK, type Path } from '../core/path.js';
import { pathOfSteps } from '../core/steps.js';
import { EXPAND, REACH } from '../core/trace.js';
import { USUAL_ORDER, Waves } from './square/waves.js';

/**
 * A route with the fewest steps: given an order of moves, the first of them in that order, as in a dictionary. If
 * `stepMap` is given, each reached cell's steps are written to it.
 */
export function breadthFirst(problem: SearchProblem, stepMap?: Int32Array): Engine {
  const isPlain = problem.space.isRegular && !problem.order;
  return isPlain ? new Waves(problem, stepMap) : new BreadthFirst(problem, stepMap);
}

/** A link that counts for several moves. It takes a place in each wave until it arrives. */
interface Transit {
  readonly from: number;
  readonly to: number;
  readonly movesLeft: number;
}

/** Breadth-first search in any space, as textbooks have it: each cell remembers the one that first reached it. */
class BreadthFirst implements Engine {
  visited = 0;
  private readonly problem: SearchProblem;
  private readonly stepMap: Int32Array | undefined;
  private readonly moves: Moves;
  /** For each cell, 0 until it is reached. */
  private readonly parents: Int32Array;
  private readonly headings: Uint8Array;
  /** The queue: what is left of the cells that are `steps` from the start, and then those one step farther. */
  private wave: (number | Transit)[] = [];
  private nextWave: (number | Transit)[] = [];
  private head = 0;
  private steps = -1;

  constructor(problem: SearchProblem, stepMap?: Int32Array) {
    const { space, start } = problem;
    this.problem = problem;
    this.stepMap = stepMap;
    this.moves = new Moves(space, { order: inOrder(problem.order, USUAL_ORDER) });
    this.parents = new Int32Array(space.open.length);
    this.headings = new Uint8Array(space.open.length);
    this.reach(start, start, 0);
  }

  get bytes(): number {
    return this.parents.byteLength + this.headings.byteLength;
  }

  hasVisited(cell: number): boolean {
    return this.parents[cell] !== 0;
  }

  advance(budget: number): Outcome | undefined {
    const { goals, trace } = this.problem;
    // Every cell within `steps` of the start is reached, so a neighbour that is not is exactly one step farther.
    for (let left = budget; left > 0; left--) {
      if (this.head === this.wave.length) {
        if (this.nextWave.length === 0) return { status: 'unreachable' };
        this.wave = this.nextWave;
        this.nextWave = [];
        this.head = 0;
        this.steps++;
      }
      const entry = this.wave[this.head++];
      if (typeof entry === 'number') {
        trace?.record(EXPAND, entry, this.steps);
        if (goals.has(entry)) return { status: 'found', path: this.pathTo(entry) };
        this.expand(entry);
      } else this.travel(entry);
    }
    return undefined;
  }

  private expand(cell: number): void {
    const { moves } = this;
    const count = moves.list(cell);
    for (let move = 0; move < count; move++) {
      const to = moves.cells[move];
      if (this.hasVisited(to) || !moves.isAllowed(move)) continue;
      if (moves.headings[move] === LINK) this.travel({ from: cell, to, movesLeft: this.problem.space.linkLength });
      else this.reach(cell, to, moves.headings[move]);
    }
  }

  private travel({ from, to, movesLeft }: Transit): void {
    if (movesLeft > 1) this.nextWave.push({ from, to, movesLeft: movesLeft - 1 });
    else if (!this.hasVisited(to)) this.reach(from, to, LINK);
  }

  private reach(parent: number, cell: number, heading: number): void {
    this.parents[cell] = parent;
    this.headings[cell] = heading;
    this.nextWave.push(cell);
    this.visited++;
    if (this.stepMap) this.stepMap[cell] = this.steps + 1;
    this.problem.trace?.record(REACH, cell, this.steps + 1);
  }

  private pathTo(goal: number): Path {
    const { space, start } = this.problem;
    const cells = [goal];
    for (let cell = goal; cell !== start; cell = this.parents[cell]) cells.push(this.parents[cell]);
    cells.reverse();
    return pathOfSteps(space, { cells, headings: cells.slice(1).map((cell) => this.headings[cell]) });
  }
}
