import { type Direction, DX, DY, directionNamed, directionNames, isDiagonal } from '../core/directions.js';
import { MazeError, oneOf, rowNamed } from '../core/errors.js';
import { checkGridSize } from '../core/limits.js';
import { isInside, type Point, pointList, samePoint } from '../core/point.js';
import { robotErrors } from '../messages/en/robot.js';
import { quote } from '../messages/values.js';
import type { Navigator } from './navigator.js';
import { type NavigatorName, navigatorTable } from './navigators.js';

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
      if (answer instanceof Promise) throw new MazeError('invalid-option', robotErrors.asyncSensor());
      return Boolean(answer);
    };
  }
  if (typeof open !== 'object' || open === null || open instanceof Promise) {
    throw new MazeError('invalid-option', robotErrors.badSides({ value: quote(open) }));
  }
  const sides = Array.isArray(open) ? open : Object.entries(open).flatMap(([side, isOpen]) => (isOpen ? [side] : []));
  for (const side of sides) oneOf('side', side, directionNames);
  return (direction) => sides.includes(directionNames[direction]);
}

/** Checks the options, and makes the navigator. */
function navigatorFor(name: NavigatorName, start: Point, goals: readonly Point[], options: RobotOptions): Navigator {
  const { diagonals = false, width, height } = options;
  const { create, needsGoal, needsSize } = rowNamed('navigator', name, navigatorTable);
  const ends = [start, ...goals];
  if (!ends.every((point) => Number.isInteger(point?.x) && Number.isInteger(point.y))) {
    throw new MazeError('invalid-point', robotErrors.badPoints());
  }
  if (needsGoal && goals.length === 0) throw new MazeError('invalid-option', robotErrors.needsGoal({ name }));
  const heading = options.heading === undefined ? undefined : directionNamed('heading', options.heading);
  if (heading !== undefined && isDiagonal(heading) && !diagonals) {
    throw new MazeError('invalid-option', robotErrors.diagonalHeading({ heading: directionNames[heading] }));
  }
  const size = width === undefined || height === undefined ? undefined : { width, height };
  if (needsSize) {
    if (size) checkGridSize(size.width, size.height);
    const holdsEnds = size && ends.every(({ x, y }) => isInside(size, x, y));
    if (!holdsEnds) throw new MazeError('invalid-option', robotErrors.needsSize({ name }));
  }
  return create({ start, goals, diagonals, heading, size });
}

/** Makes a navigator for you to drive: the same code that `solve` runs under that name. */
export function createRobot(name: NavigatorName, options: RobotOptions = {}): Robot {
  const { start = { x: 0, y: 0 } } = options;
  const goals = pointList(options.goal ?? []);
  const navigator = navigatorFor(name, start, goals, options);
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
