import { MazeError } from '../../core/errors.js';
import { textErrors } from '../../messages/en/formats/text.js';
import { type Line, placeIn } from './lines.js';

/** Short rows may be filled up to a map of this many cells, or to this many for each character that was typed. */
const FREE_CELLS = 16_000_000;
const CELLS_PER_CHARACTER = 8;

/** Refuses a text in which a few long lines would make a huge map of many short ones. */
export function checkPadding(width: number, height: number, lines: readonly Line[]): void {
  if (width * height <= FREE_CELLS) return;
  const typed = lines.reduce((sum, { text }) => sum + text.length + 1, 0);
  if (width * height <= CELLS_PER_CHARACTER * typed) return;
  const longest = lines.reduce((a, b) => (b.text.length > a.text.length ? b : a));
  throw new MazeError('ragged-rows', textErrors.mostlyPadding({ width, height }), placeIn(longest, 0));
}
