import { DX, DY, NORTH, turn } from '../core/directions.js';
import { MazeError } from '../core/errors.js';
import type { Grid } from '../core/grid.js';
import type { Point } from '../core/point.js';
import { findEnds } from '../maze/ends.js';
import { checkMaze, Maze } from '../maze/maze.js';
import { mouseErrors } from '../messages/en/mouse.js';
import { isMicromouse, MICROMOUSE_FRAME } from '../shapes/frame.js';
import { Stats } from './stats.js';

/** In eighths of a circle, to the left. */
const WALL_SENSORS = new Map(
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

function onlyDraws(name: string, words: readonly string[]): boolean {
  return DRAWINGS.get(name) === words.length || (name === 'setText' && words.length >= 2);
}

/** As in mms, a count that is left out is 1, and one that is no number is 0. */
function parseCount(word: string | undefined): number {
  if (word === undefined) return 1;
  return /^[+-]?\d{1,9}$/.test(word) ? Number(word) : 0;
}

/** The same rooms as a micromouse sees them: from 0,0 at the bottom left to the marked goals, or else the centre. */
export function asMouseMaze(maze: Maze, keepsGoals: boolean): Maze {
  checkMaze(maze);
  if (maze.frame.kind !== 'rooms') throw new MazeError('unsupported', mouseErrors.needsRooms());
  if (!maze.grid.isRegular) throw new MazeError('unsupported', mouseErrors.needsPlainRooms());
  const goals = keepsGoals && isMicromouse(maze.frame) ? maze.goals : [];
  return new Maze(maze.grid, { frame: MICROMOUSE_FRAME, goals });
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
    if (name === undefined || onlyDraws(name, words)) return '';
    if (words.length > 1) return undefined;
    const argument = words.at(0);
    const sensor = WALL_SENSORS.get(name);
    if (sensor !== undefined) return String(this.isWallWithin(turn(this.heading, sensor), parseCount(argument)));
    const halfSteps = HALF_STEPS.get(name);
    if (halfSteps !== undefined) return this.move(halfSteps * parseCount(argument));
    if (argument === undefined) return this.executeWithoutArgument(name);
    return name === 'getStat' ? this.stats.read(argument)?.toString() : undefined;
  }

  private executeWithoutArgument(name: string): string | undefined {
    const eighths = TURNS.get(name);
    if (eighths !== undefined) return this.turnBy(eighths);
    switch (name) {
      case 'ackReset':
        return this.reset();
      case 'wasReset':
        return 'false';
      case 'mazeWidth':
        return String(this.maze.width);
      case 'mazeHeight':
        return String(this.maze.height);
      default:
        return undefined;
    }
  }

  private turnBy(eighths: number): string {
    this.heading = turn(this.heading, eighths);
    this.stats.addTurn();
    return this.endMovement();
  }

  private reset(): string {
    this.x = 1;
    this.y = 1;
    this.heading = NORTH;
    this.stats.reset();
    return 'ack';
  }

  /** It always looks at least one half step ahead. */
  private isWallWithin(direction: number, halfSteps: number): boolean {
    const range = Math.max(1, halfSteps);
    return this.freeSteps(direction, range) < range;
  }

  /** How many half steps are free, up to `most`. An opening in the outer wall counts as wall. */
  private freeSteps(direction: number, most: number): number {
    const { grid } = this;
    let steps = 0;
    for (; steps < most; steps++) {
      const x = this.x + (steps + 1) * DX[direction];
      const y = this.y - (steps + 1) * DY[direction];
      const isOuterWall = x % (grid.width - 1) === 0 || y % (grid.height - 1) === 0;
      if (isOuterWall || !grid.isOpen(x, grid.height - 1 - y)) break;
    }
    return steps;
  }

  private move(halfSteps: number): string {
    const free = this.freeSteps(this.heading, halfSteps);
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
    else if (this.isAtStart) this.stats.abandonRun();
    return 'ack';
  }
}
