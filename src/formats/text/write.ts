import type { Grid } from '../../core/grid.js';
import type { Point } from '../../core/point.js';
import type { Maze } from '../../maze/maze.js';
import { isWallWritten } from '../solid-rooms.js';

/** Each row of a grid as a line, with `separator` between the cells if one is given. */
export function* gridLines(grid: Grid, wall: string, open: string, separator: string = ''): Iterable<string> {
  const spacing = 1 + separator.length;
  const codes = [wall.charCodeAt(0), open.charCodeAt(0)];
  const bytes = new Uint8Array(grid.width * spacing - separator.length).fill(separator.charCodeAt(0));
  const decoder = new TextDecoder();
  for (let y = 0; y < grid.height; y++) {
    const first = grid.cellAt(0, y);
    for (let x = 0; x < grid.width; x++) bytes[x * spacing] = codes[grid.open[first + x]];
    yield decoder.decode(bytes);
  }
}

export function* digitLines({ grid }: Maze, wall: 0 | 1, separator: string): Iterable<string> {
  yield* gridLines(grid, String(wall), String(1 - wall), separator);
}

/** The letters for a maze's marks, by grid row and then by column. Marks on walls cannot be written. */
function lettersByRow({ grid, start, goals }: Maze): Map<number, Map<number, string>> {
  const rows = new Map<number, Map<number, string>>();
  function addLetter({ x, y }: Point, letter: string): void {
    if (!grid.isOpen(x, y)) return;
    const row = rows.get(y) ?? new Map<number, string>();
    row.set(x, letter);
    rows.set(y, row);
  }
  for (const goal of goals) addLetter(goal, 'G');
  if (start) addLetter(start, 'S');
  return rows;
}

/** `#` art with S and G. The floor is dots, which no editor trims. */
export function* artLines(maze: Maze): Iterable<string> {
  const letters = lettersByRow(maze);
  let y = 0;
  for (const line of gridLines(maze.grid, '#', '.')) {
    const marks = letters.get(y++);
    yield marks ? Array.from(line, (cell, x) => marks.get(x) ?? cell).join('') : line;
  }
}

/** A `+---+` drawing of a thin-wall maze. */
export function* thinLines(maze: Maze): Iterable<string> {
  const { grid } = maze;
  const letters = lettersByRow(maze);
  for (let y = 0; y < grid.height; y++) {
    const isWallLine = y % 2 === 0;
    const pieces: string[] = [];
    for (let x = 0; x < grid.width; x++) {
      const isWallColumn = x % 2 === 0;
      if (isWallLine && isWallColumn) pieces.push('+');
      else if (isWallLine) pieces.push(isWallWritten(grid, x, y) ? '---' : '   ');
      else if (isWallColumn) pieces.push(isWallWritten(grid, x, y) ? '|' : ' ');
      else pieces.push(` ${letters.get(y)?.get(x) ?? ' '} `);
    }
    yield pieces.join('');
  }
}
