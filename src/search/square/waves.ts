import { grown } from '../../core/arrays.js';
import { EAST, NORTH, NORTH_EAST, NORTH_WEST, SOUTH, SOUTH_EAST, SOUTH_WEST, WEST } from '../../core/directions.js';
import type { Engine, Outcome, SearchProblem } from '../../core/engine.js';
import type { Path } from '../../core/path.js';
import { PathBuilder } from '../../core/path-builder.js';
import { EXPAND, REACH } from '../../core/trace.js';

export const USUAL_ORDER = [NORTH, WEST, SOUTH, EAST, NORTH_WEST, SOUTH_WEST, SOUTH_EAST, NORTH_EAST];

/** Two bits a cell: 0 until the cell is reached, then 1 + its steps from the start, mod 3. */
function markAt(marks: Int32Array, cell: number): number {
  return (marks[cell >> 4] >>> ((cell & 15) << 1)) & 3;
}

/** Marks a cell if it is open and has no mark yet, and says whether it did. A constant inlines more cheaply. */
const claim = (open: Uint8Array, marks: Int32Array, cell: number, mark: number): boolean => {
  const word = marks[cell >> 4];
  const shift = (cell & 15) << 1;
  if (((word >> shift) & 3) !== 0 || open[cell] === 0) return false;
  marks[cell >> 4] = word | (mark << shift);
  return true;
};

function markFor(steps: number): number {
  return 1 + (steps % 3);
}

/**
 * Breadth-first search in a regular space.
 *
 * Neighbours differ by at most one step, so steps mod 3 are enough to read the route back from the goal,
 * one lower at a time. That keeps the search to two bits a cell.
 */
export class Waves implements Engine {
  visited = 1;
  private readonly problem: SearchProblem;
  private readonly directions: readonly number[];
  private readonly marks: Int32Array;
  private readonly stepMap: Int32Array | undefined;
  /** The cells that are `steps` from the start; those before `head` are expanded. */
  private wave = new Int32Array(16);
  private waveSize = 1;
  private head = 0;
  private steps = 0;
  /** The cells found so far that are one step farther. */
  private nextWave = new Int32Array(16);
  private nextSize = 0;

  /** If `stepMap` is given, each reached cell's steps are written to it. */
  constructor(problem: SearchProblem, stepMap?: Int32Array) {
    const { space, start } = problem;
    this.problem = problem;
    this.directions = problem.space.movesAmong(USUAL_ORDER);
    this.marks = new Int32Array((space.open.length >> 4) + 1);
    this.stepMap = stepMap;
    this.wave[0] = start;
    claim(space.open, this.marks, start, markFor(0));
    if (stepMap) stepMap[start] = 0;
    problem.trace?.record(REACH, start, 0);
  }

  get bytes(): number {
    return this.marks.byteLength + this.wave.byteLength + this.nextWave.byteLength;
  }

  hasVisited(cell: number): boolean {
    return markAt(this.marks, cell) !== 0;
  }

  advance(budget: number): Outcome | undefined {
    for (let left = budget; left > 0; ) {
      if (this.head === this.waveSize) {
        if (this.nextSize === 0) return { status: 'unreachable' };
        this.beginNextWave();
      }
      const count = Math.min(left, this.waveSize - this.head);
      const goal = this.expand(count);
      if (goal >= 0) return { status: 'found', path: this.readBack(goal, this.steps) };
      left -= count;
    }
    return undefined;
  }

  private beginNextWave(): void {
    const spent = this.wave;
    this.wave = this.nextWave;
    this.waveSize = this.nextSize;
    this.nextWave = spent;
    this.nextSize = 0;
    this.head = 0;
    this.steps++;
  }

  /** Expands the next `count` cells of the wave. Stops at a goal and returns it; otherwise returns -1. */
  private expand(count: number): number {
    const { marks, stepMap, wave } = this;
    const { space, goals, trace } = this.problem;
    const { open, stride, hasDiagonals } = space;
    const mark = markFor(this.steps + 1);
    const end = this.head + count;
    const isWatched = trace !== undefined || stepMap !== undefined;
    let { nextWave, nextSize } = this;
    let goal = -1;
    // Every cell within `steps` of the start is marked, so an unmarked neighbour is exactly one step farther.
    for (let head = this.head; head < end; head++) {
      const cell = wave[head];
      if (goals.has(cell)) {
        trace?.record(EXPAND, cell, this.steps);
        goal = cell;
        break;
      }
      const firstNew = nextSize;
      if (nextSize + 8 > nextWave.length) this.nextWave = nextWave = grown(nextWave);
      const north = (cell - stride) | 0;
      const west = (cell - 1) | 0;
      const south = (cell + stride) | 0;
      const east = (cell + 1) | 0;
      if (claim(open, marks, north, mark)) nextWave[nextSize++] = north;
      if (claim(open, marks, west, mark)) nextWave[nextSize++] = west;
      if (claim(open, marks, south, mark)) nextWave[nextSize++] = south;
      if (claim(open, marks, east, mark)) nextWave[nextSize++] = east;
      for (let index = 4; hasDiagonals && index < 8; index++) {
        const neighbour = cell + space.offsets[USUAL_ORDER[index]];
        if (space.allows(cell, USUAL_ORDER[index]) && claim(open, marks, neighbour, mark))
          nextWave[nextSize++] = neighbour;
      }
      if (isWatched) this.report(cell, firstNew, nextSize);
    }
    this.visited += nextSize - this.nextSize;
    this.nextSize = nextSize;
    this.head = end;
    return goal;
  }

  /** Tells the trace and the step map that expanding `cell` reached a stretch of the next wave. */
  private report(cell: number, from: number, to: number): void {
    const { nextWave, stepMap, steps } = this;
    const { trace } = this.problem;
    trace?.record(EXPAND, cell, steps);
    for (let index = from; index < to; index++) {
      trace?.record(REACH, nextWave[index], steps + 1);
      if (stepMap) stepMap[nextWave[index]] = steps + 1;
    }
  }

  private readBack(goal: number, steps: number): Path {
    const { marks, directions } = this;
    const { space } = this.problem;
    const builder = new PathBuilder(goal, space.stride);
    for (let lower = steps - 1; lower >= 0; lower--) {
      const cell = builder.last;
      const mark = markFor(lower);
      for (let index = 0; index < directions.length; index++) {
        const direction = directions[index];
        if (markAt(marks, cell + space.offsets[direction]) !== mark || !space.allows(cell, direction)) continue;
        builder.move(direction);
        break;
      }
    }
    return builder.buildReversed();
  }
}
