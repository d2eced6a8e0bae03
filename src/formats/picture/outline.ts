import { distancesTo } from '../../core/clearance.js';
import { type Blob, type Blobs, extentOf, findBlobs, maskOf } from './blobs.js';
import { type Plane, planeLike, quantile } from './planes.js';

const MOST_LARGE_BLOBS = 12;

/** The usual width of a passage: twice the median clearance along the ridges between walls. */
export function corridorWidth(clearance: Float32Array, width: number): number {
  const counts = new Float64Array(4096);
  for (let at = width; at < clearance.length - width; at++) {
    const here = clearance[at];
    if (here === 0) continue;
    for (let step = 1, turns = 0; turns < 2; step = width, turns++) {
      const [before, after] = [clearance[at - step], clearance[at + step]];
      const isRidge = here > before + 0.5 && here >= after && (clearance[at + 2 * step] ?? 0) < here - 0.5;
      if (isRidge) counts[Math.min(counts.length - 1, Math.round(here + after))]++;
    }
  }
  return Math.max(2, quantile(counts, 0.5));
}

/** How often a row crosses a blob, on average: twice for a plain frame, and more often for the walls of a maze. */
function crossingsOf({ labels, list }: Blobs, width: number, blob: Blob): number {
  const label = list.indexOf(blob);
  let runs = 0;
  for (let y = blob.top; y <= blob.bottom; y++) {
    for (let x = blob.left, at = y * width + x; x <= blob.right; x++, at++) {
      if (labels[at] === label && (x === 0 || labels[at - 1] !== label)) runs++;
    }
  }
  return runs / (blob.bottom - blob.top + 1);
}

/** Whether a blob is a plain ring, such as a printed frame or the table under the sheet, well clear of a maze within. */
function surrounds(blobs: Blobs, width: number, outer: Blob, inner: Blob, corridor: number): boolean {
  const gap = Math.min(
    inner.left - outer.left,
    inner.top - outer.top,
    outer.right - inner.right,
    outer.bottom - inner.bottom,
  );
  if (gap < corridor || extentOf(inner) < extentOf(outer) / 4) return false;
  return Math.abs(crossingsOf(blobs, width, outer) - 1.9) < 0.25 && crossingsOf(blobs, width, inner) > 2.5;
}

/** The ink that belongs to the maze, as against captions and frames: long strokes, and whatever lies among the largest. */
export function structureOf(blobs: Blobs, width: number, corridor: number): Uint8Array {
  const large = blobs.list.toSorted((a, b) => b.area - a.area).slice(0, MOST_LARGE_BLOBS);
  const frames = large.filter((outer) => large.some((inner) => surrounds(blobs, width, outer, inner, corridor)));
  const rest = large.filter((blob) => !frames.includes(blob));
  const main = rest.filter(({ area }) => area * 8 >= rest[0].area);
  const [left, top] = [
    main.reduce((least, blob) => Math.min(least, blob.left), 1e9),
    main.reduce((least, blob) => Math.min(least, blob.top), 1e9),
  ];
  const [right, bottom] = [
    main.reduce((last, blob) => Math.max(last, blob.right), 0),
    main.reduce((last, blob) => Math.max(last, blob.bottom), 0),
  ];
  const slack = corridor / 3;
  return maskOf(blobs, (blob) => {
    const isAmong =
      blob.left >= left - slack &&
      blob.right <= right + slack &&
      blob.top >= top - slack &&
      blob.bottom <= bottom + slack;
    return !frames.includes(blob) && (isAmong || extentOf(blob) > 3 * corridor);
  });
}

/**
 * 1 for each pixel outside the maze. A disc of `radius`, too large for any opening, is rolled over all the paper.
 * Of the patches that it cannot touch, the one with most passage is the maze, with any wide rooms that it encloses.
 */
export function outsideOf(structure: Plane, radius: number): Uint8Array {
  const pad = Math.ceil(radius) + 2;
  const padded = planeLike({ width: structure.width + 2 * pad, height: structure.height + 2 * pad });
  const { width } = padded;
  for (let y = 0; y < structure.height; y++) {
    padded.values.set(
      structure.values.subarray(y * structure.width, (y + 1) * structure.width),
      (y + pad) * width + pad,
    );
  }
  const clearance = distancesTo(padded.values, width);
  const fromCentres = distancesTo(
    padded.values.map((_, at) => Number(clearance[at] > radius)),
    width,
  );
  const patches = findBlobs(
    planeLike(
      padded,
      padded.values.map((_, at) => Number(fromCentres[at] > radius)),
    ),
    true,
  );
  const passage = new Int32Array(patches.list.length);
  for (let at = 0; at < clearance.length; at++)
    if (patches.labels[at] >= 0 && clearance[at] > 0) passage[patches.labels[at]]++;
  const maze = passage.reduce((best, area, label) => (area > passage[best] ? label : best), 0);
  const { labels } = findBlobs(
    planeLike(
      padded,
      padded.values.map((_, at) => Number(patches.labels[at] !== maze)),
    ),
    false,
  );
  return structure.values.map((_, at) =>
    Number(labels[(Math.floor(at / structure.width) + pad) * width + (at % structure.width) + pad] === 0),
  );
}
