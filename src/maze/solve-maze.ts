import type { Engine } from '../core/engine.js';
import { MazeError } from '../core/errors.js';
import { MAX_COST } from '../core/limits.js';
import { isPlace } from '../core/places.js';
import type { Point } from '../core/point.js';
import type { Route } from '../core/route.js';
import { SearchContext } from '../finder/context.js';
import type { FindOptions, SolveOptions } from '../finder/options.js';
import { finiteCost, makeQuery } from '../finder/query.js';
import { type Search, SlicedSearch } from '../finder/sliced-search.js';
import { listed } from '../finder/surcharge.js';
import { mazeErrors } from '../messages/en/maze.js';
import { isPlain, placeOfPoint, pointOfPlace, unitLength } from '../shapes/frame.js';
import { type EndOptions, type Ends, findEnds } from './ends.js';
import { FramedPath } from './framed-path.js';
import { checkedPlace } from './given-points.js';
import { checkedDiagonal, type Maze } from './maze.js';
import { spelledOut } from './move-words.js';
import { checkOptionsForShape, solversForShape } from './shaped-solvers.js';

export interface SolveMazeOptions extends EndOptions, Omit<SolveOptions, 'onMove'> {}

/** Searches one maze any number of times. Points and lengths, in and out, are those of its frame. */
export class MazeFinder {
  readonly maze: Maze;
  private readonly context: SearchContext;
  private readonly options: FindOptions;

  constructor(maze: Maze, options: SolveMazeOptions) {
    const { grid, geometry, frame } = maze;
    const { unitSize = 1, within, maxCost, avoid, penalty } = options;
    if (!geometry.allowsLargeUnits && unitSize !== 1) throw new MazeError('unsupported', mazeErrors.noLargeUnits());
    checkLinkEnds(maze);
    checkOptionsForShape(maze, options);
    this.maze = maze;
    this.context = new SearchContext(grid, { diagonal: checkedDiagonal(maze, options.diagonal), unitSize }, geometry);
    this.context.standIns = solversForShape(maze);
    // A search measures distances in places, and costs in moves on the grid.
    this.options = {
      ...options,
      within: convertLength(within, (length) => length / unitLength(frame)),
      maxCost: convertLength(maxCost, (length) => (length / unitLength(frame)) * geometry.movesPerStep),
      avoid: avoid && listed(avoid).map((point) => checkedPlace(maze, point, '`avoid` entry')),
      penalty: typeof penalty === 'function' ? penaltyOfPlaces(maze, penalty) : penalty,
      order: spelledOut(options.order),
      onMove: undefined,
    };
  }

  prepare(): void {
    this.context.prepare();
  }

  /** The ends come from `findEnds`. */
  createSearch({ start, goals }: Ends): Search {
    const { maze, context, options } = this;
    const toPlace = (point: Point): Point => placeOfPoint(maze.frame, maze, point);
    const query = makeQuery(context, toPlace(start), goals.map(toPlace), options);
    return new SlicedSearch(context, query, (route, engine) => routeInFrame(maze, route, engine));
  }
}

/** Links can be added to a grid at any time, so the maze could not check them when it was made. */
export function checkLinkEnds(maze: Maze): void {
  const { grid, geometry } = maze;
  for (const { entry, exit, link } of grid.passages?.allLinks ?? []) {
    if (isPlace(geometry, entry) && isPlace(geometry, exit)) continue;
    const point = isPlace(geometry, entry) ? link.to : link.from;
    throw new MazeError('invalid-grid', mazeErrors.linkBetweenRooms({ point }));
  }
}

/** What is no length is left as it is, so that the query refuses it in the caller's own figures. */
function convertLength(length: number | undefined, convert: (length: number) => number): number | undefined {
  return typeof length === 'number' && length > 0 ? convert(length) : length;
}

function penaltyOfPlaces(maze: Maze, penalty: (x: number, y: number) => number): typeof penalty {
  return (x, y) => {
    const point = pointOfPlace(maze.frame, maze, { x, y });
    // One that is over the limit stays as it is, to be refused, since dividing could make it infinite.
    const toPlaces = (length: number): number => (length > MAX_COST ? length : length / unitLength(maze.frame));
    return convertLength(penalty(point.x, point.y), toPlaces) as number;
  };
}

function routeInFrame(maze: Maze, overCells: Route, engine: Engine): Route {
  const { frame, geometry } = maze;
  const route = geometry.routeInPlaces(overCells, engine.hasVisited?.bind(engine));
  if (isPlain(frame)) return route;
  const toPoint = (place: Point): Point => pointOfPlace(frame, maze, place);
  const converted = {
    start: toPoint(route.start),
    goal: toPoint(route.goal),
    path: new FramedPath(route.path, toPoint),
    ...(route.walk && { walk: new FramedPath(route.walk, toPoint) }),
    ...(route.smoothed && { smoothed: route.smoothed.map(toPoint) }),
  };
  if (route.cost === null) return { ...route, ...converted };
  return { ...route, ...converted, cost: finiteCost(route.cost * unitLength(frame)) };
}

/** Sets up a search on a maze, to be run in slices. It takes what `solveMaze` takes. */
export function createMazeSearch(maze: Maze, options: SolveMazeOptions = {}): Search {
  const ends = findEnds(maze, options);
  return new MazeFinder(maze, options).createSearch(ends);
}

/** Solves a maze between the ends that `findEnds` chooses. Points in and out are in the maze's frame. */
export function solveMaze(maze: Maze, options: SolveMazeOptions = {}): Route {
  return createMazeSearch(maze, options).run();
}
