import type { SearchProblem } from '../core/engine.js';
import type { Goals } from '../core/goals.js';
import type { Space } from '../core/space.js';
import { costProfileOf } from './cost-profile.js';
import { CrowDistance, MOST_SEPARATE_GOALS } from './crow-distance.js';
import { Interval } from './interval.js';
import { octileDistance } from './lengths.js';

export const LANDMARK_COUNT = 16;

/** Distances from a few cells to all others. Two cells are at least as far apart as their distances differ. */
export interface LandmarkTable {
  /** `LANDMARK_COUNT` whole numbers for each cell. */
  readonly distances: Int32Array;
  /** The cost that one of those units stands for. */
  readonly unit: number;
  /** Catches up with edits as far as its budget goes, and lists the landmarks that hold for the grid as it is. */
  usable(): readonly number[];
}

/** What a best-first search asks of a heuristic. */
export type Estimate = Pick<Heuristic, 'at' | 'aimAt'>;

/** A bound is left out of a search if at the start it is below this share of what others give. */
const USEFUL_SHARE = 0.7;

/**
 * A lower bound on the cost from a cell to the nearest goal. It is the cost of the way if there were no walls and each
 * row and column had its least cost, or what the landmarks say if that is more. It is consistent: it falls by no more
 * than a move costs, so A* never has to reopen a cell.
 */
export class Heuristic {
  private readonly landmarks: LandmarkTable | undefined;
  private readonly space: Space;
  private readonly start: number;
  /** With costs, where each column and row lies in the measure of `CostProfile`. */
  private xs: Float64Array | undefined;
  private ys: Float64Array | undefined;
  /** For each target, in that measure: the middle and half the width, then the middle and half the height. */
  private boxes: number[] = [];
  /** For each landmark in use: its number, and the middle and half the range of its distances to the goals. */
  private ranges: number[] = [];
  private hasWideBox = false;
  /** It takes the place of the boxes on a grid that is not regular. */
  private crow: CrowDistance | undefined;
  private leastGoalCost = 1;

  constructor({ space, start, goals }: SearchProblem, landmarks?: LandmarkTable) {
    this.landmarks = landmarks;
    this.space = space;
    this.start = start;
    this.aimAt(goals);
  }

  /** It must be called again after an edit, and after any other use of the landmarks. */
  aimAt({ cells }: Goals): void {
    const { space, landmarks } = this;
    this.boxes = [];
    this.ranges = [];
    this.crow = space.grid.isRegular ? undefined : new CrowDistance(space, this.start, cells);
    if (!this.crow) this.drawBoxes(cells);
    if (!landmarks || cells.length === 0) return;
    const byDistance = this.at(this.start);
    this.ranges = this.chooseLandmarks(landmarks, cells);
    // Among costs, the distance may fall so far short that it is not worth working out.
    if (space.grid.weighted && byDistance < USEFUL_SHARE * this.at(this.start)) this.boxes = [];
  }

  private drawBoxes(cells: readonly number[]): void {
    const { grid, stride } = this.space;
    const profile = costProfileOf(grid);
    this.xs = profile?.columns.positions;
    this.ys = profile?.rows.positions;
    this.hasWideBox = cells.length > MOST_SEPARATE_GOALS;
    this.leastGoalCost = Number.MAX_VALUE;
    const columns = new Interval();
    const rows = new Interval();
    for (let index = 0; index < cells.length; index++) {
      const row = (cells[index] / stride) | 0;
      const column = cells[index] - row * stride;
      columns.add(this.xs?.[column] ?? column);
      rows.add(this.ys?.[row] ?? row);
      this.leastGoalCost = Math.min(this.leastGoalCost, grid.weightOf(cells[index]));
      if (this.hasWideBox && index < cells.length - 1) continue;
      this.boxes.push(columns.middle, columns.radius, rows.middle, rows.radius);
      columns.clear();
      rows.clear();
    }
  }

  /** Leaves out those that give a poor bound at the start, compared with the average one. */
  private chooseLandmarks(table: LandmarkTable, goals: readonly number[]): number[] {
    const usable = table.usable();
    const { distances } = table;
    const range = new Interval();
    const ranges: number[] = [];
    const bounds: number[] = [];
    let sum = 0;
    for (const landmark of usable) {
      range.clear();
      for (const goal of goals) range.add(distances[LANDMARK_COUNT * goal + landmark]);
      const bound = Math.abs(distances[LANDMARK_COUNT * this.start + landmark] - range.middle) - range.radius;
      ranges.push(landmark, Math.floor(range.middle) | 0, Math.ceil(range.radius) | 0);
      bounds.push(bound);
      sum += bound;
    }
    const leastUseful = (USEFUL_SHARE * sum) / usable.length;
    return ranges.filter((_, at) => bounds[Math.floor(at / 3)] >= leastUseful);
  }

  at(cell: number): number {
    const byDistance = this.boxes.length > 0 ? this.byDistance(cell) : (this.crow?.at(cell) ?? 0);
    const byLandmarks = this.ranges.length > 0 ? this.byLandmarks(cell) : 0;
    // biome-ignore lint/complexity/useMathMinMax: Math.max is slow on fractions, because it looks out for NaN and -0
    return byLandmarks > byDistance ? byLandmarks : byDistance;
  }

  private byDistance(cell: number): number {
    const { boxes, xs, ys, space } = this;
    const row = (cell / space.stride) | 0;
    const column = (cell - row * space.stride) | 0;
    const x = xs === undefined ? column : xs[column];
    const y = ys === undefined ? row : ys[row];
    let least = 0;
    for (let at = 0; at < boxes.length; at += 4) {
      let dx = Math.abs(x - boxes[at]);
      let dy = Math.abs(y - boxes[at + 2]);
      if (this.hasWideBox) {
        dx = Math.max(0, dx - boxes[at + 1]);
        dy = Math.max(0, dy - boxes[at + 3]);
      }
      const length = space.hasDiagonals ? octileDistance(dx, dy) : dx + dy;
      if (at === 0 || length < least) least = length;
    }
    return least;
  }

  /** Which bound is the greatest cannot be predicted, so it is found by arithmetic and not by a branch. */
  private byLandmarks(cell: number): number {
    const { ranges, space } = this;
    const { distances, unit } = this.landmarks as LandmarkTable;
    const first = (LANDMARK_COUNT * cell) | 0;
    let most = 0;
    for (let at = 0; at < ranges.length; at += 3) {
      const difference = (distances[(first + ranges[at]) | 0] - ranges[at + 1]) | 0;
      const sign = difference >> 31;
      const lead = (most - ((difference ^ sign) - sign - ranges[at + 2])) | 0;
      most = (most - (lead & (lead >> 31))) | 0;
    }
    // On a regular grid, a landmark charges half of each end of a move, while a route pays for the cell that it enters.
    const { costs } = space.grid;
    return costs === undefined || this.crow ? most * unit : most * unit + (this.leastGoalCost - costs[cell]) / 2;
  }
}
