// Holds every orientation to a naive model that works in pixels on the screen, as Tiled draws a map.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findEnds, solveMaze, stepMap } from '../../src/index.js';
import { isWall, open, tilesIn } from '../support/tiled.js';

const TILE = { tilewidth: 32, tileheight: 20 };
const SIDE = 8;
const zigzags = (orientation) =>
  ['x', 'y'].flatMap((staggeraxis) =>
    ['odd', 'even'].map((staggerindex) => ({ orientation, staggeraxis, staggerindex, hexsidelength: SIDE })),
  );
const KINDS = [
  { orientation: 'orthogonal' },
  { orientation: 'isometric' },
  { orientation: 'oblique', skewx: 6, skewy: -3 },
  ...zigzags('hexagonal'),
  ...zigzags('staggered'),
].map((kind) => [[kind.orientation, kind.staggeraxis, kind.staggerindex].join(' ').trim(), kind]);
const ZIGZAGS = KINDS.filter(([, { staggeraxis }]) => staggeraxis);

const at = (x, y) => ({ x, y });
const add = (a, b) => at(a.x + b.x, a.y + b.y);
const name = ({ x, y }) => `${x},${y}`;

/** Where a point in the coordinates of objects is drawn. */
function onScreen({ orientation, skewx = 0, skewy = 0 }, { x, y }) {
  if (orientation === 'isometric') return at(((x - y) * 16) / 20, (x + y) / 2);
  return at(x + (y * skewx) / 20, y + (x * skewy) / 32);
}

/** The corners of a tile on the screen, clockwise. */
function cornersOf(kind, { x, y }) {
  const { orientation, staggeraxis, staggerindex } = kind;
  if (!staggeraxis) {
    const width = orientation === 'isometric' ? 20 : 32;
    const square = [at(x, y), at(x + 1, y), at(x + 1, y + 1), at(x, y + 1)];
    return square.map((corner) => onScreen(kind, at(corner.x * width, corner.y * 20)));
  }
  const side = orientation === 'hexagonal' ? SIDE : 0;
  const isShifted = Math.abs((staggeraxis === 'x' ? x : y) % 2) === (staggerindex === 'odd' ? 1 : 0);
  const [near, far] = staggeraxis === 'x' ? [16 - side / 2, 16 + side / 2] : [10 - side / 2, 10 + side / 2];
  const [topLeft, corners] =
    staggeraxis === 'x'
      ? [
          at(x * far, y * 20 + 10 * isShifted),
          [at(near, 0), at(far, 0), at(32, 10), at(far, 20), at(near, 20), at(0, 10)],
        ]
      : [
          at(x * 32 + 16 * isShifted, y * far),
          [at(16, 0), at(32, near), at(32, far), at(16, 20), at(0, far), at(0, near)],
        ];
  return [...new Map(corners.map((corner) => [name(corner), add(topLeft, corner)])).values()];
}

function middleOf(kind, tile) {
  const corners = cornersOf(kind, tile);
  const sum = corners.reduce(add);
  return at(sum.x / corners.length, sum.y / corners.length);
}

const sidesOf = (corners) => corners.map((corner, index) => [corner, corners[(index + 1) % corners.length]]);
const turnOf = (a, b, c) => Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
const crosses = ([a, b], [c, d]) => turnOf(a, b, c) !== turnOf(a, b, d) && turnOf(c, d, a) !== turnOf(c, d, b);
const holds = (outline, point) =>
  sidesOf(outline).filter((side) => crosses(side, [point, at(1e4, 1234.567)])).length % 2 === 1;

function sharedCorners(kind, a, b) {
  const names = cornersOf(kind, a).map(name);
  return cornersOf(kind, b).filter((corner) => names.includes(name(corner)));
}

/** An infinite map of one chunk, which may begin on an odd row or column. */
function mapOf(kind, area, { objects = [], gids = tilesIn(area).map(() => 0), offset = at(0, 0) } = {}) {
  const shapes = { name: 'Walls', offsetx: offset.x, offsety: offset.y, objects };
  return open({ ...kind, ...TILE, layers: [{ name: 'Walls', chunks: [{ ...area, data: gids }] }, shapes] });
}

const between = (min, max) => fc.integer({ min, max });
const areas = fc.record({ x: between(-3, 2), y: between(-3, 2), width: between(1, 7), height: between(1, 7) });
// The fractions keep a shape off the middles and the corners of tiles, where rounding would decide.
const points = fc.record({ x: between(-90, 90), y: between(-70, 70) });
const positions = points.map(({ x, y }) => at(x + Math.PI / 10, y + Math.E / 10));
const shapes = fc.record({
  position: positions,
  corners: fc.array(points, { minLength: 3, maxLength: 5 }),
  rotation: fc.oneof(fc.constant(0), between(-360, 360)),
  offset: points,
});

function drawn(kind, { position, corners, rotation, offset }) {
  const [cos, sin] = [Math.cos((rotation * Math.PI) / 180), Math.sin((rotation * Math.PI) / 180)];
  const anchor = add(onScreen(kind, position), offset);
  return corners
    .map((corner) => onScreen(kind, corner))
    .map(({ x, y }) => add(anchor, at(x * cos - y * sin, x * sin + y * cos)));
}

describe.each(KINDS)('on a map that is %s', (_, kind) => {
  const wallsWith = async (area, field, { position, corners, rotation, offset }) => {
    const maze = await mapOf(kind, area, { objects: [{ ...position, rotation, [field]: corners }], offset });
    return tilesIn(area).filter((tile) => isWall(maze, tile));
  };

  it('a polygon blocks the tiles whose middle it covers', () =>
    fc.assert(
      fc.asyncProperty(areas, shapes, async (area, shape) => {
        const covered = tilesIn(area).filter((tile) => holds(drawn(kind, shape), middleOf(kind, tile)));
        expect(await wallsWith(area, 'polygon', shape)).toEqual(covered);
      }),
    ));

  it('a polyline blocks the tiles that it crosses', () =>
    fc.assert(
      fc.asyncProperty(areas, shapes, async (area, shape) => {
        const line = drawn(kind, shape);
        const pieces = sidesOf(line).slice(0, -1);
        const isCrossed = (corners) =>
          holds(corners, line[0]) || sidesOf(corners).some((side) => pieces.some((piece) => crosses(side, piece)));
        const crossed = tilesIn(area).filter((tile) => isCrossed(cornersOf(kind, tile)));
        expect(await wallsWith(area, 'polyline', shape)).toEqual(crossed);
      }),
    ));

  it('a step leads to an open tile that shares a side', () =>
    fc.assert(
      fc.asyncProperty(areas, fc.infiniteStream(between(0, 3)), async (area, dice) => {
        const tiles = tilesIn(area);
        const gids = tiles.map((_, index) => (index > 0 && dice.next().value === 0 ? 1 : 0));
        const steps = new Map([[tiles[0], 0]]);
        for (const [tile, count] of steps) {
          const isNew = (next, index) =>
            !gids[index] && !steps.has(next) && sharedCorners(kind, tile, next).length === 2;
          for (const next of tiles.filter(isNew)) steps.set(next, count + 1);
        }
        const found = stepMap(await mapOf(kind, area, { gids }), { from: tiles[0] });
        expect(tiles.map(({ x, y }) => found.at(x, y))).toEqual(tiles.map((tile) => steps.get(tile) ?? null));
      }),
    ));
});

describe.each(ZIGZAGS)('a map that is %s', (_, kind) => {
  const area = { x: -1, y: -1, width: 6, height: 7 };
  const [first, middle, last] = [at(-1, -1), at(2, 2), at(4, 5)];

  it('is solved from corner to corner, in its own tiles', async () => {
    const maze = await mapOf(kind, area);
    const path = [...solveMaze(maze).path];
    expect([findEnds(maze).start, path[0], path.at(-1)]).toEqual([first, first, last]);
    expect(path.slice(1).filter((tile, index) => sharedCorners(kind, path[index], tile).length !== 2)).toEqual([]);
  });

  it.each([at(5, 2), at(2, -2)])('refuses %o, which is just outside', async (to) => {
    const maze = await mapOf(kind, area);
    expect(() => solveMaze(maze, { from: middle, to })).toThrow(/outside.*-1.*4.*5/);
  });

  it('has no way through a polyline along the sides of a tile', async () => {
    const corners = cornersOf(kind, middle);
    const maze = await mapOf(kind, area, { objects: [{ x: 0, y: 0, polyline: [...corners, corners[0]] }] });
    const diagonal = kind.orientation === 'staggered' ? 'always' : undefined;
    const statusOf = (from, to) => solveMaze(maze, { from, to, diagonal }).status;
    expect(tilesIn(area).filter((tile) => isWall(maze, tile))).toEqual([]);
    expect([statusOf(first, middle), statusOf(middle, first), statusOf(first, last)]).toEqual([
      'unreachable',
      'unreachable',
      'found',
    ]);
  });

  it('moves a layer of tiles by its offset on the screen', async () => {
    const [from, to] = [middleOf(kind, at(0, 0)), middleOf(kind, at(1, 1))];
    const layer = {
      name: 'Walls',
      offsetx: to.x - from.x,
      offsety: to.y - from.y,
      width: 2,
      height: 2,
      data: [1, 0, 0, 1],
    };
    const maze = await open({ ...kind, ...TILE, width: 4, height: 4, layers: [layer] });
    const middles = tilesIn({ width: 4, height: 4 }).filter((tile) => isWall(maze, tile));
    expect(middles.map((tile) => middleOf(kind, tile))).toEqual([to, at(2 * to.x - from.x, 2 * to.y - from.y)]);
  });
});
