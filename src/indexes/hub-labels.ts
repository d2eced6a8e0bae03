import { type Path, pathCost } from '../core/path.js';
import { PathBuilder } from '../core/path-builder.js';
import type { Size } from '../core/point.js';
import type { Space } from '../core/space.js';
import { labelGraph } from './hub-order.js';
import { JumpTable } from './jump-table.js';
import { ENTRY, type Labels, MOST_SUBGOALS, PLACE_BITS } from './labeller.js';
import type { RouteIndex } from './route-index.js';
import type { Subgoals } from './subgoals.js';

const WORK_PER_CELL = 1600;
/** With the other arrays of the index, this keeps it under 100 bytes a cell. */
const ENTRIES_PER_CELL = 5.4;
const EDGES_PER_CELL = 6;
/** Small maps may spend as much as one of this many cells. */
const LEAST_CELLS_BUDGETED = 4096;

export function budgetedCells({ width, height }: Size): number {
  return Math.max(LEAST_CELLS_BUDGETED, width * height);
}

/** Builds the index for a map without costs, unless that takes more than its budget of work or memory. */
export function buildHubLabels(space: Space, subgoals: Subgoals): RouteIndex | undefined {
  const cells = budgetedCells(space.grid);
  const graph = subgoals.count < MOST_SUBGOALS && subgoals.graph(cells * EDGES_PER_CELL);
  const labels = graph && labelGraph(graph, cells * WORK_PER_CELL, cells * ENTRIES_PER_CELL);
  return labels ? new HubLabels(space, subgoals, labels) : undefined;
}

/** A hub's record while a query runs: the query's number, and the length, entry and subgoal of the best way from the goal. */
const RECORD = 4;

/** Answers by finding the first jump points from each end, and the hub of theirs that gives the shortest sum. */
class HubLabels implements RouteIndex {
  readonly name = 'hub-labels';
  visited = 0;
  private readonly space: Space;
  private readonly subgoals: Subgoals;
  private readonly labels: Labels;
  private readonly jumpPoints: JumpTable;
  private readonly records: Int32Array;
  private readonly chain: Int32Array;
  private readonly builder: PathBuilder;
  private queries = 0;
  /** The best way from the start to a recorded hub: its first subgoal, and that subgoal's entry for the hub. */
  private bestSubgoal = 0;
  private bestEntry = 0;

  constructor(space: Space, subgoals: Subgoals, labels: Labels) {
    const { canonical } = subgoals;
    this.space = space;
    this.subgoals = subgoals;
    this.labels = labels;
    this.jumpPoints = new JumpTable(space, canonical, (cell, direction) => canonical.forced(cell, direction) !== 0);
    this.records = new Int32Array(RECORD * subgoals.count);
    this.chain = new Int32Array(subgoals.count);
    this.builder = new PathBuilder(0, space.stride);
  }

  get bytes(): number {
    const arrays = [this.labels.first, this.labels.entries, this.records, this.chain];
    return arrays.reduce((sum, array) => sum + array.byteLength, this.subgoals.bytes + this.jumpPoints.bytes);
  }

  costOf(path: Path): number {
    return this.space.hasDiagonals ? pathCost(this.space.grid, path) : path.length - 1;
  }

  pathBetween(start: number, goal: number): Path {
    const { builder, subgoals, records, chain } = this;
    const { stride } = this.space;
    const { canonical, xs, ys } = subgoals;
    const startY = (start / stride) | 0;
    const startX = start - startY * stride;
    const goalY = (goal / stride) | 0;
    const goalX = goal - goalY * stride;
    this.visited = 0;
    builder.restart(start);
    if (canonical.isSegmentOpen(start, goalX - startX, goalY - startY)) {
      canonical.addSegment(builder, goalX - startX, goalY - startY, false);
      return builder.build();
    }

    this.recordHubs(this.subgoalsRound(goal), goalX, goalY);
    const count = this.subgoalsRound(start);
    let best = this.bestThroughHubs(count, startX, startY);
    // The canonical route from the goal to the start's first jump point may have no jump point of its own.
    let onlySubgoal = -1;
    for (let index = 0; index < count; index++) {
      const subgoal = this.jumpPoints.stops[index];
      const length = subgoals.lengthTo(subgoal, startX, startY) + subgoals.lengthTo(subgoal, goalX, goalY);
      if (length >= best || !canonical.isSegmentOpen(goal, xs[subgoal] - goalX, ys[subgoal] - goalY)) continue;
      best = length;
      onlySubgoal = subgoal;
    }

    // Edges were laid outwards from the hub and from the ends, so those that are walked inwards go secondary first.
    const firstSubgoal = onlySubgoal >= 0 ? onlySubgoal : this.bestSubgoal;
    let lastSubgoal = firstSubgoal;
    canonical.addSegment(builder, xs[firstSubgoal] - startX, ys[firstSubgoal] - startY, false);
    if (onlySubgoal < 0) {
      const record = this.labels.entries[this.bestEntry] * RECORD;
      lastSubgoal = records[record + 3];
      const upCount = this.chainToHub(firstSubgoal, this.bestEntry);
      for (let index = 1; index < upCount; index++) this.join(chain[index - 1], chain[index], true);
      const downCount = this.chainToHub(lastSubgoal, records[record + 2]);
      for (let index = downCount - 1; index > 0; index--) this.join(chain[index], chain[index - 1], false);
    }
    canonical.addSegment(builder, goalX - xs[lastSubgoal], goalY - ys[lastSubgoal], true);
    return builder.build();
  }

  private join(from: number, to: number, secondaryFirst: boolean): void {
    const { canonical, xs, ys } = this.subgoals;
    canonical.addSegment(this.builder, xs[to] - xs[from], ys[to] - ys[from], secondaryFirst);
  }

  /** Leaves in `jumpPoints.stops` the subgoals through which routes leave a cell, and returns how many they are. */
  private subgoalsRound(cell: number): number {
    const { numbers } = this.subgoals;
    const count = numbers[cell] >= 0 ? 1 : this.jumpPoints.scanFrom(cell, false);
    const { stops } = this.jumpPoints;
    if (numbers[cell] >= 0) stops[0] = cell;
    for (let index = 0; index < count; index++) stops[index] = numbers[stops[index]];
    this.visited += count;
    return count;
  }

  /** Notes the best way from a cell to each hub of the subgoals round it. */
  private recordHubs(count: number, x: number, y: number): void {
    const { records } = this;
    const { first, entries } = this.labels;
    if (this.queries === 2 ** 30) {
      records.fill(0);
      this.queries = 0;
    }
    const query = ++this.queries;
    // A record that bears this query's number holds the shortest way to its hub among the entries read so far.
    for (let index = 0; index < count; index++) {
      const subgoal = this.jumpPoints.stops[index];
      const toSubgoal = this.subgoals.lengthTo(subgoal, x, y);
      for (let at = first[subgoal], end = first[subgoal + 1]; at < end; at += ENTRY) {
        const record = (entries[at] * RECORD) | 0;
        const length = (toSubgoal + entries[at + 1]) | 0;
        if (records[record] === query && records[record + 1] <= length) continue;
        records[record] = query;
        records[record + 1] = length;
        records[record + 2] = at;
        records[record + 3] = subgoal;
      }
    }
  }

  /** The least length from a cell, through the subgoals round it and a recorded hub, to the other end. */
  private bestThroughHubs(count: number, x: number, y: number): number {
    const { records, queries } = this;
    const { first, entries } = this.labels;
    let best = 2 ** 31 - 1;
    // `best` is the least sum over the entries read so far whose hub the other end recorded in this query.
    for (let index = 0; index < count; index++) {
      const subgoal = this.jumpPoints.stops[index];
      const toSubgoal = this.subgoals.lengthTo(subgoal, x, y);
      for (let at = first[subgoal], end = first[subgoal + 1]; at < end; at += ENTRY) {
        const record = (entries[at] * RECORD) | 0;
        const length = (toSubgoal + entries[at + 1] + records[record + 1]) | 0;
        if (length >= best || records[record] !== queries) continue;
        best = length;
        this.bestEntry = at;
        this.bestSubgoal = subgoal;
      }
    }
    return best;
  }

  /** Fills `chain` with the subgoals from one to the hub of one of its entries, and returns how many they are. */
  private chainToHub(from: number, entry: number): number {
    const { first, entries } = this.labels;
    let count = 0;
    this.chain[count++] = from;
    for (let at = entry; entries[at + 1] > 0; ) {
      const subgoal = entries[at + 2] >> PLACE_BITS;
      at = first[subgoal] + (entries[at + 2] & ((1 << PLACE_BITS) - 1)) * ENTRY;
      this.chain[count++] = subgoal;
    }
    return count;
  }
}
