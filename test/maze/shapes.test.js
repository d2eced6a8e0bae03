import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { diagnoseRoute, formatMessage, generateMaze, solveMaze } from '../../src/index.js';
import { errorOf } from '../support/maps.js';
import { doorsOf, keyOf, mazesOf, SHAPES, stepsFrom } from '../support/shapes.js';

const RUNS = { numRuns: 60 };

function expectWalk(doors, path, from, to) {
  const rooms = [...path].map(keyOf);
  expect([rooms[0], rooms.at(-1)]).toEqual([keyOf(from), keyOf(to)]);
  expect(rooms.slice(1).filter((room, step) => !doors.get(rooms[step]).includes(room))).toEqual([]);
}

/** Checks a solver between two rooms chosen at random. */
function forRoutes(mazes, algorithm, check) {
  fc.assert(
    fc.property(mazes, fc.nat(), fc.nat(), (maze, first, second) => {
      const doors = doorsOf(maze);
      const rooms = [...doors.keys()].map((key) => key.split(',').map(Number)).map(([x, y]) => ({ x, y }));
      const [from, to] = [first, second].map((index) => rooms[index % rooms.length]);
      const route = solveMaze(maze, { algorithm, from, to });
      expect(route.status).toBe('found');
      expectWalk(doors, route.path, from, to);
      if (route.walk) expectWalk(doors, route.walk, from, to);
      check?.(route, stepsFrom(doors, from).get(keyOf(to)), doors);
    }),
    RUNS,
  );
}

describe.each(SHAPES)('in %s rooms', (shape) => {
  const braided = mazesOf(shape, { braid: fc.constantFrom(0, 0.5, 1) });

  it.each(['auto', 'bfs', 'dijkstra', 'astar'])('%s finds a shortest route', (algorithm) => {
    forRoutes(braided, algorithm, (route, least) => expect([route.steps, route.cost]).toEqual([least, least]));
  });

  it.each(['dfs', 'greedy', 'tremaux'])('%s finds a route', (algorithm) => forRoutes(braided, algorithm));

  it.each(['track-left', 'track-right'])('%s solves a perfect maze, through no door more than twice', (algorithm) => {
    forRoutes(mazesOf(shape), algorithm, (route, _, doors) => {
      expect((route.walk ?? route.path).length).toBeLessThanOrEqual(2 * doors.size);
    });
  });

  it.each(['bfs', 'astar', 'track-left', 'tremaux'])('%s stops when the goal is walled in', (algorithm) => {
    const maze = generateMaze({ shape, width: 5, height: 5, seed: 1 });
    const goal = keyOf(maze.goals[0]);
    for (const { from, to } of maze.grid.links)
      if ([from, to].map(keyOf).includes(goal)) maze.grid.removeLink(from, to);
    expect(solveMaze(maze, { algorithm }).steps).toBeNull();
  });

  it.each([{ algorithm: 'jps' }, { algorithm: 'bug2' }, { smooth: true }, { order: 'DLRU' }])(
    'refuses %o',
    (options) => {
      const maze = generateMaze({ shape, width: 3, height: 3, seed: 1 });
      expect(errorOf(() => solveMaze(maze, options)).message).toMatch(/needs squares/);
    },
  );
});

it.each([
  ['track-left', '1,2'],
  ['track-right', '15,2'],
])('%s sets off round a ring with the outer wall on that hand', (algorithm, second) => {
  const maze = generateMaze({ shape: 'circle', width: 3, height: 3, seed: 1 });
  const cellOf = (x) => ({ x: 2 * (x % 16) + 1, y: 5 });
  for (let x = 0; x < 16; x++) maze.grid.addLink(cellOf(x), cellOf(x + 1));
  const route = solveMaze(maze, { algorithm, to: { x: 8, y: 2 } });
  expect([keyOf(route.path.at(1)), route.steps]).toEqual([second, 8]);
});

it('advises a solver that works on the shape when a tracker goes in circles', () => {
  const maze = generateMaze({ shape: 'weave', width: 16, height: 11, seed: 1, braid: 0.5 });
  const options = { algorithm: 'track-left' };
  const [hint] = diagnoseRoute(maze, solveMaze(maze, options), options);
  expect(formatMessage(hint)).toContain('tremaux');
});
