// Tells the maze from what lies round it.
import { distancesTo } from '../../core/clearance.js';
import { type Blobs, findBlobs } from './blobs.js';
import { makePlane, type Plane } from './planes.js';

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
