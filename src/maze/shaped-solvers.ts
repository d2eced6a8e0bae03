// Every search works on shaped rooms as it is. Those that look where the goal lies, or feel the walls, are told how here.
import type { Engine } from '../core/engine.js';
import { MazeError } from '../core/errors.js';
import type { FindOptions } from '../finder/options.js';
import type { Query } from '../finder/query.js';
import type { Method, StandIns } from '../finder/solver-table.js';
import { mazeErrors } from '../messages/en/maze.js';
import { type DoorChooser, DoorWalker, handOnWall, markedPassages } from '../robot/door-walker.js';
import { navigatorTable } from '../robot/navigators.js';
import { BestFirst } from '../search/best-first.js';
import { ShapedRooms } from '../shapes/rooms/shaped-rooms.js';
import type { Maze } from './maze.js';
import { StraightLine } from './straight-line.js';

/** These speak of rows, columns or straight lines. */
const OPTIONS_FOR_SQUARES = ['order', 'heading', 'smooth', 'fewestTurns', 'within', 'nearest'] as const;

export function checkOptionsForShape({ frame }: Maze, options: FindOptions): void {
  if (frame.kind !== 'shaped') return;
  const option = OPTIONS_FOR_SQUARES.find((name) => options[name]);
  if (option) throw new MazeError('unsupported', mazeErrors.optionNeedsSquares({ option, shape: frame.shape }));
}

export function solversForShape({ geometry, frame }: Maze): StandIns | undefined {
  if (!(geometry instanceof ShapedRooms) || frame.kind !== 'shaped') return undefined;
  const astar = guided('astar', geometry);
  return {
    ...Object.fromEntries(navigatorTable.map(({ name }) => [name, refused(name, frame.shape)])),
    auto: astar,
    astar,
    greedy: guided('greedy', geometry),
    jps: refused('jps', frame.shape),
    'track-left': walking('track-left', geometry, () => handOnWall('left')),
    'track-right': walking('track-right', geometry, () => handOnWall('right')),
    tremaux: walking('tremaux', geometry, markedPassages),
  };
}

function refused(algorithm: string, shape: string): Method {
  const refuse = (): never => {
    throw new MazeError('unsupported', mazeErrors.solverNeedsSquares({ algorithm, shape }));
  };
  return { name: algorithm, check: refuse, createEngine: refuse };
}

function guided(name: 'astar' | 'greedy', shape: ShapedRooms): Method {
  return {
    name,
    createEngine: (query, workspace): Engine =>
      new BestFirst(query, workspace, { heuristic: new StraightLine(shape, query.goals), isGreedy: name === 'greedy' }),
  };
}

function walking(name: string, shape: ShapedRooms, createChooser: () => DoorChooser): Method {
  const doorsOf = (cell: number): { direction: number; beyond: number | undefined }[] =>
    shape
      .doorwaysOf(shape.placeAt(cell))
      .map(({ direction, isOpen, to }) => ({ direction, beyond: isOpen ? shape.cellAt(to.x, to.y) : undefined }));
  return {
    name,
    check({ space }: Query): void {
      if (!space.options.surcharge && shape.portals.length === 0) return;
      throw new MazeError('unsupported', mazeErrors.walkerNeedsDoors({ algorithm: name }));
    },
    createEngine(query): Engine {
      const entrance = shape.gateAt(shape.cellOf(query.from), true)?.direction;
      return new DoorWalker({ ...query, sidesOf: doorsOf, entrance }, createChooser());
    },
  };
}
