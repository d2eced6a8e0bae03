// Tells the maze from what lies round it.
import { distancesTo } from '../../core/clearance.js';
import { type Blob, type Blobs, extentOf, findBlobs, maskOf } from './blobs.js';
import { type Box, makePlane, type Plane } from './planes.js';

const MAX_LARGE_BLOBS = 12;

/** The ink that belongs to the maze, as against captions and frames: long strokes, and whatever lies among the largest. */
export function structureOf(blobs: Blobs, width: number, corridor: number): Uint8Array {
  const large = blobs.list.toSorted((a, b) => b.area - a.area).slice(0, MAX_LARGE_BLOBS);
  const frames = large.filter((outer) => large.some((inner) => isFrameRound(blobs, width, outer, inner, corridor)));
  const unframed = large.filter((blob) => !frames.includes(blob));
  const mainStrokes = unframed.filter(({ area }) => area * 8 >= unframed[0].area);
  const mazeBox = boxRound(mainStrokes, corridor / 3);
  return maskOf(blobs, (blob) => {
    if (frames.includes(blob)) return false;
    return marginBetween(mazeBox, blob) >= 0 || extentOf(blob) > 3 * corridor;
  });
}

function boxRound(boxes: readonly Box[], margin: number): Box {
  return {
    left: Math.min(...boxes.map(({ left }) => left)) - margin,
    top: Math.min(...boxes.map(({ top }) => top)) - margin,
    right: Math.max(...boxes.map(({ right }) => right)) + margin,
    bottom: Math.max(...boxes.map(({ bottom }) => bottom)) + margin,
  };
}

/** The narrowest of the four margins. It is negative if `inner` sticks out. */
function marginBetween(outer: Box, inner: Box): number {
  const horizontal = Math.min(inner.left - outer.left, outer.right - inner.right);
  const vertical = Math.min(inner.top - outer.top, outer.bottom - inner.bottom);
  return Math.min(horizontal, vertical);
}

/** Whether a blob is a plain ring, such as a printed frame or the table under the paper, well clear of a maze within. */
function isFrameRound(blobs: Blobs, width: number, outer: Blob, inner: Blob, corridor: number): boolean {
  if (marginBetween(outer, inner) < corridor || extentOf(inner) < extentOf(outer) / 4) return false;
  const isRing = Math.abs(crossingsPerRow(blobs, width, outer) - 1.9) < 0.25;
  return isRing && crossingsPerRow(blobs, width, inner) > 2.5;
}

/** How often a row crosses a blob, on average: twice for a plain frame, and more often for the walls of a maze. */
function crossingsPerRow({ labels, list }: Blobs, width: number, blob: Blob): number {
  const label = list.indexOf(blob);
  let crossings = 0;
  for (let y = blob.top; y <= blob.bottom; y++) {
    for (let x = blob.left; x <= blob.right; x++) {
      const at = y * width + x;
      const beginsRun = labels[at] === label && (x === 0 || labels[at - 1] !== label);
      if (beginsRun) crossings++;
    }
  }
  return crossings / (blob.bottom - blob.top + 1);
}

/**
 * 1 for each pixel outside the maze. A disc of `radius`, too large for any opening, is rolled over all the paper.
 * Of the patches that it cannot touch, the one with most passage is the maze, with any wide rooms that it encloses.
 */
export function outsideOf(structure: Plane, radius: number): Uint8Array {
  const margin = Math.ceil(radius) + 2;
  const padded = withMargin(structure, margin);
  const clearance = distancesTo(padded.values, padded.width);
  const discFits = padded.values.map((_, at) => Number(clearance[at] > radius));
  const distanceToDisc = distancesTo(discFits, padded.width);
  const untouched = padded.values.map((_, at) => Number(distanceToDisc[at] > radius));

  const patches = findBlobs(makePlane(padded, untouched), 8);
  const mazeLabel = patchWithMostPassage(patches, clearance);
  const notMaze = padded.values.map((_, at) => Number(patches.labels[at] !== mazeLabel));
  // The first pixel lies in the margin, so the first blob is the outside. The others are wide rooms.
  const { labels } = findBlobs(makePlane(padded, notMaze), 4);

  const outside = new Uint8Array(structure.values.length);
  for (let y = 0; y < structure.height; y++) {
    const paddedRow = (y + margin) * padded.width + margin;
    for (let x = 0; x < structure.width; x++) outside[y * structure.width + x] = Number(labels[paddedRow + x] === 0);
  }
  return outside;
}

function withMargin({ width, height, values }: Plane, margin: number): Plane {
  const padded = makePlane({ width: width + 2 * margin, height: height + 2 * margin });
  for (let y = 0; y < height; y++) {
    const row = values.subarray(y * width, (y + 1) * width);
    padded.values.set(row, (y + margin) * padded.width + margin);
  }
  return padded;
}

function patchWithMostPassage({ labels, list }: Blobs, clearance: Float32Array): number {
  const areas = new Int32Array(list.length);
  for (let at = 0; at < labels.length; at++) {
    if (labels[at] >= 0 && clearance[at] > 0) areas[labels[at]]++;
  }
  return areas.reduce((best, area, label) => (area > areas[best] ? label : best), 0);
}
