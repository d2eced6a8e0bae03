import { Grid } from '../core/grid.js';
import { type EndSource, Maze } from '../core/maze.js';
import { type Point, pointList, showPoint } from '../core/point.js';
import type { Route } from '../core/route.js';
import { type Ends, findEnds, isOffPassage } from '../search/ends.js';
import { doubtsAbout } from './doubts.js';
import { type SolveMazeOptions, solveMaze } from './maze-search.js';
import { solvers } from './solvers.js';

/**
 * Says, a sentence each, what a user should know about the answer that `solveMaze` gave for these
 * options: why there is no route and what would give one, or what the solver left out of account.
 */
export function explainRoute(maze: Maze, route: Route, options: SolveMazeOptions = {}): string[] {
  const ends = findEnds(maze, options);
  const sentences = (route.status === 'found' ? caveats : diagnoses)(maze, route, ends, options);
  const given = [options.from, ...pointList(options.to ?? [])];
  const moved = [ends.start, ...ends.goals].map((end, index) => {
    const point = given[index];
    if (!point || !isOffPassage(maze, point)) return undefined;
    return `${showPoint(point)} is not in a passage, so the ${index === 0 ? 'start' : 'goal'} was moved to ${showPoint(end)}.`;
  });
  return [...moved, ...sentences, ...doubtsAbout(maze, ends)].filter((sentence) => sentence !== undefined);
}

type Sentences = (string | undefined)[];

function caveats(maze: Maze, route: Route, ends: Ends, options: SolveMazeOptions): Sentences {
  const walled = (options.within ? [] : ends.goals).filter((goal) => !isOpen(maze, goal));
  const solver = solvers.find(({ name }) => name === (options.algorithm ?? 'auto'));
  const ignoresCosts = maze.grid.weighted && !maze.picture && solver?.optimal !== 'cost';
  return [
    walled.length > 0 ? `Goals on a wall were left out: ${walled.slice(0, 5).map(showPoint).join(' ')}.` : undefined,
    ignoresCosts ? `${route.algorithm} cannot weigh cell costs; --algorithm auto finds the cheapest route.` : undefined,
  ];
}

function diagnoses(maze: Maze, route: Route, ends: Ends, options: SolveMazeOptions): Sentences {
  const { unitSize = 1, maxCost } = options;
  if (unitSize > 1 && route.status === 'blocked' && statusOf(maze, { ...options, unitSize: 1 }) !== 'blocked') {
    const role = statusOf(maze, { ...options, to: ends.start }) === 'blocked' ? 'start' : 'goal';
    const point = showPoint(role === 'start' ? ends.start : route.goal);
    return [`A unit of ${unitSize}×${unitSize} cells does not fit with its top-left cell at the ${role} ${point}.`];
  }
  if (maxCost !== undefined && route.status !== 'blocked') {
    const { status, cost } = solveMaze(maze, { ...options, maxCost: undefined, nearest: false, trace: undefined });
    if (status === 'found')
      return [`The cheapest route costs ${Number(cost?.toPrecision(8))}, which is over the limit.`];
  }
  if (route.status === 'partial') return [];
  if (unitSize > 1 && hasRoute(maze, { ...options, unitSize: 1 }))
    return ['A route exists, but it is too narrow for this unit.'];
  if (route.status === 'blocked') {
    const blocked = isOpen(maze, ends.start)
      ? onWall(maze, 'goal', ends.goals[0], ends.goalSource)
      : onWall(maze, 'start', ends.start, ends.startSource);
    return [blocked, flippedHint(maze, options, true)];
  }
  if (route.status === 'looped' && hasRoute(maze, options)) {
    return ['A route exists, but not along the wall that was followed; --algorithm bug2 finds one.'];
  }
  const needsDiagonals =
    maze.frame.kind !== 'rooms' &&
    !maze.picture &&
    options.diagonal !== 'always' &&
    hasRoute(maze, { ...options, diagonal: 'always' });
  return [
    route.status === 'looped' ? 'A full search finds no route either.' : undefined,
    needsDiagonals ? 'A route exists if moves may pass diagonally between walls: try --diagonal always.' : undefined,
    flippedHint(maze, options, false),
  ];
}

function onWall(maze: Maze, role: 'start' | 'goal', point: Point, source: EndSource): string {
  const flag = role === 'start' ? '--from' : '--to';
  if (source === 'corner') {
    return `No ${role} is marked, and the corner ${showPoint(point)} is a wall; choose an open cell with ${flag} X,Y.`;
  }
  if (maze.frame.kind === 'metres') {
    return `The ${role} ${showPoint(point)} is occupied, unknown or within --radius of an obstacle; inspect -o map.png shows the free space.`;
  }
  const swapped = { x: point.y, y: point.x };
  const mend =
    source === 'given' && isOpen(maze, swapped)
      ? `. x is the column and y the row: did you mean ${showPoint(swapped)}?`
      : `; choose an open cell with ${flag} X,Y.`;
  return `The ${role} ${showPoint(point)} is on a wall${mend}`;
}

/** Suggests the other reading of a 0/1 matrix, if that gives a route or at least frees blocked ends. */
function flippedHint(maze: Maze, options: SolveMazeOptions, isBlocked: boolean): string | undefined {
  const wall = maze.source?.wall;
  if (wall === undefined) return undefined;
  const { grid, start, goals } = maze;
  const walls = grid.toFlat();
  for (let cell = 0; cell < walls.length; cell++) walls[cell] ^= 1;
  const flipped = Grid.fromFlat(grid.width, grid.height, walls);
  for (const { x, y } of start ? [start, ...goals] : goals) flipped.setWall(x, y, false);
  const status = statusOf(new Maze(flipped, { start, goals }), options);
  const mend = `If ${wall} is a passage in this file, use --wall ${1 - wall}`;
  if (status === 'found') return `${mend}: there is a route then.`;
  return isBlocked && status !== 'blocked' ? `${mend}.` : undefined;
}

function statusOf(maze: Maze, { from, to, diagonal, unitSize, within }: SolveMazeOptions): Route['status'] {
  return solveMaze(maze, { from, to, diagonal, unitSize, within, algorithm: 'bfs' }).status;
}

function hasRoute(maze: Maze, options: SolveMazeOptions): boolean {
  return statusOf(maze, options) === 'found';
}

function isOpen(maze: Maze, point: Point): boolean {
  const { x, y } = maze.toCell(point);
  return maze.grid.isOpen(x, y);
}
