import { type Direction, directionNames, isDiagonal } from '../core/directions.js';
import type { Engine, Outcome, Query } from '../core/engine.js';
import { MazeError } from '../core/errors.js';
import { PathBuilder } from '../core/path.js';
import type { Point } from '../core/point.js';
import type { Status } from '../core/route.js';
import { MOVE, PROBE } from '../core/trace.js';
import type { Mission, Navigator, Sense } from './navigator.js';
import { headingFromEdge } from './tracker.js';

export interface WalkOptions {
  readonly heading: number | undefined;
  /** Takes each move as it is made; the walk is then not kept. */
  readonly onMove: ((to: Point, direction: Direction) => void) | undefined;
}

/** Drives a navigator over a grid: answers its questions, makes its moves and stops it at a goal. */
export class Walker implements Engine {
  visited = 1;
  readonly bytes = 0;
  private readonly query: Query;
  private readonly navigator: Navigator;
  private readonly onMove: WalkOptions['onMove'];
  private readonly walk: PathBuilder | undefined;
  private cell: number;
  private straightCost = 0;
  private diagonalCost = 0;

  constructor(query: Query, { heading, onMove }: WalkOptions, create: (mission: Mission) => Navigator) {
    const { grid, trace } = query;
    // Under the other rules a diagonal move joins no cells that straight moves do not.
    const diagonals = query.moves.rule === 'always';
    if (heading !== undefined && isDiagonal(heading) && !diagonals) {
      const mend = 'use east, south, west or north, or --diagonal always';
      throw new MazeError('invalid-option', `the heading ${directionNames[heading]} needs eight moves; ${mend}`);
    }
    const start = grid.pointAt(query.start);
    this.query = query;
    this.onMove = onMove;
    this.cell = query.start;
    this.walk = onMove ? undefined : new PathBuilder(query.start, grid.stride);
    this.navigator = create({
      start,
      goals: query.goals.cells.map((goal) => grid.pointAt(goal)),
      diagonals,
      heading: heading ?? headingFromEdge(start, grid),
      report: trace && ((kind, value) => trace.record(kind, this.cell, value)),
    });
  }

  private readonly sense: Sense = (direction) => {
    const neighbour = this.cell + this.query.moves.offsets[direction];
    this.query.trace?.record(PROBE, neighbour, direction);
    return this.query.grid.open[neighbour] === 1;
  };

  advance(budget: number): Outcome | undefined {
    const { grid, moves, goals, trace } = this.query;
    for (let left = budget; left > 0; left--) {
      if (goals.has(this.cell)) return this.finish('found');
      const direction = this.navigator.next(this.sense);
      if (typeof direction === 'string') return this.finish(direction);
      this.cell += moves.offsets[direction];
      this.visited++;
      const cost = grid.costs ? grid.costs[this.cell] : 1;
      if (isDiagonal(direction)) this.diagonalCost += cost;
      else this.straightCost += cost;
      trace?.record(MOVE, this.cell, direction);
      this.walk?.move(direction);
      this.onMove?.(grid.pointAt(this.cell), directionNames[direction]);
    }
    return undefined;
  }

  private finish(status: Status): Outcome {
    if (this.walk) return { status, path: this.walk.build() };
    const cost = this.straightCost + this.diagonalCost * Math.SQRT2;
    return { status, totals: { end: this.cell, steps: this.visited - 1, cost } };
  }
}
