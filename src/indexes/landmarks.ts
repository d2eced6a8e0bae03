import { Moves } from '../core/moves.js';
import type { Space } from '../core/space.js';
import { LANDMARK_COUNT, type LandmarkTable } from '../search/heuristic.js';
import { STRAIGHT } from '../search/lengths.js';
import { FAR, Landmark } from './landmark.js';
import type { LiveRegions } from './regions.js';

/** With four moves, a cell of the usual cost is this many units. A power of two keeps ties exact. */
const UNITS_PER_CELL = 256;

// Work is counted in cells flooded.

/** The most work that a call spends on long repairs. It takes about a millisecond. */
const MOST_WORK_PER_CALL = 12_000;
/** Most repairs end within this much, so each landmark that was ready gets it before any gets more. */
const QUICK_REPAIR = 64;
const LEAST_REPAIR_PER_CALL = 500;
/** The longer the map has been still, the less likely it is that the next edit will undo a repair. */
const QUIET_BONUS_PER_SEARCH = 100;
const SHARE_WHEN_OUTRUN = 0.2;
const MOST_FLOODS_OWED = 4;
/** A search spends about as long on a visited cell as this much work takes. */
const WORK_PER_VISIT = 2;
/** Of the time spent on searches, this share goes into refreshing, and more as more of the map has changed. */
const LEAST_REFRESH_SHARE = 0.02;
const REFRESH_SHARE_FOR_WHOLE_MAP = 20;

/**
 * The index for A* with landmarks (ALT), which follows edits. Its upkeep is paid for by the searches that it serves:
 * each earns some work for repairs, and a little for measuring landmarks afresh, as new walls make their bounds slack.
 */
export class Landmarks implements LandmarkTable {
  readonly distances: Int32Array;
  readonly unit: number;
  /** Rises whenever distances change. */
  version = 0;
  private readonly space: Space;
  private readonly all: Landmark[];
  private ready: number[] = [];
  private revision: number;
  /** The cells that differ from what they were when the present round of refreshing began, with their old weights. */
  private readonly changed = new Map<number, number>();
  /** How many had changed before that round, and how many landmarks it has still to refresh. */
  private changedBefore = 0;
  private leftToRefresh = 0;
  private refreshCredit = 0;
  private quietBonus = 0;
  private repairBudget = LEAST_REPAIR_PER_CALL;

  constructor(space: Space, regions: LiveRegions) {
    this.space = space;
    this.revision = space.grid.revision;
    this.distances = new Int32Array(LANDMARK_COUNT * space.open.length).fill(FAR);
    this.unit = usualCost(space) / (space.hasDiagonals ? STRAIGHT : UNITS_PER_CELL);
    const moves = new Moves(space.with({ isTwoWay: true }));
    const table = { space, moves, regions, distances: this.distances, unit: this.unit };
    this.all = Array.from({ length: LANDMARK_COUNT }, (_, column) => new Landmark(table, column));
    for (const landmark of this.all) landmark.work(Number.POSITIVE_INFINITY);
    this.ready = [...this.all.keys()];
  }

  get bytes(): number {
    return this.distances.byteLength;
  }

  usable(): readonly number[] {
    if (this.revision !== this.space.grid.revision || this.ready.length < LANDMARK_COUNT)
      this.repair(this.repairBudget);
    return this.ready;
  }

  /** The best bound on the cost between two cells: above 0 if its landmark lies beyond the goal, else below. */
  signedLowerBound(start: number, goal: number): number {
    let best = 0;
    for (const column of this.ready) {
      const fall = this.distances[LANDMARK_COUNT * start + column] - this.distances[LANDMARK_COUNT * goal + column];
      if (fall >= Math.abs(best) || -fall > Math.abs(best)) best = fall;
    }
    return best * this.unit;
  }

  /** Takes note of a search that has visited this many cells. */
  recordSearch(visited: number): void {
    const work = WORK_PER_VISIT * visited;
    // If edits have outrun every repair, most of the work would be undone too.
    const share = this.ready.length > 0 ? 1 : SHARE_WHEN_OUTRUN;
    const budget = Math.ceil(share * (LEAST_REPAIR_PER_CALL + work)) + this.quietBonus;
    this.repairBudget = Math.min(MOST_WORK_PER_CALL, budget);
    this.quietBonus += QUIET_BONUS_PER_SEARCH;
    const changed = Math.max(this.changed.size, this.leftToRefresh > 0 ? this.changedBefore : 0);
    if (changed === 0) return;
    const cells = this.space.open.length;
    this.refreshCredit += work * (LEAST_REFRESH_SHARE + (REFRESH_SHARE_FOR_WHOLE_MAP * changed) / cells);
    if (this.refreshCredit < cells || this.ready.length < LANDMARK_COUNT) return;
    if (this.leftToRefresh === 0) {
      this.leftToRefresh = LANDMARK_COUNT;
      this.changedBefore = changed;
      this.changed.clear();
    }
    this.all[--this.leftToRefresh].restart();
    this.ready = this.ready.filter((column) => column !== this.leftToRefresh);
  }

  /** Takes in the edits, and works for about this many cells. */
  repair(budget: number): void {
    this.noteEdits();
    let done = 0;
    for (const column of this.ready) done += this.all[column].work(QUICK_REPAIR);
    this.ready = [];
    for (let column = 0; column < LANDMARK_COUNT; column++) {
      const landmark = this.all[column];
      if (!landmark.isReady && done < budget) done += landmark.work(budget - done);
      if (landmark.isReady) this.ready.push(column);
    }
    // A refresh leads to repairs when walls come down again, so those are paid for too.
    this.refreshCredit = Math.max(-MOST_FLOODS_OWED * this.space.open.length, this.refreshCredit - done);
    if (done > 0) this.version++;
  }

  private noteEdits(): void {
    const { grid } = this.space;
    for (const { cell, before } of grid.editsSince(this.revision) ?? []) {
      if (!this.changed.has(cell)) this.changed.set(cell, before);
      else if (this.changed.get(cell) === grid.weightOf(cell)) this.changed.delete(cell);
    }
    if (this.revision !== grid.revision) this.quietBonus = 0;
    this.revision = grid.revision;
  }
}

/** A power of two near the geometric mean of the costs. */
function usualCost(space: Space): number {
  const { grid, open } = space;
  let sum = 0;
  let count = 0;
  for (let cell = 0; grid.weighted && cell < open.length; cell++) {
    if (open[cell] === 0) continue;
    sum += Math.log2(grid.weightOf(cell));
    count++;
  }
  return 2 ** Math.floor(sum / (count || 1));
}
