// A maze that is typed into the cells.
import Papa from 'papaparse';
import { MazeError } from '../../core/errors.js';
import type { Maze } from '../../maze/maze.js';
import { workbookErrors, workbookNotes } from '../../messages/en/formats/workbook.js';
import { sizeOf } from '../picture/planes.js';
import type { LoadContext } from '../reader.js';
import { withNotes } from '../source.js';
import { OPEN } from '../text/legend.js';
import type { Symbols } from '../text/symbols.js';
import { addressOf } from './addresses.js';
import { areaOf, boxAround, contains } from './boxes.js';
import type { Cell, Sheet } from './sheet.js';
import { usedRange } from './used-range.js';
import { endNamedBy, isWordy } from './words.js';

const MAX_CELLS = 16_000_000;

export interface Values {
  /** The cells that are not empty. */
  readonly cells: readonly Cell[];
  /** The texts that may be cells of a maze: no ends and no titles. */
  readonly symbols: ReadonlySet<string>;
  /** Whether the symbols are few and come again and again, or are all known, and are not all floor. */
  readonly spellMaze: boolean;
  /** How many cells are 0 or 1. */
  readonly digitCount: number;
}

export function tally<Item>(items: Iterable<Item>): Map<Item, number> {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

function totalOf(entries: readonly [string, number][]): number {
  return entries.reduce((sum, [, count]) => sum + count, 0);
}

export function surveyValues(sheet: Sheet, symbols: Symbols): Values {
  const cells = sheet.cells.filter(({ text }) => text !== '');
  const texts = [...tally(cells.map(({ text }) => text))].sort(([, a], [, b]) => b - a);
  const isTitle = (text: string, count: number): boolean => count <= 2 && isWordy(text) && !symbols.knows(text);
  const used = texts.filter(([text, count]) => !isTitle(text, count) && (count > 4 || !endNamedBy(text, symbols)));
  const total = totalOf(used);
  const areKnown = total > 0 && used.every(([text]) => symbols.knows(text));
  const areRepeated = total > 0 && used[0][1] >= 3 && totalOf(used.slice(0, 3)) >= 0.7 * total;
  const areAllFloor = used.every(([text]) => symbols.meaningOf(text) === OPEN && !symbols.inLegend(text));
  return {
    cells,
    symbols: new Set(used.map(([text]) => text)),
    spellMaze: (areKnown || areRepeated) && !areAllFloor,
    digitCount: totalOf(texts.filter(([text]) => /^(0|1|true|false)$/i.test(text))),
  };
}

/** Reads the cells as if they had been saved as CSV. */
export function readValues({ cells }: Values, { parseText }: LoadContext): Maze {
  if (cells.length === 0) return parseText('');
  const span = { ...boxAround(cells), left: 0, top: 0 };
  if (areaOf(span) > MAX_CELLS) throw new MazeError('too-large', workbookErrors.tooManyCells(sizeOf(span)));
  const range = usedRange(cells);
  const { width, height } = sizeOf(range);
  const rows = Array.from({ length: height }, () => new Array<string>(width).fill(''));
  const strays: Cell[] = [];
  for (const cell of cells) {
    if (contains(range, cell)) rows[cell.y - range.top][cell.x - range.left] = cell.text;
    else strays.push(cell);
  }
  const notes = strays.length > 0 ? [workbookNotes.strays({ count: strays.length, first: addressOf(strays[0]) })] : [];
  return withNotes(parseText(Papa.unparse(rows)), notes);
}
