import sharp from 'sharp';
import { generateMaze, parseMaze, solveMaze } from '../../src/index.js';

/**
 * Draws a perfect maze as SVG, and gives the middles of the rooms on its one route. `bend` moves every point, for
 * rotation, perspective or a shaky hand. Without `dots`, the ends are openings at the top left and bottom right.
 */
export function drawing({
  rooms = 12,
  seed = 1,
  pitch = 24,
  stroke = 2,
  margin = 40,
  ink = '#000',
  border = ink,
  paper = '#fff',
  dots,
  bend = (x, y) => [x, y],
  under = '',
  over = '',
  algorithm,
  dotShift = 0,
} = {}) {
  const maze = generateMaze({ width: rooms, height: rooms, seed, algorithm });
  const { grid } = maze;
  if (!dots)
    for (const [x, y] of [
      [1, 0],
      [grid.width - 2, grid.height - 1],
    ])
      grid.setWall(x, y, false);
  const side = rooms * pitch + 2 * margin;
  const at = (x, y) => bend(margin + (x * pitch) / 2, margin + (y * pitch) / 2, side);
  const paths = ['', ''];
  for (let y = 0; y < grid.height; y++) {
    for (let x = 1 - (y % 2); x < grid.width; x += 2) {
      const [dx, dy] = y % 2 ? [0, 1] : [1, 0];
      const isBorder = x % (grid.width - 1) === 0 || y % (grid.height - 1) === 0;
      if (!grid.isOpen(x, y)) paths[+isBorder] += `M${at(x - dx, y - dy)}L${at(x, y)}L${at(x + dx, y + dy)}`;
    }
  }
  const route = [...solveMaze(maze).path].map(({ x, y }) => at(2 * x + 1, 2 * y + 1));
  const discs = (dots ?? []).map(
    (fill, index) =>
      `<circle cx="${route.at(-index)[0]}" cy="${route.at(-index)[1] + (index ? dotShift : -dotShift)}" r="${pitch * 0.27}" fill="${fill}"/>`,
  );
  const walls = paths.map(
    (d, index) =>
      `<path d="${d}" fill="none" stroke="${index ? border : ink}" stroke-width="${stroke}" stroke-linecap="square"/>`,
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side}"><rect width="100%" height="100%" fill="${paper}"/>${under}${walls.join('')}${discs.join('')}${over}</svg>`;
  return { image: sharp(Buffer.from(svg)), svg, route, pitch, side, grid };
}

/** Draws rows of `#`, `.`, S and G as tiles, with grid lines of the width `gap` between them. */
export function tiles(
  rows,
  { pitch = 30, gap = 2, line = '#000', wall = '#444', floor = '#eee', margin = 0, under = '', over = '' } = {},
) {
  const colors = { '#': wall, '.': floor, S: '#1b4', G: '#e22' };
  const [width, height] = [rows[0].length * pitch, rows.length * pitch];
  const squares = rows.flatMap((row, y) =>
    [...row].map(
      (symbol, x) =>
        `<rect x="${x * pitch + gap / 2}" y="${y * pitch + gap / 2}" width="${pitch - gap}" height="${pitch - gap}" fill="${colors[symbol]}"/>`,
    ),
  );
  const map = `<g transform="translate(${margin} ${margin})"><rect width="${width}" height="${height}" fill="${line}"/>${squares.join('')}${over}</g>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width + 2 * margin}" height="${height + 2 * margin}"><rect width="100%" height="100%" fill="#fff"/>${under}${map}</svg>`;
  const route = [...solveMaze(parseMaze(rows.join('\n'))).path].map(({ x, y }) => [
    margin + (x + 0.5) * pitch,
    margin + (y + 0.5) * pitch,
  ]);
  return { image: sharp(Buffer.from(svg)), svg, route, pitch: 1.3 * pitch };
}

/** How many rooms of the true route a path passes in order, and its length against theirs. */
export function follows(path, { route, pitch }) {
  let passed = 0;
  let length = 0;
  let last;
  for (const point of path) {
    while (passed < route.length && Math.hypot(point.x - route[passed][0], point.y - route[passed][1]) < 0.5 * pitch)
      passed++;
    length += last ? Math.hypot(point.x - last.x, point.y - last.y) : 0;
    last = point;
  }
  return { passesAll: passed === route.length, isDirect: length < 1.15 * pitch * (route.length + 2) };
}
