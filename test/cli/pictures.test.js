import { readFileSync } from 'node:fs';
import { beforeAll, expect, it } from 'vitest';
import { parseMaze, solveMaze } from '../../src/index.js';
import { workspace } from '../support/cli.js';
import { drawing } from '../support/drawings.js';

const { run, path } = workspace();
const drawn = drawing({ rooms: 6 });
const STEPS = drawn.route.length - 1;
const saved = (name) => parseMaze(readFileSync(path(name), 'utf8'));

beforeAll(async () => {
  await drawn.image.png().toFile(path('maze.png'));
  const swirl = (x, y) => [x + 22 * Math.sin(y / 50), y + 22 * Math.sin(x / 50)];
  await drawing({ bend: swirl }).image.png().toFile(path('swirl.png'));
});

it('converts a picture to its rooms in text, and keeps its pixels in JSON', () => {
  expect(run('convert maze.png rooms.txt --format thin').stderr).toContain('6×6 rooms');
  expect(solveMaze(saved('rooms.txt')).steps).toBe(STEPS);
  run('convert maze.png pixels.json');
  run('convert maze.png pixels.txt --no-lattice');
  expect([saved('pixels.json').width, saved('pixels.txt').width]).toEqual([drawn.side, drawn.side]);
});

it('counts in rooms only with --lattice', () => {
  expect(JSON.parse(run('solve maze.png --json').stdout).start.x).toBeGreaterThan(40);
  expect(JSON.parse(run('solve maze.png --json --lattice --from 0,0 --to 5,5').stdout).steps).toBe(STEPS);
  expect(run('solve swirl.png --lattice')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no square rooms'),
  });
});

it('keeps the points of the whole picture under --crop', () => {
  const { start } = JSON.parse(run('solve maze.png --json --crop 30,30,170,170').stdout);
  expect(Math.hypot(start.x - 52, start.y - 40)).toBeLessThan(8);
  expect(run('solve maze.png --crop 30,30')).toMatchObject({ status: 2, stderr: expect.stringContaining('X,Y,WIDTH') });
  expect(run('solve maze.png --crop 900,0,9,9')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('224×224'),
  });
});
