import type { SearchProblem } from '../core/engine.js';
import { MazeError } from '../core/errors.js';
import { Goals } from '../core/goals.js';
import { Moves } from '../core/moves.js';
import { LINK } from '../core/path.js';
import type { Point } from '../core/point.js';
import type { Diagonal, Space } from '../core/space.js';
import { finiteCost } from '../finder/query.js';
import { type EndOptions, findEnds } from '../maze/ends.js';
import { type Maze, spaceOf } from '../maze/maze.js';
import { checkLinkEnds } from '../maze/solve-maze.js';
import { exerciseErrors } from '../messages/en/exercises.js';
import { quote } from '../messages/values.js';
import { unitLength } from '../shapes/frame.js';
import { ShapedRooms } from '../shapes/rooms/shaped-rooms.js';

/** What every exercise needs to know: the ends, and which moves are allowed. */
export interface ExerciseOptions extends EndOptions {
  readonly diagonal?: Diagonal;
}

/** One step between two places: a move, or the two moves through a door. */
export interface Step {
  /** The place at its other end. */
  readonly cell: number;
  /** The direction in which that lies, or `LINK`. */
  readonly heading: number;
  /** What a search on the grid pays for it. */
  readonly price: number;
}

/** A maze as exercises see it: places joined by steps, with no doors between. A place is the index of its cell. */
export class PlaceGraph implements SearchProblem {
  readonly maze: Maze;
  readonly space: Space;
  /** It may be a wall. */
  readonly start: number;
  /** Those that are open. */
  readonly goals: Goals;
  private readonly moves: Moves;

  /** Steps are listed in the order of `directions`, and links last. */
  constructor(maze: Maze, options: ExerciseOptions, directions?: readonly number[]) {
    const ends = findEnds(maze, options);
    checkLinkEnds(maze);
    this.maze = maze;
    this.space = spaceOf(maze, options.diagonal);
    this.start = this.cellOf(ends.start);
    this.goals = new Goals(
      [...new Set(ends.goals.map((goal) => this.cellOf(goal)))].filter((cell) => this.isOpen(cell)),
    );
    this.moves = new Moves(this.space, { order: directions });
  }

  /** Whether some steps can cost more than others. */
  get hasPrices(): boolean {
    const { grid, hasDiagonals } = this.space;
    return hasDiagonals || grid.weighted || grid.links.some(({ cost }) => cost !== 1);
  }

  /** The steps that this many moves on the grid make. */
  inSteps(moves: number): number {
    return moves / this.maze.geometry.movesPerStep;
  }

  /** A price on the grid as the cost of a route, in the maze's own units. */
  asCost(price: number): number {
    return finiteCost(this.inSteps(price) * unitLength(this.maze.frame));
  }

  isOpen(cell: number): boolean {
    return this.space.open[cell] === 1;
  }

  /** The point must lie in the maze. */
  cellOf(point: Point): number {
    const { x, y } = this.maze.toCell(point);
    return this.maze.grid.cellAt(x, y);
  }

  pointOf(cell: number): Point {
    return this.maze.toPoint(this.maze.grid.pointAt(cell));
  }

  /** The steps that leave an open place, or else those that enter it. Several may lead to the same neighbour. */
  steps(cell: number, isEntering: boolean = false): Step[] {
    const { moves } = this;
    const steps: Step[] = [];
    const count = moves.list(cell, isEntering);
    for (let move = 0; move < count; move++) {
      steps.push({ cell: moves.cells[move], heading: moves.headings[move], price: moves.priceOf(move) });
    }
    const { geometry } = this.maze;
    if (geometry instanceof ShapedRooms) return steps.map((step) => namedByDoor(geometry, cell, step, isEntering));
    if (geometry.movesPerStep === 1) return steps;
    const toRooms = steps.map((step) => (step.heading === LINK ? step : this.beyondDoor(step, isEntering)));
    return toRooms.filter((step) => step !== undefined);
  }

  /** The cheapest step to or from each neighbour. A route is a list of places, so two steps to one make no two routes. */
  neighbours(cell: number, isEntering: boolean = false): Step[] {
    const steps = this.steps(cell, isEntering);
    if (this.space.isRegular) return steps;
    const cheapestLast = steps.sort((a, b) => b.price - a.price);
    return [...new Map(cheapestLast.map((step) => [step.cell, step])).values()];
  }

  /** Undefined if no room can be reached behind the door, as at an opening in the outer wall. */
  private beyondDoor({ cell: door, heading, price }: Step, isEntering: boolean): Step | undefined {
    const { moves } = this;
    for (let move = moves.list(door, isEntering) - 1; move >= 0; move--) {
      if (moves.headings[move] === heading)
        return { cell: moves.cells[move], heading, price: price + moves.priceOf(move) };
    }
    return undefined;
  }
}

/** The link that is a door takes the direction of that door. */
function namedByDoor(shape: ShapedRooms, cell: number, step: Step, isEntering: boolean): Step {
  const [from, to] = (isEntering ? [step.cell, cell] : [cell, step.cell]).map((each) => shape.placeAt(each));
  return { ...step, heading: shape.doorBetween(from, to)?.direction ?? LINK };
}

export function checkedLimit(limit: number): number {
  if (limit >= 0 && (Number.isInteger(limit) || limit === Number.POSITIVE_INFINITY)) return limit;
  throw new MazeError('invalid-option', exerciseErrors.badLimit({ value: quote(limit) }));
}
