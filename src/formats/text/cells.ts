import { MazeError, type TextPlace } from '../../core/errors.js';
import { Grid } from '../../core/grid.js';
import type { Point } from '../../core/point.js';
import { symbolErrors } from '../../messages/en/formats/symbols.js';
import { textErrors, textNotes } from '../../messages/en/formats/text.js';
import { OPEN, UNKNOWN, WALL } from './legend.js';
import { mostCommon } from './lines.js';
import { Marks } from './marks.js';
import { isPassage, PassageMarks } from './passage-marks.js';
import type { Reading } from './reading.js';
import { type Symbols, unknownSymbol, WALL_SYMBOLS } from './symbols.js';

/** Rows of tokens, one for each cell. They are cut up on demand, so that a large file is never held twice. */
export interface TokenRows {
  readonly width: number;
  readonly height: number;
  /** The tokens of a row. Cells past its end are open. */
  row(y: number): ArrayLike<string>;
  placeOf(x: number, y: number): TextPlace;
  /** What an empty token stands for, if it is allowed. */
  readonly blank?: string;
}

export type Cells = Omit<Reading, 'format' | 'description'>;

const ASCII_CODES = 128;

/** The length that all rows must have. The error points at the first row that differs from most others. */
export function commonWidth(widths: readonly number[], placeOf: TokenRows['placeOf']): number {
  const width = mostCommon(widths) ?? 0;
  const y = widths.findIndex((each) => each !== width);
  if (y < 0) return width;
  const length = widths[y];
  const usualLine = placeOf(0, widths.indexOf(width)).line;
  const place = placeOf(Math.min(width, length), y);
  throw new MazeError('ragged-rows', textErrors.raggedRow({ length, width, usualLine }), place);
}

/** Turns tokens into walls, costs, marks, portals and exits. */
export function readCells(rows: TokenRows, symbols: Symbols): Cells {
  const grid = new Grid(rows.width, rows.height);
  const marks = new Marks();
  const passages = new PassageMarks(grid);
  /** Where each customary symbol first stood. */
  const firstSeen = new Map<string, Point>();
  const meanings = new Map<string, number>();
  const asciiMeanings = new Float64Array(ASCII_CODES);

  function lookUp(token: string, x: number, y: number): number {
    if (token === '' && rows.blank === undefined) {
      throw new MazeError('ragged-rows', textErrors.emptyCell(), rows.placeOf(x, y));
    }
    const symbol = symbols.canonical(token || (rows.blank ?? ''));
    const meaning = symbols.meaningOf(symbol);
    if (meaning === UNKNOWN) throw unknownSymbol(token, rows.placeOf(x, y));
    if (!symbols.inLegend(symbol) && !firstSeen.has(symbol)) firstSeen.set(symbol, { x, y });
    if (token.length === 1 && token.charCodeAt(0) < ASCII_CODES) asciiMeanings[token.charCodeAt(0)] = meaning;
    meanings.set(token, meaning);
    return meaning;
  }

  function mark(meaning: number, token: string, x: number, y: number): void {
    const place = (): TextPlace => rows.placeOf(x, y);
    if (isPassage(meaning)) passages.add(meaning, symbols.canonical(token), { x, y }, place);
    else marks.add(meaning, { x, y }, place);
  }

  // Every token met so far has its meaning, which is never 0, in a cache. So each distinct token is looked up once.
  for (let y = 0; y < rows.height; y++) {
    const row = rows.row(y);
    const first = grid.cellAt(0, y);
    for (let x = 0; x < row.length; x++) {
      const token = row[x];
      const code = token.length === 1 ? token.charCodeAt(0) : ASCII_CODES;
      const cached = code < ASCII_CODES ? asciiMeanings[code] : meanings.get(token);
      const meaning = cached || lookUp(token, x, y);
      if (meaning === OPEN) continue;
      if (meaning === WALL) grid.open[first + x] = 0;
      else if (meaning > 0) grid.setCost(x, y, meaning);
      else mark(meaning, token, x, y);
    }
  }
  passages.linkPortals();

  const wallSymbols = [...WALL_SYMBOLS].filter((symbol) => firstSeen.has(symbol));
  const firstWallDigit = firstSeen.get(String(symbols.wallDigit));
  if (firstWallDigit && wallSymbols.length > 0) {
    const problem = symbolErrors.ambiguousDigit({ digit: symbols.wallDigit, wallSymbol: wallSymbols[0] });
    throw new MazeError('unknown-symbol', problem, rows.placeOf(firstWallDigit.x, firstWallDigit.y));
  }
  const notes = wallSymbols.length > 1 ? [textNotes.severalWallSymbols({ symbols: wallSymbols })] : [];
  const isBinary = wallSymbols.length === 0 && (firstSeen.has('0') || firstSeen.has('1'));
  return { grid, start: marks.start, goals: marks.goals, notes, isBinary };
}
