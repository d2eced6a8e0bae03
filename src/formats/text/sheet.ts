import { MazeError, type TextPlace } from '../../core/errors.js';
import { Grid } from '../../core/grid.js';
import type { Point } from '../../core/point.js';
import { symbolErrors } from '../../messages/en/formats/symbols.js';
import { textErrors, textNotes } from '../../messages/en/formats/text.js';
import type { Message } from '../../messages/message.js';
import { OPEN, UNKNOWN, WALL } from './legend.js';
import { commonest } from './lines.js';
import { Marks } from './marks.js';
import { type Symbols, unknownSymbol } from './symbols.js';

/** Rows of symbols, one a cell. They are cut up on demand, so that a large file is never held twice. */
export interface Sheet {
  readonly width: number;
  readonly height: number;
  /** The symbols of a row. Cells past its end are open. */
  row(y: number): ArrayLike<string>;
  placeOf(x: number, y: number): TextPlace;
  /** What an empty symbol stands for, if it is allowed. */
  readonly blank?: string;
}

/** A maze as a reader found it. */
export interface Reading {
  readonly grid: Grid;
  readonly start: Point | undefined;
  readonly goals: readonly Point[];
  readonly format: 'matrix' | 'array' | 'art' | 'thin';
  readonly description: Message;
  readonly notes: readonly Message[];
  /** Whether its walls were written as 0 or 1. */
  readonly isBinary: boolean;
}

export type Cells = Pick<Reading, 'grid' | 'start' | 'goals' | 'notes' | 'isBinary'>;

/** The width of a sheet whose rows must all be equally long. The odd row out gets the blame. */
export function evenWidth(widths: readonly number[], placeOf: Sheet['placeOf']): number {
  const width = commonest(widths) ?? 0;
  const y = widths.findIndex((each) => each !== width);
  if (y < 0) return width;
  const usualLine = placeOf(0, widths.indexOf(width)).line;
  const message = textErrors.raggedRow({ length: widths[y], width, usualLine });
  throw new MazeError('ragged-rows', message, placeOf(Math.min(width, widths[y]), y));
}

/** Turns a sheet's symbols into walls, costs and marks. */
export function readSheet(sheet: Sheet, symbols: Symbols): Cells {
  const grid = new Grid(sheet.width, sheet.height);
  const marks = new Marks();
  /** Where each customary symbol first stood. */
  const firstSeen = new Map<string, Point>();
  const meanings = new Map<string, number>();
  const asciiMeanings = new Float64Array(128);

  function learn(token: string, x: number, y: number): number {
    if (token === '' && sheet.blank === undefined) {
      throw new MazeError('ragged-rows', textErrors.emptyCell(), sheet.placeOf(x, y));
    }
    const symbol = symbols.canonical(token || (sheet.blank ?? ''));
    const meaning = symbols.meaningOf(symbol);
    if (meaning === UNKNOWN) throw unknownSymbol(token, sheet.placeOf(x, y));
    if (!symbols.inLegend(symbol) && !firstSeen.has(symbol)) firstSeen.set(symbol, { x, y });
    if (token.length === 1 && token < '\x80') asciiMeanings[token.charCodeAt(0)] = meaning;
    meanings.set(token, meaning);
    return meaning;
  }

  function mark(meaning: number, x: number, y: number): void {
    marks.add(meaning, { x, y }, () => sheet.placeOf(x, y));
  }

  for (let y = 0; y < sheet.height; y++) {
    const row = sheet.row(y);
    const first = grid.cellAt(0, y);
    for (let x = 0; x < row.length; x++) {
      const token = row[x];
      const code = token.length === 1 ? token.charCodeAt(0) : 128;
      const meaning = (code < 128 ? asciiMeanings[code] : meanings.get(token)) || learn(token, x, y);
      if (meaning === WALL) grid.open[first + x] = 0;
      else if (meaning < 0) mark(meaning, x, y);
      else if (meaning !== OPEN) grid.setCost(x, y, meaning);
    }
  }

  const drawnWalls = [...'#%X*█'].filter((symbol) => firstSeen.has(symbol));
  const wallDigit = String(symbols.wallDigit);
  const digit = firstSeen.get(wallDigit);
  if (digit && drawnWalls.length > 0) {
    const message = symbolErrors.ambiguousDigit({ digit: symbols.wallDigit, wallSymbol: drawnWalls[0] });
    throw new MazeError('unknown-symbol', message, sheet.placeOf(digit.x, digit.y));
  }
  const notes: Message[] = [];
  if (drawnWalls.length > 1) {
    notes.push(textNotes.severalWallSymbols({ symbols: drawnWalls }));
  }
  const isBinary = drawnWalls.length === 0 && (firstSeen.has('0') || firstSeen.has('1'));
  return { grid, start: marks.start, goals: marks.goals, notes, isBinary };
}
