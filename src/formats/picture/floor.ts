import { distancesTo } from '../../core/clearance.js';
import { findBlobs, maskOf } from './blobs.js';
import { corridorWidth, outsideOf, structureOf } from './outline.js';
import { type Plane, planeLike } from './planes.js';

/** The ink at one threshold, without specks. */
export interface Strokes {
  readonly walls: Plane;
  readonly structure: Plane;
  /** The distance from each pixel to the nearest wall. */
  readonly clearance: Float32Array;
  readonly corridor: number;
}

/** Specks of fewer pixels than this are grain. */
const LEAST_STROKE = 6;

export function strokesAt(ink: Plane, threshold: number): Strokes {
  const blobs = findBlobs(
    planeLike(
      ink,
      ink.values.map((value) => Number(value > threshold)),
    ),
    true,
  );
  const most = blobs.list.reduce((area, blob) => Math.max(area, blob.area), 0);
  // Dirt would pass for narrow passages, so their width is measured between the large strokes alone.
  const corridor = corridorWidth(
    distancesTo(
      maskOf(blobs, ({ area }) => area * 300 >= most),
      ink.width,
    ),
    ink.width,
  );
  const leastArea = Math.max(LEAST_STROKE, (corridor / 6) ** 2);
  const walls = maskOf(blobs, ({ area }) => area >= leastArea);
  const structure = structureOf(blobs, ink.width, corridor).map((value, at) => value & walls[at]);
  return {
    walls: planeLike(ink, walls),
    structure: planeLike(ink, structure),
    clearance: distancesTo(walls, ink.width),
    corridor,
  };
}

/** Where a route may go. */
export interface Floor {
  readonly strokes: Strokes;
  readonly outside: Uint8Array;
  readonly open: Plane;
}

/** `reach` is the radius of the disc that finds the outline, and `berth` the least clearance, both in corridors. */
export function floorOf(strokes: Strokes, reach: number, berth: number): Floor {
  const { structure, clearance, corridor } = strokes;
  const radius = Math.min(reach * corridor + 1, Math.max(structure.width, structure.height) / 2);
  const outside = reach > 0 ? outsideOf(structure, radius) : new Uint8Array(clearance.length);
  const open = outside.map((isOutside, at) => Number(!isOutside && clearance[at] > berth * corridor));
  return { strokes, outside, open: planeLike(structure, open) };
}
