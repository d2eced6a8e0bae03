import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findRegions, Grid, generateMaze, parseMaze, parseQueries } from 'mazewright';
import { fractions } from '../test/support/fractions.js';

const SIDE = 512;

/** Every map in a folder that has a scenario, with `count` of its queries, evenly spread. */
export function movingAiMaps(folder, count) {
  const names = readdirSync(folder).filter((name) => name.endsWith('.map.scen'));
  if (names.length === 0) throw new Error(`${folder} holds no NAME.map with a NAME.map.scen`);
  return names.map((name) => {
    const all = parseQueries(readFileSync(join(folder, name)));
    const length = Math.min(count, all.length);
    return {
      name: name.replace('.map.scen', ''),
      grid: parseMaze(readFileSync(join(folder, name.replace(/\.scen$/, '')))).grid,
      queries: Array.from({ length }, (_, index) => all[Math.floor(((index + 0.5) * all.length) / length)]),
    };
  });
}

function drawn(isWall) {
  return Grid.from(Array.from({ length: SIDE }, (_, y) => Array.from({ length: SIDE }, (_, x) => isWall(x, y))));
}

/** Maps of the usual kinds, with `count` random queries that have a route. */
export function generatedMaps(count) {
  const random = fractions(1);
  const below = (limit) => Math.floor(random() * limit);
  const coarse = generateMaze({ width: 57, height: 57, seed: 1 }).grid;
  const widened = (at) => 2 * Math.floor(at / 9) + Number(at % 9 > 0);
  const doors = Array.from({ length: 1024 }, () => 1 + below(31));
  const rocks = Array.from({ length: 90 }, () => [below(SIDE), below(SIDE), 5 + below(24)]);
  const grids = {
    'perfect maze': generateMaze({ width: 255, height: 255, seed: 1 }).grid,
    'wide maze': drawn((x, y) => !coarse.isOpen(widened(x), widened(y))),
    rooms: drawn(
      (x, y) =>
        (x % 32 === 0 || y % 32 === 0) &&
        (x % 32) + (y % 32) !== doors[(x >> 5) * 32 + (y >> 5) * 2 + Number(x % 32 === 0)],
    ),
    rocks: drawn((x, y) => rocks.some(([atX, atY, radius]) => Math.hypot(x - atX, y - atY) < radius)),
    noise: generateMaze({ algorithm: 'noise', width: SIDE, height: SIDE, density: 0.1, seed: 1 }).grid,
  };
  return Object.entries(grids).map(([name, grid]) => {
    const regions = findRegions(grid);
    const largest = regions.sizes.indexOf(Math.max(...regions.sizes));
    const point = () => {
      for (;;) {
        const [x, y] = [below(grid.width), below(grid.height)];
        if (regions.at(x, y) === largest) return { x, y };
      }
    };
    return { name, grid, queries: Array.from({ length: count }, () => ({ start: point(), goal: point() })) };
  });
}

/** A copy of a map with patches of terrain that cost 1, 2, 3 or 5. */
export function withTerrain(grid) {
  const random = fractions(2);
  const patches = Array.from({ length: 64 * 64 }, () => [1, 1, 2, 3, 5][Math.floor(random() * 5)]);
  const copy = grid.clone();
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) copy.setCost(x, y, patches[((y >> 4) % 64) * 64 + ((x >> 4) % 64)]);
  }
  return copy;
}
