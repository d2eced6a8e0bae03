import { grown } from '../core/arrays.js';
import { turn } from '../core/directions.js';
import { newCorners, Path, pathCost } from '../core/path.js';
import type { Space } from '../core/space.js';
import type { RouteIndex } from './route-index.js';

const ROOT = 8;

/** Whether there is at most one route between any two cells, whatever their costs. */
export function isForest({ open, stride, diagonal }: Space, regionCount: number): boolean {
  // A forest has no four open cells in a square, so the rule no-corners adds no move to it.
  if (diagonal !== 'never' && diagonal !== 'no-corners') return false;
  let cellsLessLinks = 0;
  for (let cell = 0; cell < open.length; cell++) {
    if (open[cell] === 1) cellsLessLinks += 1 - open[cell + 1] - open[cell + stride];
  }
  return cellsLessLinks === regionCount;
}

/** The index of a perfect maze: both ends climb towards a root, a straight stretch at a time, until they meet. */
export class TreeIndex implements RouteIndex {
  readonly name = 'tree';
  visited = 0;
  private readonly space: Space;
  /** For each cell, the direction towards the root. */
  private readonly ups: Uint8Array;
  private readonly depths: Int32Array;
  /** For each cell, side by side: where its straight stretch towards the root ends, and the depth there. */
  private readonly stretches: Int32Array;
  private fromStart = new Int32Array(64);
  private fromGoal = new Int32Array(64);

  constructor(space: Space) {
    const { open, offsets } = space;
    this.space = space;
    const ups = new Uint8Array(open.length);
    const depths = new Int32Array(open.length).fill(-1);
    const stretches = new Int32Array(2 * open.length);
    const pending: number[] = [];
    for (let root = 0; root < open.length; root++) {
      if (open[root] === 0 || depths[root] >= 0) continue;
      ups[root] = ROOT;
      depths[root] = 0;
      stretches.set([root, -1], 2 * root);
      for (let cell: number | undefined = root; cell !== undefined; cell = pending.pop()) {
        for (let direction = 0; direction < 8; direction += 2) {
          const child = cell + offsets[direction];
          if (open[child] === 0 || depths[child] >= 0) continue;
          ups[child] = turn(direction, 4);
          depths[child] = depths[cell] + 1;
          stretches[2 * child] = ups[child] === ups[cell] ? stretches[2 * cell] : cell;
          stretches[2 * child + 1] = depths[stretches[2 * child]];
          pending.push(child);
        }
      }
    }
    this.ups = ups;
    this.depths = depths;
    this.stretches = stretches;
  }

  get bytes(): number {
    return this.ups.byteLength + this.depths.byteLength + this.stretches.byteLength;
  }

  costOf(path: Path): number {
    const { grid } = this.space;
    return grid.weighted ? pathCost(grid, path) : path.length - 1;
  }

  pathBetween(start: number, goal: number): Path {
    const { stretches, ups, depths } = this;
    let a = start;
    let b = goal;
    let countA = 0;
    let countB = 0;
    // The one whose stretch ends deeper cannot pass the meeting point, unless both are on one stretch.
    while (a !== b && (stretches[2 * a] !== stretches[2 * b] || ups[a] !== ups[b])) {
      if (stretches[2 * a + 1] >= stretches[2 * b + 1]) {
        if (countA === this.fromStart.length) this.fromStart = grown(this.fromStart);
        this.fromStart[countA++] = a;
        a = stretches[2 * a];
      } else {
        if (countB === this.fromGoal.length) this.fromGoal = grown(this.fromGoal);
        this.fromGoal[countB++] = b;
        b = stretches[2 * b];
      }
    }
    // Where the two halves meet head on, the meeting point is no turn.
    const isStraight =
      a === b &&
      countA > 0 &&
      countB > 0 &&
      ups[this.fromStart[countA - 1]] === turn(ups[this.fromGoal[countB - 1]], 4);
    const middleCount = isStraight ? 0 : 1 + Number(a !== b);
    const corners = newCorners(countA + middleCount + countB);
    for (let index = 0; index < countA; index++) corners[index] = this.fromStart[index];
    for (let index = 0; index < middleCount; index++) corners[countA + index] = index === 0 ? a : b;
    for (let index = 0; index < countB; index++) corners[corners.length - 1 - index] = this.fromGoal[index];
    this.visited = corners.length;
    return new Path(corners, this.space.stride, depths[start] + depths[goal] - 2 * Math.min(depths[a], depths[b]) + 1);
  }
}
