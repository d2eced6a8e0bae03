import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { crc32, deflateSync } from 'node:zlib';
import fc from 'fast-check';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { loadMaze } from '../../src/formats/index.js';
import { findEnds, formatMaze, generateMaze, MazeError, parseMaze, solveMaze, stepMap } from '../../src/index.js';
import { decodeImage } from '../../src/node/images.js';
import { drawSvg, drawText } from '../../src/render/index.js';
import { program, workspace } from '../support/cli.js';
import { drawing } from '../support/drawings.js';
import { rowsOf } from '../support/maps.js';
import { layer, packedTiles, ROOM, ROS, tmx, workbook } from '../support/samples.js';

const TILESET =
  '<tileset name="t"><tile id="1"><objectgroup><object width="8" height="8"/></objectgroup></tile><tile id="2"><properties><property name="cost" value="4"/><property name="collides" type="bool" value="false"/></properties></tile></tileset>';
const readFile = async (name) => (name === 'room.pgm' ? ROOM : Buffer.from(TILESET));
const load = (content, options) => loadMaze(Buffer.from(content), { readFile, decodeImage, ...options });
const at = (x, y) => ({ x, y });
const WALLED = [
  [0, 1, 0],
  [0, 0, 0],
];
const GIDS = [0, 0x80000002, 0, 0, 0, 0];

describe('ROS', () => {
  const ends = { from: at(10.1, -1.9), to: at(12.4, -1.6) };

  it('answers in metres, with y upward', async () => {
    const maze = await load(ROS);
    const route = solveMaze(maze, ends);
    expect([route.start, route.goal, [...route.path][3]]).toEqual([
      at(10.25, -1.75),
      at(12.25, -1.75),
      at(11.25, -0.75),
    ]);
    expect(route.cost).toBeCloseTo(2 + Math.SQRT2);
    expect(solveMaze(await load(ROS, { unknown: 'open' }), ends).cost).toBeCloseTo(1 + Math.SQRT2);
    expect(solveMaze(maze, { ...ends, maxCost: 3 }).status).toBe('unreachable');
    expect(solveMaze(await load(ROS, { radius: 0.5 }), ends).status).toBe('unreachable');
    expect(solveMaze(parseMaze(formatMaze(maze, 'json')), ends).cost).toBe(route.cost);
    expect(drawText(maze, { routes: [route] }).split('\n')[3]).toMatch(/^│S {3}██ {2}G │$/);
  });

  it('turns the map by its yaw', async () => {
    const maze = await load(ROS.replace('0.]', `${Math.PI / 2}]`));
    expect([maze.toPoint(at(0, 2)), maze.toCell(at(8.7, 0.3))]).toEqual([at(9.75, -1.75), at(4, 0)]);
  });

  it('names a missing field', () =>
    expect(load(ROS.replace('resolution', 'scale'))).rejects.toThrow('"resolution" is missing'));
});

describe('Tiled', () => {
  it.each([
    [
      'CSV in a hidden group',
      tmx(`<group name="g" visible="0">${layer('Collision', `<data encoding="csv">${GIDS}</data>`)}</group>`),
    ],
    ['gzip', tmx(layer('walls', `<data encoding="base64" compression="gzip">\n ${packedTiles(GIDS)}\n</data>`))],
    [
      'zlib',
      tmx(layer('WallLayer', `<data encoding="base64" compression="zlib">${packedTiles(GIDS, deflateSync)}</data>`)),
    ],
    ['elements', tmx(layer('Walls', '<data><tile/><tile gid="2"/><tile/><tile/><tile/><tile/></data>'))],
    [
      'an external tileset',
      tmx(
        `<tileset firstgid="1" source="t.tsx"/>${layer('No collision', '<data encoding="csv">1,1,1,1,1,1</data>')}${layer('Ground', `<data encoding="csv">${GIDS}</data>`)}`,
      ),
    ],
    ['objects', tmx('<objectgroup name="Collisions"><object x="8" y="0" width="8" height="8"/></objectgroup>')],
    ['JSON', JSON.stringify({ width: 3, height: 2, layers: [{ name: 'walls', width: 3, height: 2, data: GIDS }] })],
  ])('reads walls from %s', async (_, text) => expect(rowsOf((await load(text)).grid)).toEqual(WALLED));

  it('keeps the coordinates of an infinite map, and the costs of tiles', async () => {
    const chunk = '<data encoding="csv"><chunk x="-3" y="-2" width="3" height="2">0,2,0,0,3,0</chunk></data>';
    const maze = await load(tmx(`<tileset firstgid="1" source="t.tsx"/>${layer('Ground', chunk)}`));
    const route = solveMaze(maze, { to: at(-1, -2) });
    expect([route.start, route.cost, stepMap(maze).at(-2, -1)]).toEqual([at(-3, -2), 7, 2]);
  });

  it('asks for the layer of walls if nothing is solid', () =>
    expect(load(tmx(layer('Ground', '<data encoding="csv">0,0,0,0,0,0</data>')))).rejects.toThrow(
      /`wallLayer`: "Ground"/,
    ));
});

describe('micromouse', () => {
  const maze = generateMaze({ width: 16, height: 16, seed: 2 });

  it.each(['num', 'maz'])('comes back from %s, running from the bottom left to the centre', (format) => {
    const read = parseMaze(Buffer.from(formatMaze(maze, format)));
    expect(rowsOf(read.grid)).toEqual(rowsOf(maze.grid));
    expect(findEnds(read)).toMatchObject({ start: at(0, 0), goals: [at(7, 7), at(8, 7), at(7, 8), at(8, 8)] });
    expect(drawSvg(read, { routes: [solveMaze(read)] })).toContain('<polyline');
  });

  it('counts y upward in wall text', () => {
    const read = parseMaze('o---o---o\r\n|     G |\r\no   o---o\r\n| S |   |\r\no---o---o\r\n');
    const route = solveMaze(read);
    expect([[...route.path], route.path.chainCode()]).toEqual([[at(0, 0), at(0, 1), at(1, 1)], '20']);
    expect([...stepMap(read).rows()]).toEqual([
      [0, null],
      [1, 2],
    ]);
    expect(formatMaze(read, 'num').split('\n')[0]).toBe('0 0 0 1 1 1');
  });

  it('refuses neighbours that disagree', () => {
    expect(() => parseMaze('0 0 0 1 1 1\n0 1 0 1 0 1\n0 2 1 1 1 1')).toThrow('0,1 and 0,2 disagree');
  });
});

it('reads a workbook', async () => expect(rowsOf((await load(workbook(WALLED))).grid)).toEqual(WALLED));

describe('a damaged file', async () => {
  const small = () => drawing({ rooms: 3, pitch: 12, margin: 6 }).image;
  const rooms = generateMaze({ width: 16, height: 16, seed: 2 });
  const samples = {
    png: await small().png().toBuffer(),
    jpeg: await small().jpeg().toBuffer(),
    pgm: ROOM,
    ros: ROS,
    tmx: tmx(
      `<tileset firstgid="1" source="t.tsx"/>${layer('walls', `<data encoding="base64" compression="gzip">${packedTiles(GIDS)}</data>`)}`,
    ),
    tiled: JSON.stringify({
      width: 3,
      height: 2,
      layers: [{ name: 'walls', chunks: [{ x: -3, y: 0, width: 3, height: 2, data: GIDS }] }],
    }),
    maz: formatMaze(rooms, 'maz'),
    num: formatMaze(generateMaze({ width: 3, height: 3, seed: 2 }), 'num'),
    map: formatMaze(parseMaze('..#\n...'), 'map'),
    xlsx: workbook(WALLED),
  };
  const harms = fc.array(fc.tuple(fc.nat(), fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('09-.,"<\n')))), {
    minLength: 1,
    maxLength: 3,
  });

  it.each(Object.entries(samples))('of %s gives a maze or a MazeError', (_, sample) =>
    fc.assert(
      fc.asyncProperty(harms, fc.option(fc.nat(), { freq: 2 }), async (changes, cut) => {
        const bytes = Buffer.from(sample);
        for (const [place, byte] of changes) bytes[place % bytes.length] = byte;
        await load(bytes.subarray(0, cut === null ? undefined : cut % bytes.length)).catch((error) =>
          expect(error).toBeInstanceOf(MazeError),
        );
      }),
    ),
  );
});

describe('a file that claims to be huge', async () => {
  const { path } = workspace();
  const png = await sharp({ create: { width: 2, height: 2, channels: 3, background: '#fff' } })
    .png()
    .toBuffer();
  for (const offset of [16, 20]) png.writeUInt32BE(60_000, offset);
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);

  it.each([
    ['png', png],
    ['pgm', 'P5 60000 60000 255\n0'],
    [
      'tmx',
      tmx(layer('walls', `<data encoding="base64" compression="gzip">${packedTiles(new Uint32Array(2e7))}</data>`)),
    ],
    ['xlsx', workbook(WALLED, '<row r="1000000"><c r="XFD1000000"><v>1</v></c></row>')],
  ])('is refused as %s, within a small heap', (name, content) => {
    writeFileSync(path(name), content);
    const { status, stderr } = spawnSync(process.execPath, ['--max-old-space-size=48', program, 'solve', path(name)], {
      encoding: 'utf8',
    });
    expect([status, stderr]).toEqual([2, expect.stringMatching(/over the limit|bytes allowed/)]);
  });
});
