import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { loadMaze } from '../../src/formats/index.js';
import { formatLosses, formatMaze, Grid, Maze, mazeFormats, parseMaze } from '../../src/index.js';
import { errorOf, rowsOf } from '../support/maps.js';

const at = (x, y) => ({ x, y });
const wallsOf = ({ grid }) => rowsOf(grid).map((row) => row.join(''));
const endsOfLinks = ({ grid }) => grid.links.map(({ from, to, cost }) => [from.x, from.y, to.x, to.y, cost]);
const refusalOf = (text, options) => errorOf(() => parseMaze(text, options));
const ROOMS = '+---+---+\n| S | t |\n+   +---+\n| t   > |\n+---+---+';
const PLAIN_ROOMS = ROOMS.replace(/[t>]/g, ' ');

describe('the read options', () => {
  const options = { hex: 'even-q', wrap: 'y', links: [{ from: at(0, 0), to: at(2, 1), cost: 3 }] };

  it.each([
    ['art', '.#.\n...'],
    ['a matrix', '0,1,0\n0,0,0'],
    [
      'an array',
      [
        [0, 1, 0],
        [0, 0, 0],
      ],
    ],
    ['a Moving AI map', 'type octile\nheight 2\nwidth 3\nmap\n.@.\n...'],
    ['JSON', formatMaze(parseMaze('.#.\n...'), 'json')],
    ['a picture with a pixel for each cell', 'P1 3 2 0 1 0 0 0 0'],
  ])('give moves to %s', async (_, input) => {
    const maze = await loadMaze(input, options);
    expect(maze.grid).toMatchObject({ hex: 'even-q', wrap: 'y' });
    expect([wallsOf(maze), endsOfLinks(maze)]).toEqual([['010', '000'], [[0, 0, 2, 1, 3]]]);
  });

  it('add to the moves of a file, and warn where they replace them', () => {
    const stored = formatMaze(parseMaze('....\n....', options), 'json');
    const maze = parseMaze(stored, { wrap: 'x', links: [{ from: at(1, 0), to: at(1, 1), oneWay: true }] });
    expect(maze.grid).toMatchObject({ hex: 'even-q', links: [{ cost: 3 }, { cost: 1, oneWay: true }], wrap: 'x' });
    expect(maze.source.notes).toEqual(["The file says y, but was read with `wrap: 'x'`."]);
  });

  it("take links in the maze's own coordinates and units", () => {
    const links = [{ from: at(0, 0), to: at(1, 1) }];
    expect(endsOfLinks(parseMaze(PLAIN_ROOMS, { links }))).toEqual([[1, 1, 3, 3, 1]]);
    expect(endsOfLinks(parseMaze(PLAIN_ROOMS, { links, micromouse: true }))).toEqual([[1, 3, 3, 1, 1]]);
    const frame = { kind: 'metres', resolution: 0.5, origin: at(-1, 0), yaw: 0 };
    const robotMap = formatMaze(new Maze(new Grid(4, 2), { frame }), 'json');
    const inMetres = [{ from: at(-0.9, 0.1), to: at(0.9, 0.9), cost: 2 }];
    expect(endsOfLinks(parseMaze(robotMap, { links: inMetres }))).toEqual([[0, 1, 3, 0, 4]]);
    expect(refusalOf(robotMap, { hex: 'odd-r' }).code).toBe('unsupported');
  });

  it('warn of a link or a seam that no route can use', () => {
    const { source } = parseMaze('#..\n#..', { wrap: 'xy', links: [{ from: at(0, 1), to: at(2, 0) }] });
    expect(source.notes).toEqual([expect.stringContaining('wrap in x'), expect.stringContaining('wall at 0,1')]);
  });

  it.each([
    [{ hex: 'odd' }, 'invalid-option', 'use one of odd-r'],
    [{ wrap: true }, 'invalid-option', 'use one of x, y, xy'],
    [{ links: '0,0:1,1' }, 'invalid-option', 'a list of { from, to }'],
    [{ links: [null] }, 'invalid-point', 'in a link'],
    [{ links: [{ from: at(0, 0), to: at(9, 9) }] }, 'outside-grid', 'in a link, the point 9,9 is outside'],
    [{ links: [{ from: at(1, 0), to: at(1, 0) }] }, 'invalid-point', 'from 1,0 to itself'],
    [{ links: [{ from: at(0, 0), to: at(1, 0), cost: -2 }] }, 'invalid-cost', 'not -2'],
    [{ hex: 'odd-r', legend: 'G=north' }, 'invalid-option', 'the cell 2,0 has an exit to the north'],
  ])('refuse %j', (bad, code, words) => {
    expect(refusalOf('S.G', bad)).toMatchObject({ code, message: expect.stringContaining(words) });
  });
});

describe('a legend', () => {
  it('links the two cells of each portal', () => {
    const maze = parseMaze('t.u#.\n.U.#T', { legend: 't=portal,u=portal,w=portal' });
    expect(endsOfLinks(maze)).toEqual([
      [0, 0, 4, 1, 1],
      [2, 0, 1, 1, 1],
    ]);
    expect(wallsOf(maze)).toEqual(['00010', '00010']);
  });

  it('gives each of the eight exits', () => {
    const names = ['east', 'north-east', 'north', 'north-west', 'west', 'south-west', 'south', 'south-east'];
    const { grid } = parseMaze('>9^7<zv3', {
      legend: '>=east,9=NorthEast,^=north,7=north west,<=west,z=south-west,v=south,3=south-east',
    });
    expect(names.map((_, x) => grid.getExits(x, 0))).toEqual(names.map((name) => [name]));
  });

  it.each([
    ['a matrix', '0 t 1\nt > 0', [1, 0, 0, 1, 1], at(1, 1)],
    ['a Moving AI map', 'type octile\nheight 2\nwidth 3\nmap\n.t@\nt>.', [1, 0, 0, 1, 1], at(1, 1)],
    ['rooms', ROOMS, [3, 1, 1, 3, 1], at(3, 3)],
  ])('does both in %s', (_, text, link, { x, y }) => {
    const maze = parseMaze(text, { legend: { t: 'portal', '>': 'east' } });
    expect([endsOfLinks(maze), maze.grid.getExits(x, y)]).toEqual([[link], ['east']]);
  });

  it.each([
    ['S..\n.tG', 'only this end', 2, 2],
    ['Stt\n..t', 'a third end', 2, 3],
    [ROOMS, 'an exit through a side', 4, 7],
  ])('points at the fault in %j', (text, words, line, column) => {
    const error = refusalOf(text, { legend: 't=portal,>=north-east' });
    expect(error).toMatchObject({ line, column, message: expect.stringContaining(words) });
  });
});

describe('hexagons typed as they lie', () => {
  const isShifted = (hex, index) => index % 2 === Number(hex.startsWith('odd'));

  function inShiftedRows(rows, hex, gap, indent) {
    return rows.map((row, y) => (isShifted(hex, y) ? indent : '') + row.join(gap));
  }

  function inShiftedColumns(rows, hex, spacing) {
    const line = (row, shifted) => row.map((cell, x) => (isShifted(hex, x) === shifted ? cell : ' ').padEnd(spacing));
    return rows.flatMap((row) => [line(row, false).join(''), line(row, true).join('')]);
  }

  const maps = fc
    .integer({ min: 4, max: 7 })
    .chain((width) =>
      fc.array(fc.array(fc.constantFrom('.', '#'), { minLength: width, maxLength: width }), { minLength: 3 }),
    )
    .map(([first, ...rest]) => [['.', ...first.slice(1)], ...rest]);
  const rowStyles = fc.constantFrom([' ', ' '], ['   ', '  '], ['  ', ' '], ['   ', ' '], ['', ' '], [', ', '  ']);

  it.each(['odd-r', 'even-r', 'odd-q', 'even-q'])('are the same map as plain rows in %s', (hex) => {
    fc.assert(
      fc.property(maps, rowStyles, fc.nat(2), (rows, [gap, indent], margin) => {
        const lines = hex.endsWith('r')
          ? inShiftedRows(rows, hex, gap, indent)
          : inShiftedColumns(rows, hex, margin + 1);
        const maze = parseMaze(lines.map((line) => ' '.repeat(margin) + line).join('\n'), { hex });
        expect(wallsOf(maze)).toEqual(rows.map((row) => row.map((cell) => Number(cell === '#')).join('')));
        expect([maze.grid.hex, maze.source.notes]).toEqual([hex, []]);
      }),
    );
  });

  const BOARD = '  S . .\n . # # .\n. .   . .\n . # . .\n  . . G';

  it('are filled up with walls to a rectangle', () => {
    const maze = parseMaze(BOARD, { hex: 'odd-r' });
    expect(wallsOf(maze)).toEqual(['10001', '01101', '00000', '01001', '10001']);
    expect([maze.start, maze.goals]).toEqual([at(1, 0), [at(3, 4)]]);
    expect(maze.source.notes).toEqual([expect.stringContaining('6 cells were added as walls')]);
  });

  it('point at an unknown symbol', () => {
    expect(refusalOf('S . G\n . ? .', { hex: 'odd-r' })).toMatchObject({ code: 'unknown-symbol', line: 2, column: 4 });
    expect(refusalOf('S . G\n . ? .', { hex: 'odd-q' })).toMatchObject({ code: 'unknown-symbol', line: 2, column: 4 });
  });

  it.each(['S . #\n . # .\n. . G', 'S.#\n .#.\n..G'])('name the layout that fits %j', (text) => {
    expect(refusalOf(text, { hex: 'even-r' }).message).toContain("use `hex: 'odd-r'`");
    const squares = parseMaze(text);
    expect([squares.grid.hex, wallsOf(squares)]).toEqual([undefined, ['001', '010', '000']]);
    expect(squares.source.notes).toEqual([expect.stringContaining("use `hex: 'odd-r'`")]);
  });

  it('are named as the cause of uneven rows', () => {
    expect(refusalOf(BOARD)).toMatchObject({ code: 'ragged-rows', message: expect.stringContaining('like hexagons') });
  });
});

it.each(mazeFormats.filter(({ needsRooms }) => !needsRooms))('$name says truly which moves it loses', ({ name }) => {
  const kinds = {
    'loss.hexagons': [{ hex: 'odd-r' }, (grid) => grid.hex],
    'loss.wrapping': [{ wrap: 'x' }, (grid) => grid.wrap],
    'loss.links': [{ legend: 't=portal' }, (grid) => grid.links[0]],
    'loss.exits': [{ legend: 't=east' }, (grid) => grid.getExits(1, 0)],
  };
  for (const [id, [options, has]] of Object.entries(kinds)) {
    const maze = parseMaze('.t#\nt..', { legend: 't=open', ...options });
    const isKept = has(parseMaze(formatMaze(maze, name)).grid);
    const losses = formatLosses(maze, name, (loss) => loss.id);
    expect(losses.filter((loss) => loss in kinds)).toEqual(isKept ? [] : [id]);
  }
});
