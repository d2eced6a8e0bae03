import { grown } from '../../core/arrays.js';
import { EAST, NORTH, SOUTH, turn, WEST } from '../../core/directions.js';
import type { Engine, Outcome, SearchProblem } from '../../core/engine.js';
import type { Path } from '../../core/path.js';
import { PathBuilder } from '../../core/path-builder.js';
import { EXPAND, REACH } from '../../core/trace.js';
import type { Workspace } from '../workspace.js';

/** A cell's mark: the stamp, this flag, and in the low three bits the direction of the best move into it. */
const FINAL = 8;

/**
 * A* for four moves, one goal and no costs. A move towards the goal leaves the key, cost plus heuristic, as it is,
 * and any other raises it by two. So the frontier has only two keys at a time, and two stacks replace the heap.
 */
export class TwoStacks implements Engine {
  visited = 1;
  private readonly problem: SearchProblem;
  private readonly stamp: number;
  private readonly marks: Uint16Array;
  /** Cells whose key is `total`, and cells whose key is two more. Those put off are stored as `~cell`. */
  private readonly stacks: Int32Array[];
  private nowSize = 1;
  private laterSize = 0;
  private total: number;

  constructor(problem: SearchProblem, workspace: Workspace) {
    const { space, start, goals } = problem;
    this.problem = problem;
    this.stamp = workspace.begin();
    this.marks = workspace.marks;
    this.stacks = workspace.stacks;
    this.stacks[0][0] = start;
    this.marks[start] = this.stamp + FINAL;
    const from = space.grid.pointAt(start);
    const to = space.grid.pointAt(goals.cells[0]);
    this.total = Math.abs(from.x - to.x) + Math.abs(from.y - to.y);
    problem.trace?.record(REACH, start, 0);
  }

  hasVisited(cell: number): boolean {
    return this.marks[cell] >= this.stamp;
  }

  advance(budget: number): Outcome | undefined {
    const { marks, stacks, stamp } = this;
    const { space, goals, trace, maxCost = Number.POSITIVE_INFINITY } = this.problem;
    const { stride } = space;
    const goal = goals.cells[0];
    const goalY = (goal / stride) | 0;
    const goalX = goal - goalY * stride;
    // Every cell whose key is below `total` has been expanded, so one that is popped now has its final cost.
    for (let left = budget; left > 0; left--) {
      if (this.nowSize === 0) {
        [stacks[0], stacks[1]] = [stacks[1], stacks[0]];
        this.nowSize = this.laterSize;
        this.laterSize = 0;
        this.total += 2;
      }
      if (this.nowSize === 0 || this.total > maxCost) return { status: 'unreachable' };
      let cell = stacks[0][--this.nowSize];
      if (cell < 0) {
        cell = ~cell;
        // Since it was put off, a move towards the goal has reached it and stacked it again.
        if (marks[cell] >= stamp + FINAL) continue;
        marks[cell] |= FINAL;
      }
      const y = (cell / stride) | 0;
      const dx = (goalX - cell + y * stride) | 0;
      const dy = (goalY - y) | 0;
      const steps = this.total - Math.abs(dx) - Math.abs(dy);
      trace?.record(EXPAND, cell, steps);
      if (cell === goal) return { status: 'found', path: this.readBack(goal) };

      if (this.nowSize + 2 > stacks[0].length) stacks[0] = grown(stacks[0]);
      if (this.laterSize + 3 > stacks[1].length) stacks[1] = grown(stacks[1]);
      // The axis with farther to go is stacked last and so tried first, which keeps both ways forward open.
      const isFlat = Math.abs(dx) >= Math.abs(dy);
      if (!isFlat) this.tryRow(cell, dx, steps);
      this.reach((cell - stride) | 0, NORTH, dy < 0, steps);
      this.reach((cell + stride) | 0, SOUTH, dy > 0, steps);
      if (isFlat) this.tryRow(cell, dx, steps);
    }
    return undefined;
  }

  private tryRow(cell: number, dx: number, steps: number): void {
    this.reach((cell - 1) | 0, WEST, dx < 0, steps);
    this.reach((cell + 1) | 0, EAST, dx > 0, steps);
  }

  private reach(cell: number, direction: number, isTowardsGoal: boolean, stepsBefore: number): void {
    const { marks, stamp } = this;
    const mark = marks[cell];
    if (mark >= (isTowardsGoal ? stamp + FINAL : stamp) || this.problem.space.open[cell] === 0) return;
    if (mark < stamp) this.visited++;
    if (isTowardsGoal) this.stacks[0][this.nowSize++] = cell;
    else this.stacks[1][this.laterSize++] = ~cell;
    marks[cell] = stamp + direction + (isTowardsGoal ? FINAL : 0);
    this.problem.trace?.record(REACH, cell, stepsBefore + 1);
  }

  private readBack(goal: number): Path {
    const builder = new PathBuilder(goal, this.problem.space.stride);
    while (builder.last !== this.problem.start) builder.move(turn(this.marks[builder.last] & 7, 4));
    return builder.buildReversed();
  }
}
