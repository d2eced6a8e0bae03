import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { loadMaze } from '../../src/formats/index.js';
import { explainRoute, findEnds, formatMaze, generateMaze, parseMaze, solveMaze } from '../../src/index.js';
import { decodeImage } from '../../src/node/images.js';
import { drawPng, drawSvg } from '../../src/render/index.js';
import { drawing, follows } from '../support/drawings.js';
import { fractions } from '../support/fractions.js';
import { errorOf } from '../support/maps.js';

const load = (bytes, options) => loadMaze(bytes, { decodeImage, ...options });
const png = (image) => image.png().toBuffer();
const jpeg = (quality) => (image) => image.jpeg({ quality }).toBuffer();
const blurred =
  (sigma, save = jpeg(60)) =>
  async (image) =>
    save(sharp(await png(image)).blur(sigma));
const grainy =
  (amount, save = jpeg(75)) =>
  async (image) => {
    const { data, info } = await image.removeAlpha().raw().toBuffer({ resolveWithObject: true });
    const random = fractions(1);
    const noisy = Uint8ClampedArray.from(data, (value) => value + amount * (random() + random() + random() - 1.5));
    return save(sharp(noisy, { raw: info }));
  };
const turned = (degrees) => (x, y, side) => {
  const [cos, sin] = [Math.cos, Math.sin].map((along) => along((degrees * Math.PI) / 180));
  return [
    side / 2 + (x - side / 2) * cos - (y - side / 2) * sin,
    side / 2 + (x - side / 2) * sin + (y - side / 2) * cos,
  ];
};
const tilted = (x, y, side) => [side / 2 + (x - side / 2) * (0.75 + (0.35 * y) / side), y + 0.06 * (x - side / 2)];
const shaky = (x, y) => [x + 2.5 * Math.sin(y / 9 + x), y + 2.5 * Math.sin(x / 11 + y)];
const SHADOW =
  '<linearGradient id="s"><stop offset=".3" stop-opacity="0"/><stop offset=".6" stop-opacity=".65"/></linearGradient><rect width="100%" height="100%" fill="url(#s)"/>';
const DOTS = ['#1a3', '#e11'];

const STYLES = {
  'hairlines without a margin': [{ stroke: 1, margin: 0.5 }],
  'tiny rooms': [{ rooms: 40, pitch: 5, stroke: 1, margin: 10.5 }],
  'three rooms across': [{ rooms: 3, pitch: 80, stroke: 6 }],
  'blocks as wide as the passages': [{ pitch: 16, stroke: 8, margin: 4 }],
  'blocks with a margin': [{ pitch: 16, stroke: 8 }],
  'light blocks on a dark margin': [{ pitch: 16, stroke: 8, ink: '#fff', paper: '#000' }],
  'walls wider than the passages': [{ stroke: 16 }],
  'faint walls inside a black border': [{ ink: '#bbb', border: '#000' }, jpeg(80)],
  'pale hairlines inside a black border': [{ ink: '#ddd', border: '#000', stroke: 1 }],
  'a coloured word at the entrance': [
    { over: '<text x="38" y="32" fill="#22e" font-size="20" font-weight="bold" font-family="sans-serif">Go</text>' },
  ],
  'yellow on white': [{ ink: '#fd0', stroke: 3 }],
  'red on green': [{ ink: '#d22', paper: '#5b5', stroke: 4 }, jpeg(80)],
  'yellow on navy, with dots': [{ ink: '#fe5', paper: '#124', stroke: 3, dots: DOTS }],
  'white on nothing': [{ ink: '#fff', paper: 'none' }],
  'blue walls, with dots': [{ ink: '#14c', stroke: 5, dots: DOTS }, jpeg(70)],
  'dots in other colours': [{ dots: ['#22e', '#f90'] }, jpeg(50)],
  'a small blurred scan': [{ pitch: 10, stroke: 1.5 }, blurred(1.1)],
  'a grainy scan, askew': [{ paper: '#ddc', ink: '#444', margin: 60, bend: turned(7) }, grainy(45)],
  'turned by 45°': [{ margin: 80, bend: turned(40) }],
  'a shaky hand': [{ bend: shaky, pitch: 30, ink: '#337' }, grainy(15)],
  'a photo in shadow': [
    { pitch: 40, stroke: 4, margin: 70, paper: '#dcb', ink: '#333', bend: tilted, over: SHADOW },
    grainy(12),
  ],
  'a photo in shadow, with dots': [
    { pitch: 40, stroke: 4, margin: 70, paper: '#dcb', bend: tilted, over: SHADOW, dots: DOTS },
    grainy(12),
  ],
  'a sheet on a dark table': [
    { margin: 90, paper: '#432', under: '<path d="M30 40L430 25L445 440L40 435z" fill="#eee"/>' },
    grainy(10),
  ],
  'a frame and a caption': [
    {
      margin: 90,
      under:
        '<path d="M8 8H460V460H8z" fill="none" stroke="#000"/><text x="90" y="76" font-size="20" font-family="sans-serif">Start here, 1 of 8</text>',
    },
  ],
  'a large photo': [{ pitch: 150, stroke: 9, margin: 200, bend: tilted }, jpeg(70)],
  'sideways, with EXIF': [
    {},
    async (image) =>
      sharp(await png(image))
        .rotate(-90)
        .jpeg()
        .withMetadata({ orientation: 6 })
        .toBuffer(),
  ],
  WebP: [{}, (image) => image.webp().toBuffer()],
  GIF: [{}, (image) => image.gif().toBuffer()],
};

describe.each(Object.entries(STYLES))('%s', (_, [style, save = png]) => {
  const seeds = Array.from({ length: Number(process.env.PICTURES ?? 1) }, (_, index) => index + 1);
  it.each(seeds)('is solved along its true route (seed %i)', async (seed) => {
    const drawn = drawing({ ...style, seed });
    const maze = await load(await save(drawn.image));
    expect(follows(solveMaze(maze).path, drawn)).toEqual({ passesAll: true, isDirect: true });
  });
});

it('asks for the ends of a closed maze, and moves a point off the ink', async () => {
  const drawn = drawing({ dots: [] });
  const maze = await load(Buffer.from(drawn.svg));
  expect(errorOf(() => findEnds(maze))).toMatchObject({
    code: 'no-ends',
    message: expect.stringContaining('`from` and `to`'),
  });
  const options = { from: { x: 40, y: 52 }, to: { x: 316, y: 316 } };
  const route = solveMaze(maze, options);
  expect(follows(route.path, drawn).passesAll).toBe(true);
  expect(explainRoute(maze, route, options)).toEqual([
    expect.stringMatching(/^40,52 is not in a passage, so the start was moved/),
  ]);
});

it('goes from one opening to the centre', async () => {
  const maze = await load(
    await png(drawing({ rooms: 11, over: '<path d="M280 304h24" stroke="#000" stroke-width="2"/>' }).image),
  );
  const { status, goal } = solveMaze(maze);
  expect([status, Math.hypot(goal.x - 172, goal.y - 172) < 4, findEnds(maze).goalSource]).toEqual([
    'found',
    true,
    'centre',
  ]);
});

it('warns of a faint wall across the only route, and says where', async () => {
  const { route } = drawing();
  const [x, y] = route[20];
  const maze = await load(
    await png(
      drawing({
        under: `<rect x="${x - 12}" y="${y - 12}" width="24" height="24" fill="none" stroke="#bbb" stroke-width="2"/>`,
      }).image,
    ),
  );
  const [warning] = explainRoute(maze, solveMaze(maze));
  const [atX, atY] = /uncertain gap near (\d+),(\d+)/.exec(warning).slice(1).map(Number);
  expect(Math.hypot(atX - x, atY - y)).toBeLessThan(24);
});

it('does not slip through a crack, and obeys the overrides', async () => {
  const drawn = drawing({ over: '<path d="M42 185H326M185 42V326" stroke="#fff" stroke-width="2"/>' });
  const bytes = await png(drawn.image);
  expect(follows(solveMaze(await load(bytes)).path, drawn).passesAll).toBe(true);
  expect(
    (await load(await png(drawn.image.negate({ alpha: false })), { threshold: 99, invert: true })).picture,
  ).toMatchObject({
    threshold: 99,
    isLightOnDark: true,
  });
});

it('draws the route on the original, and keeps the maze as JSON', async () => {
  const drawn = drawing({ paper: '#fed' });
  const maze = await load(await png(drawn.image));
  const routes = [solveMaze(maze)];
  const { data, info } = await sharp(await drawPng(maze, { routes }))
    .raw()
    .toBuffer({ resolveWithObject: true });
  expect([info.width, ...data.subarray(0, 3)]).toEqual([drawn.side, 255, 238, 221]);
  expect(drawSvg(maze, { routes })).toContain('data:image/png');
  expect(solveMaze(parseMaze(formatMaze(maze, 'json'))).cost).toBe(routes[0].cost);
});

describe('a pixel for each cell', () => {
  const { grid } = generateMaze({ width: 20, height: 20, seed: 3 });
  for (const [x, y] of [
    [1, 0],
    [39, 40],
  ])
    grid.setWall(x, y, false);
  const walls = grid.toFlat();
  const image = () =>
    sharp(
      walls.map((wall) => (wall ? 0 : 255)),
      { raw: { width: 41, height: 41, channels: 1 } },
    );
  const bmp = async () =>
    (await import('bmp-ts')).encode({
      width: 41,
      height: 41,
      bitPP: 24,
      data: Buffer.from([...walls].flatMap((wall) => [0, ...Array(3).fill(wall ? 0 : 255)])),
    }).data;

  it.each([
    ['PNG', () => png(image())],
    [
      'PNG with a margin',
      async () => png(sharp(await png(image())).extend({ top: 3, left: 5, right: 2, bottom: 1, background: '#fff' })),
    ],
    ['PNG, light on dark', () => png(image().negate())],
    [
      'PNG, light on a dark margin',
      async () =>
        png(sharp(await png(image().negate())).extend({ top: 3, left: 5, right: 2, bottom: 1, background: '#000' })),
    ],
    ['BMP', bmp],
    ['plain PBM', () => Buffer.from(`P1\n# a comment\n41 41\n${walls.join('')}`)],
    ['raw PGM', () => Buffer.concat([Buffer.from('P5 41 41 15\n'), walls.map((wall) => (wall ? 0 : 15))])],
  ])('is read exactly from %s', async (_, bytes) => {
    const steps = 2 * solveMaze(generateMaze({ width: 20, height: 20, seed: 3 })).steps + 2;
    expect(solveMaze(await load(await bytes())).steps).toBe(steps);
  });
});
