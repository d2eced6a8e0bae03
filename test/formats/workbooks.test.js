import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { loadMaze } from '../../src/formats/index.js';
import { generateMaze, solveMaze } from '../../src/index.js';
import { program, workspace } from '../support/cli.js';

const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const BLACK = 'rgb="FF000000"';
const rgb = (hex) => `rgb="FF${hex}"`;
const [GREEN, RED, BLUE, YELLOW, CREAM] = ['00B050', 'FF0000', '0070C0', 'FFFF00', 'FFF2CC'].map(rgb);

function address(x, y) {
  const letters = (n) => (n < 0 ? '' : letters(Math.floor(n / 26) - 1) + String.fromCharCode(65 + (n % 26)));
  return `${letters(x)}${y + 1}`;
}

/**
 * A sheet is `{ cells, name, state, columns, rows, merges, tail }`. A cell is `{ x, y, text }` and a look, and a later one
 * adds to an earlier. A look has `fill`, a colour's attributes, and for each side a line style and perhaps a colour.
 */
function workbook(sheets, { theme, palette = '' } = {}) {
  const looks = ['{}'];
  function styleOf({ fill, left, right, top, bottom }) {
    const key = JSON.stringify({ fill, left, right, top, bottom });
    if (!looks.includes(key)) looks.push(key);
    return looks.indexOf(key);
  }
  function cellXml(cell) {
    const head = `<c r="${address(cell.x, cell.y)}" s="${styleOf(cell)}"`;
    if (cell.text === undefined) return `${head}/>`;
    return /^\d+$/.test(cell.text)
      ? `${head}><v>${cell.text}</v></c>`
      : `${head} t="inlineStr"><is><t>${cell.text}</t></is></c>`;
  }
  function sheetXml({ cells, columns = [], rows = {}, merges = [], tail = '' }) {
    const byRow = new Map(Object.keys(rows).map((y) => [Number(y), []]));
    for (const cell of cells) {
      if (!byRow.has(cell.y)) byRow.set(cell.y, []);
      byRow.get(cell.y)[cell.x] = { ...byRow.get(cell.y)[cell.x], ...cell };
    }
    const rowXml = ([y, row]) =>
      `<row r="${y + 1}"${rows[y] ? ` s="${styleOf(rows[y])}" customFormat="1"` : ''}>${row.map(cellXml).join('')}</row>`;
    const data = [...byRow].sort(([a], [b]) => a - b).map(rowXml);
    const cols = columns.map((column) => `<col min="${column.min}" max="${column.max}" style="${styleOf(column)}"/>`);
    const merged = merges.map((range) => `<mergeCell ref="${range}"/>`);
    return `<worksheet><cols>${cols.join('')}</cols><sheetData>${data.join('')}</sheetData><mergeCells>${merged.join('')}</mergeCells>${tail}</worksheet>`;
  }
  const list = [sheets].flat();
  const parts = Object.fromEntries(list.map((sheet, i) => [`xl/worksheets/${i}.xml`, sheetXml(sheet)]));
  const all = (items, toXml) => items.map(toXml).join('');
  const used = looks.map((key) => JSON.parse(key));
  const fillXml = ({ fill }) =>
    fill
      ? `<fill><patternFill patternType="solid"><fgColor ${fill}/></patternFill></fill>`
      : '<fill><patternFill/></fill>';
  function borderXml(look) {
    const sides = all(['left', 'right', 'top', 'bottom'], (side) => {
      const [line, color] = [look[side]].flat();
      return line ? `<${side} style="${line}"><color ${color ?? 'auto="1"'}/></${side}>` : `<${side}/>`;
    });
    return `<border>${sides}</border>`;
  }
  const xfs = all(used, (_, i) => `<xf fillId="${i}" borderId="${i}"/>`);
  parts['xl/styles.xml'] =
    `<styleSheet><fills>${all(used, fillXml)}</fills><borders>${all(used, borderXml)}</borders><cellXfs>${xfs}</cellXfs>${palette}</styleSheet>`;
  if (theme) parts['xl/theme/theme1.xml'] = `<a:theme><a:clrScheme>${theme}</a:clrScheme></a:theme>`;
  const tabs = all(
    list,
    ({ name = 'Maze', state = 'visible' }, i) => `<sheet name="${name}" state="${state}" r:id="${i}"/>`,
  );
  parts['xl/workbook.xml'] = `<workbook><sheets>${tabs}</sheets></workbook>`;
  const links = all(
    list,
    (_, i) => `<Relationship Id="${i}" Type="${RELATIONS}/worksheet" Target="worksheets/${i}.xml"/>`,
  );
  parts['xl/_rels/workbook.xml.rels'] = `<Relationships>${links}</Relationships>`;
  return zip(parts);
}

const zip = (parts) => zipSync(Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, strToU8(text)])));

/** Cells for the characters that `key` has a look for. The drawing begins at C4. */
function draw(rows, key, [left, top] = [2, 3]) {
  return rows.flatMap((row, y) =>
    [...row].flatMap((symbol, x) => (key[symbol] ? [{ x: x + left, y: y + top, ...key[symbol] }] : [])),
  );
}

const MAZE = [
  '###########',
  '#S..#.....#',
  '###.#.###.#',
  '#...#.#...#',
  '#.###.#.###',
  '#.....#...#',
  '#.#######.#',
  '#.....#..G#',
  '###########',
];
/** The same maze with its route as `o`. */
const SOLVED = [
  '###########',
  '#Soo#ooooo#',
  '###o#o###o#',
  '#ooo#o#ooo#',
  '#o###o#o###',
  '#ooooo#ooo#',
  '#.#######o#',
  '#.....#..G#',
  '###########',
];
const LETTERS = { S: { text: 'S' }, G: { text: 'G' } };
const PLAIN = { '#': { fill: BLACK }, ...LETTERS };
const BOX = { left: 'thin', right: 'thin', top: 'thin', bottom: 'thin' };
const TYPED = { '#': { text: 1 }, '.': { text: 0 }, ...LETTERS };

/** The grid that was read, in the characters of `MAZE`. */
function show({ grid, start, goals }) {
  const rows = Array.from({ length: grid.height }, (_, y) =>
    Array.from({ length: grid.width }, (_, x) => (grid.isOpen(x, y) ? '.' : '#')),
  );
  if (start) rows[start.y][start.x] = 'S';
  for (const { x, y } of goals) rows[y][x] = 'G';
  return rows.map((row) => row.join(''));
}

const load = (cells, options) => loadMaze(workbook({ cells }), options);
const read = async (cells, options) => show(await load(cells, options));
const withoutEnds = (rows) => rows.map((row) => row.replace(/[SG]/g, '.'));
const put = (rows, x, y, symbol) => rows.with(y, rows[y].slice(0, x) + symbol + rows[y].slice(x + 1));
const floor = (fill) => ({ '.': { fill }, S: { fill, text: 'S' }, G: { fill, text: 'G' } });

describe('walls that are filled cells', () => {
  it.each([
    ['black on no fill', PLAIN],
    ['a theme colour with a tint', { ...PLAIN, '#': { fill: 'theme="0" tint="-0.5"' }, ...floor('theme="0"') }],
    ['dark on a tint of the same colour', { '#': { fill: 'theme="4"' }, ...floor('theme="4" tint="0.8"') }],
    ['indexed colours', { '#': { fill: 'indexed="8"' }, ...floor('indexed="9"') }],
    ['a colour with no opacity', { ...PLAIN, '#': { fill: 'rgb="00000000"' } }],
    ['pale on no fill', { ...PLAIN, '#': { fill: CREAM } }],
    ['red on no fill', { ...PLAIN, '#': { fill: RED } }],
    ['blue on a pale floor', { '#': { fill: BLUE }, ...floor(CREAM) }],
    ['blue on a black floor', { '#': { fill: BLUE }, ...floor(BLACK) }],
    ['boxed walls', { ...PLAIN, '#': { fill: BLUE, ...BOX } }],
    ['a boxed floor', { ...PLAIN, '.': BOX }],
    ['a floor of 0s', { ...PLAIN, '.': { text: 0 } }],
    ['green and red ends', { ...PLAIN, S: { fill: GREEN }, G: { fill: RED } }],
    ['pale green and pink ends', { ...PLAIN, S: { fill: rgb('C6EFCE') }, G: { fill: rgb('FFC7CE') } }],
    ['two red ends', { ...PLAIN, S: { fill: RED }, G: { fill: RED } }],
    ['two green ends', { ...PLAIN, S: { fill: GREEN }, G: { fill: GREEN } }],
    ['letters against their colours', { ...PLAIN, S: { text: 'S', fill: RED }, G: { text: 'G', fill: GREEN } }],
    ['a letter and a colour', { ...PLAIN, G: { fill: GREEN } }],
    ['words', { ...PLAIN, S: { text: 'Start here →' }, G: { text: 'FINISH!' } }],
    ['Chinese words', { ...PLAIN, S: { text: '起点' }, G: { text: '终点' } }],
    ['A and B', { ...PLAIN, S: { text: 'A' }, G: { text: 'B' } }],
  ])('reads %s', async (_, key) => expect(await read(draw(MAZE, key))).toEqual(MAZE));

  it('says how it read them in one note', async () => {
    const { source } = await load(draw(MAZE, { '#': { fill: BLUE }, ...floor(CREAM) }));
    expect(source.notes).toEqual([
      "The maze is drawn in C4:M12. Its walls are the cells filled with #0070C0, and #FFF2CC is floor. D5 is the start, and L11 is the goal. To give a colour another meaning, use `legend: '#FFF2CC=wall'`.",
    ]);
  });

  it("uses the workbook's own theme and palette", async () => {
    const cells = draw(MAZE, { '#': { fill: 'theme="5"' }, S: { fill: 'indexed="1"' }, G: { fill: 'indexed="0"' } });
    const theme = '<a:accent2><a:srgbClr val="123456"/></a:accent2>';
    const palette = `<colors><indexedColors><rgbColor ${RED}/><rgbColor ${GREEN}/></indexedColors></colors>`;
    const maze = await loadMaze(workbook({ cells }, { theme, palette }));
    expect([show(maze), maze.source.notes[0]]).toEqual([MAZE, expect.stringContaining('#123456')]);
  });

  it.each([
    ['yellow', { fill: YELLOW }],
    ['green', { fill: GREEN }],
    ['typed', { text: 'x' }],
  ])('takes a %s route for floor', async (_, o) => expect(await read(draw(SOLVED, { ...PLAIN, o }))).toEqual(MAZE));

  it('takes painted junctions for floor', async () => {
    const rows = put(put(put(MAZE, 3, 1, 'o'), 1, 5, 'o'), 7, 3, 'o');
    expect(await read(draw(rows, { ...PLAIN, o: { fill: YELLOW } }))).toEqual(MAZE);
  });

  it.each([BLUE, rgb('D9D9D9'), CREAM])('keeps inner walls of a second colour, %s', async (fill) => {
    // The floor is in three pieces, which these walls would join.
    const rows = put(put(MAZE, 1, 6, '#'), 7, 4, '#');
    const inner = rows.map((row, y) => (y % 8 === 0 ? row : `#${row.slice(1, -1).replaceAll('#', '+')}#`));
    expect(await read(draw(inner, { ...PLAIN, '+': { fill } }))).toEqual(rows);
  });

  it('reads corridors that are painted on an empty sheet', async () => {
    expect(await read(draw(MAZE, floor(YELLOW)))).toEqual(MAZE.slice(1, -1).map((row) => row.slice(1, -1)));
  });

  it('takes ends that are written on the outer wall for its doors', async () => {
    const rows = put(put(withoutEnds(MAZE), 0, 1, 'S'), 10, 7, 'G');
    expect(await read(draw(rows, { ...floor(BLACK), '.': undefined, '#': { fill: BLACK } }))).toEqual(rows);
  });

  it('moves an end that is written outside to its opening', async () => {
    const rows = put(put(withoutEnds(MAZE), 1, 0, 'S'), 10, 7, 'G');
    const words = [
      { x: 3, y: 2, text: 'Entrance' },
      { x: 13, y: 10, text: 'Exit' },
    ];
    expect(await read([...draw(rows, { '#': { fill: BLACK } }), ...words])).toEqual(rows);
  });

  it('leaves out a title, labels and a key, and follows the key', async () => {
    const cells = [
      ...draw(MAZE, { '#': { fill: BLACK }, S: { fill: RED }, G: { fill: BLUE } }),
      { x: 2, y: 1, text: 'My maze', fill: BLACK },
      ...[...'ABCDEFGHIJK'].map((text, x) => ({ x: x + 2, y: 2, text })),
      ...[BLACK, RED, BLUE].map((fill, y) => ({ x: 15, y: y + 4, fill })),
      ...['Wall', 'Start', 'Goal'].map((text, y) => ({ x: 16, y: y + 4, text })),
    ];
    expect(show(await loadMaze(workbook({ cells, merges: ['C2:M2'] })))).toEqual(MAZE);
  });

  it('fills the whole of a merged cell', async () => {
    const cells = draw(MAZE.with(6, '#.#.......#'), PLAIN);
    expect(show(await loadMaze(workbook({ cells, merges: ['E10:K10'] })))).toEqual(MAZE);
  });

  it('reads corridors that are cut out of painted columns', async () => {
    const sheet = { cells: draw(MAZE, { '.': {}, ...LETTERS }), columns: [{ min: 1, max: 16384, fill: BLACK }] };
    const rows = show(await loadMaze(workbook(sheet)));
    expect(rows.slice(-9).map((row) => row.slice(-11))).toEqual(MAZE);
  });

  it('reads an outer wall of painted rows and columns', async () => {
    const inside = MAZE.slice(1, -1).map((row) => row.slice(1, -1));
    const columns = [1, 11].map((min) => ({ min, max: min, fill: BLACK }));
    const sheet = { cells: draw(inside, PLAIN, [1, 1]), columns, rows: { 0: { fill: BLACK }, 8: { fill: BLACK } } };
    expect(show(await loadMaze(workbook(sheet)))).toEqual(MAZE);
  });

  it('reads obstacles in the open, to the edge of their grid if they have one', async () => {
    const field = ['S..#....', '...#.##.', '.#...#..', '...#.#.G'];
    expect(await read(draw(field, PLAIN))).toEqual(field);
    const wider = ['.........', ...field.map((row) => `${row}.`)];
    const grid = draw(wider, { '#': BOX, '.': BOX, S: BOX, G: BOX });
    expect(await read([...grid, ...draw(wider, PLAIN)])).toEqual(wider);
  });

  it('leaves out the labels of a grid, but no row of numbered cells', async () => {
    const field = ['......', '.####.', '.#.##.', '.####.', '.####.'];
    const grid = (rows) => [...draw(rows, { '#': BOX, '.': BOX, n: BOX }), ...draw(rows, PLAIN)];
    const numbers = (rows, symbol) => draw(rows, { [symbol]: {} }).map((cell, text) => ({ ...cell, text }));
    const labelled = ['nnnnnnn', ...field.map((row) => `n${row}`)];
    expect(await read([...grid(labelled), ...numbers(labelled, 'n')])).toEqual(field);
    expect(await read([...grid(field), ...numbers(field, '.')])).toEqual(field);
  });

  it('keeps both halves of a maze that a straight corridor cuts', async () => {
    const rows = [
      ...withoutEnds(MAZE).with(8, '#####.#####'),
      '...........',
      '#.###.###.#',
      '#.#.....#.#',
      '#...#.#...#',
      '#.#.....#.#',
    ];
    expect(await read(draw(rows, PLAIN))).toEqual(rows);
  });

  it('lets the legend say what a colour or a text means', async () => {
    const cells = draw(put(put(MAZE, 2, 7, 'a'), 3, 7, 'b'), { ...PLAIN, a: { fill: YELLOW }, b: { text: 'mud' } });
    expect(await read(cells)).toEqual(MAZE);
    const maze = await load(cells, { legend: '#ffff00=wall,mud=5' });
    expect([show(maze), maze.grid.getCost(3, 7)]).toEqual([put(MAZE, 2, 7, '#'), 5]);
  });

  it('names both cells of two starts', async () => {
    const loading = load(draw(put(MAZE, 1, 7, 'S'), PLAIN));
    await expect(loading).rejects.toMatchObject({ code: 'two-starts', message: expect.stringMatching(/D5 and D11/) });
  });
});

/** The rooms of a grid as cells with borders. `sides` are those of a room on which it may draw a wall that it shares. */
function borders(rows, { wall = 'thin', gap, sides = ['left', 'right', 'top', 'bottom'], key = LETTERS } = {}) {
  const steps = { left: [-1, 0], right: [1, 0], top: [0, -1], bottom: [0, 1] };
  const cells = [];
  for (let y = 1; y < rows.length; y += 2) {
    for (let x = 1; x < rows[0].length; x += 2) {
      const cell = { x: 2 + (x >> 1), y: 3 + (y >> 1), ...key[rows[y][x]] };
      for (const [side, [dx, dy]] of Object.entries(steps)) {
        const isOuter = rows[y + 2 * dy]?.[x + 2 * dx] === undefined;
        cell[side] = rows[y + dy][x + dx] === '#' && (isOuter || sides.includes(side)) ? wall : gap;
      }
      cells.push(cell);
    }
  }
  return cells;
}

describe('walls that are borders', () => {
  it.each([
    ['on both neighbours', {}],
    ['on the left and top only', { sides: ['left', 'top'] }],
    ['on the right and bottom only', { sides: ['right', 'bottom'] }],
    ['thick, in a thin grid', { wall: 'thick', gap: 'thin' }],
    ['thick on one neighbour, and thin on the other', { wall: 'medium', gap: 'thin', sides: ['right', 'top'] }],
    ['black, in a grey grid', { gap: ['thin', rgb('BFBFBF')] }],
    ['red, in a black grid', { wall: ['thin', RED], gap: 'thin' }],
    ['with gaps that are painted white', { gap: ['thick', 'theme="0"'] }],
    ['with green and red ends', { key: { S: { fill: GREEN }, G: { fill: RED } } }],
    ['on a coloured floor', { key: floor(BLUE) }],
    ['white, on a black floor', { wall: ['thin', 'theme="0"'], key: floor(BLACK) }],
  ])('reads them %s', async (_, options) => {
    const maze = await load(borders(MAZE, options));
    expect([show(maze), maze.unit, maze.source.notes.length]).toEqual([MAZE, 'rooms', 1]);
  });

  it('keeps thin walls inside a thick frame', async () => {
    const frame = borders(MAZE, { wall: 'thick', sides: [] });
    const thickOnly = frame.map((cell) => Object.fromEntries(Object.entries(cell).filter(([, value]) => value)));
    expect(await read([...borders(MAZE), ...thickOnly])).toEqual(MAZE);
  });

  it('ignores a painted route, and distances that are typed in the rooms', async () => {
    expect(await read(borders(SOLVED, { key: { ...LETTERS, o: { fill: GREEN } } }))).toEqual(MAZE);
    expect(await read(borders(MAZE).map((cell, text) => ({ text, ...cell })))).toEqual(MAZE);
  });

  it('closes a room that is filled black', async () => {
    const maze = await load([...borders(MAZE), { x: 4, y: 3, fill: BLACK }]);
    expect(solveMaze(maze).status).toBe('unreachable');
  });

  it('drops the borders inside a merged cell', async () => {
    const sheet = { cells: borders(put(MAZE, 2, 7, '#')), merges: ['C7:D7'] };
    const rows = show(await loadMaze(workbook(sheet)));
    expect(rows[7].slice(0, 4)).toBe('#...');
  });
});

it.each([1, 2, 3, 4, 5, 6])('reads a generated maze with no ends both ways (seed %i)', async (seed) => {
  const rows = withoutEnds(show(generateMaze({ width: 3 + seed, height: 10 - seed, seed })));
  expect(await read(draw(rows, PLAIN))).toEqual(rows);
  expect(await read(borders(rows))).toEqual(rows);
});

describe('values', () => {
  it.each([
    ['coloured walls', { ...TYPED, '#': { text: 1, fill: BLACK } }],
    ['a coloured floor', { ...TYPED, '.': { text: 0, fill: BLACK } }],
    ['boxes', { ...TYPED, '#': { text: 1, ...BOX }, '.': { text: 0, left: 'thick' } }],
  ])('of 0 and 1 go before %s', async (_, key) => {
    const maze = await load(draw(MAZE, key));
    expect([show(maze), maze.source.notes, maze.source.wall]).toEqual([MAZE, [], 1]);
  });

  it('go before a route that is painted on an empty floor, and say so', async () => {
    const maze = await load(draw(SOLVED, { ...LETTERS, '#': { text: 1 }, o: { fill: YELLOW } }, [0, 0]));
    expect([show(maze), maze.source.notes.at(-1)]).toEqual([MAZE, expect.stringMatching(/not taken for walls/)]);
  });

  it('that could be costs do not lead through drawn walls', async () => {
    const numbered = (cells) => cells.map((cell, i) => ({ text: 2 + (i % 3), ...cell }));
    expect(await read(numbered(draw(MAZE, { ...PLAIN, '.': {} })))).toEqual(MAZE);
    expect(await read(numbered(borders(MAZE)))).toEqual(MAZE);
  });

  it('keep the error for a typo in a coloured matrix', async () => {
    const cells = draw(put(MAZE, 2, 7, '7'), { ...TYPED, '#': { text: 1, fill: BLACK }, 7: { text: 7 } });
    await expect(load(cells)).rejects.toMatchObject({ code: 'unknown-symbol' });
  });

  it('are read without the key that stands beside them', async () => {
    const maze = await load([...draw(MAZE, TYPED), { x: 15, y: 5, text: '1 is a wall' }]);
    expect([show(maze), maze.source.notes]).toEqual([MAZE, [expect.stringContaining('C4:M12')]]);
  });

  it('of a table with a coloured heading and ruled columns are no maze', async () => {
    const table = [
      ['Name', 'Town', 'Pet'],
      ['Ann', 'Oslo', 'Cat'],
      ['Bob', 'Lima', 'Dog'],
    ];
    const cells = table.flatMap((row, y) =>
      row.map((text, x) => ({ x, y, text, left: 'thin', fill: y ? undefined : BLUE })),
    );
    await expect(load(cells)).rejects.toMatchObject({ name: 'MazeError' });
  });

  it('say so if the only walls may be shapes', async () => {
    const sheet = { cells: draw(['S00', '00G'], { ...LETTERS, 0: { text: 0 } }), tail: '<drawing r:id="a"/>' };
    expect((await loadMaze(workbook(sheet))).source.notes).toEqual([expect.stringMatching(/No walls.*shapes/)]);
  });

  it('may be shared, in runs, or without addresses, under any prefix', async () => {
    const cells = [
      '<x:c t="s"><x:v>0</x:v></x:c><x:c t="b"><x:v>1</x:v></x:c>',
      '<x:c><x:f>1-1</x:f><x:v>0</x:v></x:c><x:c t="str"><x:v> G </x:v></x:c>',
    ];
    const bytes = zip({
      'xl/workbook.xml': '<x:workbook><x:sheets><x:sheet name="a > b" r:id="a"/></x:sheets></x:workbook>',
      'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="a" Type="${RELATIONS}/worksheet" Target="/xl/s.xml"/></Relationships>`,
      'xl/sharedStrings.xml': '<sst><si><r><t>S</t></r><r><t>_x000D_</t></r><rPh><t>エス</t></rPh></si></sst>',
      'xl/s.xml': `<x:worksheet><x:sheetData>${cells.map((row) => `<x:row>${row}</x:row>`).join('')}</x:sheetData></x:worksheet>`,
    });
    expect(show(await loadMaze(bytes))).toEqual(['S#', '.G']);
  });
});

describe('the sheet', () => {
  const other = draw(put(MAZE, 4, 1, '.'), TYPED);

  it.each(['hidden', 'veryHidden'])('is not one that is %s', async (state) => {
    const maze = await loadMaze(workbook([{ cells: other, state, name: 'Old' }, { cells: draw(MAZE, PLAIN) }]));
    expect([show(maze), maze.source.notes[0]]).toEqual([MAZE, 'Of 2 sheets, "Maze" was read.']);
  });

  it('is hidden only if the others are empty', async () => {
    expect(show(await loadMaze(workbook([{ cells: [] }, { cells: draw(MAZE, TYPED), state: 'hidden' }])))).toEqual(
      MAZE,
    );
  });

  it('is a drawing before notes, and a matrix before a drawing', async () => {
    const notes = {
      cells: [
        { x: 0, y: 0, text: 'Version', fill: BLUE },
        { x: 1, y: 0, text: 1 },
      ],
    };
    expect(show(await loadMaze(workbook([notes, { cells: draw(MAZE, PLAIN) }])))).toEqual(MAZE);
    const drawn = { cells: draw(put(MAZE, 4, 1, '.'), PLAIN) };
    expect(show(await loadMaze(workbook([drawn, { cells: draw(MAZE, TYPED) }])))).toEqual(MAZE);
  });
});

describe('a stray cell at EZZ3900', () => {
  const { path } = workspace();
  const stray = { x: 4081, y: 3899 };

  it.each([
    ['a matrix', [...draw(MAZE, TYPED), { ...stray, text: 1 }], /EZZ3900 lies far/],
    ['a drawing', [...draw(MAZE, PLAIN), { ...stray, fill: BLACK, text: 'x' }], /drawn in C4:M12/],
  ])('is left out of %s, within a small heap', (_, cells, note) => {
    writeFileSync(path('stray.xlsx'), workbook({ cells }));
    const command = ['--max-old-space-size=48', program, 'solve', path('stray.xlsx'), '--json'];
    const { stdout, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8' });
    expect([JSON.parse(stdout).steps, stdout + stderr]).toEqual([30, expect.stringMatching(note)]);
  });

  it('is refused at the end of a trail of strays', async () => {
    const cells = Array.from({ length: 390 }, (_, i) => ({ x: 10 * i, y: 10 * i, text: 1 }));
    await expect(load(cells)).rejects.toMatchObject({ code: 'too-large' });
  });
});
