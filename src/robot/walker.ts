import { type Direction, directionNames, isDiagonal } from '../core/directions.js';
import { type Engine, haveSameGoals, type Outcome, type SearchProblem } from '../core/engine.js';
import { MazeError } from '../core/errors.js';
import type { Goals } from '../core/goals.js';
import type { Edit } from '../core/journal.js';
import { PathBuilder } from '../core/path-builder.js';
import type { Places } from '../core/places.js';
import type { Point } from '../core/point.js';
import type { Status } from '../core/route.js';
import { MOVE, PROBE } from '../core/trace.js';
import { finderErrors } from '../messages/en/finder.js';
import type { Navigator, NavigatorOptions, Sense } from './navigator.js';
import { headingFromEdge } from './tracker.js';

export interface WalkProblem extends SearchProblem {
  /** The navigator moves from place to place, and knows nothing of the cells between. */
  readonly places: Places;
  readonly heading: number | undefined;
  /** Takes each move as it is made; the walk is then not kept. */
  readonly onMove: ((to: Point, direction: Direction) => void) | undefined;
}

/** Drives a navigator over a grid: answers its questions, makes its moves and stops it at a goal. */
export class Walker implements Engine {
  visited = 1;
  private readonly problem: WalkProblem;
  private readonly navigator: Navigator;
  private readonly walk: PathBuilder | undefined;
  private cell: number;
  /** The range of the indexes of the cells that it has stood on. */
  private lowestCell: number;
  private highestCell: number;
  private straightCost = 0;
  private diagonalCost = 0;

  constructor(problem: WalkProblem, createNavigator: (options: NavigatorOptions) => Navigator) {
    const { space, places, goals, heading, trace, onMove } = problem;
    // Under the other rules a diagonal move joins no cells that straight moves do not.
    const diagonals = space.diagonal === 'always';
    if (heading !== undefined && isDiagonal(heading) && !diagonals) {
      throw new MazeError('invalid-option', finderErrors.diagonalHeading({ heading: directionNames[heading] }));
    }
    const start = places.placeAt(problem.start);
    this.problem = problem;
    this.cell = this.lowestCell = this.highestCell = problem.start;
    this.walk = onMove ? undefined : new PathBuilder(problem.start, space.stride);
    this.navigator = createNavigator({
      start,
      goals: goals.cells.map((cell) => places.placeAt(cell)),
      diagonals,
      size: places,
      heading: heading ?? headingFromEdge(start, places),
      report: trace && ((kind, value, at) => trace.record(kind, at ? places.cellAt(at.x, at.y) : this.cell, value)),
    });
  }

  get bytes(): number | undefined {
    return this.navigator.bytes;
  }

  /** A side is open if it leads to a place, which a door in the outer wall does not. */
  private readonly sense: Sense = (direction) => {
    const { space, places, trace } = this.problem;
    const offset = space.offsets[direction];
    trace?.record(PROBE, this.cell + offset, direction);
    return space.open[this.cell + offset] === 1 && space.open[places.nextPlace(this.cell, offset)] === 1;
  };

  advance(budget: number): Outcome | undefined {
    const { space, places, goals } = this.problem;
    // Between moves the walker stands on a place, just where the navigator takes it to be.
    for (let left = budget; left > 0; left--) {
      if (goals.has(this.cell)) return this.finish('found');
      const direction = this.navigator.next(this.sense);
      if (typeof direction === 'string') return this.finish(direction);
      const next = places.nextPlace(this.cell, space.offsets[direction]);
      while (this.cell !== next) this.step(direction);
    }
    return undefined;
  }

  /** It carries on if every edit is in a row that it has not come near. */
  adapt(edits: readonly Edit[], goals: Goals): boolean {
    const margin = 3 * this.problem.space.stride;
    const isFar = ({ cell }: Edit): boolean => cell < this.lowestCell - margin || cell > this.highestCell + margin;
    return haveSameGoals(this.problem, goals) && edits.every(isFar);
  }

  private step(direction: number): void {
    const { space, trace, onMove } = this.problem;
    const { grid } = space;
    this.cell += space.offsets[direction];
    this.lowestCell = Math.min(this.lowestCell, this.cell);
    this.highestCell = Math.max(this.highestCell, this.cell);
    this.visited++;
    const cost = grid.costs ? grid.costs[this.cell] : 1;
    if (isDiagonal(direction)) this.diagonalCost += cost;
    else this.straightCost += cost;
    trace?.record(MOVE, this.cell, direction);
    this.walk?.move(direction);
    onMove?.(grid.pointAt(this.cell), directionNames[direction]);
  }

  private finish(status: Status): Outcome {
    if (this.walk) return { status, path: this.walk.build() };
    const cost = this.straightCost + this.diagonalCost * Math.SQRT2;
    return { status, cost, walked: { end: this.cell, steps: this.visited - 1 } };
  }
}
