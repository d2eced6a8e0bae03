import { MazeError } from '../../core/errors.js';
import type { HexLayout } from '../../core/layout.js';
import { Maze } from '../../maze/maze.js';
import { textDescriptions, textErrors } from '../../messages/en/formats/text.js';
import { makeSource } from '../source.js';
import { isBlank, type Line, splitLines } from './lines.js';
import { findLiteral, looksLikeLiteral } from './literal.js';
import { findBody } from './prose.js';
import type { Reading } from './reading.js';
import { readHexagons, readSquares } from './rows.js';
import { checkSize, type SizeLine, splitSizeLine } from './size-line.js';
import type { Symbols } from './symbols.js';
import { readTable } from './table.js';
import { looksThin, readThin } from './thin.js';

/** Reads any of the text forms, telling them apart by content. `hex` says how to take rows that are indented. */
export function readText(text: string, symbols: Symbols, hex?: HexLayout): Maze {
  const bracketsAreCells = [...'[]{}()'].some((bracket) => symbols.inLegend(bracket));
  if (!bracketsAreCells && looksLikeLiteral(text)) return toMaze(readLiteral(text, symbols, hex), symbols);

  const { lines, title, notes } = findBody(splitLines(text), symbols);
  const { size, rest } = splitSizeLine(lines, symbols);
  const reading = readLines(rest, symbols, hex, size);
  const description = size ? textDescriptions.underSizeLine({ form: reading.description }) : reading.description;
  const maze = toMaze({ ...reading, description, notes: [...notes, ...reading.notes] }, symbols, title);
  checkSize(size, maze);
  return maze;
}

function readLines(lines: readonly Line[], symbols: Symbols, hex?: HexLayout, size?: SizeLine): Reading {
  if (lines.every(isBlank)) {
    throw new MazeError('empty-file', textErrors.empty());
  }
  if (looksThin(lines, symbols)) return readThin(lines, symbols);
  return hex ? readHexagons(lines, symbols, hex, size) : readSquares(lines, symbols, size);
}

function readLiteral(text: string, symbols: Symbols, hex?: HexLayout): Reading {
  const { kind, rows, notes } = findLiteral(text);
  const separator = rows.some((row) => row.text.includes(',')) ? ',' : ' ';
  const reading = kind === 'strings' ? readLines(rows, symbols, hex) : readTable(rows, separator, symbols);
  const format = reading.format === 'thin' ? 'thin' : 'array';
  return { ...reading, format, description: textDescriptions.literal(), notes: [...notes, ...reading.notes] };
}

function toMaze(reading: Reading, symbols: Symbols, title?: string): Maze {
  const { grid, start, goals, format, notes, isBinary } = reading;
  const wall = symbols.wallDigit;
  const description = isBinary
    ? textDescriptions.withWallDigit({ form: reading.description, wall })
    : reading.description;
  const source = makeSource(format, description, notes);
  return new Maze(grid, {
    frame: { kind: format === 'thin' ? 'rooms' : 'cells' },
    start,
    goals,
    title,
    source: isBinary ? { ...source, wall } : source,
  });
}
