import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkRoute, formatMoves, Grid, Maze, parseMaze, solveMaze } from '../../src/index.js';
import { errorOf, example } from '../support/maps.js';
import { exercises, makeExercise } from '../support/reference-exercises.js';
import { cellsOf, DIRECTIONS, isSame } from '../support/reference-moves.js';

const HEADINGS = Object.keys(DIRECTIONS);

/** Walks at random, with a slip now and then. `take(moves, wish)` gives the move that a wish names, if there is one. */
function randomWalk({ pick, movesOf, from, isGoal }, { wishFor, slips, take }) {
  const wishes = [];
  let [place, cost, faultAt] = [from, 0, null];
  while (wishes.length < 25 && !(isGoal(place) && pick([true, true, false]))) {
    const allowed = movesOf(place).map(wishFor).filter(Boolean);
    wishes.push(allowed.length === 0 || pick([...Array(20).keys()]) === 0 ? pick(slips) : pick(allowed));
    const move = take(movesOf(place), wishes.at(-1));
    if (move) [place, cost] = [move.to, cost + move.price];
    else faultAt ??= wishes.length;
  }
  if (!isGoal(place)) faultAt ??= wishes.length + 1;
  const verdict = { legal: !faultAt, faultAt, steps: wishes.length, cost: faultAt ? null : expect.closeTo(cost, 9) };
  return { wishes, verdict };
}

const forExercises = (check) => fc.assert(fc.property(exercises, (recipe) => check(makeExercise(recipe, 4))));

describe('on any maze', () => {
  it('finds the first bad step of a chain code', () => {
    forExercises((exercise) => {
      const { wishes, verdict } = randomWalk(exercise, {
        wishFor: ({ heading }) => heading !== 'link' && heading,
        slips: HEADINGS,
        take: (moves, wish) => moves.find(({ heading }) => heading === wish),
      });
      const code = wishes.map((heading) => HEADINGS.indexOf(heading)).join('');
      expect(checkRoute(exercise.maze, code, exercise.options)).toMatchObject(verdict);
    });
  });

  it('finds the first bad step of points, in any notation', () => {
    forExercises((exercise) => {
      const { maze, map, from, pick, options } = exercise;
      const { wishes, verdict } = randomWalk(exercise, {
        wishFor: ({ to }) => to,
        slips: [...cellsOf(map), { x: -1, y: 0 }, { x: 0, y: 9 }],
        take: (moves, wish) => moves.sort((a, b) => a.price - b.price).find(({ to }) => isSame(to, wish)),
      });
      const [coords, base] = [pick(['x,y', 'row,col']), pick([0, 1])];
      const write = ({ x, y }) => (coords === 'x,y' ? `(${x + base}, ${y + base})` : `(${y + base}, ${x + base})`);
      const text = [from, ...wishes].map(write).join(pick([' ', '->', '-', '\n', ',', '']));
      expect(checkRoute(maze, text, { ...options, coords, base })).toMatchObject(verdict);
      expect(checkRoute(maze, [from, ...wishes], options)).toMatchObject(verdict);
    });
  });

  it('accepts what the solvers give, and knows the shortest and the cheapest', () => {
    forExercises(({ maze, map, options }) => {
      const [bfs, dfs, best] = ['bfs', 'dfs', 'dijkstra'].map((algorithm) =>
        solveMaze(maze, { ...options, algorithm }),
      );
      fc.pre(bfs.status === 'found');
      const figures = { legal: true, shortest: bfs.steps, cheapest: expect.closeTo(best.cost, 9) };
      expect(checkRoute(maze, best.path, options)).toMatchObject({ ...figures, isCheapest: true });
      fc.pre(map.links.length < 2);
      for (const { path, steps, cost } of [bfs, dfs]) {
        const verdict = { ...figures, isShortest: steps === bfs.steps, isCheapest: cost < best.cost + 1e-9 };
        expect(checkRoute(maze, formatMoves(path), options)).toMatchObject(verdict);
      }
    });
  });
});

describe('what students write', () => {
  const maze = parseMaze('S..\n##.\nG..');
  const POINTS = ['0,0', '1,0', '2,0', '2,1', '2,2', '1,2', '0,2'];
  const points = (write, between) => POINTS.map((point) => write(...point.split(','))).join(between);

  it.each([
    ...['RRDDLL', 'rrDDll', 'R R D D L L', 'RR DD LL', 'R,R,D,D,L,L', 'R->R->D->D->L->L', 'RRD\r\nDLL\n', 'RRD DL L'],
    ...['R RD DL L', 'R:R:D:D:L:L', 'R*R*D*D*L*L', "['R', 'R', 'D', 'D', 'L', 'L']", 'ＲＲＤＤＬＬ', 'Path: RRDDLL'],
    ...[
      '6\nRRDDLL',
      'Name: Sue\nPath: RRDDLL',
      'YES\n6\nRRDDLL',
      'RRDDLL (6 steps)',
      'From (0,0) to (0,2): RRDDLL',
      '➡️➡️⬇️↓⬅️⬅️',
      'Steps: 6\nMoves: RRDDLL',
      'EESSWW',
      'e e s s w w',
      'right, right, down, down, left, left',
      'East-East-South-South-West-West',
    ],
    ...[
      '右右下下左左',
      '向右、向右、向下、向下、向左、向左。',
      '路径：东东南南西西',
      '→→↓↓←←',
      '> > v v < <',
      '\uFEFFRRDDLL',
    ],
  ])('%j is moves', (text) => {
    expect(checkRoute(maze, text)).toMatchObject({ legal: true, readAs: 'moves', steps: 6, isShortest: true });
  });

  it.each([
    points((x, y) => `(${x},${y})`, ''),
    points((x, y) => `（${x}，${y}）`, '→'),
    points((x, y) => `${x},${y}`, ' '),
    points((x, y) => `${x},${y}`, '-'),
    points((x, y) => `${x},${y}`, ' --> '),
    points((x, y) => `${x} ${y}`, '\n'),
    points((x, y) => `${x} ${y}`, ' '),
    points((x, y) => `<${x},${y}>`, '->'),
    points((x, y) => `maze[${x}][${y}]`, ' '),
    points((x, y) => `(${x},${y},3)`, ','),
    points((x, y) => `row=${y},col=${x}`, ' '),
    points((x, y) => `Point(y=${y}, x=${x})`, ', '),
    `Found in 6 steps (shortest):\n${points((x, y) => `step 1: (${x}, ${y})`, '\n')}`,
    `[${points((x, y) => `[${x}, ${y}]`, ', ')}]`,
    `${points((x, y) => `${x} ${y}`, '\n')}\n6`,
    JSON.stringify(solveMaze(maze).path),
    JSON.stringify(solveMaze(maze)),
  ])('%j is points', (text) => {
    expect(checkRoute(maze, text)).toMatchObject({ legal: true, readAs: 'points', steps: 6 });
  });

  it.each(['006644', '0 0 6 6 4 4', '0,0,6,6,4,4', '[0, 0, 6, 6, 4, 4]', '006\n644', 'chain code (0 is east): 006644'])(
    '%j is a chain code',
    (text) => expect(checkRoute(maze, text)).toMatchObject({ legal: true, readAs: 'chain-code', steps: 6 }),
  );

  it('follows the published chain code of the right-hand rule', () => {
    const code = '173217076002176031265322432100214322210';
    const result = checkRoute(example('eight.txt'), code, { diagonal: 'always', chainZero: 'south' });
    expect(result).toMatchObject({ legal: true, steps: 39, shortest: 23, isShortest: false });
  });

  it.each(['SE SE', 'south-east, south-east', 'DR DR', '右下 右下', '↘↘'])('%j is two diagonal moves', (text) => {
    expect(checkRoute(new Maze(new Grid(3, 3)), text, { diagonal: 'always' })).toMatchObject({ legal: true, steps: 2 });
  });

  it.each([
    'RRXDD',
    'R2 D2 L2',
    '006844',
    '0,0 1,0 9',
    'no idea',
    '-1',
    '(0,0) (1.0) (2,0)',
    '(0,0) 1,1 (1,0)',
    5,
    null,
    [[0, 0]],
  ])('%j is refused', (route) => {
    expect(errorOf(() => checkRoute(maze, route)).name).toBe('MazeError');
  });

  it.each([
    [points((x, y) => `(${y},${x})`, ' '), "with `coords: 'row,col'`."],
    [points((x, y) => `(${+y + 1},${+x + 1})`, ' '), "with `coords: 'row,col'` and `base: 1`."],
    [POINTS.toReversed().join(' '), 'from last to first'],
  ])('%j gets a hint', (text, hint) => {
    expect(checkRoute(maze, text)).toMatchObject({ legal: false, hint: { text: expect.stringContaining(hint) } });
  });
});

describe('a fault', () => {
  const cells = parseMaze('S.#\n.#.\n..G');
  const rooms = parseMaze('+--+--+\n S |G |\n+  +  +\n|     |\n+--+--+');
  const ledge = parseMaze('S>G', { legend: '>=east' });

  it.each([
    [cells, 'RU', {}, 'leavesMaze', 2, 'Step 2 goes up from 1,0, out of the maze.'],
    [cells, 'RD', {}, 'entersWall', 2, 'Step 2 goes down from 1,0, into the wall at 1,1.'],
    [cells, 'E SE S', {}, 'diagonal', 2, 'diagonal moves are not allowed'],
    [cells, 'E SE S', { diagonal: 'one-corner' }, 'cutsCorner', 2, 'one-corner'],
    [cells, 'DDR', {}, 'unfinished', 4, 'ends at 1,2'],
    [cells, '', {}, 'unfinished', 1, 'ends at 0,0'],
    [cells, 'DDRRU', {}, 'unfinished', 6, 'ends at 2,1'],
    [cells, '(0,1) (0,2)', {}, 'wrongStart', 1, 'the start is 0,0'],
    [cells, '(0,0) (0,2)', {}, 'jumps', 1, 'from 0,0 to 0,2'],
    [cells, '(0,0) (0,0)', {}, 'staysPut', 1, 'stays at 0,0'],
    [cells, '(0,0) (0,-1)', {}, 'notAPlace', 1, 'to 0,-1'],
    [cells, '6*', {}, 'noLink', 2, 'from 0,1'],
    [cells, 'D', { from: { x: 1, y: 1 } }, 'startOnWall', 1, '1,1'],
    [rooms, 'R', {}, 'crossesWall', 1, 'through a wall'],
    [rooms, 'L', {}, 'leavesMaze', 1, 'out of the maze'],
    [ledge, 'RL', {}, 'noExit', 2, 'no exit that way'],
    [parseMaze('S.\n.G', { hex: 'odd-r' }), 'D', {}, 'noSide', 1, 'has no side'],
  ])('is named in case %#', (maze, route, options, fault, faultAt, words) => {
    const reason = { text: expect.stringContaining(words) };
    expect(checkRoute(maze, route, options)).toMatchObject({ legal: false, isShortest: false, fault, faultAt, reason });
  });

  it('is an error where the cost overflows', () => {
    expect(errorOf(() => checkRoute(parseMaze('SkkG', { legend: 'k=1e308' }), 'RRR')).code).toBe('invalid-cost');
  });

  it('is not guessed where a chain code could take either of two links', () => {
    const links = [1, 2].map((x) => ({ from: { x: 0, y: 0 }, to: { x, y: 0 } }));
    expect(errorOf(() => checkRoute(parseMaze('S.G', { links }), '*')).message).toContain('as points');
  });
});

it('takes a micromouse route in its own coordinates, with U for up the page', () => {
  const maze = example('mouse.txt', { micromouse: true });
  const { path } = solveMaze(maze);
  expect(formatMoves(path)[0]).toBe(path.at(1).y === 1 ? 'U' : 'R');
  for (const route of [path, formatMoves(path)]) expect(checkRoute(maze, route).isShortest).toBe(true);
});
