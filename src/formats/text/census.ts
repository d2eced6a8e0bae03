import { MazeError, type TextPlace } from '../../core/errors.js';
import type { Grid } from '../../core/grid.js';
import type { Point } from '../../core/point.js';
import { symbolErrors } from '../../messages/en/formats/symbols.js';
import { textErrors } from '../../messages/en/formats/text.js';
import type { Symbols } from './symbols.js';

/** Rows of tokens, one for each cell. They are cut up on demand, so that a large file is never held twice. */
export interface TokenRows {
  readonly width: number;
  readonly height: number;
  /** The tokens of a row. Cells past its end are spaces. */
  row(y: number): ArrayLike<string>;
  placeOf(x: number, y: number): TextPlace;
  /** What an empty token stands for, if it is allowed. */
  readonly blank?: string;
}

/** One symbol of a text, in all its spellings. */
export interface Tally {
  readonly symbol: string;
  /** How it was spelled the first time, and where. */
  readonly token: string;
  readonly first: Point;
  count: number;
}

/** Which symbols a text has, and where they stand. */
export interface Census {
  /** Gives the size, and the layout of `cells`. */
  readonly grid: Grid;
  /** In the order in which they first occur. */
  readonly tallies: readonly Tally[];
  /** For each cell, 1 more than the index of its symbol's tally; 0 outside the map. */
  readonly cells: Uint8Array | Uint32Array;
}

const ASCII_CODES = 128;
const MOST_CODES_IN_BYTE = 255;
const MOST_SPELLINGS = 1_000_000;

/** Counts the symbols. To save memory, it writes them into the grid's own array as long as they fit in a byte. */
export function takeCensus(rows: TokenRows, symbols: Symbols, grid: Grid): Census {
  const tallies: Tally[] = [];
  const codes = new Map<string, number>();
  const asciiCodes = new Uint32Array(ASCII_CODES);
  let cells: Census['cells'] = grid.open;

  function register(token: string, x: number, y: number): number {
    if (token === '' && rows.blank === undefined) {
      throw new MazeError('ragged-rows', textErrors.emptyCell(), rows.placeOf(x, y));
    }
    if (codes.size > MOST_SPELLINGS) throw new MazeError('too-large', symbolErrors.tooMany({ most: MOST_SPELLINGS }));
    const symbol = symbols.canonical(token || (rows.blank as string));
    const code = codes.get(symbol) ?? tallies.push({ symbol, token, first: { x, y }, count: 0 });
    codes.set(symbol, code).set(token, code);
    if (token.length === 1 && token.charCodeAt(0) < ASCII_CODES) asciiCodes[token.charCodeAt(0)] = code;
    return code;
  }

  // Every token met so far has its code, which is never 0, in a cache. So each distinct token is looked up once.
  for (let y = 0; y < rows.height; y++) {
    const row = rows.row(y);
    const first = grid.cellAt(0, y);
    for (let x = 0; x < rows.width; x++) {
      const token = x < row.length ? row[x] : ' ';
      const character = token.length === 1 ? token.charCodeAt(0) : ASCII_CODES;
      const cached = character < ASCII_CODES ? asciiCodes[character] : codes.get(token);
      const code = cached || register(token, x, y);
      if (code > MOST_CODES_IN_BYTE && cells === grid.open) cells = Uint32Array.from(cells);
      cells[first + x] = code;
      tallies[code - 1].count++;
    }
  }
  return { grid, tallies, cells };
}

export function tallyAt({ grid, tallies, cells }: Census, { x, y }: Point): Tally {
  return tallies[cells[grid.cellAt(x, y)] - 1];
}
