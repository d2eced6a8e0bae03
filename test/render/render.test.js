import { decode } from 'fast-png';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { solverTable } from '../../src/finder/solver-table.js';
import { Grid, Maze, parseMaze, solveMaze, solvers, stepMap, Trace } from '../../src/index.js';
import { drawGif, drawPng, drawSvg, drawText, pictureFormats, routeStyle } from '../../src/render/index.js';
import { strokesOf } from '../../src/render/stroke-font.js';
import { errorOf, example } from '../support/maps.js';

const maze = parseMaze('S..\n##.\n..G');
const routes = [solveMaze(maze, { algorithm: 'bfs' })];

async function pixelsOf(...args) {
  const { width, height, data } = decode(await drawPng(...args));
  const at = (x, y) => `#${Buffer.from(data.subarray((y * width + x) * 3, (y * width + x + 1) * 3)).toString('hex')}`;
  return { width, height, at };
}

describe('text', () => {
  it('draws blocks, the route and its ends', () => {
    expect(drawText(maze, { routes })).toBe('┌──────┐\n│S → ↓ │\n│████↓ │\n│    G │\n└──────┘\n');
  });

  it('draws thin walls that the reader reads back', () => {
    const text = '┌───┬───┐\n│ S │ G │\n│   ╵   │\n│       │\n└───────┘\n';
    expect(drawText(parseMaze(text))).toBe(text);
  });

  it('colours only when asked, and gives nothing when there is no room', () => {
    expect(drawText(maze, { routes, color: true })).toContain('\x1b[');
    expect(drawText(maze, { routes, columns: 7 })).toBeUndefined();
  });
});

describe('pictures', () => {
  it('a PNG has walls, floor and route where they belong', async () => {
    const { width, at } = await pixelsOf(maze, { routes, cellSize: 20 });
    expect([width, at(26, 46), at(26, 66), at(46, 26)]).toEqual([92, '#1f2937', '#ffffff', routeStyle('bfs').color]);
  });

  it('routes on the same cells all show, depth-first in red and breadth-first in green', async () => {
    const names = solvers.slice(1).map(({ name }) => name);
    const corridor = parseMaze('S......G');
    const cellSize = 7 * names.length;
    const routes = names.map((algorithm) => solveMaze(corridor, { algorithm, seed: 1 }));
    const { at } = await pixelsOf(corridor, { routes, cellSize });
    const colors = new Set();
    for (let y = 16; y < 16 + cellSize; y++) {
      for (let x = 2 * cellSize; x < 5 * cellSize; x++) colors.add(at(x, y));
    }
    expect(names.filter((name) => !colors.has(routeStyle(name).color))).toEqual([]);
    expect(new Set(names.map((name) => String(routeStyle(name).dash))).size).toBe(names.length);
    expect([routeStyle('dfs').color, routeStyle('bfs').color]).toEqual(['#dc2626', '#16a34a']);
  });

  it('a new solver gets a style of its own, without a row for it', ({ onTestFinished }) => {
    solverTable.push({ name: 'new-one' }, { name: 'new-two' });
    onTestFinished(() => solverTable.splice(-2));
    const styles = solverTable.map(({ name }) => routeStyle(name));
    expect(new Set(styles.map(({ dash }) => String(dash))).size).toBe(styles.length);
    expect(routeStyle('new-one').color).not.toBe(routeStyle('new-two').color);
    expect(routeStyle('hub-labels')).toEqual({ color: '#2563eb', dash: [] });
  });

  it('the lettering of a PNG covers every name and verdict', () => {
    const text = `${solvers.map(({ name }) => name).join('')}0123456789:SGstepsloopedunreachable`;
    const shape = { kind: 'text', color: '#000000', x: 0, y: 0, size: 10, anchor: 'start' };
    expect([...text].filter((character) => [...strokesOf({ ...shape, text: character })].length === 0)).toEqual([]);
  });

  it('an SVG numbers every reachable cell', () => {
    const steps = example('steps.in');
    const numbers = [...drawSvg(steps, { numbers: stepMap(steps) }).matchAll(/>(\d+)<\/text>/g)].map(
      (match) => match[1],
    );
    expect(numbers.join(' ')).toBe('0 4 5 6 1 2 3 7 2 4 8 10 9 12 11 13 12 13');
  });

  it('a heat map darkens with distance', async () => {
    const strip = new Maze(new Grid(9, 1));
    const { at } = await pixelsOf(strip, { heat: stepMap(strip), cellSize: 10 });
    const brightness = [0, 4, 8].map((x) => Buffer.from(at(20 + 10 * x, 20).slice(1), 'hex').reduce((a, b) => a + b));
    expect(brightness[0] > brightness[1] && brightness[1] > brightness[2]).toBe(true);
  });

  it('a title stays text', () => {
    expect(drawSvg(new Maze(new Grid(1, 1), { title: '<script>&\0' }))).toContain(
      '<title>&#60;script&#62;&#38; </title>',
    );
  });

  it('refuses what cannot be drawn', async () => {
    expect(errorOf(() => drawSvg(maze, { style: 'thin' })).code).toBe('unsupported');
    await expect(drawPng(maze, { cellSize: 10_000 })).rejects.toMatchObject({ code: 'too-large' });
  });
});

it('draws a run as a GIF whose last frame has the route, and whose first has not', async () => {
  const maze = parseMaze('S....\n.###.\n....G');
  const trace = new Trace();
  const routes = [solveMaze(maze, { algorithm: 'bfs', trace })];
  const gif = await drawGif(maze, { routes, trace });
  const { pages, width } = await sharp(gif).metadata();
  const { x, y } = [...routes[0].path][3];
  const colorOnRoute = async (page) => {
    const pixels = await sharp(gif, { page }).removeAlpha().raw().toBuffer();
    const at = 3 * ((40 + 48 * y) * width + 40 + 48 * x);
    return `#${pixels.subarray(at, at + 3).toString('hex')}`;
  };
  expect([pages, await colorOnRoute(0), await colorOnRoute(pages - 1)]).toEqual([
    trace.length + 1,
    '#ffffff',
    '#16a34a',
  ]);
});

describe('the table of picture formats', () => {
  it.each([
    ['svg', '.svg', 'image/svg+xml', '<svg'],
    ['png', '.png', 'image/png', '\x89PNG'],
    ['gif', '.gif', 'image/gif', 'GIF8'],
    ['pdf', '.pdf', 'application/pdf', '%PDF'],
  ])('%s has its extension, media type and signature', async (name, extension, mediaType, signature) => {
    const format = pictureFormats.find((row) => row.name === name);
    expect(format).toMatchObject({ extension, mediaType });
    expect(Buffer.from(await format.draw(maze)).toString('latin1', 0, 4)).toBe(signature);
  });

  it.each(pictureFormats)('$name says truly whether it plays a trace', async ({ draw, isAnimated }) => {
    const trace = new Trace();
    solveMaze(maze, { trace });
    const still = Buffer.from(await draw(maze, { routes }));
    const played = Buffer.from(await draw(maze, { routes, trace }));
    expect(!played.equals(still)).toBe(isAnimated);
  });

  it.each(pictureFormats)('$name rejects bad options, and does not throw', ({ draw }) =>
    expect(draw(maze, { cellSize: -1 })).rejects.toMatchObject({ code: 'invalid-option' }),
  );
});
