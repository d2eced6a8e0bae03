import { MazeError } from '../../core/errors.js';
import type { HexLayout } from '../../core/layout.js';
import { Maze } from '../../maze/maze.js';
import { textDescriptions, textErrors } from '../../messages/en/formats/text.js';
import { makeSource } from '../source.js';
import { isLonePoint, namedEnds, namesAnEnd, type Split, splitEndLines } from './end-lines.js';
import { isBoxOfLines, readLineDrawing, readLinesAsCells } from './freehand.js';
import { isBlank, type Line, splitLines } from './lines.js';
import { findLiteral, looksLikeLiteral } from './literal.js';
import { withEndLines } from './place-ends.js';
import { withPosts } from './posts.js';
import { findBody } from './prose.js';
import type { Reading } from './reading.js';
import { readHexagons, readSquares } from './rows.js';
import { checkSize, type SizeLine, splitSizeLine } from './size-line.js';
import type { Symbols } from './symbols.js';
import { readTable } from './table.js';
import { looksThin, readThin } from './thin.js';
import { readWallDigits } from './wall-digits.js';

/** Reads any of the text forms, telling them apart by content. `hex` says how to take rows that are indented. */
export function readText(text: string, symbols: Symbols, hex?: HexLayout): Maze {
  const bracketsAreCells = [...'[]{}()'].some((bracket) => symbols.inLegend(bracket));
  const allLines = splitLines(text);
  if (!bracketsAreCells && isCode(text, allLines)) {
    const named = allLines.filter(namesAnEnd);
    const maze = toMaze(readLiteral(text, named, symbols, hex));
    return named.length > 0 ? withEndLines(maze, namedEnds(named), { base: 0 }) : maze;
  }

  const { lines, title, endLines, notes } = findBody(allLines, symbols);
  const split: Split = splitEndLines(lines) ?? splitSizeLine(lines, symbols);
  const { size, rest, ends = endLines.length > 0 ? namedEnds(endLines) : undefined } = split;
  const reading = readLines(rest, symbols, hex, size);
  const description = size ? textDescriptions.underSizeLine({ form: reading.description }) : reading.description;
  const maze = toMaze({ ...reading, description, notes: [...notes, ...reading.notes] }, title);
  checkSize(size, maze);
  if (!ends) return maze;
  const isWidthFirst = size !== undefined && Number(size.sides[0]) !== maze.height;
  return withEndLines(
    maze,
    ends,
    reading.pointsAreXy ? { isColumnFirst: true, base: 0 } : { isColumnFirst: isWidthFirst },
  );
}

/** Brackets round just the start and the goal do not make a text code. */
function isCode(text: string, lines: readonly Line[]): boolean {
  if (!looksLikeLiteral(text)) return false;
  const others = lines.filter((line) => !isLonePoint(line));
  const hasFewPoints = lines.length - others.length <= 2 && others.filter((line) => !isBlank(line)).length > 1;
  return !hasFewPoints || looksLikeLiteral(others.map((line) => line.text).join('\n'));
}

function readLines(lines: readonly Line[], symbols: Symbols, hex?: HexLayout, size?: SizeLine): Reading {
  if (lines.every(isBlank)) {
    throw new MazeError('empty-file', textErrors.empty());
  }
  if (looksThin(lines, symbols)) return readLineDrawing(lines, symbols, size);
  const redrawn = [...'|_-'].some((line) => symbols.inLegend(line)) ? undefined : withPosts(lines);
  if (redrawn) return readThin(redrawn, symbols);
  if (isBoxOfLines(lines)) return readLinesAsCells(lines, symbols, lines[0].number);
  if (hex) return readHexagons(lines, symbols, hex, size);
  return (symbols.hasLegend ? undefined : readWallDigits(lines)) ?? readSquares(lines, symbols, size);
}

function readLiteral(text: string, endLines: readonly Line[], symbols: Symbols, hex?: HexLayout): Reading {
  const { kind, rows, notes } = findLiteral(text, endLines);
  const separator = rows.some((row) => row.text.includes(',')) ? ',' : ' ';
  const reading = kind === 'strings' ? readLines(rows, symbols, hex) : readTable(rows, separator, symbols);
  const format = reading.format === 'thin' ? 'thin' : 'array';
  return { ...reading, format, description: textDescriptions.literal(), notes: [...notes, ...reading.notes] };
}

function toMaze(reading: Reading, title?: string): Maze {
  const { grid, start, goals, format, notes, wallDigit: wall } = reading;
  const description =
    wall === undefined ? reading.description : textDescriptions.withWallDigit({ form: reading.description, wall });
  const source = makeSource(format, description, notes);
  return new Maze(grid, {
    frame: { kind: format === 'thin' ? 'rooms' : 'cells' },
    start,
    goals,
    title,
    source: wall === undefined ? source : { ...source, wall },
  });
}
