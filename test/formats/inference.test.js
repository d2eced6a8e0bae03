// Text mazes in people's own symbols and layouts.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findEnds, formatMaze, generateMaze, Maze, parseMaze, solveMaze } from '../../src/index.js';
import { errorOf } from '../support/maps.js';

const ART = ['#########', '#S..#...#', '###.#.#.#', '#...#.#.#', '#.###.#.#', '#.....#G#', '#########'];
const at = (x, y) => ({ x, y });
const artOf = (text, options) => formatMaze(parseMaze(text, options), 'art').trim().split('\n');

/** The maze with other symbols for wall, floor, start and goal. */
function retyped(symbols, separator = '', art = ART) {
  return art.map((row) => [...row].map((cell) => symbols['#.SG'.indexOf(cell)]).join(separator)).join('\n');
}

describe('symbols', () => {
  const SETS = ['#.SF', '#-SG', 'X_SE', '#+ST', '+ SG', '-+AB', '|.SG', '#,SG', 'o#@%', 'W.@$', '1 SG', '0 SG', '#1SG'];
  SETS.push(
    'x*SG',
    'wbSG',
    'wpSE',
    'qzSG',
    '#.SX',
    '#.BE',
    '#.EF',
    '1023',
    '0123',
    '01SG',
    '12SG',
    '⬛⬜🐭🧀',
    '墙路起终',
  );

  it.each(SETS)('%s stand for wall, floor, start and goal', (set) => {
    const separators = /[ |,]/.test(set) ? [''] : ['', ' ', ',', '\t'];
    for (const separator of separators) expect(artOf(retyped([...set], separator)), separator).toEqual(ART);
  });

  it.each([
    [['0', '255', 'S', 'G']],
    [['255', '0', 'S', 'G']],
    [['-1', '0', '100', '101']],
    [['wall', 'path', 'start', 'end']],
  ])('so do %j', (symbols) => expect(artOf(retyped(symbols, ','))).toEqual(ART));

  it('any two letters make a maze, and the legend in the note gives the same one', () => {
    const letters = fc.shuffledSubarray([...'cjknquvy&~'], { minLength: 2, maxLength: 2 });
    fc.assert(
      fc.property(letters, fc.nat(), (pair, seed) => {
        const { grid } = generateMaze({ width: 5, height: 4, seed });
        const art = formatMaze(new Maze(grid, { start: at(1, 1), goals: [at(9, 7)] }), 'art')
          .trim()
          .split('\n');
        const text = retyped([...pair, 'S', 'G'], '', art);
        const { notes } = parseMaze(text).source;
        const legend = /legend: '(.*)'/.exec(notes[0])[1];
        expect([notes.length, artOf(text), artOf(text, { legend })]).toEqual([1, art, art]);
        expect(parseMaze(text, { legend }).source.notes).toEqual([]);
      }),
    );
  });

  it.each([
    [
      'a frame of its own',
      '44444\n42104\n40104\n40104\n40134\n44444',
      ['#####', '#S.##', '##.##', '##.##', '##.G#', '#####'],
    ],
    ['the reading that joins the ends', 'Sqzz\nzqzq\nzqqG', ['S.##', '#.#.', '#..G']],
    ['a maze with no route', '#####\n#S#G#\n#-#-#\n#####', ['#####', '#S#G#', '#.#.#', '#####']],
    ['an open field', '-----\n-S@G-\n--@--\n-----', ['.....', '.S#G.', '..#..', '.....']],
    ['a first row of dashes', '-----\nS-#-G\n--#--', ['.....', 'S.#.G', '..#..']],
    ['a lone 2 and a door', '1111\n1200\n1011\n1111', ['####', '#S..', '#.##', '####']],
    [
      'uneven lines',
      '+---+--+\n|S |   |\n|  |  G|\n|      |\n+------+',
      ['########', '#S.#...#', '#..#..G#', '#......#', '########'],
    ],
  ])('%s', (_, text, art) => expect(artOf(text)).toEqual(art));

  it('a wall digit that is given is kept', () => {
    expect(artOf(retyped([...'01SG']), { wall: 1 })[0]).toBe('.........');
  });

  it('a wall across an open field of 0s is no passage', () => {
    expect(solveMaze(parseMaze('0001000\n'.repeat(7))).status).toBe('unreachable');
  });

  it.each([
    ['1392\n1519\n4211', 9],
    ['S93\n1#2\n25G', 9],
    ['S.5.G', 8],
    ['1 3.5 1\n1 inf 1\n4 2 1.5', 7],
    ['1 1 1 1\n1 9 9 1\n1 9 9 1\n1 1 1 1', 6],
    ['10 20 30\n35 40 15', 65],
  ])('%j is a map of costs', (text, cost) => {
    const maze = parseMaze(text);
    expect([solveMaze(maze).cost, maze.source.notes]).toEqual([cost, [expect.stringContaining('cost')]]);
  });

  it('reads more different costs than fit in a byte', () => {
    const rows = Array.from({ length: 20 }, (_, y) => Array.from({ length: 20 }, (_, x) => 2 + 20 * y + x + 0.5));
    const { grid } = parseMaze(rows.join('\n'));
    expect(rows.map((row, y) => row.map((_, x) => grid.getCost(x, y)))).toEqual(rows);
  });

  it('asks once about all that is ambiguous, with a legend that works', () => {
    const text = '#######\n#S_k_m#\n#_###_#\n#q___G#\n#######';
    const legend = /legend: '(.*)'/.exec(errorOf(() => parseMaze(text)).message)[1];
    expect(solveMaze(parseMaze(text, { legend })).steps).toBe(6);
  });

  it.each([
    ['0 0 0\n0 7 0\n0 1 0', 'unknown-symbol', 2],
    ['S 0 0\n0 O 1\n0 1 0', 'unknown-symbol', 2],
    ['11111\n1S  1\n1 7 1\n1  G1\n11111', 'unknown-symbol', 3],
    ['#####\n#S--#\n#--#\n#--G#\n#####', 'ragged-rows', 3],
    ['# ###\n#    #\n# # #\n#   #\n### #', 'ragged-rows', 2],
    ['#####\n#S-S#\n#--F#\n#####', 'two-starts', 2],
    ['NaN,1\n0,0', 'unknown-symbol', 1],
    ['1,3.5,NaN\n1,2,1\n4,2,1.5', 'unknown-symbol', 1],
    ['1,3.5,about 2\n1,2,1\n4,2,1.5', 'unknown-symbol', 1],
    ['1 lo 0 1\n0 0 0 0\n0 1 0 0', 'unknown-symbol', 1],
    ['0 0 0\n0 1 0\n0 oops 1 0', 'ragged-rows', 3],
    ['01000\n00010\n0lo000', 'ragged-rows', 3],
    ['# . # #\n. . . .\n# oops . #', 'unknown-symbol', 3],
    ['0 0 0 0 0\n0 1 0 1 0\n0 0 0 0 0\n0 1 1 0', 'ragged-rows', 4],
  ])('%j is a typo', (text, code, line) => expect(errorOf(() => parseMaze(text))).toMatchObject({ code, line }));

  it.each(['src/main.js\nsrc/util.js\ndocs/guide.md', '1 2\n2 3\n3 4\n4 5\n5 6\n6 7\n7 8\n8 9', '这里是正文'])(
    '%j is no maze',
    (text) => expect(errorOf(() => parseMaze(text)).code).toMatch(/unknown-symbol|ragged-rows/),
  );
});

describe('lines of ends', () => {
  const body = retyped([...'1000'], ' ');
  const endsOf = (text, options) => {
    const { start, goals } = findEnds(parseMaze(text), options);
    return [start, goals[0]];
  };

  it.each([
    `7 9\n${body}\n6 8 2 2`,
    `7 9\n5 7\n1 1\n${body}`,
    `7 9 5 7 1 1\n${body}`,
    `${body}\n\n(5, 7)\n(1, 1)`,
    `9 7\n${body}\n7 5 1 1`,
    `start: 5,7\ngoal: 1,1\n${body}`,
    `${body}\n终点 2 2\n起点 6 8`,
    `start = (5, 7)\nend = (1, 1)\n${body}`,
    `maze = [[${body.replaceAll(' ', ',').replaceAll('\n', '],\n[')}]]\nstart = (5, 7)\nend = (1, 1)`,
    `7,9,,,\n${retyped([...'1000'], ',')}\n6,8,2,2,,`,
    `7 9\n${retyped([...'#   '])}\n6 8\n2 2`,
  ])('%j', (text) => expect(endsOf(text)).toEqual([at(7, 5), at(1, 1)]));

  it('are told from a row of four by the size', () => {
    expect(endsOf('3 4\n0 0 0 0\n0 1 1 0\n0 0 0 0\n3 4 1 1')).toEqual([at(3, 2), at(0, 0)]);
  });

  it('that may count from 0 or 1 are asked about, unless the ends are given', () => {
    const text = `${'000000\n'.repeat(6)}1 1 4 4`;
    expect(errorOf(() => endsOf(text))).toMatchObject({ code: 'no-ends', message: expect.stringMatching(/1,1.*0,0/) });
    expect(endsOf(text, { from: at(0, 1), to: at(2, 2) })).toEqual([at(0, 1), at(2, 2)]);
  });
});

describe('rooms', () => {
  const hasWall = ({ grid }, x, y, dx, dy) => !grid.isOpen(2 * x + 1 + dx, 2 * y + 1 + dy);
  const SIDES = [
    [0, -1],
    [1, 0],
    [0, 1],
    [-1, 0],
  ];
  const eachRoom = (maze, write) =>
    Array.from({ length: maze.height }, (_, y) => Array.from({ length: maze.width }, (_, x) => write(x, y)));
  const numbers = (maze, bits) =>
    eachRoom(maze, (x, y) => SIDES.reduce((sum, side, index) => sum + bits[index] * hasWall(maze, x, y, ...side), 0));
  const underscores = (maze, span) =>
    [
      ` ${'_'.repeat((span + 1) * maze.width - 1)}`,
      ...eachRoom(
        maze,
        (x, y) => (hasWall(maze, x, y, 0, 1) ? '_' : ' ').repeat(span) + (hasWall(maze, x, y, 1, 0) ? '|' : ' '),
      ).map((row) => `|${row.join('')}`),
    ].join('\n');

  it.each(
    Object.entries({
      'hexadecimal digits': (maze) =>
        numbers(maze, [1, 2, 4, 8])
          .map((row) => row.map((room) => room.toString(16)).join(''))
          .join('\n'),
      'numbers with west as 1': (maze) =>
        numbers(maze, [2, 4, 8, 1])
          .map((row) => row.join(' '))
          .join('\n'),
      'numbers for the openings': (maze) =>
        numbers(maze, [1, 4, 2, 8])
          .map((row) => row.map((room) => 15 - room))
          .join('\n'),
      underscores: (maze) => underscores(maze, 1),
      'wide underscores': (maze) => underscores(maze, 2),
      'walls without posts': (maze) => formatMaze(maze, 'thin').replaceAll('+', ' '),
      'colons for posts': (maze) => formatMaze(maze, 'thin').replaceAll('+', ':'),
    }),
  )('%s', (_, write) => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const maze = new Maze(generateMaze({ width: 7, height: 5, seed }).grid, { frame: { kind: 'rooms' } });
        expect(formatMaze(parseMaze(write(maze)), 'thin')).toBe(formatMaze(maze, 'thin'));
      }),
    );
  });

  it('digits of walls have ends in x and y from 0, and may have a route below', () => {
    const maze = parseMaze('BB9517\nAC47C3\nC55392\nD5546E\n\n5,3\n1,1\nNWNW\n');
    expect([maze.startPoint, maze.goalPoints]).toEqual([at(5, 3), [at(1, 1)]]);
  });

  it('digits of walls that disagree are an error', () => {
    const error = errorOf(() => parseMaze('BB9517\nAC47C3\nC55392\nD5546E\n'.repeat(3).replace('C553', 'C753')));
    expect(error).toMatchObject({ code: 'bad-syntax', line: 3 });
  });

  it('unknown marks in rooms are the ends', () => {
    const maze = parseMaze('+--+--+\n|X |@ |\n+  +  +\n|     |\n+--+--+');
    expect([maze.startPoint, maze.goalPoints]).toEqual([at(1, 0), [at(0, 0)]]);
  });
});

it.each([
  ['thin walls', `${'+--'.repeat(10_000)}+\n${'|\n+\n'.repeat(5000)}`],
  ['art', `${'#'.repeat(30_000)}\n${'# #\n'.repeat(30_000)}`],
  ['a table', `${'x,'.repeat(30_000)}\n${'x,,x\n'.repeat(30_000)}`],
])('one very long row of %s above many short ones is refused', (_, text) => {
  expect(errorOf(() => parseMaze(text))).toMatchObject({
    code: 'ragged-rows',
    message: expect.stringContaining('far longer'),
  });
});

describe('as students and judges type them', () => {
  it.each([
    [' _ _\n|_  |\n|_ _|', 2],
    [' - -\n|S G|\n - -', 1],
    ['1\n3 5\n#####\n#S.G#\n#####', 2],
    ['3 5 2 3\n1 1 1 1 1\n1 1 0 0 0\n1 1 1 1 1', 2],
    ['3 3\n0 0 0\n1 1 0\n0 0 0\n0 0\n2 0', 6],
    ['|S| | |\n|-|-|-|\n|#|#| |\n|G| | |', 6],
    ['| | | |\n|-|-|-|\n|S|#|G|\n| |#| |\n| | | |', 6],
    ['start x=0 y=0\ngoal x=0 y=2\n...\n##.\n...', 6],
    ['Find the path from (0,0) to (2,0):\n0 0 0\n1 1 0\n0 0 0', 6],
    ['0 0 0\n1 1 0\n0 0 0\nPath: (0,0) (0,1)', 4],
    ['#####\n#X.@#\n#####', 2],
    ['Maze,1\n0,0,0\n1,1,0\n0,0,0', 4],
    ['-------\n|S    |\n----- |\n|G    |\n-------', 10],
    ['⬜⬜⬜⬜⬜\n⬜🟢⬛🔴⬜\n⬜⬜⬜⬜⬜', 4],
    ['start open wall\nwall open wall\nwall open end', 4],
    ['#####\n#S*G#\n#####', null],
    ['1 1 3 1 1 1\n1 0 1 0 0 1\n1 0 1 0 1 1\n1 1 0 0 4 0', null],
  ])('%j', (text, steps) => expect(solveMaze(parseMaze(text)).steps).toBe(steps));

  it.each([
    'S 0 0\n1 7 0\n0 0 0',
    'S 0 0\n1 11 0\n0 0 0',
    '0 0 0\n1 11 0\n0 00 0',
    'S.,\n##.\n...',
    'name,age\nbob,3\nann,4',
    'D53\n976\nC57',
  ])('%j is refused', (text) => expect(errorOf(() => parseMaze(text)).code).toMatch(/unknown-symbol|bad-syntax/));
});

describe('nothing is lost without a word', () => {
  it('keeps a last row of W, which is no route', () => {
    expect(parseMaze('5 5\n1 1 3 3\nWWWWW\nW...W\nW.W.W\nW...W\nWWWWW').height).toBe(5);
  });

  it('takes one stray digit beside walls of 1 for a typo', () => {
    expect(errorOf(() => parseMaze('S1...\n.1.1.\n.1.17\n...1G')).code).toBe('unknown-symbol');
  });

  it.each(['grid 1', 'input 1', 'example 1'])('takes "%s" for a title', (title) => {
    expect(parseMaze(`${title}\n0 0\n1 0`)).toMatchObject({ title, height: 2 });
  });

  it('refuses a word for the start beside an S', () => {
    expect(errorOf(() => parseMaze('S . 入口\n. # .\n# . .')).code).toBe('unknown-symbol');
  });

  it('keeps many goals beside a start', () => {
    expect(parseMaze('#######\n#SEEE##\n#E###E#\n#######').goals).toHaveLength(5);
  });

  it('uses every named end, even above a single row', () => {
    const maze = parseMaze('start: 0,1\ngoal: 0,0\ngoal: 0,2\n0 0 0');
    expect([maze.startPoint, maze.goalPoints]).toEqual([at(1, 0), [at(0, 0), at(2, 0)]]);
  });
});

it.each([
  [
    'a dot is floor, even as the border',
    '.....\n.Sqq.\n...q.\n.Gqq.\n.....',
    ['.....', '.S##.', '...#.', '.G##.', '.....'],
  ],
  ['a clear usual wall stays one, though it joins the ends', 'S█_\n_█_\n_█G', ['S#.', '.#.', '.#G']],
  ['a weak usual meaning decides if nothing joins the ends', 'Soohoo\nooohoG', ['S..#..', '...#.G']],
])('%s', (_, text, art) => {
  expect(artOf(text)).toEqual(art);
});
