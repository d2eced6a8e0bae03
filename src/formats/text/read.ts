import { MazeError } from '../../core/errors.js';
import type { HexLayout } from '../../core/layout.js';
import { Maze } from '../../maze/maze.js';
import { textDescriptions, textErrors, textNotes } from '../../messages/en/formats/text.js';
import { makeSource, withNotes } from '../source.js';
import { type EndLines, placeEnds, type Split, splitEndLines } from './end-lines.js';
import { readLineDrawing } from './freehand.js';
import { isBlank, type Line, splitLines } from './lines.js';
import { findLiteral, looksLikeLiteral } from './literal.js';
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
  if (!bracketsAreCells && looksLikeLiteral(text)) return toMaze(readLiteral(text, symbols, hex));

  const { lines, title, endLines, notes } = findBody(splitLines(text), symbols);
  const { size, ends, rest }: Partial<Split> & Pick<Split, 'rest'> =
    splitEndLines(lines, endLines) ?? splitSizeLine(lines, symbols);
  const reading = readLines(rest, symbols, hex, size);
  const description = size ? textDescriptions.underSizeLine({ form: reading.description }) : reading.description;
  const maze = toMaze({ ...reading, description, notes: [...notes, ...reading.notes] }, title);
  checkSize(size, maze);
  return ends ? withEndLines(maze, ends, size, reading.pointsAreXy) : maze;
}

function readLines(lines: readonly Line[], symbols: Symbols, hex?: HexLayout, size?: SizeLine): Reading {
  if (lines.every(isBlank)) {
    throw new MazeError('empty-file', textErrors.empty());
  }
  if (looksThin(lines, symbols)) return readLineDrawing(lines, symbols);
  const redrawn = [...'|_-'].some((line) => symbols.inLegend(line)) ? undefined : withPosts(lines);
  if (redrawn) return readThin(redrawn, symbols);
  if (hex) return readHexagons(lines, symbols, hex, size);
  return (symbols.hasLegend ? undefined : readWallDigits(lines)) ?? readSquares(lines, symbols, size);
}

/** Marks in the map come before lines of numbers. */
function withEndLines(maze: Maze, ends: EndLines, size: SizeLine | undefined, pointsAreXy: boolean = false): Maze {
  if (maze.start && maze.goals.length > 0) return withNotes(maze, [textNotes.endsMarked({ line: ends.line.number })]);
  const isWidthFirst = size !== undefined && Number(size.sides[0]) !== maze.height;
  const { start, goal, note, question } = placeEnds(
    maze,
    ends,
    pointsAreXy || isWidthFirst,
    pointsAreXy ? 0 : undefined,
  );
  const { source } = withNotes(maze, [note]);
  return new Maze(maze.grid, {
    ...maze,
    start: maze.start ?? (start && maze.toCell(start)),
    goals: maze.goals.length === 0 && goal ? [maze.toCell(goal)] : maze.goals,
    source: source && { ...source, ...(question && { unclearEnds: question }) },
  });
}

function readLiteral(text: string, symbols: Symbols, hex?: HexLayout): Reading {
  const { kind, rows, notes } = findLiteral(text);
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
