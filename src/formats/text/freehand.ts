// Reads a drawing in `+`, `-` and `|` whose walls keep to no lattice, a character to a cell.
import { MazeError } from '../../core/errors.js';
import { textNotes } from '../../messages/en/formats/text.js';
import { readArt } from './art.js';
import { isBlank, type Line } from './lines.js';
import type { Reading } from './reading.js';
import { readSquares } from './rows.js';
import type { SizeLine } from './size-line.js';
import type { Symbols } from './symbols.js';
import { readThin } from './thin.js';

const LINE_CHARACTERS = '+-|_';

/** Thin walls, or else the same drawing as cells. A typo that shifts a wall also shifts the border, and stays an error. */
export function readLineDrawing(lines: readonly Line[], symbols: Symbols, size?: SizeLine): Reading {
  try {
    return readThin(lines, symbols);
  } catch (error) {
    const isOffLattice = error instanceof MazeError && ['ragged-rows', 'bad-syntax'].includes(error.code);
    if (!isOffLattice) throw error;
    // Without any upright line, the pluses are cells like any others.
    if (!lines.some(({ text }) => /[|─-╿]/.test(text))) return readSquares(lines, symbols, size);
    if (!isClosedRectangle(lines)) throw error;
    return readLinesAsCells(lines, symbols, error.line ?? lines[0].number);
  }
}

/** `line` is one that shows why they are not thin walls. */
export function readLinesAsCells(lines: readonly Line[], symbols: Symbols, line: number): Reading {
  const reading = readArt(lines, symbols.withWalls(LINE_CHARACTERS));
  return { ...reading, notes: [textNotes.freehand({ line }), ...reading.notes] };
}

/** Whether dashes above and below, and bars at the sides, close a drawing that has spaces for floor. */
export function isBoxOfLines(lines: readonly Line[]): boolean {
  const inner = lines.slice(1, -1).map(({ text }) => text);
  const hasBars = inner.some((text) => /^\s*\|/.test(text)) && inner.every((text) => /[|-]\s*$/.test(text));
  return hasBars && !inner.some((text) => /[\d#.]/.test(text)) && isClosedRectangle(lines);
}

function isClosedRectangle(lines: readonly Line[]): boolean {
  const rows = lines.filter((line) => !isBlank(line)).map(({ text }) => text.trimEnd());
  const isWall = (row: string): boolean => row.split('-').length * 2 > row.length;
  return (
    rows.length > 4 &&
    rows.every(({ length }) => length === rows[0].length) &&
    isWall(rows[0]) &&
    isWall(rows[rows.length - 1])
  );
}
