import { MazeError } from './errors.js';
import type { Grid } from './grid.js';
import { checkMaze, type Maze } from './maze.js';
import { checkPoint, type Point, pointList, samePoint } from './point.js';

/** Why an end is where it is. */
export type EndSource = 'given' | 'mark' | 'opening' | 'corner';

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

/**
 * Chooses each end: the point given; else the maze's mark; else one of the two openings in an otherwise
 * closed border, in reading order; else the top-left or bottom-right corner, inside a closed border.
 */
export function findEnds(maze: Maze, { from, to }: EndOptions = {}): Ends {
  checkMaze(maze);
  if (from !== undefined) checkPoint(maze, from, 'start');
  const givenGoals = to === undefined ? undefined : pointList(to);
  if (givenGoals?.length === 0) throw new MazeError('invalid-point', 'the list of goals is empty');
  for (const goal of givenGoals ?? []) checkPoint(maze, goal, 'goal');

  let start = from ?? (maze.start && maze.toPoint(maze.start));
  let goals = givenGoals ?? maze.goals.map((goal) => maze.toPoint(goal));
  let startSource: EndSource = from ? 'given' : 'mark';
  let goalSource: EndSource = givenGoals ? 'given' : 'mark';
  if (start && goals.length > 0) return { start, goals, startSource, goalSource };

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
  const inset = maze.frame.kind === 'cells' && walledIn && Math.min(grid.width, grid.height) > 2 ? 1 : 0;
  return {
    first: { x: inset, y: inset },
    last: { x: maze.width - 1 - inset, y: maze.height - 1 - inset },
    source: 'corner',
  };
}

function borderLength({ width, height }: Grid): number {
  return width === 1 || height === 1 ? width * height : 2 * (width + height) - 4;
}

/** The cell at a place on the border, counted clockwise from the top left. */
function borderCell({ width, height }: Grid, place: number): Point {
  const right = width - 1;
  const bottom = height - 1;
  if (place <= right) return { x: place, y: 0 };
  if (place <= right + bottom) return { x: right, y: place - right };
  if (place <= 2 * right + bottom) return { x: 2 * right + bottom - place, y: bottom };
  return { x: 0, y: 2 * (right + bottom) - place };
}

/** The unbroken runs of open cells round the border. */
function borderGaps(grid: Grid): { middle: Point; length: number }[] {
  const count = borderLength(grid);
  const runs: { first: number; length: number }[] = [];
  for (let place = 0; place < count; place++) {
    const { x, y } = borderCell(grid, place);
    if (!grid.isOpen(x, y)) continue;
    const run = runs.at(-1);
    if (run && run.first + run.length === place) run.length++;
    else runs.push({ first: place, length: 1 });
  }
  const last = runs.at(-1);
  const isRing = grid.width > 1 && grid.height > 1;
  if (isRing && last && runs.length > 1 && runs[0].first === 0 && last.first + last.length === count) {
    last.length += runs[0].length;
    runs.shift();
  }
  return runs.map(({ first, length }) => ({
    middle: borderCell(grid, (first + ((length - 1) >> 1)) % count),
    length,
  }));
}
