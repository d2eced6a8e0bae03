// A naive model of a shaped maze, which knows only its open cells and its links.
import fc from 'fast-check';
import { generateMaze, generators, mazeShapes } from '../../src/index.js';

export const SHAPES = mazeShapes.map(({ name }) => name).filter((name) => name !== 'square');
export const GENERATORS = generators.filter(({ options }) => options.includes('shape')).map(({ name }) => name);

export const keyOf = ({ x, y }) => `${x},${y}`;
const roomKeyOf = ({ x, y }) => keyOf({ x: (x - 1) / 2, y: (y - 1) / 2 });

/** For each room, the rooms that it has a door to. */
export function doorsOf({ grid }) {
  const doors = new Map();
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) if (grid.isOpen(x, y)) doors.set(roomKeyOf({ x, y }), []);
  }
  for (const { from, to } of grid.links) {
    doors.get(roomKeyOf(from)).push(roomKeyOf(to));
    doors.get(roomKeyOf(to)).push(roomKeyOf(from));
  }
  return doors;
}

export function stepsFrom(doors, start) {
  const steps = new Map([[keyOf(start), 0]]);
  for (const [room, count] of steps) {
    for (const next of doors.get(room)) if (!steps.has(next)) steps.set(next, count + 1);
  }
  return steps;
}

/** Small mazes of a shape. `options` has an arbitrary for each further option. */
export function mazesOf(shape, options = {}) {
  const width = fc.integer({ min: 2, max: 9 });
  const height = fc.integer({ min: 1, max: 9 });
  return fc
    .record({ width, height, seed: fc.nat(), algorithm: fc.constantFrom(...GENERATORS), ...options })
    .map((given) => generateMaze({ ...given, shape, height: shape === 'circle' ? given.width : given.height }));
}

/** A mask from rows in which # is the silhouette. */
export function maskOf(rows) {
  const tones = rows.flatMap((row) => [...row].map((symbol) => (symbol === '#' ? 0 : 255)));
  const data = Uint8Array.from(tones.flatMap((tone) => [tone, tone, tone, 255]));
  return { width: rows[0].length, height: rows.length, data };
}
