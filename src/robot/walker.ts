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
  /** Cells from one place to the next: 2 in a thin-wall maze. */
  readonly pitch: number;
  /** Takes each move as it is made; the walk is then not kept. */
  readonly onMove: ((to: Point, direction: Direction) => void) | undefined;
}

/** Drives a navigator over a grid: answers its questions, makes its moves and stops it at a goal. */
export class Walker implements Engine {
  visited = 1;
  private readonly pitch: number;
  private readonly query: Query;
  private readonly navigator: Navigator;
  private readonly onMove: WalkOptions['onMove'];
  private readonly walk: PathBuilder | undefined;
  private cell: number;
  private straightCost = 0;
  private diagonalCost = 0;

  constructor(query: Query, { heading, onMove, pitch }: WalkOptions, create: (mission: Mission) => Navigator) {
    const { grid, trace } = query;
    // Under the other rules a diagonal move joins no cells that straight moves do not.
    const diagonals = query.moves.rule === 'always';
    if (heading !== undefined && isDiagonal(heading) && !diagonals) {
      const mend = 'use east, south, west or north, or --diagonal always';
      throw new MazeError('invalid-option', `the heading ${directionNames[heading]} needs eight moves; ${mend}`);
    }
    const placeOf = (cell: number): Point => {
      const { x, y } = grid.pointAt(cell);
      return { x: Math.floor(x / pitch), y: Math.floor(y / pitch) };
    };
    const cellOf = ({ x, y }: Point): number => grid.cellAt((x + 1) * pitch - 1, (y + 1) * pitch - 1);
    const size = { width: Math.floor(grid.width / pitch), height: Math.floor(grid.height / pitch) };
    const start = placeOf(query.start);
    this.query = query;
    this.onMove = onMove;
    this.pitch = pitch;
    this.cell = query.start;
    this.walk = onMove ? undefined : new PathBuilder(query.start, grid.stride);
    this.navigator = create({
      start,
      goals: query.goals.cells.map(placeOf),
      diagonals,
      size,
      heading: heading ?? headingFromEdge(start, size),
      report: trace && ((kind, value, at) => trace.record(kind, at ? cellOf(at) : this.cell, value)),
    });
  }

  get bytes(): number {
    return this.navigator.bytes ?? 0;
  }

  /** In a thin-wall maze a side is open if its door leads to a room, which one in the outer wall does not. */
  private readonly sense: Sense = (direction) => {
    const { grid, moves, trace } = this.query;
    const offset = moves.offsets[direction];
    trace?.record(PROBE, this.cell + offset, direction);
    return grid.open[this.cell + offset] === 1 && grid.open[this.cell + this.pitch * offset] === 1;
  };

  advance(budget: number): Outcome | undefined {
    for (let left = budget; left > 0; left--) {
      if (this.query.goals.has(this.cell)) return this.finish('found');
      const direction = this.navigator.next(this.sense);
      if (typeof direction === 'string') return this.finish(direction);
      for (let cells = this.pitch; cells > 0; cells--) this.step(direction);
    }
    return undefined;
  }

  private step(direction: number): void {
    const { grid, moves, trace } = this.query;
    this.cell += moves.offsets[direction];
    this.visited++;
    const cost = grid.costs ? grid.costs[this.cell] : 1;
    if (isDiagonal(direction)) this.diagonalCost += cost;
    else this.straightCost += cost;
    trace?.record(MOVE, this.cell, direction);
    this.walk?.move(direction);
    this.onMove?.(grid.pointAt(this.cell), directionNames[direction]);
  }

  private finish(status: Status): Outcome {
    if (this.walk) return { status, path: this.walk.build() };
    const cost = this.straightCost + this.diagonalCost * Math.SQRT2;
    return { status, totals: { end: this.cell, steps: this.visited - 1, cost } };
  }
}
