import { type Direction, DX, DY, directionNamed, directionNames, isDiagonal } from '../core/directions.js';
import { MazeError, oneOf, quote, rowNamed } from '../core/errors.js';
import { checkGridSize } from '../core/limits.js';
import { type Point, pointList, samePoint } from '../core/point.js';
import { Bug2 } from './bug2.js';
import { FloodFill } from './flood.js';
import type { Mission, Navigator } from './navigator.js';
import { Pledge } from './pledge.js';
import { Tracker } from './tracker.js';
import { Tremaux } from './tremaux.js';

export type NavigatorName = 'track-left' | 'track-right' | 'bug2' | 'tremaux' | 'pledge' | 'flood';

export const navigatorTable: readonly {
  name: NavigatorName;
  needsGoal?: boolean;
  create(mission: Mission): Navigator;
}[] = [
  { name: 'track-left', create: (mission) => new Tracker('left', mission) },
  { name: 'track-right', create: (mission) => new Tracker('right', mission) },
  { name: 'bug2', needsGoal: true, create: (mission) => new Bug2(mission) },
  { name: 'tremaux', create: (mission) => new Tremaux(mission) },
  { name: 'pledge', create: (mission) => new Pledge(mission) },
  { name: 'flood', needsGoal: true, create: (mission) => new FloodFill(mission) },
];

export interface RobotOptions {
  /** Where the robot stands; 0,0 unless given. North is towards lower y. */
  readonly start?: Point;
  /** `bug2` and `flood` need one. Without one, the others walk until you stop asking. */
  readonly goal?: Point | readonly Point[];
  /** The way that the robot faces. */
  readonly heading?: Direction;
  /** Whether it senses and moves in eight directions, and not four. */
  readonly diagonals?: boolean;
  /** The size of the maze, which `flood` needs. */
  readonly width?: number;
  readonly height?: number;
}

/** The open sides of the place where the robot stands: a list, a record, or a function to ask. */
export type OpenSides =
  readonly Direction[] | Readonly<Partial<Record<Direction, boolean>>> | ((side: Direction) => boolean);

/** A navigator with no map. It waits as long as you like between moves. */
export interface Robot {
  /** Where it is, if every move that it gave was made. */
  readonly position: Point;
  /** `walking` until it is at a goal or gives up. */
  readonly status: 'walking' | 'found' | 'unreachable' | 'looped';
  /** The move to make, or undefined once the status is no longer `walking`. */
  next(open: OpenSides): Direction | undefined;
}

function senseOf(open: OpenSides): (direction: number) => boolean {
  if (typeof open === 'function') {
    return (direction) => {
      const answer: unknown = open(directionNames[direction]);
      if (answer instanceof Promise)
        throw new MazeError('invalid-option', 'await the sensors first, and give next the open sides');
      return Boolean(answer);
    };
  }
  if (typeof open !== 'object' || open === null || open instanceof Promise) {
    throw new MazeError('invalid-option', `next takes the open sides, like ['north', 'east'], not ${quote(open)}`);
  }
  const sides = Array.isArray(open) ? open : Object.entries(open).flatMap(([side, isOpen]) => (isOpen ? [side] : []));
  for (const side of sides) oneOf('side', side, directionNames);
  return (direction) => sides.includes(directionNames[direction]);
}

/** Makes a navigator for you to drive: the same code that `solve` runs under that name. */
export function createRobot(name: NavigatorName, options: RobotOptions = {}): Robot {
  const { start = { x: 0, y: 0 }, diagonals = false, width, height } = options;
  const { create, needsGoal } = rowNamed('navigator', name, navigatorTable);
  const goals = pointList(options.goal ?? []);
  if (![start, ...goals].every((point) => Number.isInteger(point?.x) && Number.isInteger(point.y))) {
    throw new MazeError('invalid-point', 'the start and the goals are points of whole numbers, like { x: 0, y: 0 }');
  }
  if (needsGoal && goals.length === 0) throw new MazeError('invalid-option', `${name} needs a goal`);
  const heading = options.heading === undefined ? undefined : directionNamed('heading', options.heading);
  if (heading !== undefined && isDiagonal(heading) && !diagonals) {
    throw new MazeError('invalid-option', `the heading ${options.heading} needs the option diagonals`);
  }
  const size = width === undefined || height === undefined ? undefined : { width, height };
  if (size && name === 'flood') checkGridSize(size.width, size.height);
  const navigator = create({ start, goals, diagonals, heading, size });
  const statusAt = (point: Point): Robot['status'] =>
    goals.some((goal) => samePoint(goal, point)) ? 'found' : 'walking';
  const robot = {
    position: { x: start.x, y: start.y },
    status: statusAt(start),
    next(open: OpenSides): Direction | undefined {
      if (robot.status !== 'walking') return undefined;
      const move = navigator.next(senseOf(open));
      if (typeof move === 'string') {
        robot.status = move;
        return undefined;
      }
      robot.position = { x: robot.position.x + DX[move], y: robot.position.y + DY[move] };
      robot.status = statusAt(robot.position);
      return directionNames[move];
    },
  };
  return robot;
}
