import { isDiagonal } from '../core/directions.js';
import { MOVES_CHANGED } from '../core/journal.js';
import type { Moves } from '../core/moves.js';
import { LINK } from '../core/path.js';
import type { Space } from '../core/space.js';
import { LANDMARK_COUNT } from '../search/heuristic.js';
import { DIAGONAL_RATIO } from '../search/lengths.js';
import { PriorityQueue } from '../search/priority-queue.js';
import type { LiveRegions } from './regions.js';

/** The distance of a cell that was not reached, or is too far to count. */
export const FAR = 2 ** 30 - 1;

/** What all the landmarks of one index share. */
export interface SharedTable {
  readonly space: Space;
  /** They ignore what is one-way, because one distance must bound routes in both directions. */
  readonly moves: Moves;
  readonly regions: LiveRegions;
  readonly distances: Int32Array;
  readonly unit: number;
}

/**
 * One column of a table of landmarks: the distances from one cell on the rim of each region.
 *
 * They give lower bounds as long as no two neighbours differ by more than the move between them. A new wall or a
 * higher cost cannot break that. An opening or a lower cost can, and is repaired by lowering distances outwards from it.
 */
export class Landmark {
  private readonly table: SharedTable;
  private readonly column: number;
  /** The cells whose neighbours may be too high. */
  private readonly queue = new PriorityQueue();
  /** The edits up to this revision are in the queue, or repaired. */
  private revision = 0;
  /** While a new source is chosen: the next cell to look at, and the best so far in each region. */
  private nextCell = 0;
  private sources: Map<number, { cell: number; remoteness: number }> | undefined;

  constructor(table: SharedTable, column: number) {
    this.table = table;
    this.column = column;
    this.restart();
  }

  get isReady(): boolean {
    return !this.sources && this.queue.isEmpty;
  }

  /** Begins to measure afresh. */
  restart(): void {
    this.sources = new Map();
    this.nextCell = 0;
    this.queue.clear(this.table.space.hasDiagonals ? 2 ** 12 : 2 ** 6);
  }

  /** Takes in the edits, works on for at most `budget` cells, and returns how many those were. */
  work(budget: number): number {
    if (!this.sources) this.queueEdits();
    const choosing = this.sources ? this.chooseSources(this.sources, budget) : 0;
    return choosing + this.lowerDistances(budget - choosing);
  }

  private queueEdits(): void {
    const { space, distances } = this.table;
    const { grid, open } = space;
    if (this.revision === grid.revision) return;
    const edits = grid.editsSince(this.revision);
    this.revision = grid.revision;
    if (!edits) this.restart();
    for (const { cell: edited, before } of edits ?? []) {
      if (before !== MOVES_CHANGED && grid.weightOf(edited) > before) continue;
      for (const cell of space.around(edited)) {
        if (open[cell] === 1) this.queue.push(cell, distances[LANDMARK_COUNT * cell + this.column]);
      }
    }
  }

  /** Wipes the column, and finds in each region the cell that is most remote from the other landmarks. */
  private chooseSources(sources: Map<number, { cell: number; remoteness: number }>, budget: number): number {
    const { space, regions, distances } = this.table;
    const { open } = space;
    const first = this.nextCell;
    const end = Math.min(open.length, first + budget);
    for (let cell = first; cell < end; cell++) {
      const row = LANDMARK_COUNT * cell;
      distances[row + this.column] = FAR;
      // Every seventh cell is enough to choose from.
      if (open[cell] === 0 || cell % 7 !== 0) continue;
      // Landmarks repel each other like charges, which drives them to the rim, where they serve best.
      let remoteness = 0;
      for (let at = row; at < row + LANDMARK_COUNT; at++) remoteness -= 1 / Math.sqrt(distances[at] + 1);
      const region = regions.regionOf(cell);
      if (remoteness > (sources.get(region)?.remoteness ?? Number.NEGATIVE_INFINITY))
        sources.set(region, { cell, remoteness });
    }
    this.nextCell = end;
    if (end === open.length) {
      for (const { cell } of sources.values()) {
        distances[LANDMARK_COUNT * cell + this.column] = 0;
        this.queue.push(cell, 0);
      }
      this.sources = undefined;
      this.revision = space.grid.revision;
    }
    return end - first;
  }

  /** Dijkstra's algorithm, in which a distance only ever falls. */
  private lowerDistances(budget: number): number {
    const { queue, column } = this;
    const { space, distances, unit } = this.table;
    const { open, offsets, grid } = space;
    const { costs, isRegular } = grid;
    const directionStep = space.hasDiagonals ? 1 : 2;
    // A cost that is a whole number of units must not be rounded down because of its last bits.
    const unitsPerCost = (1 + 1e-14) / unit;
    let done = 0;
    // Every move along which the distance rises by more than its length begins at a cell in the queue.
    for (; done < budget && !queue.isEmpty; done++) {
      const cell = queue.pop();
      const distance = distances[LANDMARK_COUNT * cell + column];
      if (distance < queue.key || open[cell] === 0) continue;
      if (!isRegular) {
        this.lowerAlongMoves(cell, distance, unitsPerCost);
        continue;
      }
      for (let direction = 0; direction < 8; direction += directionStep) {
        const neighbour = (cell + offsets[direction]) | 0;
        if (open[neighbour] === 0 || (isDiagonal(direction) && !space.allows(cell, direction))) continue;
        const cost = twoWayCost(costs?.[cell] ?? 1, costs?.[neighbour] ?? 1, direction);
        this.lower(neighbour, distance + Math.floor(cost * unitsPerCost));
      }
    }
    return done;
  }

  /** A link does not pay for the cell that it enters, so here no move is charged more than its cheaper end. */
  private lowerAlongMoves(cell: number, distance: number, unitsPerCost: number): void {
    const { moves, space } = this.table;
    const { grid } = space;
    for (let move = moves.list(cell) - 1; move >= 0; move--) {
      const neighbour = moves.cells[move];
      const heading = moves.headings[move];
      const length = space.hasDiagonals && isDiagonal(heading) ? DIAGONAL_RATIO : 1;
      const leastCost = Math.min(grid.weightOf(cell), grid.weightOf(neighbour));
      const cost = heading === LINK ? moves.priceOf(move) : length * leastCost;
      this.lower(neighbour, distance + Math.floor(cost * unitsPerCost));
    }
  }

  private lower(cell: number, distance: number): void {
    const { distances } = this.table;
    const at = LANDMARK_COUNT * cell + this.column;
    if (distance >= distances[at]) return;
    distances[at] = distance;
    this.queue.push(cell, distance);
  }
}

/**
 * A cost for a move that is the same in both directions, so that one distance bounds routes towards a landmark and away
 * from it. It charges half of each cell, and for the extra length of a diagonal the cheaper of the two.
 */
function twoWayCost(from: number, to: number, direction: number): number {
  const extraLength = isDiagonal(direction) ? DIAGONAL_RATIO - 1 : 0;
  return (from + to) / 2 + extraLength * Math.min(from, to);
}
