import { MazeError } from './errors.js';
import { checkedFrame, type Frame, placeOfPoint, pointOfPlace } from './frame.js';
import { Grid } from './grid.js';
import { type Diagonal, Moves } from './moves.js';
import type { MazePicture } from './pixels.js';
import { checkPoint, type Point, showPoint } from './point.js';

/** Why an end is where it is. */
export type EndSource = 'given' | 'mark' | 'opening' | 'corner' | 'centre';

/** How a file was read. */
export interface MazeSource {
  /** A short name, such as `matrix`, `art` or `json`. */
  readonly format: string;
  /** The same for people, with details: "matrix, separated by commas, 1 is a wall". */
  readonly description: string;
  /** What the reader decided or left out, and a user should know. */
  readonly notes: readonly string[];
  /** In a 0/1 matrix, the digit that was taken for a wall. */
  readonly wall?: 0 | 1;
  /** In a picture, what the start and the goal were found by. */
  readonly ends?: readonly [start: EndSource, goal: EndSource];
  /** In a picture, the dots and openings, as points of the frame. */
  readonly candidates?: readonly Point[];
}

export interface MazeOptions {
  readonly frame?: Frame;
  readonly start?: Point;
  readonly goals?: readonly Point[];
  readonly title?: string;
  readonly diagonal?: Diagonal;
  readonly source?: MazeSource;
  readonly picture?: MazePicture;
}

/** A grid, its marked ends, and the frame that gives it the coordinates of its file. */
export class Maze {
  readonly grid: Grid;
  readonly frame: Frame;
  /** The marked start, as a cell of `grid`. */
  readonly start: Point | undefined;
  /** The marked goals, as cells of `grid`. */
  readonly goals: readonly Point[];
  readonly title: string | undefined;
  /** The rule that applies unless another is asked for. */
  readonly diagonal: Diagonal;
  readonly source: MazeSource | undefined;
  /** For a drawn maze, the picture that it was read from. */
  readonly picture: MazePicture | undefined;
  /** What the size and the steps count. */
  readonly unit: 'cells' | 'rooms' | 'pixels';
  readonly width: number;
  readonly height: number;

  constructor(grid: Grid, options: MazeOptions = {}) {
    const { frame = { kind: 'cells' }, start, goals = [], title, diagonal = 'never', source } = options;
    checkGrid(grid);
    this.grid = grid;
    this.frame = checkedFrame(frame);
    const inRooms = frame.kind === 'rooms';
    const fault = inRooms ? latticeFault(grid) : undefined;
    if (fault) throw new MazeError('invalid-grid', `this grid is no thin-wall maze: ${fault}`);
    this.width = inRooms ? grid.width >> 1 : grid.width;
    this.height = inRooms ? grid.height >> 1 : grid.height;
    this.start = start === undefined ? undefined : this.#checkedMark(start, 'start');
    this.goals = goals.map((goal) => this.#checkedMark(goal, 'goal'));
    this.title = title;
    this.diagonal = movesIn(this, diagonal).rule;
    this.source = source;
    this.picture = options.picture;
    this.unit = inRooms ? 'rooms' : frame.kind === 'pixels' && frame.scale === 1 ? 'pixels' : 'cells';
  }

  /** The grid cell at a point of the frame. */
  toCell(point: Point): Point {
    return this.cellOfPlace(placeOfPoint(this.frame, this, point));
  }

  /** The point of the frame at a grid cell. A cell between rooms gives a room that it touches. */
  toPoint(cell: Point): Point {
    return pointOfPlace(this.frame, this, this.placeOfCell(cell));
  }

  /** @internal */
  cellOfPlace({ x, y }: Point): Point {
    return this.frame.kind === 'rooms' ? { x: 2 * x + 1, y: 2 * y + 1 } : { x, y };
  }

  /** @internal */
  placeOfCell({ x, y }: Point): Point {
    if (this.frame.kind !== 'rooms') return { x, y };
    return { x: Math.min(x >> 1, this.width - 1), y: Math.min(y >> 1, this.height - 1) };
  }

  #checkedMark(cell: Point, role: string): Point {
    checkPoint(this.grid, cell, role);
    if (this.frame.kind === 'rooms' && (cell.x & cell.y & 1) === 0) {
      const mend = 'the cell of a room has odd x and y';
      throw new MazeError('invalid-point', `the ${role} ${showPoint(cell)} lies between rooms; ${mend}`);
    }
    return { x: cell.x, y: cell.y };
  }
}

export function checkGrid(grid: Grid): void {
  if (grid instanceof Grid) return;
  throw new MazeError('invalid-grid', 'expected a Grid; make one with Grid.from(rows), or pass maze.grid');
}

export function checkMaze(maze: Maze): void {
  if (maze instanceof Maze) return;
  throw new MazeError('invalid-grid', 'expected a Maze; make one with parseMaze(text) or new Maze(grid)');
}

/** Says why a grid cannot be seen as rooms with thin walls, if it cannot. */
export function latticeFault(grid: Grid): string | undefined {
  const { width, height, open } = grid;
  if (width < 3 || height < 3 || width % 2 === 0 || height % 2 === 0) {
    return `its sides must be odd and at least 3, not ${width}×${height}`;
  }
  for (let y = 0; y < height; y += 2) {
    for (let x = 0; x < width; x += 2) {
      if (open[grid.cellAt(x, y)] === 1) return `the corner between rooms at ${x},${y} must be a wall`;
    }
  }
  return undefined;
}

/** The moves allowed in a maze under the rule asked for. */
export function movesIn(maze: Maze, diagonal: Diagonal = maze.diagonal): Moves {
  const moves = new Moves(maze.grid, diagonal);
  if (maze.frame.kind !== 'rooms' || diagonal === 'never') return moves;
  throw new MazeError('unsupported', 'a thin-wall maze has no diagonal moves; leave out --diagonal');
}
