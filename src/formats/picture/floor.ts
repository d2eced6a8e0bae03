// Where a route may go, in one reading of a picture.
import type { Point } from '../../core/point.js';
import { type Blobs, findBlobs, largestArea } from './blobs.js';
import { above, type Plane } from './planes.js';

export interface Floor {
  readonly open: Plane;
  /** The connected parts of `open`. */
  readonly regions: Blobs;
  /** 1 for each pixel that is no part of the maze. */
  readonly outside: Uint8Array;
  /** The distance from each pixel to the nearest wall. */
  readonly clearance: Float32Array;
  /** The usual width of a passage. */
  readonly corridor: number;
}

/** In corridors. A gap narrower than twice this is a crack, unless there is no route without it. */
export const MIN_CLEARANCE = 0.14;
/** In square corridors. A smaller region is the inside of a letter, or a flaw in a wall. */
const MIN_REGION_AREA = 0.15;
/** A dent in the outline also touches the outside, but leads nowhere. */
const MAX_DENT_AREA = 3;

/** All that lies inside, at least `minClearance` pixels from a wall, apart from pockets and dents. */
export function floorOf(outside: Plane, clearance: Float32Array, corridor: number, minClearance: number): Floor {
  const open = above(outside, clearance, minClearance);
  for (let at = 0; at < clearance.length; at++) open.values[at] &= outside.values[at] ^ 1;
  const floor = { open, regions: findBlobs(open, 4), outside: outside.values, clearance, corridor };
  const { labels, list } = floor.regions;
  const largest = largestArea(floor.regions);
  const isDropped = list.map(({ area }) => area < Math.min(MIN_REGION_AREA * corridor ** 2, largest / 2));
  const mayBeDent = list.map(({ area }) => area < Math.min(MAX_DENT_AREA * corridor ** 2, largest / 2));
  for (let at = 0; at < labels.length; at++) {
    if (labels[at] >= 0 && mayBeDent[labels[at]] && bordersOutside(floor, at)) isDropped[labels[at]] = true;
  }
  for (let at = 0; at < labels.length; at++) {
    if (labels[at] < 0 || !isDropped[labels[at]]) continue;
    labels[at] = -1;
    open.values[at] = 0;
  }
  return floor;
}

function bordersOutside({ open: { width }, outside }: Floor, at: number): boolean {
  return outside[at - 1] === 1 || outside[at + 1] === 1 || outside[at - width] === 1 || outside[at + width] === 1;
}

/** The pixels of the maze that lie beside the outside, or on the edge of the plane. */
export function rimOf(floor: Floor): number[] {
  const { width, height } = floor.open;
  const rim: number[] = [];
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      if (floor.outside[at] === 1) continue;
      if (x === 0 || y === 0 || x === width - 1 || y === height - 1 || bordersOutside(floor, at)) rim.push(at);
    }
  }
  return rim;
}

/** The share of the rim that is wall. */
export function closednessOf(floor: Floor): number {
  const rim = rimOf(floor);
  return rim.filter((at) => floor.open.values[at] === 0).length / Math.max(1, rim.length);
}

/** -1 for a point that is not open. */
export function regionAt({ open, regions }: Floor, { x, y }: Point): number {
  return x >= 0 && x < open.width ? (regions.labels[y * open.width + x] ?? -1) : -1;
}

/** Whether a point lies outside the maze, or beyond the plane. */
export function isOutside({ open, outside }: Floor, { x, y }: Point): boolean {
  return x < 0 || x >= open.width || outside[y * open.width + x] !== 0;
}

/** The nearest open pixel within two corridors. */
export function nearestOpen(floor: Floor, point: Point): Point | undefined {
  if (regionAt(floor, point) >= 0) return point;
  const { width, height, values } = floor.open;
  const radius = Math.ceil(2 * floor.corridor);
  let nearest: Point | undefined;
  let nearestSquare = Number.POSITIVE_INFINITY;
  for (let y = Math.max(0, point.y - radius); y <= Math.min(height - 1, point.y + radius); y++) {
    for (let x = Math.max(0, point.x - radius); x <= Math.min(width - 1, point.x + radius); x++) {
      const square = (x - point.x) ** 2 + (y - point.y) ** 2;
      if (values[y * width + x] === 0 || square >= nearestSquare) continue;
      nearest = { x, y };
      nearestSquare = square;
    }
  }
  return nearest;
}

export function largestRegion({ regions: { list } }: Floor): number {
  return list.reduce((best, { area }, label) => (area > list[best].area ? label : best), 0);
}
