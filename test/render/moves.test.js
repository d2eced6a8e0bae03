import { inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { decode } from 'fast-png';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { LINK, Path, SEAM } from '../../src/core/path.js';
import { REACH } from '../../src/core/trace.js';
import { Grid, Maze, solveMaze, stepMap, Trace } from '../../src/index.js';
import { drawGif, drawPdf, drawPng, drawSvg, drawText, routeStyle } from '../../src/render/index.js';
import { CELL_BORDER, EXIT_COLOR, INK, LINK_COLOR, PAPER, tint } from '../../src/render/palette.js';
import { errorOf } from '../support/maps.js';

const [E, NE, N, W, S] = [0, 1, 2, 4, 6];
const GREEN = routeStyle('bfs').color;
const HEX_LAYOUTS = ['odd-r', 'even-r', 'odd-q', 'even-q'];
/** With this size, the middle of the square x,y is at 36 + 40x, 36 + 40y. */
const cellSize = 40;

const pointsOf = (text) => text.split(' ').map((pair) => ({ x: +pair.split(',')[0], y: +pair.split(',')[1] }));
const gridOf = (text, options) =>
  Grid.from(text.split('\n'), { ...options, isWall: (tile) => tile === '#', cost: (tile) => (tile === '~' ? 3 : 1) });

/** A route through these places, with the heading of each step. */
function routeOf({ width }, places, headings, more) {
  const points = pointsOf(places);
  const cells = points.map(({ x, y }) => (y + 1) * (width + 2) + x + 1);
  const path = new Path(cells, width + 2, cells.length, headings);
  return { algorithm: 'bfs', start: points[0], goal: points.at(-1), steps: headings.length, path, ...more };
}

function linked(grid, ends, options) {
  grid.addLink(...pointsOf(ends), options);
  return grid;
}

function pictureOf({ width, height, data }) {
  const at = (x, y) => {
    const first = 3 * (Math.floor(y) * width + Math.floor(x));
    return `#${Buffer.from(data.subarray(first, first + 3)).toString('hex')}`;
  };
  return { width, height, at };
}

async function decoded(file, page) {
  const { data, info } = await sharp(Buffer.from(file), { page })
    .removeAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return pictureOf({ ...info, data });
}

const pairsOf = (numbers) => numbers.match(/\S+ \S+/g).map((pair) => pair.split(' ').map(Number));

/** The lines of one colour in an SVG. */
function linesOf(svg, color) {
  return [...svg.matchAll(new RegExp(`<polyline[^>]*stroke="${color}"([^>]*)points="([^"]*)"`, 'g'))].map(
    ([, style, points]) => ({ isDashed: style.includes('dasharray'), points: pairsOf(points) }),
  );
}

const routeLinesOf = (maze, route) => linesOf(drawSvg(maze, { routes: [route], cellSize }), GREEN);
const textOf = (lines) => lines.map(({ points }) => points.join(' '));

describe.each(HEX_LAYOUTS)('hexagons in %s', (hex) => {
  const grid = gridOf('.#..#\n#.~..\n..##.\n.#...', { hex });
  const maze = new Maze(grid);
  const cells = Array.from({ length: 20 }, (_, index) => ({ x: index % 5, y: Math.floor(index / 5) }));
  const colorOf = ({ x, y }) => (grid.isOpen(x, y) ? (grid.getCost(x, y) > 1 ? '#f1e6d0' : PAPER) : INK);

  /** For hexagons 60 pixels across, whose lines are 52 apart. */
  function centreOf({ x, y }) {
    const [along, line] = hex.endsWith('r') ? [x, y] : [y, x];
    const isShifted = line % 2 === (hex.startsWith('odd') ? 1 : 0);
    const centre = [46 + 60 * along + (isShifted ? 30 : 0), 16 + 52 * (line + 2 / 3)];
    return hex.endsWith('r') ? centre : centre.reverse();
  }

  it.each([
    ['PNG', drawPng],
    ['SVG', drawSvg],
    ['GIF', drawGif],
  ])('each point of a %s has the colour of the nearest middle', async (_, draw) => {
    const { at } = await decoded(await draw(maze, { cellSize: 60 }));
    for (const cell of cells) {
      const [x, y] = centreOf(cell);
      // A hexagon reaches 30 pixels towards a side, and 34.6 towards a corner.
      for (let hour = 0; hour < 12; hour++) {
        const reach = hour % 2 === (hex.endsWith('r') ? 0 : 1) ? 27 : 31;
        const angle = (hour * Math.PI) / 6;
        expect(at(x + reach * Math.cos(angle), y + reach * Math.sin(angle))).toBe(colorOf(cell));
      }
    }
  });

  it.each([1, 2, 3, 5])('hexagons of %i pixels are all painted, with no gap and no overlap', async (size) => {
    // With an odd size, shifted hexagons have a pixel more or less than the others, so there are as many of each.
    const square = cells.filter(({ x }) => x < 4);
    const darkPixels = async (walls) => {
      const walled = new Grid(4, 4, { hex });
      for (const { x, y } of walls) walled.setWall(x, y);
      const { data } = decode(await drawPng(new Maze(walled), { cellSize: size }));
      return data.filter((value) => value < 255).length / 3;
    };
    const none = await darkPixels([]);
    const area = size * Math.round(size * 0.866);
    const each = await Promise.all(square.map(async (cell) => (await darkPixels([cell])) - none));
    expect(Math.min(...each)).toBeGreaterThanOrEqual(Math.max(1, area - 1));
    expect([each.reduce((sum, count) => sum + count), (await darkPixels(square)) - none]).toEqual([
      16 * area,
      16 * area,
    ]);
  });

  it('each side between open cells is drawn once', () => {
    const [, sides] = drawSvg(maze, { cellSize: 60 }).match(new RegExp(`stroke="${CELL_BORDER}"[^>]* d="([^"]*)"`));
    const centres = cells.filter(({ x, y }) => grid.isOpen(x, y)).map(centreOf);
    const neighbours = centres.flatMap(([x, y]) =>
      centres.filter(([u, v]) => Math.round(Math.hypot(u - x, v - y)) === 60),
    );
    expect(sides.split('M').length - 1).toBe(neighbours.length / 2);
  });

  it('a route, step numbers and heat lie in their hexagons', async () => {
    const routes = [routeOf(grid, '2,0 3,0', [E])];
    const steps = { width: 5, height: 4, farthest: 9, at: (x, y) => (x === 4 && y === 3 ? 9 : null) };
    const svg = drawSvg(maze, { routes, numbers: steps, heat: steps, cellSize: 60 });
    const near = (point) => point.map((value) => expect.closeTo(value, 1));
    const [x, y] = centreOf({ x: 4, y: 3 });
    expect(linesOf(svg, tint(GREEN))[0].points).toEqual(pointsOf('2,0 3,0').map(centreOf).map(near));
    expect(+svg.match(/x="([^"]*)"[^>]*>9</)[1]).toBeCloseTo(x, 1);
    expect((await decoded(svg)).at(x + 22, y)).toBe('#8080d6');
  });

  it('a GIF fills the hexagon that was reached, and its borders stay as they are', async () => {
    const trace = new Trace();
    trace.begin(grid.stride);
    for (let count = 0; count < 5; count++) trace.record(REACH, grid.cellAt(3, 1), 0);
    const gif = await drawGif(maze, { trace, cellSize: 60, routes: [routeOf(grid, '0,0', [])] });
    const frames = await Promise.all([0, 4, 5].map((page) => decoded(gif, page)));
    const [x, y] = centreOf({ x: 3, y: 1 });
    const [dx, dy] = hex.endsWith('r') ? [1, 0] : [0, -1];
    const across = ({ at }) => [0, 27, 30, 34].map((reach) => at(x + reach * dx, y + reach * dy));
    const [middle, inside, border, outside] = across(frames[0]);
    expect([middle, inside, outside]).toEqual([tint(GREEN, 0.4), tint(GREEN, 0.4), PAPER]);
    expect([middle, outside]).not.toContain(border);
    expect(across(frames[1])).toEqual(across(frames[0]));
  });
});

describe('links', () => {
  const field = () => new Grid(7, 5);

  it('a link is a dashed arc, and only a one-way link has an arrowhead, near its far end', () => {
    const draw = (oneWay) =>
      linesOf(drawSvg(new Maze(linked(field(), '1,2 5,2', { oneWay })), { cellSize }), LINK_COLOR);
    const [arc, head] = draw(true);
    expect(draw(false)).toEqual([arc]);
    expect([arc.isDashed, String(arc.points[0]), String(arc.points.at(-1))]).toEqual([true, '76,116', '236,116']);
    expect(Math.min(...arc.points.map(([, y]) => y))).toBeLessThan(96);
    const [barb, tip, otherBarb] = head.points.map(([x, y]) => Math.hypot(236 - x, 116 - y));
    expect(tip).toBeLessThan(Math.min(20, barb, otherBarb));
  });

  it.each([
    ['0,2 1,2 5,2 6,2', [E, LINK, E], ['36,116 76,116', '236,116 276,116']],
    ['6,2 5,2 1,2 0,2', [W, LINK, W], ['276,116 236,116', '76,116 36,116']],
    ['1,2 5,2', [LINK], []],
  ])('the route %s follows the arc', (places, headings, straight) => {
    const maze = new Maze(linked(field(), '1,2 5,2'));
    const [arc] = linesOf(drawSvg(maze, { cellSize }), LINK_COLOR);
    const lines = routeLinesOf(maze, routeOf(maze, places, headings));
    expect(lines.pop()).toEqual(arc);
    expect(textOf(lines)).toEqual(straight);
  });

  it('routes side by side each have an arc of their own, also between neighbours', () => {
    const maze = new Maze(linked(field(), '1,2 2,2'));
    const routes = ['bfs', 'dfs'].map((algorithm) => routeOf(maze, '1,2 2,2', [LINK], { algorithm }));
    const svg = drawSvg(maze, { routes, cellSize });
    const heights = routes.map(({ algorithm }) =>
      linesOf(svg, routeStyle(algorithm).color)[0].points.map(([, y]) => y),
    );
    expect(heights.map((ys) => [Math.min(...ys), Math.max(...ys)])).toEqual([
      [97, 111],
      [107, 121],
    ]);
  });

  it.each([1, 2, 9])('arcs stay in a picture %i cells high, and the way back has another', (height) => {
    const grid = linked(linked(new Grid(30, height), '0,0 29,0', { oneWay: true }), '29,0 0,0', { oneWay: true });
    const arcs = linesOf(drawSvg(new Maze(grid), { cellSize }), LINK_COLOR).filter(({ isDashed }) => isDashed);
    const [there, back] = arcs.map(({ points }) => points[points.length >> 1][1]);
    for (const y of [there, back]) expect(y > 0 && y < 32 + 40 * height && y !== 36).toBe(true);
    expect(Math.abs(there - back)).toBeGreaterThan(4);
  });

  it('in a maze of rooms, the arc and the route join the middles of rooms', () => {
    const maze = new Maze(linked(gridOf('#######\n#.#.#.#\n#######'), '1,1 5,1'), { frame: { kind: 'rooms' } });
    const route = routeOf(maze, '0,0 2,0', [LINK]);
    const [{ points }] = routeLinesOf(maze, route);
    expect(String([points[0], points.at(-1)])).toBe('40,40,128,40');
    expect(drawText(maze, { routes: [route] })).toBe('┌───┬───┬───┐\n│ Sa│   │ Ga│\n└───┴───┴───┘\na 0,0 ↔ 2,0\n');
    expect(drawText(maze, { numbers: stepMap(maze) })).toContain('│ 0a│ . │ 1a│');
  });

  it('a GIF keeps a link over the cells that a search fills', async () => {
    const grid = linked(field(), '1,2 5,2');
    const trace = new Trace();
    trace.begin(grid.stride);
    trace.record(REACH, grid.cellAt(1, 2), 0);
    const { at } = await decoded(await drawGif(new Maze(grid), { trace, cellSize }), 0);
    expect([at(63, 116), at(58, 133)]).toEqual([LINK_COLOR, tint(routeStyle('').color, 0.4)]);
  });
});

describe('seams', () => {
  const maze = new Maze(new Grid(5, 4, { wrap: 'xy' }));

  it.each([
    ['1,1 0,1 4,1 3,1', [W, W + SEAM, W], ['76,76 36,76 16,76', '216,76 196,76 156,76']],
    ['2,3 2,0', [S + SEAM], ['116,156 116,176', '116,16 116,36']],
    ['4,2 0,1', [NE + SEAM], ['196,116 216,96', '16,96 36,76']],
    ['4,0 0,3', [NE + SEAM], ['196,36 216,16', '16,176 36,156']],
  ])('the route %s leaves one edge and comes in at the other', (places, headings, lines) => {
    expect(textOf(routeLinesOf(maze, routeOf(maze, places, headings)))).toEqual(lines);
  });

  it('so do routes side by side, whether or not their dashes show', () => {
    const routes = ['bfs', 'dfs'].map((algorithm) => routeOf(maze, '3,1 4,1 0,1 1,1', [E, E + SEAM, E], { algorithm }));
    for (const size of [4, 40]) {
      const [leaving, coming] = linesOf(drawSvg(maze, { routes, cellSize: size }), GREEN).map(({ points }) => points);
      expect([leaving.at(-1)[0], coming[0][0]]).toEqual([16 + 5 * size, 16]);
      expect([leaving[0][0], coming.at(-1)[0]]).toEqual([16 + 3.5 * size, 16 + 1.5 * size]);
    }
  });

  it('on hexagons, a route leaves through the middle of a side', () => {
    const hexagons = new Maze(new Grid(3, 2, { hex: 'odd-r', wrap: 'x' }));
    const lines = routeLinesOf(hexagons, routeOf(hexagons, '2,1 0,0', [NE + SEAM]));
    expect(textOf(lines)).toEqual(['136,74.33 146,56.83', '26,56.83 36,39.33']);
  });

  it('a smoothed route is straight between its corners, and still breaks at seams and links', () => {
    const places = '2,2 3,2 3,1 4,1 0,1 1,1 1,0 3,3 4,3';
    const headings = [E, N, E, E + SEAM, E, N, LINK, E];
    const smoothed = pointsOf('2,2 4,1 0,1 1,0 3,3 4,3');
    const lines = routeLinesOf(maze, routeOf(maze, places, headings, { smoothed }));
    expect(lines.pop().isDashed).toBe(true);
    expect(textOf(lines)).toEqual(['116,116 196,76 216,76', '16,76 36,76 76,36', '156,156 196,156']);
  });

  it('only the edges that wrap are marked', () => {
    const marks = (wrap) => textOf(linesOf(drawSvg(new Maze(new Grid(2, 1, { wrap })), { cellSize }), LINK_COLOR));
    expect([marks(undefined), marks('x'), marks('y')]).toEqual([
      [],
      ['8,16 8,56', '104,16 104,56'],
      ['16,8 96,8', '16,64 96,64'],
    ]);
  });
});

it('on any grid, a route that was found is drawn over open cells, with an arc for each link that it takes', () => {
  const point = fc.record({ x: fc.nat(7), y: fc.nat(5) });
  const kinds = fc.record({
    hex: fc.constantFrom(undefined, undefined, ...HEX_LAYOUTS),
    wrap: fc.constantFrom(undefined, 'x', 'y', 'xy'),
  });
  const links = fc.array(fc.tuple(point, point, fc.record({ oneWay: fc.boolean() })), { maxLength: 3 });
  const walls = fc.array(point, { minLength: 8, maxLength: 20 });
  const query = fc.record({
    from: point,
    to: point,
    smooth: fc.boolean(),
    algorithm: fc.constantFrom('bfs', 'dfs', 'astar'),
  });
  const property = fc.property(kinds, walls, links, query, (kind, walls, links, query) => {
    const grid = new Grid(8, 6, kind);
    for (const { x, y } of walls) grid.setWall(x, y);
    for (const link of links) grid.addLink(...link);
    const maze = new Maze(grid);
    const route = solveMaze(maze, query);
    fc.pre(route.steps > 0);
    const everywhere = { width: 8, height: 6, farthest: 1, at: () => 1 };
    const labels = drawSvg(maze, { numbers: everywhere, cellSize }).matchAll(
      / x="(.*?)" y="(.*?)".*font-size="(.*?)"/g,
    );
    const middles = [...labels].map(([, x, y, size]) => [+x, y - 0.36 * size]);
    const wallMiddles = walls.map(({ x, y }) => middles[8 * y + x]);

    const lines = linesOf(drawSvg(maze, { routes: [route], cellSize }), routeStyle(route.algorithm).color);
    expect(lines.filter(({ isDashed }) => isDashed).length).toBe(route.path.chainCode().split('*').length - 1);
    for (const { points } of lines.filter(({ isDashed }) => !isDashed)) {
      for (const [index, [x, y]] of points.slice(1).entries()) {
        for (let share = 0; share <= 1; share += 1 / 16) {
          const [u, v] = [x + share * (points[index][0] - x), y + share * (points[index][1] - y)];
          expect(Math.min(...wallMiddles.map((wall) => Math.hypot(wall[0] - u, wall[1] - v)))).toBeGreaterThan(19.5);
        }
      }
    }
  });
  fc.assert(property);
});

describe('exits', () => {
  function arrowsOf(exits, options) {
    const grid = new Grid(1, 1, options);
    grid.setExits(0, 0, exits);
    const path = drawSvg(new Maze(grid), { cellSize }).match(new RegExp(`stroke="${EXIT_COLOR}"[^>]* d="M([^"]*)"`));
    return path?.[1].split('M').map(pairsOf) ?? [];
  }
  const tipsOf = (lines) => lines.filter((line) => line.length === 3).map(([, tip]) => String(tip));

  it('each has an arrow that points its way', () => {
    expect(tipsOf(arrowsOf(['north']))).toEqual(['36,20']);
    expect(tipsOf(arrowsOf(['east', 'south-west']))).toEqual(['52,36', '20,52']);
    expect(tipsOf(arrowsOf(['north-east'], { hex: 'odd-r' }))).toEqual(['44,25.33']);
  });

  it('a cell with none has a cross, and one with all has nothing', () => {
    expect(arrowsOf([]).map((line) => line.length)).toEqual([2, 2]);
    const sides = ['east', 'north-east', 'north-west', 'west', 'south-west', 'south-east'];
    expect(arrowsOf(sides, { hex: 'odd-r' })).toEqual([]);
  });
});

describe('in a terminal', () => {
  const drawn = (grid, scene, options) => drawText(new Maze(grid, options), scene).trimEnd().split('\n');

  it.each([
    ['odd-r', ['│. ██.  │', '│ ██. . │']],
    ['even-r', ['│ . ██. │', '│██. .  │']],
    ['odd-q', ['│         │', '│ . ▄▄▄ . │', '│▄▄▄███   │', '│███▀▀▀ . │', '│▀▀▀ .    │', '│         │']],
    ['even-q', ['│   ▄▄▄   │', '│   ███   │', '│ . ▀▀▀ . │', '│▄▄▄ .    │', '│███    . │', '│▀▀▀      │']],
  ])('%s shifts every other line', (hex, lines) => {
    expect(drawn(gridOf('.#.\n#..', { hex })).slice(1, -1)).toEqual(lines);
  });

  it('hexagons in columns need two rows each', () => {
    const maze = new Maze(new Grid(2, 4, { hex: 'odd-q' }));
    expect([9, 10].map((rows) => drawText(maze, { rows }) !== undefined)).toEqual([false, true]);
  });

  it('wide numbers keep the shift at half a cell', () => {
    const numbers = { width: 2, height: 2, farthest: 10, at: (x, y) => 7 + x + 2 * y };
    expect(drawn(new Grid(2, 2, { hex: 'odd-r' }), { numbers }).slice(1, -1)).toEqual(['│   7   8  │', '│     9  10│']);
  });

  it('a route points across a seam, and is a star where it takes a link', () => {
    const grid = linked(new Grid(5, 2, { wrap: 'x' }), '4,0 2,1', { oneWay: true });
    const routes = [routeOf(grid, '1,0 0,0 4,0 2,1 3,1', [W, W + SEAM, LINK, E])];
    expect(drawn(grid, { routes })).toEqual([
      '┌──────────┐',
      '┆← S     *a┆',
      '┆    →aG   ┆',
      '└──────────┘',
      'a 4,0 → 2,1',
    ]);
  });

  it("exits show beside links and numbers, and the key is in the maze's own coordinates", () => {
    const grid = linked(new Grid(4, 1), '0,0 3,0');
    for (const [x, exits] of [['east'], [], ['north', 'west']].entries()) grid.setExits(x, 0, exits);
    const lines = drawn(grid, {}, { frame: { kind: 'cells', origin: { x: 10, y: 5 } } });
    expect([lines[1], lines[3]]).toEqual(['│►a × + a│', 'a 10,5 ↔ 13,5   + 12,5 ▲◄']);
    expect(drawn(grid, { numbers: { width: 4, height: 1, farthest: 3, at: (x) => x } })[1]).toBe('│ 0a 1× 2+ 3a│');
  });

  it('the key stays short, and within the columns, however many links there are', () => {
    const grid = new Grid(2, 40);
    for (let y = 0; y < 40; y++) linked(grid, `0,${y} 1,${y}`);
    const lines = drawn(grid, { columns: 30 });
    expect([lines[26], lines[27], lines.at(-1)]).toEqual(['│ z z│', '│ @ @│', '@ 14 more']);
    expect(Math.max(...lines.map(({ length }) => length))).toBeLessThanOrEqual(30);
  });
});

it('a PDF has the six corners of a wall, and the dashes of a link', async () => {
  const maze = new Maze(linked(gridOf('#..', { hex: 'odd-r' }), '1,0 2,0'));
  const file = Buffer.from(await drawPdf(maze, { cellSize: 60 }));
  const streams = file.toString('latin1').matchAll(/stream\n(.*?)\nendstream/gs);
  const content = [...streams].map(([, bytes]) => inflateSync(Buffer.from(bytes, 'latin1'))).join('');
  const rounded = content.replace(/\d+\.\d+/g, Math.round).replaceAll('\n', ' ');
  expect(rounded).toContain('46 16 m 76 33 l 76 68 l 46 85 l 16 68 l 16 33 l f');
  expect(rounded).toMatch(/\[\d+ \d+\] 0 d 106 51 m/);
});

describe('refusals', () => {
  it.each([
    [{ hex: 'odd-r' }, /hexagons/],
    [{ wrap: 'x' }, /wraps/],
  ])('a grid with %o has no rooms and no thin walls', (options, reason) => {
    const grid = gridOf('###\n#.#\n###', options);
    const message = expect.stringMatching(reason);
    expect(errorOf(() => new Maze(grid, { frame: { kind: 'rooms' } }))).toMatchObject({
      code: 'invalid-grid',
      message,
    });
    expect(errorOf(() => drawSvg(new Maze(grid), { style: 'thin' }))).toMatchObject({ code: 'unsupported', message });
  });

  it.each([
    ['hexagons', { hex: 'odd-r' }, 0, undefined],
    ['exits', {}, 100_001, (grid, x, y) => grid.setExits(x, y, ['east'])],
    ['links', {}, 2001, (grid, x, y) => grid.addLink({ x, y }, { x, y: y + 1 })],
  ])('a PDF takes only so many %s', async (_, options, count, add) => {
    const grid = new Grid(400, 251, options);
    for (let index = 0; index < count; index++) add(grid, index % 400, Math.floor(index / 400));
    await expect(drawPdf(new Maze(grid))).rejects.toMatchObject({ code: 'too-large' });
  });
});
