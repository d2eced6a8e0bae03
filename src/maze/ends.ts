import { MazeError } from '../core/errors.js';
import { distanceBetween, type Point, pointList, type Size, samePoint } from '../core/point.js';
import { finderErrors } from '../messages/en/finder.js';
import { mazeErrors } from '../messages/en/maze.js';
import { isMicromouse, pointOfPlace } from '../shapes/frame.js';
import { cornersOf } from '../shapes/staggered.js';
import { borderGaps, borderLength } from './border.js';
import { snapToPlace } from './given-points.js';
import { checkMaze, type EndSource, type Maze } from './maze.js';

/** The ends of a maze, in the coordinates of its frame. */
export interface Ends {
  readonly start: Point;
  readonly goals: readonly Point[];
  readonly startSource: EndSource;
  readonly goalSource: EndSource;
}

/** Points in the maze's own coordinates. For its marks, those are `startPoint` and `goalPoints`. */
export interface EndOptions {
  readonly from?: Point;
  readonly to?: Point | readonly Point[];
}

/** The ends as far as they are given or marked. There may be no start, and no goals. */
type KnownEnds = Omit<Ends, 'start'> & { readonly start: Point | undefined };

/** Where the ends go if nothing says otherwise. */
interface DefaultEnds {
  readonly first: Point;
  readonly last: Point;
  readonly source: EndSource;
}

const MOST_CANDIDATES_SHOWN = 12;

/**
 * Chooses each end: the point given; else the maze's mark; else one of the two openings in an otherwise
 * closed border, in reading order; else the top-left or bottom-right corner, inside a closed border.
 * A micromouse runs from 0,0 to the centre. In a picture or a robot's map, no end is guessed.
 */
export function findEnds(maze: Maze, options: EndOptions = {}): Ends {
  checkMaze(maze);
  const known = knownEnds(maze, options);
  if (maze.source?.unclearWalls) throw new MazeError('no-ends', maze.source.unclearWalls);
  const { start, goals, startSource, goalSource } = known;
  if (start && goals.length > 0) return { start, goals, startSource, goalSource };
  if (maze.source?.unclearEnds) throw new MazeError('no-ends', maze.source.unclearEnds);
  if (maze.frame.kind === 'pixels' || maze.frame.kind === 'metres') throw askForEnds(maze, known);
  return isMicromouse(maze.frame) ? withMicromouseEnds(maze, known) : withDefaultEnds(maze, known);
}

/** The one, two or four places in the middle of a maze. */
export function centreOf({ width, height }: Size): Point[] {
  const middles = (side: number): number[] => [...new Set([(side - 1) >> 1, side >> 1])];
  return middles(height).flatMap((y) => middles(width).map((x) => ({ x, y })));
}

function knownEnds(maze: Maze, { from, to }: EndOptions): KnownEnds {
  const start = from === undefined ? undefined : snapToPlace(maze, from, 'start');
  const goals = to === undefined ? undefined : pointList(to).map((goal) => snapToPlace(maze, goal, 'goal'));
  if (goals?.length === 0) throw new MazeError('invalid-point', finderErrors.noGoals());
  const marked = markedEnds(maze, start, goals?.[0]);
  return {
    start: start ?? marked.start,
    goals: goals ?? marked.goals,
    startSource: start ? 'given' : marked.startSource,
    goalSource: goals ? 'given' : marked.goalSource,
  };
}

/** Two openings in a picture have no order, so they change places if a given end stands on the other one. */
function markedEnds(maze: Maze, givenStart: Point | undefined, givenGoal: Point | undefined): KnownEnds {
  const { startPoint: start, goalPoints: goals } = maze;
  const [startSource, goalSource] = maze.source?.ends ?? ['mark', 'mark'];
  const marked = { start, goals, startSource, goalSource };
  if (startSource !== 'opening' || !start || goals.length !== 1) return marked;
  const reach = 2 * (maze.picture?.corridor ?? 0);
  const isAt = (given: Point | undefined, end: Point): boolean => !!given && distanceBetween(given, end) <= reach;
  if (!isAt(givenStart, goals[0]) && !isAt(givenGoal, start)) return marked;
  return { start: goals[0], goals: [start], startSource: goalSource, goalSource: startSource };
}

function withMicromouseEnds(maze: Maze, { start, goals, startSource, goalSource }: KnownEnds): Ends {
  return {
    start: start ?? { x: 0, y: 0 },
    goals: goals.length > 0 ? goals : centreOf(maze),
    startSource: start ? startSource : 'corner',
    goalSource: goals.length > 0 ? goalSource : 'centre',
  };
}

function withDefaultEnds(maze: Maze, known: KnownEnds): Ends {
  const { first, last, source } = defaultEnds(maze, known.start ? [known.start] : known.goals);
  // When the known end stands on the opening that is the default for the other, the two change places.
  const canSwap = source === 'opening';
  const isFirstTaken = canSwap && known.goals.some((goal) => samePoint(goal, first));
  const start = known.start ?? (isFirstTaken ? last : first);
  const startSource = known.start ? known.startSource : source;
  if (known.goals.length > 0) return { start, goals: known.goals, startSource, goalSource: known.goalSource };
  const isLastTaken = canSwap && samePoint(start, last);
  return { start, goals: [isLastTaken ? first : last], startSource, goalSource: source };
}

function defaultEnds(maze: Maze, known: readonly Point[]): DefaultEnds {
  const { grid, frame } = maze;
  if (frame.kind === 'staggered') {
    // The border of its grid is not the border of the map.
    const { min, max } = cornersOf(frame);
    return { first: min, last: max, source: 'corner' };
  }
  if (frame.kind === 'shaped') {
    const [first, last] = maze.geometry.usualEnds('corners');
    return { first, last, source: 'corner' };
  }
  const gaps = borderGaps(grid);
  const openCells = gaps.reduce((sum, gap) => sum + gap.length, 0);
  const cornersOpen = grid.isOpen(0, 0) && grid.isOpen(grid.width - 1, grid.height - 1);
  // Gaps wider than a cell count as doors only in a border that is nearly all wall.
  const areDoors = openCells === gaps.length || (!cornersOpen && openCells * 4 <= borderLength(grid));
  const doors = gaps.map((gap) => gap.middle).sort((a, b) => a.y - b.y || a.x - b.x);
  const [first, last = first] = doors.map((door) => maze.toPoint(door));
  if (areDoors && doors.length === 2) return { first, last, source: 'opening' };
  // With one end known, a single door is the other end, unless the known end is that door.
  const hasOneDoor = areDoors && doors.length === 1 && known.length > 0;
  if (hasOneDoor && !known.some((end) => samePoint(end, first))) return { first, last, source: 'opening' };
  return cornerEnds(maze, doors.length === 0 || hasOneDoor);
}

function cornerEnds(maze: Maze, isWalledIn: boolean): DefaultEnds {
  const { frame, width, height } = maze;
  const isBorderOfPlaces = maze.geometry.isPlace({ x: 0, y: 0 });
  const inset = isWalledIn && isBorderOfPlaces && Math.min(width, height) > 2 ? 1 : 0;
  return {
    first: pointOfPlace(frame, maze, { x: inset, y: inset }),
    last: pointOfPlace(frame, maze, { x: width - 1 - inset, y: height - 1 - inset }),
    source: 'corner',
  };
}

function askForEnds(maze: Maze, { start, goals }: KnownEnds): MazeError {
  const missing: ('from' | 'to')[] = [];
  if (!start) missing.push('from');
  if (goals.length === 0) missing.push('to');
  if (maze.frame.kind === 'metres') return new MazeError('no-ends', mazeErrors.robotMapNeedsEnds({ missing }));
  const candidates = maze.source?.candidates?.slice(0, MOST_CANDIDATES_SHOWN) ?? [];
  return new MazeError('no-ends', mazeErrors.pictureNeedsEnds({ missing, candidates }));
}
