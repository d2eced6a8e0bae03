import { grown } from '../core/arrays.js';
import { turn } from '../core/directions.js';
import type { Space } from '../core/space.js';
import { DIAGONAL, STRAIGHT } from '../search/lengths.js';
import { Canonical } from '../search/square/canonical.js';
import { JumpTable, LONGEST_JUMP } from './jump-table.js';

/** Below this, no two routes differ by so many diagonal moves that their whole lengths could mislead. */
export const LONGEST_LENGTH = 2 ** 29;

/** The edges from each subgoal are `targets` and `lengths`, from `firstEdge[subgoal]` to `firstEdge[subgoal + 1]`. */
export interface SubgoalGraph {
  readonly firstEdge: Int32Array;
  readonly targets: Int32Array;
  readonly lengths: Int32Array;
}

/**
 * The nodes of a subgoal graph: the cells at the corners of walls, where a canonical route can be forced to turn.
 * Between any two cells there is a shortest route that is a chain of canonical segments, joined at subgoals.
 */
export class Subgoals {
  readonly count: number;
  readonly canonical: Canonical;
  /** For each cell, its number as a subgoal, or -1. */
  readonly numbers: Int32Array;
  /** The stored column and row of each subgoal. */
  readonly xs: Int32Array;
  readonly ys: Int32Array;
  private readonly space: Space;
  private readonly straight: number;
  /** How much shorter a diagonal move is than two straight ones. */
  private readonly saving: number;

  constructor(space: Space) {
    const { open, stride, hasDiagonals } = space;
    const canonical = new Canonical(space);
    const numbers = new Int32Array(open.length).fill(-1);
    const cells: number[] = [];
    for (let cell = 0; cell < open.length; cell++) {
      for (let direction = 0; direction < 8 && open[cell] === 1; direction += hasDiagonals ? 1 : 2) {
        if (canonical.forced(cell, direction) === 0 || !space.allows(cell, turn(direction, 4))) continue;
        numbers[cell] = cells.push(cell) - 1;
        break;
      }
    }
    this.count = cells.length;
    this.canonical = canonical;
    this.numbers = numbers;
    this.xs = Int32Array.from(cells, (cell) => cell % stride);
    this.ys = Int32Array.from(cells, (cell) => cell / stride);
    this.space = space;
    this.straight = hasDiagonals ? STRAIGHT : 1;
    this.saving = hasDiagonals ? 2 * STRAIGHT - DIAGONAL : 0;
  }

  get bytes(): number {
    return this.numbers.byteLength + this.xs.byteLength + this.ys.byteLength;
  }

  /** The length of an edge between a subgoal and a cell. */
  lengthTo(subgoal: number, x: number, y: number): number {
    const across = Math.abs(this.xs[subgoal] - x);
    const down = Math.abs(this.ys[subgoal] - y);
    return (this.straight * (across + down) - this.saving * Math.min(across, down)) | 0;
  }

  /** Undefined if there would be more than `mostEdges`, or an edge could be too long for its number. */
  graph(mostEdges: number): SubgoalGraph | undefined {
    const { space, numbers, xs, ys } = this;
    const { grid } = space;
    if (grid.width + grid.height >= Math.min(LONGEST_JUMP, LONGEST_LENGTH / 2 / this.straight)) return undefined;
    const table = new JumpTable(space, this.canonical, (cell) => numbers[cell] >= 0);
    const firstEdge = new Int32Array(this.count + 1);
    let targets = new Int32Array(1024);
    let lengths = new Int32Array(1024);
    for (let subgoal = 0; subgoal < this.count; subgoal++) {
      const first = firstEdge[subgoal];
      const end = first + table.scanFrom(ys[subgoal] * space.stride + xs[subgoal], true);
      if (end > mostEdges) return undefined;
      while (end > targets.length) {
        targets = grown(targets);
        lengths = grown(lengths);
      }
      for (let edge = first; edge < end; edge++) {
        targets[edge] = numbers[table.stops[edge - first]];
        lengths[edge] = this.lengthTo(targets[edge], xs[subgoal], ys[subgoal]);
      }
      firstEdge[subgoal + 1] = end;
    }
    return { firstEdge, targets, lengths };
  }
}
