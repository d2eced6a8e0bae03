import { DX, DY } from '../../core/directions.js';
import type { Engine, Outcome, SearchProblem } from '../../core/engine.js';
import { type Path, PathBuilder } from '../../core/path.js';
import { EXPAND, REACH } from '../../core/trace.js';
import type { BinaryHeap } from '../binary-heap.js';
import { DistanceHeuristic, TIE_ROUNDING } from '../heuristic.js';
import type { Workspace } from '../workspace.js';
import type { BitRows } from './bit-rows.js';
import type { Canonical } from './canonical.js';

/** A cell's mark: the stamp, this flag, and in the low three bits the direction of the best move into it. */
const EXPANDED = 8;

/**
 * Jump point search: A* over only the cells where a canonical route may be forced to turn. It needs every
 * cell to cost the same. The cells of a primary never enter the frontier; what their secondaries find does.
 */
export class JumpPoints implements Engine {
  visited = 1;
  private readonly problem: SearchProblem;
  private readonly stamp: number;
  private readonly marks: Uint16Array;
  private readonly parents: Int32Array;
  private readonly frontier: BinaryHeap;
  private readonly rows: BitRows;
  private readonly canonical: Canonical;
  private readonly heuristic: DistanceHeuristic;
  /** The jump point that is being expanded, and the primaries from it that are still to be walked. */
  private source = 0;
  private sourceCost = 0;
  private primariesLeft = 0;
  /** How far along the first of those primaries the last slice came. */
  private primarySteps = 0;

  constructor(problem: SearchProblem, workspace: Workspace) {
    this.problem = problem;
    this.stamp = workspace.begin();
    this.marks = workspace.marks;
    this.parents = workspace.parents;
    this.frontier = workspace.heap;
    workspace.scanner.aimAt(problem.goals);
    this.rows = workspace.scanner.rows;
    this.canonical = workspace.scanner.canonical;
    this.heuristic = new DistanceHeuristic(problem);
    this.marks[problem.start] = this.stamp;
    this.frontier.add(problem.start, 0, 0);
    problem.trace?.record(REACH, problem.start, 0);
  }

  get bytes(): number {
    return this.marks.byteLength + this.parents.byteLength + this.frontier.bytes + this.rows.bytes;
  }

  hasVisited(cell: number): boolean {
    return this.marks[cell] >= this.stamp;
  }

  advance(budget: number): Outcome | undefined {
    const { marks, frontier, canonical } = this;
    const { space, start, goals, trace } = this.problem;
    // An expanded jump point's cost is final, and all its scans are finished before the next is taken.
    for (let left = budget; left > 0; left--) {
      if (this.primariesLeft !== 0) {
        left = this.walkPrimary(left);
        continue;
      }
      if (frontier.size === 0) return { status: 'unreachable' };
      const cell = frontier.bestCell;
      const cost = frontier.bestCost;
      frontier.removeBest();
      marks[cell] |= EXPANDED;
      trace?.record(EXPAND, cell, cost);
      if (goals.has(cell)) return { status: 'found', path: this.readBack(cell) };

      const arrival = marks[cell] & 7;
      let ways = cell === start ? canonical.directions : (1 << arrival) | canonical.forced(cell, arrival);
      if ((canonical.primaries >> arrival) & 1) {
        ways |= (1 << ((arrival + canonical.secondaryTurn) & 7)) | (1 << ((arrival - canonical.secondaryTurn) & 7));
      }
      this.source = cell;
      this.sourceCost = cost;
      this.primariesLeft = ways & canonical.primaries;
      const y = (cell / space.stride) | 0;
      for (let secondaries = ways & ~canonical.primaries; secondaries !== 0; secondaries &= secondaries - 1) {
        this.scanSecondary(cell, cell - y * space.stride, y, 31 - Math.clz32(secondaries & -secondaries), cost);
      }
    }
    return undefined;
  }

  /** Walks the first primary that is left, as far as the budget goes, and returns what remains of the budget. */
  private walkPrimary(budget: number): number {
    const { canonical, source, sourceCost } = this;
    const { space, goals } = this.problem;
    const primary = 31 - Math.clz32(this.primariesLeft);
    const leftSecondary = (primary + canonical.secondaryTurn) & 7;
    const rightSecondary = (primary - canonical.secondaryTurn) & 7;
    const stepLength = canonical.secondaryTurn === 1 ? Math.SQRT2 : 1;
    const offset = space.offsets[primary];
    let steps = this.primarySteps;
    let cell = (source + steps * offset) | 0;
    let y = (cell / space.stride) | 0;
    let x = (cell - y * space.stride) | 0;
    let left = budget;
    for (; left > 0 && space.allows(cell, primary); left--) {
      cell = (cell + offset) | 0;
      x += DX[primary];
      y += DY[primary];
      const cost = sourceCost + ++steps * stepLength;
      if (goals.has(cell) || canonical.forced(cell, primary) !== 0) {
        this.reach(cell, primary, cost);
        break;
      }
      this.scanSecondary(cell, x, y, leftSecondary, cost);
      this.scanSecondary(cell, x, y, rightSecondary, cost);
    }
    this.primarySteps = left === 0 ? steps : 0;
    if (left > 0) this.primariesLeft ^= 1 << primary;
    return left;
  }

  private scanSecondary(cell: number, x: number, y: number, direction: number, cost: number): void {
    const steps = this.rows.scan(x, y, direction);
    const end = (cell + steps * this.problem.space.offsets[direction]) | 0;
    if (this.problem.space.open[end] === 1) this.reach(end, direction, cost + steps);
  }

  private reach(cell: number, direction: number, cost: number): void {
    const { marks, stamp, frontier } = this;
    const { trace, maxCost } = this.problem;
    const mark = marks[cell];
    if (mark >= stamp + EXPANDED || (mark >= stamp && cost >= frontier.costOf(cell))) return;
    const total = cost + this.heuristic.at(cell);
    if (maxCost !== undefined && total > maxCost) return;
    if (mark >= stamp) frontier.decreaseKey(cell, total + TIE_ROUNDING, cost);
    else {
      frontier.add(cell, total + TIE_ROUNDING, cost);
      this.visited++;
    }
    marks[cell] = stamp + direction;
    this.parents[cell] = this.source;
    trace?.record(REACH, cell, cost);
  }

  private readBack(goal: number): Path {
    const { space, start } = this.problem;
    const builder = new PathBuilder(goal, space.stride);
    for (let cell = goal; cell !== start; cell = this.parents[cell]) {
      const dy = ((this.parents[cell] / space.stride) | 0) - ((cell / space.stride) | 0);
      this.canonical.addSegment(builder, this.parents[cell] - cell - dy * space.stride, dy, true);
    }
    return builder.buildReversed();
  }
}
