// Which part of a sheet is worth holding cell by cell.
import type { Point } from '../../core/point.js';
import { areaOf, type Box, boxAround, contains } from '../picture/boxes.js';

/** A large range needs one cell in use for this many. */
const MAX_SPARSENESS = 20;
/** More empty rows or columns than this cut a stray cell off from the rest. */
const WIDEST_GAP = 100;

/** The box round the cells, without those that lie far from most others. */
export function busiestRange(cells: readonly Point[]): Box {
  const [left, right] = busiestStretch(cells.map(({ x }) => x));
  const [top, bottom] = busiestStretch(cells.filter(({ x }) => x >= left && x <= right).map(({ y }) => y));
  return boxAround(cells.filter((cell) => contains({ left, top, right, bottom }, cell)));
}

/** Whether a range is small, or has enough cells in use, so that a small file never costs much. */
export function isAffordable(range: Box, cellCount: number, smallArea: number): boolean {
  return areaOf(range) <= Math.max(smallArea, MAX_SPARSENESS * cellCount);
}

/** The least and the greatest of the longest run of coordinates that has no wide gap. */
function busiestStretch(coordinates: readonly number[]): [number, number] {
  const sorted = Int32Array.from(coordinates).sort();
  let best = { first: 0, last: 0 };
  let first = 0;
  for (let last = 1; last < sorted.length; last++) {
    if (sorted[last] - sorted[last - 1] > WIDEST_GAP) first = last;
    if (last - first > best.last - best.first) best = { first, last };
  }
  return [sorted[best.first], sorted[best.last]];
}
