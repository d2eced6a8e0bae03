import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatMaze, MazeError, parseMaze } from '../../src/index.js';
import { errorOf, rowsOf } from '../support/maps.js';

const ROWS = [
  [0, 1, 0, 0],
  [0, 0, 0, 1],
  [1, 1, 0, 0],
];
const written = (separator, cell = String, row = (text) => text) =>
  ROWS.map((cells, y) => row(cells.map(cell).join(separator), y)).join('\n');
const art = (text, options) => formatMaze(parseMaze(text, options), 'art').trim();

const MATRICES = {
  spaces: written(' '),
  packed: written(''),
  commas: written(', '),
  tabs: written('\t'),
  'rows and columns': `3 4\n${written(' ')}`,
  'width and height': `4x3\n${written('')}`,
  'a size on two lines': `3\n4\n${written(' ')}`,
  'a size line saved by a spreadsheet': `3,4,,\n${written(',')}`,
  'Windows line ends and a byte-order mark': `\ufeff3 4\n${written(' ')}`.replaceAll('\n', '\r\n'),
  'old Mac line ends': written(' ').replaceAll('\n', '\r'),
  'empty cells and rows round the sheet': `;;;;;;\n${written(';', String, (row) => `;${row};;`)}\n;;;;;;`,
  'quoted cells': written(',', (cell) => `"${cell}"`),
  'decimal commas': written(';', (cell) => `${cell},00`),
  'a separator line and a title': `sep=;\nLevel one;;;\n${written(';')}`,
  'column letters': `A,B,C,D\n${written(',')}`,
  'labels from pandas': `,0,1,2,3\n${written(',', String, (row, y) => `${y},${row}`)}`,
  'walls only': written(',', (cell) => (cell ? 'x' : '')),
  'a Markdown table': `| a | b | c | d |\n|---|---|---|---|\n${written(' | ', String, (row) => `| ${row} |`)}`,
  booleans: written('\t', (cell) => (cell ? 'TRUE' : 'false')),
  savetxt: written(' ', (cell) => `${cell}.000000000000000000e+00`),
  'blank rows and indentation': `\n\n${written('  ', String, (row) => `   ${row} \n`)}`,
  'an underlined title with brackets': `Maze 1 (easy) [draft]\n=======\n\n3 4\n${written(' ')}`,
  'a title in Japanese, and full-width digits': `迷路の問題\n${written('　', (cell) => '０１'[cell])}`,
  comments: `# 1 is a wall\n${written(' ', String, (row) => `${row}  # one row\n// between`)}`,
  'a code fence': `\`\`\`text\n${written(' ')}\n\`\`\``,
  JSON: JSON.stringify(ROWS),
  'indented JSON': JSON.stringify({ maze: ROWS }, null, 2),
  Python: `maze = [  # it's [1] for a wall\n${written(', ', String, (row) => `  [${row}],`)}\n]\nstart = (0, 0)`,
  'Python tuples': `maze = (\n${written(
    ', ',
    (cell) => (cell ? 'True' : 'False'),
    (row) => `(${row}),`,
  )}\n)`,
  'printed rows': written(', ', String, (row) => `[${row}]`),
  NumPy: `[${written(
    ' ',
    (cell) => `${cell}.`,
    (row) => ` [${row}]`,
  )}]`,
  'NumPy code': `np.array(${JSON.stringify(ROWS)}, dtype=int)`,
  TypeScript: `const maze: number[][] = ${JSON.stringify(ROWS)}; /* {1} */`,
  C: `#define N 3\nint maze[N][4] = {\n${written(',', String, (row) => `{${row}}, // row`)}\n};`,
  'flat C': `int maze[12] = {\n${written(',', String, (row) => `${row},`)}\n};`,
  Java: `int[][] maze = new int[][] {\n${written(', ', String, (row) => `new int[]{${row}},`)}\n};`,
  'Java characters': `char[][] maze = {\n${written(
    ', ',
    (cell) => (cell ? "'#'" : "' '"),
    (row) => `{${row}},`,
  )}\n};`,
  MATLAB: `M = [${written(' ').replaceAll('\n', '; ')}];`,
  'a list of strings': `maze = [\n${written(
    '',
    (cell) => ' #'[cell],
    (row) => `  "${row}",`,
  )}\n]`,
  'a long string': `maze = """\n${written('', (cell) => '.#'[cell])}\n"""`,
  art: written('', (cell) => '.█'[cell]),
  'art with gaps': written(' ', (cell) => '.#'[cell]),
  'art with trimmed spaces': written(
    '',
    (cell) => ' %'[cell],
    (row) => row.trimEnd(),
  ),
};

describe('the same maze, as people save it', () => {
  it.each(Object.entries(MATRICES))('%s', (_, text) => expect(rowsOf(parseMaze(text).grid)).toEqual(ROWS));
});

describe('character art', () => {
  const boxed = '#####\n#S.G#\n#.#.#\n#####';

  it.each([
    ['other letters, in either case', 'xxxxx\nxa bx\nx x x\nxxxxx'],
    ['margins', '   #####  \n   #S G#  \n   # # #  \n   #####  '],
    ['a blank row inside the border', '#####\n#S G#\n\n# # #\n#####'],
    ['a title, a size and a caption', 'The Game\n4 5\n#####\n#S G#\n# # #\n#####\nS is the start'],
    ['a space after every cell', '# # # # #\n# S   G #\n#   #   #\n# # # # #'],
  ])('%s', (_, text) => expect(art(text)).toBe(boxed));

  it('a blank row in an open map is floor', () => expect(art('S #\n\n# G')).toBe('S.#\n...\n#.G'));

  it('a legend names other symbols, and costs', () => {
    const maze = parseMaze('2r🌲\n~,3', { legend: '2=start, 3=GOAL,r=0.25,~=wall,🌲=wall,,=open' });
    expect([formatMaze(maze, 'art'), maze.grid.getCost(1, 0)]).toEqual(['S.#\n#.G\n', 0.25]);
  });

  it('0 can be the wall', () => expect(art('1 0\n1 1', { wall: 0 })).toBe('.#\n..'));
  it('a row of two ones is no size line', () => expect(art('1 1\n0 0')).toBe('##\n..'));
});

describe('thin walls', () => {
  const expected = '+---+---+---+\n| S     | G |\n+---+   +   +\n|           |\n+---+---+---+\n';

  it.each([
    ['three dashes', expected],
    [
      'two dashes, indented, double-spaced',
      '  +--+--+--+\n\n  |s    |g |\n\n  +--+  +  +\n\n  |        |\n\n  +--+--+--+',
    ],
    ['one dash, under a title', 'Exercise 3\n+-+-+-+\n|S  |G|\n+-+ + +\n|     |\n+-+-+-+'],
    ['box drawing', '┌───┬─┐\n│S  │G│\n├── ╵ │\n│     │\n└─────┘'],
    ['double lines', '╔═══════╦═══╗\n║ S     ║ G ║\n╠════   ║   ║\n║           ║\n╚═══════════╝'],
  ])('%s', (_, text) => expect(formatMaze(parseMaze(text), 'thin')).toBe(expected));

  it('box drawing with no lines for the rooms', () => {
    expect(formatMaze(parseMaze('┌───┬─┐\n├─╴ ╵ │\n└─────┘'), 'thin')).toBe(expected.replace(/[SG]/g, ' '));
  });

  it('arrows point in at the start and out at the goal', () => {
    const maze = parseMaze('    +--+--+\n    |      -->\n    +  +--+\n-->       |\n    +--+--+');
    expect([maze.toPoint(maze.start), maze.toPoint(maze.goals[0])]).toEqual([
      { x: 0, y: 1 },
      { x: 1, y: 0 },
    ]);
  });

  it('a row of rooms may be quite blank', () => expect(parseMaze('+--+--+\n\n+--+--+').width).toBe(2));
});

describe('bad input names the place and the fix', () => {
  it.each([
    ['', 'empty-file', undefined, /empty/],
    ['0 0 0\n0 1\n0 0 0', 'ragged-rows', [2, 4], /add 1/],
    ['0 0 0 0\n0 1 0\n0 0 0', 'ragged-rows', [1, 7], /remove 1/],
    ['...\n.#\n...', 'ragged-rows', [2, 3], /add 1/],
    ['0,0,0\n0,,1', 'ragged-rows', [2, 3], /empty/],
    ['Title\n\n0, 0, 0\n0, 7, 0', 'unknown-symbol', [4, 4], /legend: '7=wall'/],
    ['0 O 1\n0 0 0', 'unknown-symbol', [1, 3], /digit 0/],
    ['TWTW\nS..G', 'unknown-symbol', [1, 1], /"T"/],
    ['0 0 oops 0\n0 0 0 0', 'unknown-symbol', [1, 5], /oops/],
    ['S#1\n..G', 'unknown-symbol', [1, 3], /1=wall/],
    ['m = [[0, 1],\n     [0, 5]]', 'unknown-symbol', [2, 10], /"5"/],
    ['S.S\n..G', 'two-starts', [1, 3], /line 1, column 1/],
    ['3 2\n0 1\n0 0', 'size-mismatch', [1, 1], /3 by 2.*"2 2"/],
    ['[[0, 1], [0, 0]', 'bad-syntax', [1, 1], /never closed/],
    ['a = [[0], [1]]\nb = [[1], [0]]', 'bad-syntax', [2, 6], /second array/],
    ['[[0, 1],\n 0, 0,\n [1, 1]]', 'bad-syntax', [1, 1], /own brackets/],
    ['['.repeat(100_000), 'bad-syntax', [1, 17], /nest/],
    ['+--+--+\n|   |  |\n+--+--+', 'ragged-rows', [2, 5], /out of line/],
    ['+---+---+\n|     |   |\n+---+---+', 'ragged-rows', [2, 7], /out of line/],
    ['+--+--+\n|  |  |\n+--+  +\n|     |', 'ragged-rows', [4, 1], /bottom wall/],
    ['0\x001\x00', 'unsupported', undefined, /UTF-8/],
  ])('case %#', (text, code, place, message) => {
    const error = errorOf(() => parseMaze(text));
    expect([error.code, error.line && [error.line, error.column]]).toEqual([code, place]);
    expect(error.message).toMatch(message);
  });

  it.each(['r=-1', 'r=0', 'r', 'r=lava', 'r=1,r=2'])('the legend %s is refused', (legend) => {
    expect(errorOf(() => parseMaze('SrG', { legend }))).toBeInstanceOf(MazeError);
  });

  it('a damaged file gives a maze or a MazeError, and nothing else', () => {
    const samples = [...Object.values(MATRICES), '+--+--+\n|S |G |\n+  +  +\n|     |\n+--+--+', '┌─┬─┐\n│ ╵ │\n└───┘'];
    samples.push(formatMaze(parseMaze('Sr\n#G', { legend: 'r=2' }), 'json'));
    const edit = fc.tuple(
      fc.nat(),
      fc.nat(12),
      fc.string({ unit: fc.constantFrom(...'01 ,;"\'\n\t#S+-|[]{}(x9─│🌲'), maxLength: 3 }),
    );
    fc.assert(
      fc.property(fc.constantFrom(...samples), fc.array(edit, { maxLength: 4 }), (sample, edits) => {
        let text = sample;
        for (const [at, cut, added] of edits) {
          const place = at % (text.length + 1);
          text = text.slice(0, place) + added + text.slice(place + cut);
        }
        try {
          expect(parseMaze(text).width).toBeGreaterThan(0);
        } catch (error) {
          if (!(error instanceof MazeError)) throw error;
        }
      }),
      { numRuns: 10 * fc.readConfigureGlobal().numRuns },
    );
  });
});

it.each(['#DIV/0!', '#N/A', 'about 0'])('a first cell of %s is an error, and no title', (cell) => {
  expect(errorOf(() => parseMaze(`${cell},1,0,0\n0,0,0,1\n1,1,0,0`))).toMatchObject({
    code: 'unknown-symbol',
    line: 1,
  });
});
