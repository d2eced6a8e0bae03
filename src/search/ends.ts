import { MazeError } from '../core/errors.js';
import { isPlain, placeOfPoint, pointOfPlace } from '../core/frame.js';
import { checkMaze, type EndSource, type Maze } from '../core/maze.js';
import { OUTSIDE } from '../core/pixels.js';
import { checkPoint, isInside, type Point, pointList, samePoint, showPoint } from '../core/point.js';
import { nearestCells } from './approach.js';
import { borderGaps, borderLength } from './border.js';

/** The ends of a maze, in the coordinates of its frame. */
export interface Ends {
  readonly start: Point;
  readonly goals: readonly Point[];
  readonly startSource: EndSource;
  readonly goalSource: EndSource;
}

export interface EndOptions {
  readonly from?: Point;
  readonly to?: Point | readonly Point[];
}

const MOST_CANDIDATES_SHOWN = 12;

/**
 * Chooses each end: the point given; else the maze's mark; else one of the two openings in an otherwise
 * closed border, in reading order; else the top-left or bottom-right corner, inside a closed border.
 * A micromouse runs from 0,0 to the centre. In a picture or a robot's map, no end is guessed.
 */
export function findEnds(maze: Maze, { from, to }: EndOptions = {}): Ends {
  checkMaze(maze);
  const givenStart = from === undefined ? undefined : settled(maze, from, 'start');
  const givenGoals = to === undefined ? undefined : pointList(to).map((goal) => settled(maze, goal, 'goal'));
  if (givenGoals?.length === 0) throw new MazeError('invalid-point', 'the list of goals is empty');

  let start = givenStart ?? (maze.start && maze.toPoint(maze.start));
  let goals = givenGoals ?? maze.goals.map((goal) => maze.toPoint(goal));
  let [startSource, goalSource] = maze.source?.ends ?? ['mark', 'mark'];
  // The two ends found in a picture have no order, so one that is given takes the place of the nearer.
  if (maze.source?.ends?.[0] === 'opening' && maze.start && maze.goals.length === 1 && !givenStart !== !givenGoals) {
    const [first, last] = [maze.start, maze.goals[0]].map((cell) => maze.toPoint(cell));
    const isAt = (point: Point, end: Point): boolean =>
      Math.hypot(point.x - end.x, point.y - end.y) <= 2 * (maze.picture?.corridor ?? 0);
    if (givenStart && isAt(givenStart, last)) [goals, goalSource] = [[first], startSource];
    if (givenGoals && isAt(givenGoals[0], first)) [start, startSource] = [last, goalSource];
  }
  if (givenStart) startSource = 'given';
  if (givenGoals) goalSource = 'given';
  if (start && goals.length > 0) return { start, goals, startSource, goalSource };

  const { frame } = maze;
  if (frame.kind === 'pixels' || frame.kind === 'metres') throw askForEnds(maze, !start, goals.length === 0);
  if (frame.kind === 'rooms' && frame.yUp) {
    const middles = (side: number): number[] => [...new Set([(side - 1) >> 1, side >> 1])];
    const centre = middles(maze.height).flatMap((y) => middles(maze.width).map((x) => ({ x, y })));
    return {
      start: start ?? { x: 0, y: 0 },
      goals: goals.length > 0 ? goals : centre,
      startSource: start ? startSource : 'corner',
      goalSource: goals.length > 0 ? goalSource : 'centre',
    };
  }

  const { first, last, source } = unmarkedEnds(maze, start ? [start] : goals);
  // When the known end stands on the default for the other, the two defaults change places.
  if (!start) {
    const swap = goals.some((goal) => samePoint(goal, first)) && source === 'opening';
    start = swap ? last : first;
    startSource = source;
  }
  if (goals.length === 0) {
    goals = [samePoint(start, last) && source === 'opening' ? first : last];
    goalSource = source;
  }
  return { start, goals, startSource, goalSource };
}

function unmarkedEnds(maze: Maze, known: readonly Point[]): { first: Point; last: Point; source: EndSource } {
  const { grid } = maze;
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
  const walledIn = doors.length === 0 || hasOneDoor;
  const inset = maze.frame.kind !== 'rooms' && walledIn && Math.min(grid.width, grid.height) > 2 ? 1 : 0;
  return {
    first: pointOfPlace(maze.frame, maze, { x: inset, y: inset }),
    last: pointOfPlace(maze.frame, maze, { x: maze.width - 1 - inset, y: maze.height - 1 - inset }),
    source: 'corner',
  };
}

function askForEnds(maze: Maze, lacksStart: boolean, lacksGoal: boolean): MazeError {
  const flags = [lacksStart && '--from X,Y', lacksGoal && '--to X,Y'].filter(Boolean).join(' and ');
  if (maze.frame.kind === 'metres')
    return new MazeError('no-ends', `a robot's map marks no ends; give ${flags} in metres`);
  const candidates = maze.source?.candidates ?? [];
  const shown = candidates.slice(0, MOST_CANDIDATES_SHOWN).map(showPoint).join(' ');
  const found =
    candidates.length > 0
      ? `Dots and openings are at ${shown}`
      : 'It has no coloured dot, and no opening in its outline';
  return new MazeError('no-ends', `cannot tell where this maze starts and ends; give ${flags} in pixels.\n${found}.`);
}

/** A given point, checked, as the point of the place that it falls in. In a picture that place is a passage. */
function settled(maze: Maze, point: Point, role: string): Point {
  const { frame, grid, picture } = maze;
  const isNumeric = Number.isFinite(point?.x) && Number.isFinite(point.y);
  const place = isNumeric && !isPlain(frame) ? placeOfPoint(frame, maze, point) : point;
  if (!isInside(maze, place?.x, place?.y)) {
    if (place === point || ![place.x, place.y].every(Number.isInteger)) checkPoint(maze, point, role);
    const corners = [0, maze.width - 1].flatMap((x) =>
      [0, maze.height - 1].map((y) => pointOfPlace(frame, maze, { x, y })),
    );
    const span = (axis: 'x' | 'y'): string =>
      `${Math.min(...corners.map((each) => each[axis]))} to ${Math.max(...corners.map((each) => each[axis]))}`;
    throw new MazeError(
      'outside-grid',
      `the ${role} ${showPoint(point)} is outside the maze, where x runs from ${span('x')} and y from ${span('y')}`,
    );
  }
  if (frame.kind !== 'pixels' || grid.isOpen(place.x, place.y)) return pointOfPlace(frame, maze, place);
  // From the margin, the nearest passage may lie behind the outer wall, when an opening close by was meant.
  const distanceTo = (other: Point): number => Math.hypot(other.x - point.x, other.y - point.y);
  const [opening] = (maze.source?.candidates ?? []).toSorted((a, b) => distanceTo(a) - distanceTo(b));
  if (
    opening &&
    picture?.readings[place.y * grid.width + place.x] === OUTSIDE &&
    distanceTo(opening) < 4 * picture.corridor
  )
    return opening;
  const [nearest] = nearestCells(grid, [place], 1, () => true);
  return nearest === undefined ? point : maze.toPoint(grid.pointAt(nearest));
}

/** Whether a point of a picture lies on what was taken for wall or margin. */
export function isOffPassage(maze: Maze, point: Point): boolean {
  const { x, y } = maze.toCell(point);
  return maze.frame.kind === 'pixels' && !maze.grid.isOpen(x, y);
}
