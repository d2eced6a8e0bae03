// Hexagons as people type them: spaces between the cells, and the cells of each line in the gaps of the line above.
import { MazeError, type TextPlace } from '../../core/errors.js';
import { type HexLayout, shiftsRows } from '../../core/layout.js';
import { textDescriptions, textErrors, textNotes } from '../../messages/en/formats/text.js';
import { readCells } from './cells.js';
import { findSeparator } from './fields.js';
import { indentOf, type Line, placeIn } from './lines.js';
import type { Reading } from './reading.js';
import type { Symbols } from './symbols.js';

/** The cells of a drawing stand in slots, which they fill as the black squares fill a chessboard. */
export interface Honeycomb {
  readonly lines: readonly Line[];
  /** The column of the first slot. */
  readonly left: number;
  /** Characters from one slot to the next. */
  readonly spacing: number;
  readonly slotCount: number;
}

/** A drawing that would be mostly padding is something else. */
const MOST_SLOTS_PER_CHARACTER = 16;

function* cellsIn({ text }: Line): Iterable<[symbol: string, column: number]> {
  // A character beyond the basic plane takes two code units, but one column.
  let extraUnits = 0;
  for (const { 0: symbol, index } of text.matchAll(/\S+/g)) {
    yield [symbol, index - extraUnits];
    if (symbol.length > 1) extraUnits += symbol.length - [...symbol].length;
  }
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}

/** Undefined unless the lines, of which none is blank, are such a drawing. */
export function findHoneycomb(lines: readonly Line[], symbols: Symbols): Honeycomb | undefined {
  const indents = lines.map(indentOf);
  if (lines.length < 2 || indents.some((indent, index) => indent === indents[index + 1])) return undefined;
  if ((findSeparator(lines, symbols) ?? ' ') !== ' ') return undefined;
  const left = indents.reduce((least, indent) => Math.min(least, indent));
  let right = left;
  let spacing = 0;
  for (const line of lines) {
    for (const [symbol, column] of cellsIn(line)) {
      if (symbol.length > 1 && [...symbol].length > 1 && !symbols.knows(symbol)) return undefined;
      spacing = greatestCommonDivisor(column - left, spacing);
      right = Math.max(right, column);
    }
  }
  const honeycomb = { lines, left, spacing, slotCount: (right - left) / spacing + 1 };
  const characters = lines.reduce((sum, { text }) => sum + text.length, 0);
  const isMostlyPadding = honeycomb.slotCount * lines.length > MOST_SLOTS_PER_CHARACTER * characters;
  return !isMostlyPadding && isChequered(honeycomb) ? honeycomb : undefined;
}

function slotAt({ left, spacing }: Honeycomb, column: number): number {
  return (column - left) / spacing;
}

/** 1 if the first line fills the odd slots, and 0 if it fills the even ones. */
function firstParity(honeycomb: Honeycomb): number {
  return slotAt(honeycomb, indentOf(honeycomb.lines[0])) % 2;
}

/** Whether the lines fill even and odd slots in turn. Some cells must be neighbours, or the slots are too narrow. */
function isChequered(honeycomb: Honeycomb): boolean {
  const parity = firstParity(honeycomb);
  let hasNeighbours = false;
  for (const [index, line] of honeycomb.lines.entries()) {
    let previous = Number.NaN;
    for (const [, column] of cellsIn(line)) {
      const slot = slotAt(honeycomb, column);
      if ((slot + index) % 2 !== parity) return false;
      hasNeighbours ||= slot - previous === 2;
      previous = slot;
    }
  }
  return hasNeighbours;
}

/** The layout that a drawing shows, if it is one of shifted rows (`r`) or of shifted columns (`q`). */
export function layoutOf(honeycomb: Honeycomb, shifted: 'r' | 'q'): HexLayout {
  return firstParity(honeycomb) === 0 ? `odd-${shifted}` : `even-${shifted}`;
}

export function checkDrawnLayout(drawn: HexLayout, given: HexLayout): void {
  if (drawn !== given) throw new MazeError('invalid-option', textErrors.otherHexLayout({ drawn, given }));
}

/** In shifted rows, a line is a row and two slots make a column. In shifted columns, it is the other way round. */
export function readHoneycomb(honeycomb: Honeycomb, symbols: Symbols, hex: HexLayout): Reading {
  const { lines, left, spacing, slotCount } = honeycomb;
  const inRows = shiftsRows(hex);
  checkDrawnLayout(layoutOf(honeycomb, inRows ? 'r' : 'q'), hex);
  const [linesPerRow, slotsPerColumn] = inRows ? [1, 2] : [2, 1];
  const width = Math.ceil(slotCount / slotsPerColumn);
  const height = Math.ceil(lines.length / linesPerRow);
  const parity = firstParity(honeycomb);

  /** The line and the column in which a cell is typed. The line may lie below the drawing. */
  function positionOf(x: number, y: number): [line: Line | undefined, column: number] {
    const [line, slot] = inRows ? [y, 2 * x + ((y + parity) % 2)] : [2 * y + ((x + parity) % 2), x];
    return [lines[line], left + slot * spacing];
  }

  function row(y: number): string[] {
    const cells = new Array<string>(width).fill(' ');
    for (const line of lines.slice(y * linesPerRow, (y + 1) * linesPerRow)) {
      for (const [symbol, column] of cellsIn(line))
        cells[Math.floor(slotAt(honeycomb, column) / slotsPerColumn)] = symbol;
    }
    return cells;
  }

  function placeOf(x: number, y: number): TextPlace {
    const [line = lines[0], column] = positionOf(x, y);
    return placeIn(line, column);
  }

  const cells = readCells({ width, height, row, placeOf }, symbols);
  const spans = new Map(lines.map((line) => [line, spanOf(line)]));
  let outside = 0;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [line, column] = positionOf(x, y);
      const span = line && spans.get(line);
      if (span && column >= span.first && column <= span.last) continue;
      cells.grid.setWall(x, y);
      outside++;
    }
  }
  const notes = outside > 0 ? [textNotes.outsideHoneycomb({ count: outside })] : [];
  return { ...cells, format: 'art', description: textDescriptions.honeycomb(), notes: [...notes, ...cells.notes] };
}

/** The columns of the first and the last character that can be seen. */
function spanOf(line: Line): { first: number; last: number } {
  return { first: indentOf(line), last: [...line.text.trimEnd()].length - 1 };
}

/** The layout that rows of one length suggest if every second one is indented, however their cells are separated. */
export function layoutByIndents(lines: readonly Line[]): HexLayout | undefined {
  if (lines.length < 3) return undefined;
  const indents = [indentOf(lines[0]), indentOf(lines[1])];
  const { length } = lines[0].text.trim();
  const fits = (line: Line, y: number): boolean =>
    indentOf(line) === indents[y % 2] && line.text.trim().length === length;
  if (indents[0] === indents[1] || !lines.every(fits)) return undefined;
  return indents[0] < indents[1] ? 'odd-r' : 'even-r';
}
