import { MazeError, oneOf } from '../core/errors.js';
import type { MazePicture } from '../core/pixels.js';
import type { Point } from '../core/point.js';
import type { Maze } from '../maze/maze.js';
import { quote } from '../messages/values.js';
import type { Geometry } from '../shapes/geometry.js';
import { shapes } from '../shapes/shapes.js';
import type { Scene } from './scene.js';
import type { Box } from './shapes.js';

export interface PictureOptions extends Scene {
  /** By default a thin-wall maze gets `thin` walls, and any other `blocks`. */
  readonly style?: 'blocks' | 'thin';
  /** Pixels across a cell or, with thin walls, a room. By default it suits the maze. */
  readonly cellSize?: number;
}

const COMFORTABLE_SIDE = 900;
const LARGEST_AUTOMATIC_SIDE = 6000;
const MOST_NUMBERS = 250_000;

/** Where the cells of a maze lie in a picture. */
export class Layout {
  /** The width of a passage in pixels. */
  readonly passage: number;
  /** The width that routes and ends are drawn to suit. */
  readonly gauge: number;
  /** The picture to draw on, unless a style or a cell size asks for the grid. */
  readonly photo: MazePicture | undefined;
  readonly margin: number;
  /** The shape that the walls are drawn in, which a style can make another than the maze's own. */
  readonly walls: Geometry;
  private readonly maze: Maze;
  /** The width of the even rows and columns of the grid, which are the walls of a thin-wall drawing. */
  private readonly even: number;

  constructor(maze: Maze, options: PictureOptions) {
    this.walls = options.style == null ? maze.geometry : geometryInStyle(maze, options.style);
    if (options.numbers && maze.width * maze.height > MOST_NUMBERS) {
      throw new MazeError('too-large', 'step numbers fit in mazes of up to 250,000 cells; use a heat map instead');
    }
    const across = this.walls.extent;
    this.photo = options.style || options.cellSize || options.numbers ? undefined : maze.picture;
    const passage = this.photo
      ? Math.round(this.photo.pixels.width / maze.grid.width)
      : (options.cellSize ?? automaticSize(across, options));
    if (!Number.isInteger(passage) || passage < 1) {
      throw new MazeError(
        'invalid-option',
        `the cell size is a whole number of pixels from 1 up, not ${quote(passage)}`,
      );
    }
    this.maze = maze;
    this.passage = passage;
    this.even = this.walls.wallWidth(passage);
    // A robot is many cells wide.
    const isRobotMap = maze.source?.format === 'ros';
    this.gauge = this.photo?.corridor ?? passage * (isRobotMap ? Math.max(1, across / 60) : 1);
    this.margin = this.photo || (passage === 1 && maze.frame.kind === 'pixels') ? 0 : passage < 4 ? 4 : 16;
  }

  /** The pixel at which a row or column of the grid begins. */
  edge(index: number): number {
    return this.margin + ((index + 1) >> 1) * this.even + (index >> 1) * this.passage;
  }

  /** The middle of a point of the maze's frame. */
  centre(point: Point): Point {
    const { x, y } = this.maze.toCell(point);
    return { x: (this.edge(x) + this.edge(x + 1)) / 2, y: (this.edge(y) + this.edge(y + 1)) / 2 };
  }

  /** The pixels of `length` grid cells in a row. */
  cells(x: number, y: number, length: number, height: number = 1): Box {
    return [this.edge(x), this.edge(y), this.edge(x + length) - this.edge(x), this.edge(y + height) - this.edge(y)];
  }

  /** The pixels of `length` points of the frame in a row. A room takes in the doorways east and south of it. */
  places(x: number, y: number, length: number): Box {
    const cell = this.maze.toCell({ x, y });
    const scale = this.maze.geometry.movesPerStep;
    return this.cells(cell.x, cell.y, length * scale, scale);
  }
}

function geometryInStyle({ grid }: Maze, style: string): Geometry {
  const shape = oneOf('style', style, ['blocks', 'thin']) === 'thin' ? shapes.rooms : shapes.cells;
  const fault = shape.fault(grid);
  if (fault) throw new MazeError('unsupported', `this maze cannot be drawn with thin walls: ${fault.text}`);
  return shape.geometry(grid);
}

function automaticSize(across: number, { numbers, routes = [] }: Scene): number {
  const comfortable = Math.max(1, Math.min(48, Math.floor(COMFORTABLE_SIDE / across)));
  const forNumbers = numbers ? 8 + 7 * Math.max(2, String(numbers.farthest).length) : 0;
  const forRoutes = Math.min(routes.length > 1 ? 5 * routes.length : 4, Math.floor(LARGEST_AUTOMATIC_SIDE / across));
  return Math.max(comfortable, forNumbers, across > 1000 ? 0 : forRoutes);
}
