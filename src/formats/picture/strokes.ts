// Sorts the ink at one threshold into walls, things that lie in the passages, and specks.
import { distancesTo } from '../../core/clearance.js';
import type { Point } from '../../core/point.js';
import { type Blob, type Blobs, extentOf, findBlobs, largestArea, maskOf } from './blobs.js';
import { cutOutBlots } from './blots.js';
import { areaOf, middleOf } from './boxes.js';
import { quantile } from './histogram.js';
import { strokeThickness } from './ink.js';
import { above, makePlane, type Plane, sizeOf } from './planes.js';

export interface Strokes {
  readonly blobs: Blobs;
  /** The blobs that block a route. */
  readonly walls: ReadonlySet<Blob>;
  /** Dots, letters and arrows that touch no wall. */
  readonly things: readonly Blob[];
  /** The middles of dots that do touch one. */
  readonly blots: readonly Point[];
  /** The distance from each pixel to the nearest wall. */
  readonly clearance: Float32Array;
  /** The usual width of a passage. */
  readonly corridor: number;
  /** The usual width of a wall. */
  readonly thickness: number;
}

/** Specks of fewer pixels than this are noise. */
const MIN_STROKE_AREA = 6;
const MAX_CORRIDOR = 4095;
/** Ridges between walls that are closer than this count for less, because grain makes so many. */
const GRAIN_WIDTH = 8;

export function strokesAt(ink: Plane, threshold: number): Strokes {
  const { width } = ink;
  const blobs = findBlobs(above(ink, ink.values, threshold), 8);

  // Dirt would pass for narrow passages, so their width is measured between the long strokes alone.
  const largest = largestArea(blobs);
  const longest = blobs.list.reduce((extent, blob) => Math.max(extent, extentOf(blob)), 0);
  const longStrokes = maskOf(blobs, (blob) => blob.area * 10 >= largest || extentOf(blob) * 10 >= longest);
  const roughClearance = distancesTo(longStrokes, width);
  const corridor = corridorWidth(roughClearance, width);
  const thickness = strokeThickness(makePlane(ink, longStrokes), 0);

  const minArea = Math.max(MIN_STROKE_AREA, (corridor / 8) ** 2);
  const sizeable = blobs.list.filter(({ area }) => area >= minArea);
  const things = new Set(sizeable.filter((blob) => isThing(blob, roughClearance, width, corridor, thickness)));
  const walls = new Set(sizeable.filter((blob) => !things.has(blob) && blob.area >= (corridor / 6) ** 2));
  const wallPlane = makePlane(
    ink,
    maskOf(blobs, (blob) => walls.has(blob)),
  );
  const blots = cutOutBlots(wallPlane, corridor, thickness);
  const clearance = distancesTo(wallPlane.values, width);
  return { blobs, walls, things: [...things], blots, clearance, corridor, thickness };
}

/** A pillar has a whole passage on each side, a block fills its room, and a piece of a broken wall is thin. A thing is none of these. */
function isThing(blob: Blob, clearance: Float32Array, width: number, corridor: number, thickness: number): boolean {
  const size = sizeOf(blob);
  const breadth = Math.min(size.width, size.height);
  const isCompact = extentOf(blob) <= Math.min(1.1 * corridor, 2.5 * breadth);
  if (!isCompact || breadth < Math.min(thickness + 2, corridor / 4)) return false;
  const { x, y } = middleOf(blob);
  const isPillar = clearance[y * width + x] > 0.85 * corridor && breadth < 1.5 * thickness;
  const isBlock = breadth > 0.7 * corridor && blob.area > 0.85 * areaOf(blob);
  return !isPillar && !isBlock;
}

/** Twice the median clearance along the ridges between walls. */
function corridorWidth(clearance: Float32Array, width: number): number {
  const counts = new Float64Array(MAX_CORRIDOR + 1);
  /** A ridge is a pixel whose clearance falls away on both sides, `step` apart. */
  function countIfRidge(at: number, step: number): void {
    const here = clearance[at];
    const after = clearance[at + step];
    const isRidge = here > clearance[at - step] + 0.5 && here >= after && (clearance[at + 2 * step] ?? 0) < here - 0.5;
    if (isRidge) counts[Math.min(MAX_CORRIDOR, Math.round(here + after))] += Math.min(GRAIN_WIDTH, here + after) ** 2;
  }
  for (let at = width; at < clearance.length - width; at++) {
    if (clearance[at] === 0) continue;
    countIfRidge(at, 1);
    countIfRidge(at, width);
  }
  return Math.max(2, quantile(counts, 0.5));
}
