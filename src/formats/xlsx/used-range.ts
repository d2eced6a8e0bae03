// Which part of a sheet is worth holding cell by cell.
import { MazeError } from '../../core/errors.js';
import type { Point } from '../../core/point.js';
import { workbookErrors } from '../../messages/en/formats/workbook.js';
import { sizeOf } from '../picture/planes.js';
import { areaOf, type Box, boxAround, contains } from './boxes.js';

/** A range of this many cells is cheap, however empty it is. */
const SMALL_AREA = 1_000_000;
/** A larger range needs one cell in use for this many. */
const MAX_SPARSENESS = 20;
/** More empty rows or columns than this cut a stray cell off from the rest. */
const WIDEST_GAP = 100;

/** The range from A1 to the farthest cell. If that is large and nearly empty, only the part that has most cells. */
export function usedRange(cells: readonly Point[]): Box {
  const whole = { ...boxAround(cells), left: 0, top: 0 };
  if (isAffordable(whole, cells.length)) return whole;
  const [left, right] = busiestStretch(cells.map(({ x }) => x));
  const [top, bottom] = busiestStretch(cells.filter(({ x }) => x >= left && x <= right).map(({ y }) => y));
  const kept = cells.filter((cell) => contains({ left, top, right, bottom }, cell));
  const range = boxAround(kept);
  if (isAffordable(range, kept.length)) return range;
  throw new MazeError('too-large', workbookErrors.nearlyEmpty({ ...sizeOf(range), count: kept.length }));
}

function isAffordable(range: Box, cellCount: number): boolean {
  return areaOf(range) <= Math.max(SMALL_AREA, MAX_SPARSENESS * cellCount);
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
