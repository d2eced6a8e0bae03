// A maze that is typed into the cells.
import Papa from 'papaparse';
import { MazeError } from '../../core/errors.js';
import type { Maze } from '../../maze/maze.js';
import { workbookErrors, workbookNotes } from '../../messages/en/formats/workbook.js';
import { areaOf, type Box, boxAround, contains, countIn, planeOf, type Test } from '../picture/boxes.js';
import { sizeOf } from '../picture/planes.js';
import type { LoadContext } from '../reader.js';
import { withNotes } from '../source.js';
import { OPEN } from '../text/legend.js';
import type { Symbols } from '../text/symbols.js';
import { addressOf, MAX_COLUMNS } from './addresses.js';
import { findPieces, isFramed } from './pieces.js';
import type { Cell, Sheet } from './sheet.js';
import { tally } from './tally.js';
import { busiestRange, isAffordable } from './used-range.js';
import { endNamedBy, isWordy } from './words.js';

const MAX_CELLS = 16_000_000;
/** A table of this many cells is cheap to read, however empty it is. */
const SMALL_AREA = 1_000_000;

export interface Values {
  /** The cells that are not empty. */
  readonly cells: readonly Cell[];
  /** The texts that may be cells of a maze: no ends and no titles. */
  readonly symbols: ReadonlySet<string>;
  /** Whether the symbols are few and come again and again, or are all known, and are not all floor. */
  readonly spellMaze: boolean;
  readonly symbolCount: number;
  /** How many cells are 0 or 1. */
  readonly digitCount: number;
}

function totalOf(entries: readonly [string, number][]): number {
  return entries.reduce((sum, [, count]) => sum + count, 0);
}

export function surveyValues(sheet: Sheet, symbols: Symbols): Values {
  const cells = sheet.cells.filter(({ text }) => text !== '');
  const texts = [...tally(cells.map(({ text }) => text))];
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
    symbolCount: total,
    digitCount: totalOf(texts.filter(([text]) => /^(0|1|true|false)$/i.test(text))),
  };
}

/** Reads the cells as if they had been saved as CSV. */
export function readValues({ cells }: Values, { parseText }: LoadContext): Maze {
  if (cells.length === 0) return parseText('');
  const range = usedRange(cells);
  const strays = cells.filter((cell) => !contains(range, cell));
  const notes = strays.length > 0 ? [workbookNotes.strays({ count: strays.length, first: addressOf(strays[0]) })] : [];
  return withNotes(parseText(csvOf(cells, range)), notes);
}

/** Reads only the block that has most of the values, if it has full edges and notes or a key stand apart from it. */
export function readMainBlock({ cells }: Values, { parseText }: LoadContext): Maze | undefined {
  const range = { ...usedRange(cells), left: 0, top: 0 };
  const written = new Set(cells.map(({ x, y }) => y * MAX_COLUMNS + x));
  const isWritten: Test = ({ x, y }) => written.has(y * MAX_COLUMNS + x);
  const [block, ...others] = findPieces(planeOf(range, isWritten));
  const goesOn = others.some(({ left, right }) => left === block.left && right === block.right);
  if (others.length === 0 || goesOn || !isFramed(block, isWritten)) return undefined;
  if (2 * countIn(block, isWritten) <= cells.length) return undefined;
  const corners = {
    first: addressOf({ x: block.left, y: block.top }),
    last: addressOf({ x: block.right, y: block.bottom }),
  };
  return withNotes(parseText(csvOf(cells, block)), [workbookNotes.mainBlock(corners)]);
}

/** The range from A1 to the farthest cell. If that is large and nearly empty, only the part that has most cells. */
function usedRange(cells: readonly Cell[]): Box {
  const span = { ...boxAround(cells), left: 0, top: 0 };
  if (areaOf(span) > MAX_CELLS) throw new MazeError('too-large', workbookErrors.tooManyCells(sizeOf(span)));
  const range = isAffordable(span, cells.length, SMALL_AREA) ? span : busiestRange(cells);
  if (isAffordable(range, cells.length, SMALL_AREA)) return range;
  throw new MazeError('too-large', workbookErrors.nearlyEmpty({ ...sizeOf(range), count: cells.length }));
}

function csvOf(cells: readonly Cell[], range: Box): string {
  const { width, height } = sizeOf(range);
  const rows = Array.from({ length: height }, () => new Array<string>(width).fill(''));
  for (const cell of cells) {
    if (contains(range, cell)) rows[cell.y - range.top][cell.x - range.left] = cell.text;
  }
  return Papa.unparse(rows);
}
