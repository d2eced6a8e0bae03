import { isDiagonal, turn } from '../core/directions.js';
import type { Engine, Outcome, Query } from '../core/engine.js';
import { type Path, PathBuilder } from '../core/path.js';
import { EXPAND, REACH } from '../core/trace.js';
import { Estimate } from './estimate.js';
import { Frontier } from './frontier.js';

/** A cell's mark: these flags, and in the low three bits the direction of the best move into it. */
const REACHED = 8;
const EXPANDED = 16;

/** A* and Dijkstra's algorithm: a cheapest route. They differ only in whether an estimate guides them. */
export class BestFirst implements Engine {
  visited = 1;
  private readonly query: Query;
  private readonly estimate: Estimate | undefined;
  private readonly leastCost: number;
  private readonly marks: Uint8Array;
  private readonly frontier: Frontier;

  constructor(query: Query, order: 'astar' | 'dijkstra') {
    const { grid, start } = query;
    this.query = query;
    this.estimate = order === 'astar' ? new Estimate(query) : undefined;
    this.leastCost = grid.leastCost;
    this.marks = new Uint8Array(grid.open.length);
    this.frontier = new Frontier(grid.open.length);
    this.marks[start] = REACHED;
    this.frontier.add(start, 0, 0);
    query.trace?.record(REACH, start, 0);
  }

  get bytes(): number {
    return this.marks.byteLength + this.frontier.bytes;
  }

  hasVisited(cell: number): boolean {
    return this.marks[cell] !== 0;
  }

  advance(budget: number): Outcome | undefined {
    const { marks, frontier } = this;
    const { grid, moves, goals, trace } = this.query;
    const { costs } = grid;
    const directionStep = moves.rule === 'never' ? 2 : 1;
    // An expanded cell's cost is final: no key in the frontier is below its own, and keys only grow.
    for (let left = budget; left > 0; left--) {
      if (frontier.size === 0) return { status: 'unreachable' };
      const cell = frontier.bestCell;
      const costSoFar = frontier.costOf(cell);
      frontier.removeBest();
      marks[cell] |= EXPANDED;
      trace?.record(EXPAND, cell, costSoFar);
      if (goals.has(cell)) return { status: 'found', path: this.readBack(cell) };

      for (let direction = 0; direction < 8; direction += directionStep) {
        const neighbour = cell + moves.offsets[direction];
        const mark = marks[neighbour];
        if (mark >= EXPANDED || !moves.allows(cell, direction)) continue;
        const length = isDiagonal(direction) ? Math.SQRT2 : 1;
        const cost = costSoFar + (costs === undefined ? length : length * costs[neighbour]);
        if (mark === 0) {
          frontier.add(neighbour, this.keyOf(neighbour, cost), cost);
          this.visited++;
        } else if (cost < frontier.costOf(neighbour)) {
          frontier.improve(neighbour, this.keyOf(neighbour, cost), cost);
        } else continue;
        marks[neighbour] = REACHED | direction;
        trace?.record(REACH, neighbour, cost);
      }
    }
    return undefined;
  }

  private keyOf(cell: number, cost: number): number {
    if (this.estimate === undefined) return cost;
    // Sums of √2 that should tie differ in their last bits. Adding a large number rounds those bits off
    // (to a billionth of the least cost), so that ties are broken towards the goal.
    return cost + this.leastCost * this.estimate.from(cell) + this.leastCost * 2 ** 22;
  }

  private readBack(goal: number): Path {
    const builder = new PathBuilder(goal, this.query.grid.stride);
    while (builder.last !== this.query.start) builder.move(turn(this.marks[builder.last] & 7, 4));
    return builder.buildReversed();
  }
}
