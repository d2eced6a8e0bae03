import fc from 'fast-check';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { generateMaze, parseMaze, solveMaze, stepMap, Trace } from '../../src/index.js';
import { drawGif, drawPdf, drawPng, drawSvg, drawWorksheets, floorPlanOf } from '../../src/render/index.js';
import { errorOf } from '../support/maps.js';
import { readPdf } from '../support/pdf.js';
import { doorsOf, keyOf, mazesOf, SHAPES } from '../support/shapes.js';

const CELL_SIZE = 24;
const MARGIN = 16;
/** A floor plan begins in the middle of the outer wall, which is a ninth of a passage wide. */
const ORIGIN = MARGIN + CELL_SIZE / 18;
const BARE = { cellSize: CELL_SIZE, ends: { goals: [] } };
const DRAWERS = { png: drawPng, svg: (maze, options) => Buffer.from(drawSvg(maze, options)) };

async function pixelsOf(file) {
  const { data, info } = await sharp(file).removeAlpha().raw().toBuffer({ resolveWithObject: true });
  const colorAt = (pixel) => [...data.subarray(3 * pixel, 3 * pixel + 3)];
  return { ...info, colorAt, isDark: (pixel) => data[3 * pixel + 1] < 140 };
}

const inPicture = ({ x, y }) => ({ x: ORIGIN + (x * CELL_SIZE) / 100, y: ORIGIN + (y * CELL_SIZE) / 100 });
const pixelAt = ({ width }, { x, y }) => Math.floor(y) * width + Math.floor(x);

function crossesWall(picture, from, to) {
  const shares = Array.from({ length: 41 }, (_, index) => index / 40);
  const points = shares.map((share) => ({ x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) }));
  return points.some((point) => picture.isDark(pixelAt(picture, inPicture(point))));
}

/** The pixels that a pencil can reach without crossing a wall. */
function floodFrom({ width, height, isDark }, first) {
  const reached = new Set([first]);
  for (const pixel of reached) {
    for (const next of [pixel - 1, pixel + 1, pixel - width, pixel + width]) {
      if (next >= 0 && next < width * height && !isDark(next)) reached.add(next);
    }
  }
  return reached;
}

describe.each(SHAPES)('a %s maze', (shape) => {
  it.each(['png', 'svg'])('has a wall in its %s exactly where it has no door', async (format) => {
    const property = fc.asyncProperty(mazesOf(shape, { braid: fc.constantFrom(0, 0.5) }), async (maze) => {
      const picture = await pixelsOf(await DRAWERS[format](maze, BARE));
      const [plan, doors] = [floorPlanOf(maze), doorsOf(maze)];
      for (const room of plan.rooms()) {
        const clear = plan.sidesOf(room).filter(({ middle }) => !crossesWall(picture, plan.centreOf(room), middle));
        expect(clear.map(({ to }) => keyOf(to)).sort()).toEqual(doors.get(keyOf(room)).sort());
      }
      // Nothing leaks out and, unless a bridge hides the way, a pencil reaches every room.
      const pixels = plan.rooms().map((room) => pixelAt(picture, inPicture(plan.centreOf(room))));
      const outside = floodFrom(picture, 0);
      expect(pixels.filter((pixel) => outside.has(pixel))).toEqual([]);
      if (shape === 'weave') return;
      const inside = floodFrom(picture, pixels[0]);
      expect(pixels.filter((pixel) => !inside.has(pixel))).toEqual([]);
    });
    await fc.assert(property, { numRuns: 14 });
  });

  it('has a solution line that touches no wall', async () => {
    const maze = generateMaze({ shape, width: 8, height: 8, seed: 5 });
    const bare = await pixelsOf(await drawPng(maze, BARE));
    const solved = await pixelsOf(await drawPng(maze, { ...BARE, routes: [solveMaze(maze)], routeColor: 'red' }));
    const pixels = Array.from({ length: bare.width * bare.height }, (_, pixel) => pixel);
    const line = pixels.filter((pixel) => solved.colorAt(pixel).join() === '255,0,0');
    expect(line.length).toBeGreaterThan(500);
    expect(line.filter(bare.isDark)).toEqual([]);
  });

  it('is drawn as a PDF, with curves only in a circle, and as a GIF', async () => {
    const maze = generateMaze({ shape, width: 4, height: 4, seed: 1 });
    const [{ content }] = await readPdf(await drawPdf(maze, BARE));
    expect(/ c\n/.test(content)).toBe(shape === 'circle');
    expect(/ d="[^"]*A/.test(drawSvg(maze, BARE))).toBe(shape === 'circle');
    const trace = new Trace();
    const gif = await drawGif(maze, { routes: [solveMaze(maze, { algorithm: 'bfs', trace })], trace });
    expect((await sharp(gif, { animated: true }).metadata()).pages).toBeGreaterThan(5);
  });

  it('keeps its walls in every frame of a GIF', async () => {
    const maze = generateMaze({ shape, width: 4, height: 4, seed: 1 });
    const trace = new Trace();
    solveMaze(maze, { algorithm: 'bfs', trace });
    const gif = await drawGif(maze, { ...BARE, trace });
    const still = await pixelsOf(await drawPng(maze, BARE));
    const pixels = Array.from({ length: still.width * still.height }, (_, pixel) => pixel);
    const walls = pixels.filter((pixel) => Math.max(...still.colorAt(pixel)) < 80);
    const { pages } = await sharp(gif).metadata();
    expect(walls.length).toBeGreaterThan(100);
    for (let page = 0; page < pages; page++) {
      const frame = await pixelsOf(await sharp(gif, { page }).png().toBuffer());
      expect(walls.filter((pixel) => !frame.isDark(pixel))).toEqual([]);
    }
  });
});

it('names what is wrong with a set of puzzles', async () => {
  const maze = generateMaze({ shape: 'hex', width: 4, height: 4, seed: 1 });
  await expect(drawWorksheets([{ maze }])).rejects.toThrow(/puzzle 1 has no route/);
  await expect(drawWorksheets([], { footer: false })).rejects.toThrow(/footer.* is a text/);
});

it('carries a background on under the arrows of a puzzle', async () => {
  const maze = generateMaze({ width: 4, height: 4, seed: 1 });
  const inkOf = async (look) => {
    const options = { title: '', nameLine: false, seeds: false, margin: '1in', ...look };
    return (await readPdf(await drawWorksheets([{ maze, route: solveMaze(maze) }], options)))[0].ink;
  };
  expect((await inkOf({})).left).toBeGreaterThan(90);
  expect((await inkOf({ background: 'navy' })).left).toBeCloseTo(72);
});

it('gives the rooms of a circle about the same size', () => {
  const plan = floorPlanOf(generateMaze({ shape: 'circle', width: 40, height: 40, seed: 1 }));
  const widths = Array.from({ length: 39 }, (_, ring) => {
    const [a, b] = [0, 1].map((x) => plan.centreOf({ x, y: ring + 1 }));
    return Math.hypot(a.x - b.x, a.y - b.y);
  });
  expect(Math.max(...widths) / Math.min(...widths)).toBeLessThan(2);
});

describe('the look of a picture', () => {
  const look = { wallColor: 'Dark Green', background: 'ffe', routeColor: '#123456' };

  it.each(['square', 'hex'])('has the colours and the wall width that are asked for, in %s rooms', async (shape) => {
    const maze = generateMaze({ shape, width: 5, height: 5, seed: 1 });
    const countsFor = async (wallWidth) => {
      const scene = { ...look, wallWidth, routes: [solveMaze(maze)], cellSize: 40 };
      const { width, height, colorAt } = await pixelsOf(await drawPng(maze, scene));
      const colors = Array.from({ length: width * height }, (_, pixel) => colorAt(pixel).join());
      return ['0,100,0', '255,255,238', '18,52,86'].map((color) => colors.filter((each) => each === color).length);
    };
    const [thin, thick] = [await countsFor(0.1), await countsFor(0.3)];
    expect(Math.min(...thin)).toBeGreaterThan(500);
    expect(thick[0]).toBeGreaterThan(2.5 * thin[0]);
  });

  it('has light walls and numbers on a dark background', () => {
    const maze = generateMaze({ width: 3, height: 3, seed: 1 });
    expect(drawSvg(maze, { numbers: stepMap(maze) })).toContain('#1f2937');
    expect(drawSvg(maze, { numbers: stepMap(maze), background: 'navy' })).not.toContain('#1f2937');
  });

  it('reaches the pages of a book', async () => {
    const maze = generateMaze({ shape: 'hex', width: 3, height: 3, seed: 1 });
    const puzzles = [{ maze, route: solveMaze(maze) }];
    const [front, back] = await readPdf(await drawWorksheets(puzzles, { wallColor: 'blue', routeColor: 'lime' }));
    expect([front, back].map(({ content }) => [content.includes('0 0 1 RG'), content.includes('0 1 0 RG')])).toEqual([
      [true, false],
      [true, true],
    ]);
  });

  it.each([{ wallColor: '"/><script>' }, { background: '#12' }, { wallWidth: 3 }])('refuses %o', (options) => {
    const maze = generateMaze({ width: 2, height: 2, seed: 1 });
    expect(errorOf(() => drawSvg(maze, options)).code).toBe('invalid-option');
  });
});

describe('an SVG for a plotter', () => {
  const mazes = {
    ...Object.fromEntries(
      ['square', ...SHAPES].map((shape) => [shape, generateMaze({ shape, width: 6, height: 6, seed: 1 })]),
    ),
    tiles: parseMaze('S.#.\n#...\n..#.\n.##G'),
  };

  it.each(Object.keys(mazes))('has only strokes, sized in millimetres, for %s', (name) => {
    const svg = drawSvg(mazes[name], { plotter: true, plotterWidth: '10cm' });
    expect(svg).toMatch(/ width="110mm" height="([\d.]+)mm" viewBox="0 0 110 \1"/);
    expect(new Set(svg.match(/<\w+/g))).toEqual(new Set(['<svg', '<title', '<g', '<path']));
    expect(new Set(svg.match(/fill="\w+"/g))).toEqual(new Set(['fill="none"']));
    expect(svg.match(/[LA][\d.]/g).length).toBeGreaterThan(2 * svg.match(/M[\d.]/g).length);
  });

  it.each(['square', 'hex', 'triangle', 'tiles'])('is open at the two ends of %s, and nowhere else', async (name) => {
    const maze = mazes[name];
    const plot = async (options) => {
      const svg = drawSvg(maze, { plotter: true, plotterWidth: '10cm', ...options });
      return pixelsOf(
        await sharp(Buffer.from(svg), { density: 110 }).flatten({ background: 'white' }).png().toBuffer(),
      );
    };
    const shareReached = (picture) => floodFrom(picture, 0).size / (picture.width * picture.height);
    const closed = shareReached(await plot({ ends: { goals: [] } }));
    const entrance = shareReached(await plot({ ends: { start: maze.startPoint, goals: [] } }));
    const exit = shareReached(await plot({ ends: { goals: maze.goalPoints } }));
    expect(closed).toBeLessThan(0.4);
    expect(Math.min(entrance, exit)).toBeGreaterThan(0.65);
  });

  it('opens every goal, and leads a route out through its own', () => {
    const maze = parseMaze('#G#####\n#.....#\n#.###.#\n#...#S#\n#####G#');
    const svg = drawSvg(maze, { plotterWidth: '70mm', routes: [solveMaze(maze)] });
    const [walls, , route] = svg.split('<g ').slice(1);
    expect(route.match(/(?<=d=")M[^"]+/g)).toEqual(['M60 40 60 50', 'M60 50 60 55']);
    // The rim would run along y = 55 from x = 55 to 65, and along y = 5 from x = 15 to 25.
    expect(walls).not.toMatch(/55 55L65 55|65 55L55 55|15 5L25 5|25 5L15 5/);
  });

  it('keeps the colours of several routes apart', () => {
    const routes = ['bfs', 'dfs'].map((algorithm) => solveMaze(mazes.hex, { algorithm }));
    const svg = drawSvg(mazes.hex, { plotter: true, routes, routeColor: 'lime' });
    expect(new Set(svg.match(/stroke="[^"]+"/g)).size).toBe(3);
  });

  it('marks an end inside the maze with a ring, and has a group for the route', () => {
    const svg = drawSvg(mazes.circle, { plotter: true, routes: [solveMaze(mazes.circle)] });
    expect(svg.match(/(?<=<g id=")[\w-]+/g)).toEqual(['walls', 'ends', 'route-1']);
  });
});
