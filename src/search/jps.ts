import { DX, DY } from '../core/directions.js';
import type { Engine, Outcome, Query } from '../core/engine.js';
import { type Path, PathBuilder } from '../core/path.js';
import { EXPAND, REACH } from '../core/trace.js';
import type { BitRows } from './bit-rows.js';
import type { Canonical } from './canonical.js';
import { Estimate, TIE_ROUNDING } from './estimate.js';
import type { Frontier } from './frontier.js';
import type { Workspace } from './workspace.js';

/** A cell's mark: the stamp, this flag, and in the low three bits the direction of the best move into it. */
const EXPANDED = 8;

/**
 * Jump point search: A* over only the cells where a canonical route may be forced to turn. It needs every
 * cell to cost the same. The cells of a spine never enter the frontier; what their ribs find does.
 */
export class JumpPoints implements Engine {
  visited = 1;
  private readonly query: Query;
  private readonly stamp: number;
  private readonly marks: Uint16Array;
  private readonly parents: Int32Array;
  private readonly frontier: Frontier;
  private readonly rows: BitRows;
  private readonly canonical: Canonical;
  private readonly estimate: Estimate;
  /** The jump point that is being expanded, and the spines from it that are still to be walked. */
  private source = 0;
  private sourceCost = 0;
  private spinesLeft = 0;
  /** How far along the first of those spines the last slice came. */
  private spineSteps = 0;

  constructor(query: Query, workspace: Workspace) {
    this.query = query;
    this.stamp = workspace.begin();
    this.marks = workspace.marks;
    this.parents = workspace.parents;
    this.frontier = workspace.frontier;
    workspace.scanner.aimAt(query.goals);
    this.rows = workspace.scanner.rows;
    this.canonical = workspace.scanner.canonical;
    this.estimate = new Estimate(query);
    this.marks[query.start] = this.stamp;
    this.frontier.add(query.start, 0, 0);
    query.trace?.record(REACH, query.start, 0);
  }

  get bytes(): number {
    return this.marks.byteLength + this.parents.byteLength + this.frontier.bytes + this.rows.bytes;
  }

  hasVisited(cell: number): boolean {
    return this.marks[cell] >= this.stamp;
  }

  advance(budget: number): Outcome | undefined {
    const { marks, frontier, canonical } = this;
    const { grid, start, goals, trace } = this.query;
    for (let left = budget; left > 0; left--) {
      if (this.spinesLeft !== 0) {
        left = this.walkSpine(left);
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
      if ((canonical.spines >> arrival) & 1) {
        ways |= (1 << ((arrival + canonical.ribTurn) & 7)) | (1 << ((arrival - canonical.ribTurn) & 7));
      }
      this.source = cell;
      this.sourceCost = cost;
      this.spinesLeft = ways & canonical.spines;
      const y = (cell / grid.stride) | 0;
      for (let ribs = ways & ~canonical.spines; ribs !== 0; ribs &= ribs - 1) {
        this.scanRib(cell, cell - y * grid.stride, y, 31 - Math.clz32(ribs & -ribs), cost);
      }
    }
    return undefined;
  }

  /** Walks the first spine that is left, as far as the budget goes, and returns what remains of the budget. */
  private walkSpine(budget: number): number {
    const { canonical, source, sourceCost } = this;
    const { grid, moves, goals } = this.query;
    const spine = 31 - Math.clz32(this.spinesLeft);
    const leftRib = (spine + canonical.ribTurn) & 7;
    const rightRib = (spine - canonical.ribTurn) & 7;
    const stepLength = canonical.ribTurn === 1 ? Math.SQRT2 : 1;
    const offset = moves.offsets[spine];
    let steps = this.spineSteps;
    let cell = (source + steps * offset) | 0;
    let y = (cell / grid.stride) | 0;
    let x = (cell - y * grid.stride) | 0;
    let left = budget;
    for (; left > 0 && moves.allows(cell, spine); left--) {
      cell = (cell + offset) | 0;
      x += DX[spine];
      y += DY[spine];
      const cost = sourceCost + ++steps * stepLength;
      if (goals.has(cell) || canonical.forced(cell, spine) !== 0) {
        this.reach(cell, spine, cost);
        break;
      }
      this.scanRib(cell, x, y, leftRib, cost);
      this.scanRib(cell, x, y, rightRib, cost);
    }
    this.spineSteps = left === 0 ? steps : 0;
    if (left > 0) this.spinesLeft ^= 1 << spine;
    return left;
  }

  private scanRib(cell: number, x: number, y: number, direction: number, cost: number): void {
    const steps = this.rows.scan(x, y, direction);
    const end = (cell + steps * this.query.moves.offsets[direction]) | 0;
    if (this.query.grid.open[end] === 1) this.reach(end, direction, cost + steps);
  }

  private reach(cell: number, direction: number, cost: number): void {
    const { marks, stamp, frontier } = this;
    const { trace, maxCost } = this.query;
    const mark = marks[cell];
    if (mark >= stamp + EXPANDED || (mark >= stamp && cost >= frontier.costOf(cell))) return;
    const total = cost + this.estimate.from(cell);
    if (maxCost !== undefined && total > maxCost) return;
    if (mark >= stamp) frontier.improve(cell, total + TIE_ROUNDING, cost);
    else {
      frontier.add(cell, total + TIE_ROUNDING, cost);
      this.visited++;
    }
    marks[cell] = stamp + direction;
    this.parents[cell] = this.source;
    trace?.record(REACH, cell, cost);
  }

  private readBack(goal: number): Path {
    const { grid, start } = this.query;
    const builder = new PathBuilder(goal, grid.stride);
    for (let cell = goal; cell !== start; cell = this.parents[cell]) {
      const dy = ((this.parents[cell] / grid.stride) | 0) - ((cell / grid.stride) | 0);
      this.canonical.link(builder, this.parents[cell] - cell - dy * grid.stride, dy, true);
    }
    return builder.buildReversed();
  }
}
