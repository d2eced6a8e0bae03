// Tells the strokes of a maze from frames, captions and drawings round it.
import { type Blob, type Blobs, extentOf } from './blobs.js';
import { areaOf, overlapOf, unionOf, withMargin } from './boxes.js';
import { type Box, sizeOf } from './planes.js';
import type { Strokes } from './strokes.js';

const MAX_LARGE_BLOBS = 40;
/** A row or a column crosses a frame twice at most, and the walls of a maze more often. */
const CROSSINGS_OF_FRAME = 2.15;

/** Sets of strokes that may be the maze: the tangle alone, and then with the long plain strokes round it. */
export function structuresOf({ blobs, walls, corridor }: Strokes, width: number): Set<Blob>[] {
  const long = [...walls].filter((blob) => extentOf(blob) > 3 * corridor);
  const large = long.toSorted((a, b) => extentOf(b) - extentOf(a)).slice(0, MAX_LARGE_BLOBS);
  const tangle = tangleAmong(large, blobs, width, corridor);
  if (!tangle) return [new Set(walls)];
  const inner = [...walls].filter((blob) => 2 * areaOf(overlapOf(tangle, blob)) > areaOf(blob) && !encloses(blob, tangle));
  const all = new Set([...inner, ...long]);
  return all.size > inner.length ? [new Set(inner), all] : [all];
}

/** The box round the stroke that branches most, and round the branching strokes that reach into it. */
function tangleAmong(large: readonly Blob[], blobs: Blobs, width: number, corridor: number): Box | undefined {
  const branching = large
    .map((blob) => ({ blob, excess: crossingsBeyondFrame(blobs, width, blob) }))
    .filter(({ excess }) => excess > 0)
    .sort((a, b) => b.excess - a.excess);
  if (branching.length === 0) return undefined;
  let box: Box = branching[0].blob;
  for (const { blob, excess } of branching) {
    const isMinor = excess * 5 < branching[0].excess;
    const isBackdrop = isMinor && encloses(blob, withMargin(box, corridor / 2));
    const shared = areaOf(overlapOf(withMargin(box, isMinor ? 0 : 2 * corridor), blob));
    if (!isBackdrop && shared > (isMinor ? areaOf(blob) / 4 : 0)) box = unionOf([box, blob]);
  }
  return withMargin(box, Math.round(corridor / 3));
}

function encloses(outer: Box, inner: Box): boolean {
  return outer.left < inner.left && outer.top < inner.top && outer.right > inner.right && outer.bottom > inner.bottom;
}

/** How many more times rows and columns cross a blob than they would cross a frame of its size. */
function crossingsBeyondFrame({ labels, list }: Blobs, width: number, blob: Blob): number {
  const label = list.indexOf(blob);
  let crossings = 0;
  for (let y = blob.top; y <= blob.bottom; y++) {
    for (let x = blob.left, at = y * width + x; x <= blob.right; x++, at++) {
      if (labels[at] !== label) continue;
      if (x === 0 || labels[at - 1] !== label) crossings++;
      if (labels[at - width] !== label) crossings++;
    }
  }
  const size = sizeOf(blob);
  return crossings - CROSSINGS_OF_FRAME * (size.width + size.height);
}
