import { DX, DY, NORTH, turn } from '../core/directions.js';
import { MazeError } from '../core/errors.js';
import type { Grid } from '../core/grid.js';
import type { Point } from '../core/point.js';
import { findEnds } from '../maze/ends.js';
import { checkMaze, Maze } from '../maze/maze.js';
import { Stats } from './stats.js';

/** In eighths of a circle, to the left. */
const LOOKS = new Map(
  Object.entries({
    wallFront: 0,
    wallFrontLeft: 1,
    wallLeft: 2,
    wallBackLeft: 3,
    wallBack: 4,
    wallBackRight: 5,
    wallRight: 6,
    wallFrontRight: 7,
  }),
);
const TURNS = new Map(
  Object.entries({ turnLeft: 2, turnLeft90: 2, turnLeft45: 1, turnRight: -2, turnRight90: -2, turnRight45: -1 }),
);
const HALF_STEPS = new Map(Object.entries({ moveForward: 2, moveForwardHalf: 1 }));
/** The commands that only draw, with the number of their arguments. */
const DRAWINGS = new Map(
  Object.entries({
    setWall: 3,
    clearWall: 3,
    setColor: 3,
    clearColor: 2,
    clearAllColor: 0,
    clearText: 2,
    clearAllText: 0,
  }),
);

/** The same rooms as a micromouse sees them: from 0,0 at the bottom left to the marked goals, or else the centre. */
export function asMouseMaze(maze: Maze, keepsGoals: boolean): Maze {
  checkMaze(maze);
  const { frame } = maze;
  if (frame.kind !== 'rooms') throw new MazeError('unsupported', 'a micromouse needs a maze of rooms with thin walls');
  return new Maze(maze.grid, { frame: { kind: 'rooms', yUp: true }, goals: keepsGoals && frame.yUp ? maze.goals : [] });
}

/** The mms simulator without its window. Half steps are the cells of the maze's grid, whose posts block as in mms. */
export class Simulator {
  readonly stats = new Stats();
  crashes = 0;
  /** The rooms that the mouse has been in, as `y * width + x`. */
  readonly explored = new Set<number>([0]);
  readonly goals: readonly Point[];
  private readonly maze: Maze;
  private readonly grid: Grid;
  /** In half steps from the bottom left corner. */
  private x = 1;
  private y = 1;
  private heading = NORTH;

  /** `maze` comes from `asMouseMaze`. */
  constructor(maze: Maze) {
    this.maze = maze;
    this.grid = maze.grid;
    this.goals = findEnds(maze).goals;
  }

  /** The reply to a line; '' if it needs none, and undefined if it is no command. */
  execute(line: string): string | undefined {
    const [name, ...words] = line.replaceAll('\r', '').split(' ').filter(Boolean);
    if (name === undefined || DRAWINGS.get(name) === words.length || (name === 'setText' && words.length >= 2))
      return '';
    const count = words.length === 0 ? 1 : /^[+-]?\d{1,9}$/.test(words[0]) ? Number(words[0]) : 0;
    const [look, halfSteps, eighths] = [LOOKS.get(name), HALF_STEPS.get(name), TURNS.get(name)];
    if (words.length <= 1 && look !== undefined)
      return String(this.freeSteps(turn(this.heading, look), count) < Math.max(1, count));
    if (words.length <= 1 && halfSteps !== undefined) return this.move(halfSteps * count);
    if (name === 'getStat' && words.length === 1) return this.stats.read(words[0])?.toString();
    if (words.length > 0) return undefined;
    if (eighths !== undefined) {
      this.heading = turn(this.heading, eighths);
      this.stats.addTurn();
      return this.endMovement();
    }
    if (name === 'ackReset') {
      [this.x, this.y, this.heading] = [1, 1, NORTH];
      this.stats.reset();
      return 'ack';
    }
    if (name === 'wasReset') return 'false';
    if (name === 'mazeWidth' || name === 'mazeHeight')
      return String(name === 'mazeWidth' ? this.maze.width : this.maze.height);
    return undefined;
  }

  /** How many half steps, of at least one and at most `most`, are free. An opening in the outer wall counts as wall. */
  private freeSteps(direction: number, most: number): number {
    const { grid } = this;
    let steps = 0;
    for (; steps < Math.max(1, most); steps++) {
      const [x, y] = [this.x + (steps + 1) * DX[direction], this.y - (steps + 1) * DY[direction]];
      if (x % (grid.width - 1) === 0 || y % (grid.height - 1) === 0 || !grid.isOpen(x, grid.height - 1 - y)) break;
    }
    return steps;
  }

  private move(halfSteps: number): string {
    const free = halfSteps < 1 ? 0 : this.freeSteps(this.heading, halfSteps);
    if (free > 0) {
      if (this.isAtStart) this.stats.startRun();
      this.stats.addDistance(halfSteps);
      for (let step = 0; step < free; step++) {
        this.x += DX[this.heading];
        this.y -= DY[this.heading];
        this.explored.add((this.y >> 1) * this.maze.width + (this.x >> 1));
      }
      this.endMovement();
    }
    if (free > 0 && free === halfSteps) return 'ack';
    this.crashes++;
    return 'crash';
  }

  private get isAtStart(): boolean {
    return this.x >> 1 === 0 && this.y >> 1 === 0;
  }

  private endMovement(): string {
    if (this.goals.some(({ x, y }) => x === this.x >> 1 && y === this.y >> 1)) this.stats.finishRun();
    else if (this.isAtStart) this.stats.dropRun();
    return 'ack';
  }
}
