import { type Diagonal, type Ends, type Frame, findEnds, Grid, Maze, MazeError, type Point } from 'mazewright';

/**
 * The maze on the table, as plain data that a worker can be sent at the cost of a copy.
 * Points are grid cells, and arrays are indexed by `y * width + x`.
 */
export interface Plan {
  readonly title: string | undefined;
  readonly frame: Frame;
  /** The rule that the maze's file asked for. */
  readonly diagonal?: Diagonal;
  readonly width: number;
  readonly height: number;
  /** 1 for a wall. */
  readonly walls: Uint8Array;
  readonly costs: Float64Array | undefined;
  readonly start: Point;
  readonly goals: readonly Point[];
}

/** Every edit copies the grid, and every solver keeps a few arrays over it. */
const LONGEST_SQUARE_SIDE = 4097;

export function checkStudioSize(width: number, height: number): void {
  if (width * height <= LONGEST_SQUARE_SIDE ** 2) return;
  const limit = `the studio shows up to ${LONGEST_SQUARE_SIDE}² cells, and this maze has ${width}×${height}`;
  throw new MazeError('too-large', `${limit}; the command line takes larger ones`);
}

/** Where a maze does not say, the ends go to its openings or else near its corners, for the user to move. */
function endsOf(maze: Maze): Pick<Ends, 'start' | 'goals'> {
  if (!lacksEnds(maze)) return findEnds(maze);
  const walls = maze.grid.toFlat();
  const corners = [walls.indexOf(0), walls.lastIndexOf(0)].map((cell) =>
    maze.toPoint(pointAt(maze.grid, Math.max(0, cell))),
  );
  const [start = corners[0], goal = corners[1]] = maze.source?.candidates ?? [];
  return { start, goals: [goal] };
}

export function lacksEnds({ frame, start, goals }: Maze): boolean {
  return (frame.kind === 'pixels' || frame.kind === 'metres') && (!start || goals.length === 0);
}

const converters = new WeakMap<Frame, Maze>();

/** Converts between cells and the file's coordinates, unless those are simply columns and rows. */
export function converterOf(plan: Plan): Pick<Maze, 'toCell' | 'toPoint'> | undefined {
  const { frame, width, height, walls } = plan;
  if (frame.kind === 'rooms' ? !frame.yUp : frame.kind === 'cells' && !frame.origin) return undefined;
  const known = converters.get(frame)?.grid;
  if (known?.width !== width || known.height !== height) {
    converters.set(
      frame,
      new Maze(hasRooms(plan) ? Grid.fromFlat(width, height, walls) : new Grid(width, height), { frame }),
    );
  }
  return converters.get(frame);
}

export function planOf(maze: Maze): Plan {
  const { grid, frame, title } = maze;
  const { width, height } = grid;
  checkStudioSize(width, height);
  const costs = grid.weighted ? new Float64Array(width * height) : undefined;
  for (let cell = 0; costs && cell < costs.length; cell++) costs[cell] = grid.getCost(cell % width, (cell / width) | 0);
  const ends = endsOf(maze);
  const goals = ends.goals.map((goal) => maze.toCell(goal));
  return {
    title,
    frame,
    diagonal: maze.diagonal,
    width,
    height,
    walls: grid.toFlat(),
    costs,
    start: maze.toCell(ends.start),
    goals,
  };
}

export function mazeOf({ title, frame, diagonal, width, height, walls, costs, start, goals }: Plan): Maze {
  const grid = Grid.fromFlat(width, height, walls);
  for (let cell = 0; costs && cell < costs.length; cell++) grid.setCost(cell % width, (cell / width) | 0, costs[cell]);
  return new Maze(grid, { title, frame, diagonal, start, goals });
}

export function hasRooms({ frame }: Pick<Plan, 'frame'>): boolean {
  return frame.kind === 'rooms';
}

/** Cells from one place to the next, where a place is what users count: a cell or a room. */
export function pitchOf(plan: Plan): number {
  return hasRooms(plan) ? 2 : 1;
}

export function sizeInPlaces(plan: Plan): { width: number; height: number } {
  return { width: Math.floor(plan.width / pitchOf(plan)), height: Math.floor(plan.height / pitchOf(plan)) };
}

export function isPlace(plan: Plan, { x, y }: Point): boolean {
  return !hasRooms(plan) || (x & y & 1) === 1;
}

/** The column and row of the place at or beside a cell. */
export function placeAt(plan: Plan, { x, y }: Point): Point {
  const { width, height } = sizeInPlaces(plan);
  const along = (cell: number, count: number): number =>
    Math.max(0, Math.min(count - 1, Math.floor(cell / pitchOf(plan))));
  return { x: along(x, width), y: along(y, height) };
}

export function cellOfPlace(plan: Plan, { x, y }: Point): Point {
  return hasRooms(plan) ? { x: 2 * x + 1, y: 2 * y + 1 } : { x, y };
}

export function nameOfPlace(plan: Plan, cell: Point): string {
  const point = converterOf(plan)?.toPoint(cell);
  if (point) return `x ${point.x}, y ${point.y}`;
  const { x, y } = placeAt(plan, cell);
  return `row ${y}, column ${x}`;
}

export function contains({ width, height }: Plan, { x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

export function isOpen(plan: Plan, cell: Point): boolean {
  return contains(plan, cell) && plan.walls[cell.y * plan.width + cell.x] === 0;
}

export function pointAt({ width }: Pick<Plan, 'width'>, cell: number): Point {
  return { x: cell % width, y: Math.floor(cell / width) };
}

export function same(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

/** Whether a cell's index means the same in both. */
export function sameShape(a: Plan, b: Plan): boolean {
  return a.width === b.width && a.height === b.height && a.frame.kind === b.frame.kind;
}
