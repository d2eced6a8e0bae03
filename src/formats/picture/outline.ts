// Tells the maze from what lies round it.
import { distancesTo } from '../../core/clearance.js';
import { type Blobs, findBlobs, maskOf } from './blobs.js';
import { above, makePlane, type Plane } from './planes.js';

/** The outline is found at a resolution at which a passage is about this many pixels wide. */
const COARSE_CORRIDOR = 10;

/**
 * 1 for each pixel outside the maze. A disc of `radius`, too large for any opening, is rolled over all the paper.
 * Of the patches that it cannot touch, the one with most passage is the maze, with any wide rooms that it encloses.
 */
export function outsideOf(structure: Plane, radius: number, corridor: number): Plane {
  const scale = 1 + Math.floor(corridor / COARSE_CORRIDOR);
  const reach = radius / scale;
  const margin = Math.ceil(reach) + 2;
  const coarse = shrunk(structure, scale, margin);
  const clearance = distancesTo(coarse.values, coarse.width);
  const distanceToDisc = distancesTo(above(coarse, clearance, reach).values, coarse.width);

  const patches = findBlobs(above(coarse, distanceToDisc, reach), 8);
  const maze = patches.list[patchWithMostPassage(patches, clearance)];
  const notMaze = maskOf(patches, (patch) => patch === maze).map((isMaze) => isMaze ^ 1);
  // The first pixel lies in the margin, so the first blob is the outside. The others are wide rooms.
  const { labels } = findBlobs(makePlane(coarse, notMaze), 4);

  const outside = makePlane(structure);
  for (let y = 0, at = 0; y < structure.height; y++) {
    const row = (Math.floor(y / scale) + margin) * coarse.width + margin;
    for (let x = 0; x < structure.width; x++) outside.values[at++] = Number(labels[row + ((x / scale) | 0)] === 0);
  }
  return outside;
}

/** 1 for each square of `scale` pixels that has any set, with an empty margin round all. */
function shrunk({ width, height, values }: Plane, scale: number, margin: number): Plane {
  const plane = makePlane({
    width: Math.ceil(width / scale) + 2 * margin,
    height: Math.ceil(height / scale) + 2 * margin,
  });
  for (let y = 0, at = 0; y < height; y++) {
    const row = (Math.floor(y / scale) + margin) * plane.width + margin;
    for (let x = 0; x < width; x++) plane.values[row + ((x / scale) | 0)] |= values[at++];
  }
  return plane;
}

function patchWithMostPassage({ labels, list }: Blobs, clearance: Float32Array): number {
  const areas = new Int32Array(list.length);
  for (let at = 0; at < labels.length; at++) {
    if (labels[at] >= 0 && clearance[at] > 0) areas[labels[at]]++;
  }
  return areas.reduce((best, area, label) => (area > areas[best] ? label : best), 0);
}
