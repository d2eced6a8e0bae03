import { MazeError, type TextPlace } from '../../core/errors.js';
import { Grid } from '../../core/grid.js';
import type { Point } from '../../core/point.js';
import { symbolErrors } from '../../messages/en/formats/symbols.js';
import { textErrors, textNotes } from '../../messages/en/formats/text.js';
import { type Census, type TokenRows, takeCensus } from './census.js';
import { inferMeanings } from './infer.js';
import { OPEN, WALL } from './legend.js';
import { mostCommon } from './lines.js';
import { Marks } from './marks.js';
import { meaningsOf, notesOn } from './meanings.js';
import { isPassage, PassageMarks } from './passage-marks.js';
import type { Reading } from './reading.js';
import { type Symbols, WALL_SYMBOLS } from './symbols.js';

export type Cells = Omit<Reading, 'format' | 'description'>;

/** The length that all rows must have. The error points at the first row that differs from most others. */
export function commonWidth(widths: readonly number[], placeOf: TokenRows['placeOf']): number {
  const width = mostCommon(widths) ?? 0;
  const y = widths.findIndex((each) => each !== width);
  if (y >= 0) throw raggedRow(widths, y, width, placeOf);
  return width;
}

export function raggedRow(
  widths: readonly number[],
  y: number,
  width: number,
  placeOf: TokenRows['placeOf'],
): MazeError {
  const length = widths[y];
  const usualLine = placeOf(0, widths.indexOf(width)).line;
  const place = placeOf(Math.min(width, length), y);
  return new MazeError('ragged-rows', textErrors.raggedRow({ length, width, usualLine }), place);
}

/** Turns tokens into walls, costs, marks, portals and exits. */
export function readCells(rows: TokenRows, symbols: Symbols): Cells {
  const census = takeCensus(rows, symbols, new Grid(rows.width, rows.height));
  const placeOf = ({ x, y }: Point): TextPlace => rows.placeOf(x, y);
  const inference = inferMeanings(census, symbols);
  const meanings = meaningsOf(census.tallies, inference, symbols, placeOf);

  const unstated = census.tallies.filter(({ symbol }) => !symbols.inLegend(symbol));
  const walls = census.tallies.filter(({ symbol }, index) => meanings[index] === WALL && !symbols.inLegend(symbol));
  const wallSymbols = [...WALL_SYMBOLS].filter((symbol) => walls.some((wall) => wall.symbol === symbol));
  const wallDigit = walls.find(({ symbol }) => symbol === '0' || symbol === '1');
  if (wallDigit && wallSymbols.length > 0) {
    const problem = symbolErrors.ambiguousDigit({ digit: Number(wallDigit.symbol), wallSymbol: wallSymbols[0] });
    throw new MazeError('unknown-symbol', problem, placeOf(wallDigit.first));
  }
  const notes = notesOn(inference, symbols);
  if (wallSymbols.length > 1) notes.push(textNotes.severalWallSymbols({ symbols: wallSymbols }));
  const hasDigits = unstated.some(({ symbol }) => symbol === '0' || symbol === '1');
  const isInferredFiller = ([{ symbol }, meaning]: [{ symbol: string }, number]): boolean =>
    (meaning === WALL || meaning > 0) && symbol !== '0' && symbol !== '1';
  const isBinary = wallSymbols.length === 0 && hasDigits && ![...inference.meanings].some(isInferredFiller);
  const wall = wallDigit ? (Number(wallDigit.symbol) as 0 | 1) : symbols.wallDigit;

  const { start, goals } = fillGrid(census, meanings, placeOf);
  return { grid: census.grid, start, goals, notes, wallDigit: isBinary ? wall : undefined };
}

function fillGrid(
  { grid, tallies, cells }: Census,
  meanings: readonly number[],
  placeOf: (point: Point) => TextPlace,
): Marks {
  const marks = new Marks();
  const passages = new PassageMarks(grid);
  const meaningOfCode = Float64Array.from([WALL, ...meanings]);

  function mark(meaning: number, symbol: string, point: Point): void {
    if (isPassage(meaning)) passages.add(meaning, symbol, point, () => placeOf(point));
    else marks.add(meaning, point, () => placeOf(point));
  }

  // `cells` may be the grid's own array: before this cell it holds walls, and from here on still symbols.
  for (let y = 0; y < grid.height; y++) {
    const first = grid.cellAt(0, y);
    for (let x = 0; x < grid.width; x++) {
      const code = cells[first + x];
      const meaning = meaningOfCode[code];
      grid.open[first + x] = meaning === WALL ? 0 : 1;
      if (meaning === OPEN || meaning === WALL) continue;
      if (meaning > 0) grid.setCost(x, y, meaning);
      else mark(meaning, tallies[code - 1].symbol, { x, y });
    }
  }
  passages.linkPortals();
  return marks;
}
