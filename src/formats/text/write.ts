import type { Grid } from '../../core/grid.js';
import type { Maze } from '../../maze/maze.js';

/** Each row of a grid as a line, with `separator` between the cells if one is given. */
export function* gridLines(grid: Grid, wall: string, open: string, separator: string = ''): Iterable<string> {
  const pitch = 1 + separator.length;
  const codes = [wall.charCodeAt(0), open.charCodeAt(0)];
  const bytes = new Uint8Array(grid.width * pitch - separator.length).fill(separator.charCodeAt(0));
  const decoder = new TextDecoder();
  for (let y = 0; y < grid.height; y++) {
    const first = grid.cellAt(0, y);
    for (let x = 0; x < grid.width; x++) bytes[x * pitch] = codes[grid.open[first + x]];
    yield decoder.decode(bytes);
  }
}

export function* digitLines({ grid }: Maze, wall: 0 | 1, separator: string): Iterable<string> {
  yield* gridLines(grid, String(wall), String(1 - wall), separator);
}

/** The letters for a maze's marks, by grid row and then by column. Marks on walls cannot be written. */
function lettersByRow({ grid, start, goals }: Maze): Map<number, Map<number, string>> {
  const rows = new Map<number, Map<number, string>>();
  for (const mark of start ? [...goals, start] : goals) {
    if (!grid.isOpen(mark.x, mark.y)) continue;
    rows.set(mark.y, (rows.get(mark.y) ?? new Map()).set(mark.x, mark === start ? 'S' : 'G'));
  }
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
    const pieces: string[] = [];
    for (let x = 0; x < grid.width; x++) {
      const isOpen = grid.isOpen(x, y);
      if (x % 2 === 0) pieces.push(y % 2 === 0 ? '+' : isOpen ? ' ' : '|');
      else if (y % 2 === 0) pieces.push(isOpen ? '   ' : '---');
      else pieces.push(` ${letters.get(y)?.get(x) ?? ' '} `);
    }
    yield pieces.join('');
  }
}
