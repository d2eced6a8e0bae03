// Reads lines that are rows of cells, as squares or as hexagons.
import { MazeError, type TextPlace } from '../../core/errors.js';
import type { HexLayout } from '../../core/layout.js';
import { textErrors, textNotes } from '../../messages/en/formats/text.js';
import { readArt } from './art.js';
import { findSeparator } from './fields.js';
import { checkDrawnLayout, findHoneycomb, layoutByIndents, layoutOf, readHoneycomb } from './honeycomb.js';
import { indentOf, isBlank, type Line, withoutMargins } from './lines.js';
import type { Reading } from './reading.js';
import type { SizeLine } from './size-line.js';
import type { Symbols } from './symbols.js';
import { readTable } from './table.js';

function readRows(lines: readonly Line[], symbols: Symbols, size?: SizeLine): Reading {
  const separator = findSeparator(lines, symbols);
  return separator === undefined ? readArt(lines, symbols, size) : readTable(lines, separator, symbols);
}

/** Hexagons may be typed as they lie, or in plain rows like squares. */
export function readHexagons(lines: readonly Line[], symbols: Symbols, hex: HexLayout, size?: SizeLine): Reading {
  const filled = lines.filter((line) => !isBlank(line));
  const honeycomb = findHoneycomb(filled, symbols);
  if (honeycomb) return readHoneycomb(honeycomb, symbols, hex);
  const drawn = layoutByIndents(filled);
  if (!drawn) return readRows(lines, symbols, size);
  checkDrawnLayout(drawn, hex);
  const unindented = filled.map((line) => withoutMargins(line, indentOf(line)));
  return readRows(unindented, symbols, size);
}

/** Rows that look like hexagons are still read as squares, but not without a word. */
export function readSquares(lines: readonly Line[], symbols: Symbols, size?: SizeLine): Reading {
  const filled = lines.filter((line) => !isBlank(line));
  const honeycomb = filled.length > 2 ? findHoneycomb(filled, symbols) : undefined;
  const drawn = honeycomb ? layoutOf(honeycomb, 'r') : layoutByIndents(filled);
  if (!drawn) return readRows(lines, symbols, size);
  try {
    const reading = readRows(lines, symbols, size);
    return { ...reading, notes: [textNotes.mayBeHexagons({ drawn }), ...reading.notes] };
  } catch (error) {
    if (!(error instanceof MazeError) || error.code !== 'ragged-rows') throw error;
    throw new MazeError(error.code, textErrors.raggedHexagons({ drawn }), error as TextPlace);
  }
}
