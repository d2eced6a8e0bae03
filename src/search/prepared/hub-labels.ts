import type { Grid } from '../../core/grid.js';
import type { Moves } from '../../core/moves.js';
import { type Path, PathBuilder } from '../../core/path.js';
import { Corners } from './corners.js';
import { labelGraph } from './hub-order.js';
import { JumpTable } from './jump-table.js';
import { ENTRY, type Labels, MOST_CORNERS, PLACE_BITS } from './labeller.js';
import type { RouteIndex } from './route-index.js';

const WORK_PER_CELL = 1500;
/** With the other arrays of the index, this keeps it under 100 bytes a cell. */
const ENTRIES_PER_CELL = 4.5;
const LINKS_PER_CELL = 6;
/** Small maps may spend as much as one of this many cells. */
const LEAST_CELLS_BUDGETED = 4096;

/** Builds the index for a map without costs, unless that takes more than its budget of work or memory. */
export function buildHubLabels(grid: Grid, moves: Moves): RouteIndex | undefined {
  const cells = Math.max(LEAST_CELLS_BUDGETED, grid.width * grid.height);
  const corners = new Corners(grid, moves);
  const graph = corners.count < MOST_CORNERS && corners.graph(cells * LINKS_PER_CELL);
  const labels = graph && labelGraph(graph, cells * WORK_PER_CELL, cells * ENTRIES_PER_CELL);
  return labels ? new HubLabels(grid, moves, corners, labels) : undefined;
}

/** A hub's record while a query runs: the query's number, and the length, entry and corner of the best way from the goal. */
const RECORD = 4;

/** Answers by finding the first jump points from each end, and the hub of theirs that gives the shortest sum. */
class HubLabels implements RouteIndex {
  readonly name = 'hub-labels';
  visited = 0;
  private readonly stride: number;
  private readonly corners: Corners;
  private readonly labels: Labels;
  private readonly jumpPoints: JumpTable;
  private readonly records: Int32Array;
  private readonly chain: Int32Array;
  private readonly builder: PathBuilder;
  private queries = 0;
  /** The best way from the start to a recorded hub: its first corner, and that corner's entry for the hub. */
  private bestCorner = 0;
  private bestEntry = 0;

  constructor(grid: Grid, moves: Moves, corners: Corners, labels: Labels) {
    const { canonical } = corners;
    this.stride = grid.stride;
    this.corners = corners;
    this.labels = labels;
    this.jumpPoints = new JumpTable(
      grid,
      moves,
      canonical,
      (cell, direction) => canonical.forced(cell, direction) !== 0,
    );
    this.records = new Int32Array(RECORD * corners.count);
    this.chain = new Int32Array(corners.count);
    this.builder = new PathBuilder(0, grid.stride);
  }

  get bytes(): number {
    const arrays = [this.labels.first, this.labels.entries, this.records, this.chain];
    return arrays.reduce((sum, array) => sum + array.byteLength, this.corners.bytes + this.jumpPoints.bytes);
  }

  pathBetween(start: number, goal: number): Path {
    const { builder, corners, records, chain, stride } = this;
    const { canonical, xs, ys } = corners;
    const startY = (start / stride) | 0;
    const startX = start - startY * stride;
    const goalY = (goal / stride) | 0;
    const goalX = goal - goalY * stride;
    this.visited = 0;
    builder.restart(start);
    if (canonical.isLinkOpen(start, goalX - startX, goalY - startY)) {
      canonical.link(builder, goalX - startX, goalY - startY, false);
      return builder.build();
    }

    this.recordHubs(this.cornersRound(goal), goalX, goalY);
    const count = this.cornersRound(start);
    let best = this.bestThroughHubs(count, startX, startY);
    // The canonical route from the goal to the start's first jump point may have no jump point of its own.
    let onlyCorner = -1;
    for (let index = 0; index < count; index++) {
      const corner = this.jumpPoints.stops[index];
      const length = corners.lengthTo(corner, startX, startY) + corners.lengthTo(corner, goalX, goalY);
      if (length >= best || !canonical.isLinkOpen(goal, xs[corner] - goalX, ys[corner] - goalY)) continue;
      best = length;
      onlyCorner = corner;
    }

    // Links were laid outwards from the hub and from the ends, so those that are walked inwards go rib first.
    const firstCorner = onlyCorner >= 0 ? onlyCorner : this.bestCorner;
    let lastCorner = firstCorner;
    canonical.link(builder, xs[firstCorner] - startX, ys[firstCorner] - startY, false);
    if (onlyCorner < 0) {
      const record = this.labels.entries[this.bestEntry] * RECORD;
      lastCorner = records[record + 3];
      const upCount = this.chainToHub(firstCorner, this.bestEntry);
      for (let index = 1; index < upCount; index++) this.join(chain[index - 1], chain[index], true);
      const downCount = this.chainToHub(lastCorner, records[record + 2]);
      for (let index = downCount - 1; index > 0; index--) this.join(chain[index], chain[index - 1], false);
    }
    canonical.link(builder, goalX - xs[lastCorner], goalY - ys[lastCorner], true);
    return builder.build();
  }

  private join(from: number, to: number, ribFirst: boolean): void {
    const { canonical, xs, ys } = this.corners;
    canonical.link(this.builder, xs[to] - xs[from], ys[to] - ys[from], ribFirst);
  }

  /** Leaves in `jumpPoints.stops` the corners through which routes leave a cell, and returns how many they are. */
  private cornersRound(cell: number): number {
    const { numbers } = this.corners;
    const count = numbers[cell] >= 0 ? 1 : this.jumpPoints.scanFrom(cell, false);
    const { stops } = this.jumpPoints;
    if (numbers[cell] >= 0) stops[0] = cell;
    for (let index = 0; index < count; index++) stops[index] = numbers[stops[index]];
    this.visited += count;
    return count;
  }

  /** Notes the best way from a cell to each hub of the corners round it. */
  private recordHubs(count: number, x: number, y: number): void {
    const { records } = this;
    const { first, entries } = this.labels;
    if (this.queries === 2 ** 30) {
      records.fill(0);
      this.queries = 0;
    }
    const query = ++this.queries;
    for (let index = 0; index < count; index++) {
      const corner = this.jumpPoints.stops[index];
      const toCorner = this.corners.lengthTo(corner, x, y);
      for (let at = first[corner], end = first[corner + 1]; at < end; at += ENTRY) {
        const record = (entries[at] * RECORD) | 0;
        const length = (toCorner + entries[at + 1]) | 0;
        if (records[record] === query && records[record + 1] <= length) continue;
        records[record] = query;
        records[record + 1] = length;
        records[record + 2] = at;
        records[record + 3] = corner;
      }
    }
  }

  /** The least length from a cell, through the corners round it and a recorded hub, to the other end. */
  private bestThroughHubs(count: number, x: number, y: number): number {
    const { records, queries } = this;
    const { first, entries } = this.labels;
    let best = 2 ** 31 - 1;
    for (let index = 0; index < count; index++) {
      const corner = this.jumpPoints.stops[index];
      const toCorner = this.corners.lengthTo(corner, x, y);
      for (let at = first[corner], end = first[corner + 1]; at < end; at += ENTRY) {
        const record = (entries[at] * RECORD) | 0;
        const length = (toCorner + entries[at + 1] + records[record + 1]) | 0;
        if (length >= best || records[record] !== queries) continue;
        best = length;
        this.bestEntry = at;
        this.bestCorner = corner;
      }
    }
    return best;
  }

  /** Fills `chain` with the corners from one to the hub of one of its entries, and returns how many they are. */
  private chainToHub(from: number, entry: number): number {
    const { first, entries } = this.labels;
    let count = 0;
    this.chain[count++] = from;
    for (let at = entry; entries[at + 1] > 0; ) {
      const corner = entries[at + 2] >> PLACE_BITS;
      at = first[corner] + (entries[at + 2] & ((1 << PLACE_BITS) - 1)) * ENTRY;
      this.chain[count++] = corner;
    }
    return count;
  }
}
