import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatMoves, Grid, Maze, parseMaze, searchTable, solve, solveMaze } from '../../src/index.js';
import { errorOf, example } from '../support/maps.js';
import {
  exercises,
  makeExercise,
  movesInOrder,
  queueRows,
  shuffledDirections,
  stackRows,
} from '../support/reference-exercises.js';
import { keyOf } from '../support/reference-moves.js';

const forExercises = (check) =>
  fc.assert(
    fc.property(exercises, (recipe) => {
      const exercise = makeExercise(recipe, 6);
      check(exercise, shuffledDirections(exercise.pick));
    }),
  );

/** Tries routes of 0, 1, 2… steps, each length in dictionary order, and returns the first that reaches a goal. */
function firstShortestRoute(exercise, order) {
  const failed = new Set();
  function extend(places, stepsLeft) {
    const last = places.at(-1);
    if (stepsLeft === 0) return exercise.isGoal(last) && places;
    if (failed.has(`${keyOf(last)} ${stepsLeft}`)) return false;
    for (const { to } of movesInOrder(exercise, last, order)) {
      const route = extend([...places, to], stepsLeft - 1);
      if (route) return route;
    }
    failed.add(`${keyOf(last)} ${stepsLeft}`);
    return false;
  }
  for (let steps = 0; steps < 36; steps++) {
    const route = extend([exercise.from], steps);
    if (route) return route;
  }
  return [];
}

describe('an order of moves', () => {
  it('makes bfs give the first shortest route in that order', () => {
    forExercises((exercise, order) => {
      const { path } = solveMaze(exercise.maze, { ...exercise.options, algorithm: 'bfs', order });
      expect([...path]).toEqual(firstShortestRoute(exercise, order));
    });
  });

  it('makes dfs give the route of the recursive search', () => {
    forExercises((exercise, order) => {
      const { path } = solveMaze(exercise.maze, { ...exercise.options, algorithm: 'dfs', order });
      expect([...path]).toEqual(stackRows(exercise, order).at(-1).contents);
    });
  });

  const square = new Maze(new Grid(3, 3));
  const movesIn = (order, options) => formatMoves(solveMaze(square, { algorithm: 'dfs', order, ...options }).path);

  it.each([
    'DLRU',
    'dlru',
    'D, L, R, U',
    'SWEN',
    '下左右上',
    'down left right up',
    'D<L<R<U',
    ['south', 'west', 'east', 'north'],
  ])('may be written as %j', (order) => expect(movesIn(order)).toBe('DDRR'));

  it('tries the diagonals last, unless it names them', () => {
    expect(movesIn('DLRU', { diagonal: 'always' })).toBe('DDRR');
    expect(movesIn('SE,E,S,W,N', { diagonal: 'always' })).toBe('SE SE');
  });

  it('works on a bare grid', () => {
    const route = solve(square.grid, { x: 0, y: 0 }, { x: 2, y: 2 }, { algorithm: 'bfs', order: 'ruld' });
    expect(formatMoves(route.path)).toBe('RRDD');
  });

  it.each(['', 'DR', 'DLRUD', 'DLRX', 'DLRU*', 'NE,SE,SW,NW', null, 7, ['south'], ['D', 'L', 'R', 'U']])(
    'is not %j',
    (order) => {
      expect(errorOf(() => movesIn(order)).detail.id).toBe('finder.badOrder');
    },
  );

  it.each(['auto', 'astar', 'random-dfs', 'track-left'])('is refused by %s', (algorithm) => {
    expect(errorOf(() => movesIn('DLRU', { algorithm })).message).toContain('bfs or dfs');
  });
});

describe('the table of a search', () => {
  const USUAL = {
    bfs: ['north', 'west', 'south', 'east', 'north-west', 'south-west', 'south-east', 'north-east'],
    dfs: ['east', 'south-east', 'south', 'south-west', 'west', 'north-west', 'north', 'north-east'],
  };

  it.each([
    ['bfs', 'queue', queueRows],
    ['dfs', 'stack', stackRows],
  ])('has the rows of the textbook for %s', (algorithm, structure, rowsOf) => {
    forExercises((exercise, shuffled) => {
      for (const order of [shuffled, undefined]) {
        const rows = rowsOf(exercise, order ?? USUAL[algorithm]);
        const table = searchTable(exercise.maze, { ...exercise.options, algorithm, order });
        expect(table).toEqual({ structure, rows, truncated: false });
      }
    });
  });

  it('ends with the route of random-dfs for the same seed', () => {
    const [maze, options] = [example('courtyard.txt'), { algorithm: 'random-dfs', seed: 7 }];
    expect(searchTable(maze, options).rows.at(-1).contents).toEqual([...solveMaze(maze, options).path]);
  });

  it('stops at its limit, and says so only if there is more', () => {
    const maze = parseMaze('S..G');
    expect([4, 5].map((limit) => searchTable(maze, { limit }).truncated)).toEqual([true, false]);
    expect(searchTable(new Maze(new Grid(500, 500))).rows).toHaveLength(500);
  });

  it('refuses a solver that has neither a queue nor a stack', () => {
    expect(errorOf(() => searchTable(parseMaze('S.G'), { algorithm: 'bug2' })).code).toBe('invalid-option');
  });
});
