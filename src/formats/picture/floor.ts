import { distancesTo } from '../../core/clearance.js';
import { findBlobs, largestArea, maskOf } from './blobs.js';
import { quantile } from './histogram.js';
import { outsideOf, structureOf } from './outline.js';
import { makePlane, type Plane } from './planes.js';

/** The ink at one threshold, without specks. */
export interface Strokes {
  /** The walls that belong to the maze, as against captions and frames. */
  readonly structure: Plane;
  /** The distance from each pixel to the nearest wall. */
  readonly clearance: Float32Array;
  /** The usual width of a passage. */
  readonly corridor: number;
}

/** Where a route may go. */
export interface Floor {
  readonly strokes: Strokes;
  readonly outside: Uint8Array;
  readonly open: Plane;
}

/** Specks of fewer pixels than this are noise. */
const MIN_STROKE_AREA = 6;
const MAX_CORRIDOR = 4095;

export function strokesAt(ink: Plane, threshold: number): Strokes {
  const { width } = ink;
  const isInk = ink.values.map((tone) => Number(tone > threshold));
  const blobs = findBlobs(makePlane(ink, isInk), 8);

  // Dirt would pass for narrow passages, so their width is measured between the large strokes alone.
  const largest = largestArea(blobs);
  const largeStrokes = maskOf(blobs, ({ area }) => area * 300 >= largest);
  const corridor = corridorWidth(distancesTo(largeStrokes, width), width);

  const minArea = Math.max(MIN_STROKE_AREA, (corridor / 6) ** 2);
  const walls = maskOf(blobs, ({ area }) => area >= minArea);
  const structure = structureOf(blobs, width, corridor).map((isStructure, at) => isStructure & walls[at]);
  return { structure: makePlane(ink, structure), clearance: distancesTo(walls, width), corridor };
}

/** Twice the median clearance along the ridges between walls. */
function corridorWidth(clearance: Float32Array, width: number): number {
  const counts = new Float64Array(MAX_CORRIDOR + 1);
  /** A ridge is a pixel whose clearance falls away on both sides, `step` apart. */
  function countIfRidge(at: number, step: number): void {
    const here = clearance[at];
    const before = clearance[at - step];
    const after = clearance[at + step];
    const isRidge = here > before + 0.5 && here >= after && (clearance[at + 2 * step] ?? 0) < here - 0.5;
    if (isRidge) counts[Math.min(MAX_CORRIDOR, Math.round(here + after))]++;
  }
  for (let at = width; at < clearance.length - width; at++) {
    if (clearance[at] === 0) continue;
    countIfRidge(at, 1);
    countIfRidge(at, width);
  }
  return Math.max(2, quantile(counts, 0.5));
}

/** `discRadius` is that of the disc that finds the outline. It and `minClearance` are in corridors. */
export function floorOf(strokes: Strokes, discRadius: number, minClearance: number): Floor {
  const { structure, clearance, corridor } = strokes;
  const radius = Math.min(discRadius * corridor + 1, Math.max(structure.width, structure.height) / 2);
  const outside = outsideOf(structure, radius);
  const open = outside.map((isOutside, at) => Number(!isOutside && clearance[at] > minClearance * corridor));
  return { strokes, outside, open: makePlane(structure, open) };
}
