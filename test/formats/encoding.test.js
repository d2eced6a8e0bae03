import { describe, expect, it } from 'vitest';
import { loadMaze } from '../../src/formats/index.js';
import { formatMaze, generateMaze, parseMaze, parseQueries } from '../../src/index.js';
import { errorOf, rowsOf } from '../support/maps.js';

const bytes = (text) => Buffer.from(text, 'latin1');
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
const ROWS = [
  [0, 1],
  [0, 0],
];
/** 迷宫 and 墙 in GBK. */
const GBK_TITLE = '\xc3\xd4\xb9\xac';
const GBK_WALL = '\xc7\xbd';
/** ■ in GBK. */
const GBK_BLOCK = '\xa1\xf6';
const TILED =
  '<?xml version="1.0"?>\n<map orientation="orthogonal" width="2" height="2" tilewidth="8" tileheight="8"><layer name="walls" width="2" height="2"><data encoding="csv">0,1,0,0</data></layer></map>';
const json = formatMaze(parseMaze('S#\n.G'), 'json');

describe('the option encoding', () => {
  it('decodes the title and the symbols', () => {
    const maze = parseMaze(bytes(`${GBK_TITLE} one\nS${GBK_WALL}\n.G\n`), { encoding: 'GBK', legend: '墙=wall' });
    expect([maze.title, rowsOf(maze.grid)]).toEqual(['迷宫 one', ROWS]);
  });

  it.each(['0 1\n0 0', json, TILED])('serves for every format of text: %j', async (text) => {
    expect(rowsOf((await loadMaze(utf16(text), { encoding: 'utf-16le' })).grid)).toEqual(ROWS);
  });

  it('leaves strings and binary files alone', async () => {
    const encoding = 'utf-16le';
    const maz = formatMaze(generateMaze({ width: 16, height: 16, seed: 1 }), 'maz');
    expect(parseMaze(bytes(maz), { encoding }).source.format).toBe('maz');
    expect(rowsOf((await loadMaze(bytes('P4 2 2\n\x40\x00'), { encoding })).grid)).toEqual(ROWS);
    expect(rowsOf(parseMaze('0 1\n0 0', { encoding }).grid)).toEqual(ROWS);
  });

  it('refuses an unknown name, and bytes that do not fit', () => {
    expect(errorOf(() => parseMaze('0', { encoding: 'klingon' }))).toMatchObject({ code: 'invalid-option' });
    expect(errorOf(() => parseMaze(bytes('0 1\n\xff'), { encoding: 'utf-16le' })).message).toMatch(
      /"utf-16le".*`encoding`/,
    );
  });

  it('serves for queries', () => {
    expect(parseQueries(utf16('1,2,3,4'), { encoding: 'utf-16le' })).toHaveLength(1);
    expect(errorOf(() => parseQueries(utf16('1,2,3,4'))).message).toContain('`encoding');
    expect(errorOf(() => parseQueries(bytes('1,2,3,4\n1,2,3,\xa3\xb4'))).message).toContain('`encoding');
  });
});

describe('without that option', () => {
  it.each([
    ['UTF-16', utf16('0 1\n0 0')],
    ['walls in GBK', bytes('#####\n#S.G#\n#####\n'.replaceAll('#', GBK_BLOCK))],
    ['walls in a DOS code page', bytes('#####\n#S.G#\n#####\n'.replaceAll('#', '\xdb'))],
  ])('%s is refused in words that name it', async (_, file) => {
    expect(errorOf(() => parseMaze(file)).message).toMatch(/not UTF-8.*`encoding/);
    await expect(loadMaze(file)).rejects.toThrow(/not UTF-8.*`encoding/);
  });

  it.each([
    'Labyrinthe d\xe9butant\n0 1\n0 0\n',
    `Maze ${GBK_TITLE}\n0 1\n0 0\n`,
    `int maze[2][2] = { // ${GBK_TITLE}\n{0, 1}, // ${GBK_BLOCK}\n{0, 0}};`,
  ])('other bytes do no harm outside the maze: %j', (text) => {
    expect(rowsOf(parseMaze(bytes(text)).grid)).toEqual(ROWS);
  });

  it('a fault elsewhere keeps its words, code and place', () => {
    const fault = errorOf(() => parseMaze('Maze for you\n0 1 0\n0 0\n0 0 0\n'));
    const error = errorOf(() => parseMaze(bytes('Maze f\xfcr dich\n0 1 0\n0 0\n0 0 0\n')));
    expect(fault.message).not.toContain('UTF-8');
    expect(error).toMatchObject({ code: fault.code, line: 3, message: expect.stringContaining(fault.message) });
  });
});

describe('a code fence', () => {
  const fenced = (text, mark = '```') => `Here it is:\n\n${mark}text\n${text.trimEnd()}\n${mark}\nGood luck.\n`;
  const rooms = generateMaze({ width: 6, height: 6, seed: 1 });

  it.each(['json', 'map', 'num'])('may hold %s', async (format) => {
    for (const mark of ['```', '~~~']) {
      const text = fenced(formatMaze(rooms, format), mark);
      for (const maze of [parseMaze(text), await loadMaze(text)]) {
        expect([maze.source.format, rowsOf(maze.grid)]).toEqual([format, rowsOf(rooms.grid)]);
      }
    }
  });

  it('may hold a Tiled map', async () => {
    expect(rowsOf((await loadMaze(fenced(TILED))).grid)).toEqual(ROWS);
  });

  it('may hold queries, and lines keep their numbers', () => {
    expect(parseQueries(fenced('x1,y1,x2,y2\n1,2,3,4'))).toMatchObject([{ goal: { x: 3, y: 4 }, line: 5 }]);
    expect(parseQueries('```\n1,2,3,4\n```\n5,6,7,8')).toHaveLength(2);
    expect(errorOf(() => parseMaze(fenced(json.replace('"version": 1,', '"version": 1;')))).line).toBe(6);
  });
});

it('a Mazewright file without its format is told so, and bare rows are still an array', () => {
  const { format, ...file } = JSON.parse(formatMaze(parseMaze('S#9\nG.G', { legend: '9=9' }), 'json'));
  const { rows, costs, start } = file;
  for (const value of [file, { ...file, format: 'maze' }, { rows, costs }, { rows, start }]) {
    expect(errorOf(() => parseMaze(JSON.stringify(value, null, 1))).message).toContain('"format": "mazewright"');
  }
  expect(parseMaze(JSON.stringify({ version: 1, rows })).source.format).toBe('array');
});

it('a stated length that overflows is refused, and so cannot agree with every answer', () => {
  expect(errorOf(() => parseQueries('0,0,1,1,1e999')).message).toContain('too large');
});
