import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  explainRoute,
  findEnds,
  generateMaze,
  inspectMaze,
  parseMaze,
  solveMaze,
  solvers,
  stepMap,
} from '../../src/index.js';
import { fractions } from '../support/fractions.js';
import { errorOf, example, rowsOf } from '../support/maps.js';
import { leastTotals } from '../support/reference.js';

describe('the ends of a maze', () => {
  it.each([
    ['marks', '..S\nG..', '2,0 mark 0,1 mark'],
    ['two openings, in reading order', '#####\n#....\n....#\n#####', '4,1 opening 0,2 opening'],
    ['wide openings', '#..#####\n#......#\n#......#\n#####..#', '1,0 opening 6,3 opening'],
    ['corners', '...\n#.#\n...', '0,0 corner 2,2 corner'],
    ['inside a closed border', '#####\n#...#\n#...#\n#####', '1,1 corner 3,2 corner'],
    ['a start at one opening', '#.###\n#...#\n###S#', '3,2 mark 1,0 opening'],
    ['a start and a single way out', '#####\n#S..#\n###.#', '1,1 mark 3,2 opening'],
    ['rooms with no opening', '+--+--+\n|     |\n+--+--+', '0,0 corner 1,0 corner'],
  ])('%s', (_, text, expected) => {
    const { start, startSource, goals, goalSource } = findEnds(parseMaze(text));
    expect(`${start.x},${start.y} ${startSource} ${goals[0].x},${goals[0].y} ${goalSource}`).toBe(expected);
  });
});

describe('thin-wall mazes', () => {
  it.each(solvers)('$name answers in rooms', ({ name: algorithm, optimal }) => {
    const side = fc.integer({ min: 1, max: 7 });
    fc.assert(
      fc.property(side, side, fc.nat(), (width, height, seed) => {
        const maze = generateMaze({ width, height, seed });
        const random = fractions(seed);
        for (let y = 0; y < maze.grid.height; y++) {
          for (let x = 1 - (y % 2); x < maze.grid.width; x += 2) if (random() < 0.2) maze.grid.setWall(x, y, false);
        }
        const route = solveMaze(maze, { algorithm, seed });
        const rooms = [...route.path];
        expect([rooms[0], rooms.at(-1), route.cost]).toEqual([
          { x: 0, y: 0 },
          { x: width - 1, y: height - 1 },
          rooms.length - 1,
        ]);
        for (const [index, to] of rooms.slice(1).entries()) {
          const from = rooms[index];
          expect(Math.abs(to.x - from.x) + Math.abs(to.y - from.y)).toBe(1);
          expect(maze.grid.isOpen(from.x + to.x + 1, from.y + to.y + 1)).toBe(true);
        }
        const fewest = leastTotals({ rows: rowsOf(maze.grid) }, { x: 1, y: 1 })[2 * height - 1][2 * width - 1] / 2;
        if (optimal) expect([route.steps, stepMap(maze).at(width - 1, height - 1)]).toEqual([fewest, fewest]);
        if (optimal) expect(route.visited).toBeLessThanOrEqual(width * height);
      }),
      { numRuns: 60 },
    );
  });

  it('have no diagonal moves', () => {
    const maze = generateMaze({ width: 2, height: 2, seed: 1 });
    expect(errorOf(() => solveMaze(maze, { diagonal: 'always' })).code).toBe('unsupported');
  });
});

describe('explanations', () => {
  const explain = (maze, options) => explainRoute(maze, solveMaze(maze, options), options).join(' ');

  it.each([
    ['diagonals', example('eight.txt'), {}, /diagonal: 'always'/],
    ['0 and 1 swapped', parseMaze('1 0 1\n1 1 1'), {}, /wall: 0/],
    ['x and y swapped', parseMaze('S.#\n...\n..G'), { to: { x: 2, y: 0 } }, /did you mean 0,2/],
    ['a loop', example('island.txt'), { algorithm: 'track-left' }, /bug2/],
    ['costs left out', parseMaze('S9G', { legend: { 9: 9 } }), { algorithm: 'bfs' }, /cannot weigh/],
    ['nothing to add', parseMaze('S#G'), {}, /^$/],
  ])('%s', (_, maze, options, expected) => expect(explain(maze, options)).toMatch(expected));
});

it('inspection counts in the units of the frame', () => {
  expect(inspectMaze(example('steps.in'))).toMatchObject({
    open: 20,
    walls: 10,
    regions: 2,
    largestRegion: 18,
    solvable: true,
  });
  expect(inspectMaze(parseMaze('+--+--+\n|  |  |\n+--+--+'))).toMatchObject({
    open: 2,
    walls: 7,
    regions: 2,
    solvable: false,
  });
});
