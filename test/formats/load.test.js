import { runInNewContext } from 'node:vm';
import { describe, expect, it } from 'vitest';
import { loadMaze } from '../../src/formats/index.js';
import { formatMaze, formatMessage, generateMaze, parseMaze } from '../../src/index.js';
import { errorOf, rowsOf } from '../support/maps.js';
import { layer, ROOM, ROS, tmx, workbook } from '../support/samples.js';

const ROWS = [
  [0, 1, 0],
  [0, 0, 0],
];
const TEXT = '0 1 0\n0 0 0\n';
const TILED = { width: 3, height: 2, layers: [{ name: 'Walls', width: 3, height: 2, data: ROWS.flat() }] };
const TMX = tmx(layer('Walls', `<data encoding="csv">${ROWS}</data>`));

const bytesOf = (text) => new TextEncoder().encode(text);
/** A buffer that holds `TEXT` from byte 4 on, between bytes that no reader accepts. */
const paddedBuffer = () => bytesOf(`????${TEXT}????`).buffer;
const rejectionOf = (promise) => promise.then(expect.unreachable, (error) => error);

describe('loadMaze takes', () => {
  it.each([
    ['a string', TEXT],
    ['a string with a byte-order mark', `\ufeff${TEXT}`],
    ['a string of TMX', TMX],
    ['a string of PBM', `P1 3 2\n${TEXT}`],
    ['an ArrayBuffer', bytesOf(TEXT).buffer],
    ['an ArrayBuffer of another frame', runInNewContext('Uint8Array.from(bytes).buffer', { bytes: bytesOf(TEXT) })],
    ['a DataView of part of a buffer', new DataView(paddedBuffer(), 4, TEXT.length)],
    ['any typed array, as bytes', new Uint32Array(paddedBuffer(), 4, TEXT.length / 4)],
    ['rows of numbers', ROWS],
    ['rows of booleans', ROWS.map((row) => row.map(Boolean))],
    ['rows that are typed arrays', [Buffer.from(ROWS[0]), Int32Array.from(ROWS[1])]],
    ['rows of text', ['.#.', '...']],
    ['a parsed Tiled map', TILED],
    ["an entry of Phaser's cache", { format: 1, data: TILED }],
    ['a JSON module', { ...TILED, default: TILED, [Symbol.toStringTag]: 'Module' }],
  ])('%s', async (_, input) => expect(rowsOf((await loadMaze(input)).grid)).toEqual(ROWS));

  it('a parsed Mazewright file, with all that it keeps', async () => {
    const text = formatMaze(parseMaze('Level one\nSr\n#G', { legend: 'r=2' }), 'json');
    expect(formatMaze(await loadMaze(JSON.parse(text)), 'json')).toBe(text);
  });

  it('options for parsed rows, and names a bad row by its line', async () => {
    const rows = [ROWS[0], [0, 0, 2]];
    expect((await loadMaze(rows, { legend: '2=goal' })).goals).toEqual([{ x: 2, y: 1 }]);
    expect(await rejectionOf(loadMaze(rows))).toMatchObject({ code: 'unknown-symbol', line: 2 });
  });
});

describe('loadMaze refuses', () => {
  const circular = { layers: [] };
  circular.layers.push(circular);

  it.each([
    ['nothing', undefined, /not undefined$/],
    ['null', null, /not null$/],
    ['a number', 7, /not 7$/],
    ['a flat list', [0, 1, 0], /array of rows, not \[0, 1, 0\]$/],
    ['an empty list', [], /not \[\]$/],
    ['a promise', Promise.resolve(TEXT), /not Promise$/],
    ['a response', new Response(TEXT), /not Response$/],
    ['an object that JSON cannot hold', circular, /loadMaze takes/],
    ['an object of another kind', { size: [[3, 2]] }, /no Tiled map and no Mazewright file/],
    ['the name of a file', 'levels/one.tmx', /content of a file, not its name/],
  ])('%s', async (_, input, words) => {
    const error = await rejectionOf(loadMaze(input));
    expect([error.code, error.message]).toEqual(['invalid-option', expect.stringMatching(words)]);
  });

  it.each([
    ['readFile', ROS],
    ['decodeImage', '<svg xmlns="http://www.w3.org/2000/svg"/>'],
  ])('a file that needs %s without it', (option, input) => expect(loadMaze(input)).rejects.toThrow(option));
});

describe('readFile may give', () => {
  const tileset = { tiles: [{ id: 0, properties: [{ name: 'collides', value: true }] }] };
  const map = { ...TILED, tilesets: [{ firstgid: 1, source: 't.tsj' }], layers: [{ ...TILED.layers[0], name: 'All' }] };

  it.each([
    ['text', JSON.stringify(tileset)],
    ['an ArrayBuffer', bytesOf(JSON.stringify(tileset)).buffer],
    ['parsed JSON', tileset],
    ['a promise of a JSON module', Promise.resolve({ default: tileset })],
  ])('a tileset as %s', async (_, file) => {
    expect(rowsOf((await loadMaze(map, { readFile: () => file })).grid)).toEqual(ROWS);
  });

  it("a ROS map's image as an ArrayBuffer", async () => {
    expect((await loadMaze(ROS, { readFile: () => Uint8Array.from(ROOM).buffer })).width).toBe(5);
  });

  it('nothing else', () =>
    expect(loadMaze(map, { readFile: () => undefined })).rejects.toThrow('gave undefined for "t.tsj"'));
});

describe('the table of readers', () => {
  const rooms = generateMaze({ width: 16, height: 16, seed: 2 });
  const asyncFiles = { picture: ROOM, xlsx: workbook(ROWS), tiled: TMX, ros: ROS };
  const syncFormats = ['maz', 'map', 'json', 'num', 'mouse', 'thin', 'art', 'matrix'];
  const syncFiles = Object.fromEntries(syncFormats.map((format) => [format, formatMaze(rooms, format)]));

  it.each(Object.entries({ ...asyncFiles, ...syncFiles }))('reads %s, and says so as data', async (format, file) => {
    const { source } = await loadMaze(file, { readFile: () => ROOM });
    const { description, notes } = structuredClone(source.messages);
    expect(source).toMatchObject({ format, description: description.text, notes: notes.map(({ text }) => text) });
    // With its text blanked, only the catalogue can say the message.
    expect(formatMessage({ ...description, text: '' })).toBe(source.description);
  });

  it.each(Object.entries(syncFiles))('gives %s to parseMaze too', (format, file) => {
    expect(parseMaze(file).source.format).toBe(format);
  });

  it.each(Object.entries(asyncFiles))('sends parseMaze to loadMaze for %s', (_, file) => {
    expect(errorOf(() => parseMaze(file)).detail.id).toBe('parse.needsLoadMaze');
  });

  it('knows a binary .maz that holds zero bytes', () => {
    const open = generateMaze({ width: 16, height: 16, seed: 2 });
    for (const [x, y] of [
      [5, 4],
      [5, 6],
      [4, 5],
      [6, 5],
    ])
      open.grid.setWall(x, y, false);
    const file = formatMaze(open, 'maz');
    expect([file.includes('\0'), parseMaze(file).source.format]).toEqual([true, 'maz']);
  });

  it("takes a Mazewright file for one, even with the fields of a robot's map or of Tiled", async () => {
    const robotMap = JSON.parse(formatMaze(await loadMaze(ROS, { readFile: () => ROOM }), 'json'));
    expect((await loadMaze({ layers: [], ...robotMap })).source.format).toBe('json');
  });

  it('reads a list of cells as a matrix if there is a legend', () => {
    const cellList = '0 0 1 1 1 1';
    expect([parseMaze(cellList), parseMaze(cellList, { legend: '2=goal' })].map(({ source }) => source.format)).toEqual(
      ['num', 'matrix'],
    );
  });
});

it('a note names options, and a program may say them in its own terms', () => {
  const { source } = parseMaze('we start at 0, 0 or from 1, 1\n0 1\n0 0');
  const inFlags = formatMessage(source.messages.notes[0], { option: (name) => `--${name}` });
  expect([source.notes[0], inFlags]).toEqual([
    'Line 1 was skipped as words; give the ends with `from` and `to`.',
    'Line 1 was skipped as words; give the ends with --from and --to.',
  ]);
});
