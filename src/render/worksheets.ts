import { MazeError } from '../core/errors.js';
import { worksheetErrors } from '../messages/en/pages.js';
import { quote } from '../messages/values.js';
import { checkedLook } from './look.js';
import { PER_PAGE, type Puzzle, type WorksheetOptions } from './print/options.js';

export type { Puzzle, WorksheetOptions };

/** Draws a set of puzzles, and then their answers, as the bytes of a vector PDF. */
export async function drawWorksheets(puzzles: readonly Puzzle[], options: WorksheetOptions = {}): Promise<Uint8Array> {
  const { perPage = 1, answersPerPage = 1, base = 0 } = options;
  for (const count of [perPage, answersPerPage]) {
    if (!PER_PAGE.includes(count))
      throw new MazeError('invalid-option', worksheetErrors.badPerPage({ value: quote(count) }));
  }
  if (base !== 0 && base !== 1) throw new MazeError('invalid-option', worksheetErrors.badBase({ value: quote(base) }));
  for (const option of ['title', 'footer'] as const) {
    const text = options[option] ?? '';
    if (typeof text !== 'string')
      throw new MazeError('invalid-option', worksheetErrors.notText({ option, value: quote(text) }));
  }
  checkedLook(options);
  const { drawBook } = await import('./print/book.js');
  return drawBook(puzzles, options);
}
