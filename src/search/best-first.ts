import { isDiagonal, turn } from '../core/directions.js';
import type { Engine, Outcome, SearchProblem } from '../core/engine.js';
import type { Goals } from '../core/goals.js';
import type { Edit } from '../core/journal.js';
import type { Path } from '../core/path.js';
import { PathBuilder } from '../core/path-builder.js';
import type { Space } from '../core/space.js';
import { DIAGONAL_RATIO, type Heuristic } from './heuristic.js';
import { CLEARLY_LOWER, SearchTree } from './search-tree.js';
import type { Workspace } from './workspace.js';

/** Repairing a cell costs several times as much as reaching it, so beyond this it is quicker to start again. */
const MOST_REPAIRED_SHARE = 1 / 8;
const FEW_CELLS = 1000;

export interface BestFirstOptions {
  /** Turns Dijkstra's algorithm into A*. */
  readonly heuristic?: Heuristic;
  readonly isGreedy?: boolean;
  /** Spreads from these cells instead of the start, with the costs of moving towards them. */
  readonly sinks?: readonly number[];
  /** Hears of each cell as its cost becomes final. */
  readonly onExpand?: (cell: number, cost: number) => void;
}

/**
 * Dijkstra's algorithm, A* and greedy search, which differ only in the key that orders the queue. After an edit it
 * repairs its tree, in the manner of Lifelong Planning A*, unless much of it is cut off.
 */
export class BestFirst implements Engine {
  readonly tree: SearchTree;
  private readonly space: Space;
  private goals: Goals;
  private readonly roots: ReadonlySet<number>;
  private readonly isReversed: boolean;
  private readonly diagonalLength: number;
  private readonly onExpand: BestFirstOptions['onExpand'];

  constructor(problem: SearchProblem, workspace: Workspace, options: BestFirstOptions = {}) {
    const { heuristic, isGreedy, sinks } = options;
    this.tree = new SearchTree(problem, workspace, heuristic, isGreedy);
    this.space = problem.space;
    this.goals = problem.goals;
    this.roots = new Set(sinks ?? [problem.start]);
    this.isReversed = sinks !== undefined;
    this.diagonalLength = heuristic ? DIAGONAL_RATIO : Math.SQRT2;
    this.onExpand = options.onExpand;
    for (const root of this.roots) this.plantRoot(root);
  }

  get visited(): number {
    return this.tree.visited;
  }

  hasVisited(cell: number): boolean {
    return this.tree.has(cell);
  }

  advance(budget: number): Outcome | undefined {
    const { tree, space, goals, onExpand } = this;
    const { open, offsets } = space;
    const { marks, leastFinalMark } = tree;
    const { costs } = space.grid;
    const directionStep = space.hasDiagonals ? 1 : 2;
    // Every expanded cell has offered its cost to all its neighbours, so the least key in the queue is final.
    for (let left = budget; left > 0; left--) {
      const cell = tree.expandNext();
      if (cell < 0) return { status: 'unreachable' };
      const costSoFar = tree.costs[cell];
      onExpand?.(cell, costSoFar);
      if (goals.has(cell)) return { status: 'found', path: this.pathTo(cell) };
      for (let direction = 0; direction < 8; direction += directionStep) {
        const neighbour = (cell + offsets[direction]) | 0;
        if (marks[neighbour] >= leastFinalMark || open[neighbour] === 0) continue;
        if (isDiagonal(direction) && !space.allows(cell, direction)) continue;
        tree.relax(neighbour, direction, costSoFar + this.moveCost(costs, cell, neighbour, direction));
      }
    }
    return undefined;
  }

  /** The way from the root to a visited cell. */
  pathTo(cell: number): Path {
    return this.walkToRoot(cell).buildReversed();
  }

  walkToRoot(cell: number): PathBuilder {
    const builder = new PathBuilder(cell, this.space.stride);
    while (this.tree.costs[builder.last] > 0) builder.move(this.towardsRoot(builder.last));
    return builder;
  }

  /** The direction from a visited cell to its parent. */
  towardsRoot(cell: number): number {
    return turn(this.tree.marks[cell] & 7, 4);
  }

  /** Cuts off what the edits have made more expensive, and expands again all that lies beside a change. */
  adapt(edits: readonly Edit[], goals: Goals): boolean {
    const { tree, space } = this;
    const changed = edits.map(({ cell }) => cell);
    const mostChanged = edits.length + FEW_CELLS + tree.visited * MOST_REPAIRED_SHARE;
    const suspects = changed.flatMap((cell) => space.around(cell));
    // Every visited cell that is not a suspect has a parent that justifies its cost.
    for (const cell of suspects) {
      if (!tree.has(cell) || this.findParent(cell)) continue;
      if (changed.length > mostChanged) return false;
      tree.forget(cell);
      changed.push(cell);
      for (let direction = 0; direction < 8; direction++) {
        const neighbour = cell + space.offsets[direction];
        if ((tree.marks[neighbour] & 7) === direction) suspects.push(neighbour);
      }
    }
    const reopened: number[] = [];
    for (const cell of changed) {
      if (tree.has(cell)) reopened.push(cell);
      for (const offset of space.offsets) if (tree.has(cell + offset)) reopened.push(cell + offset);
    }
    this.goals = goals;
    tree.heuristic?.aimAt(goals);
    tree.requeue(reopened);
    for (const { cell } of edits) if (this.roots.has(cell)) this.plantRoot(cell);
    return true;
  }

  /** Gives a visited cell a parent from which it costs no more than before, and says whether there is one. */
  private findParent(cell: number): boolean {
    const { tree, space } = this;
    const cost = tree.costs[cell];
    if (space.open[cell] === 0) return false;
    if (cost === 0) return true;
    for (let direction = 0; direction < 8; direction++) {
      const parent = cell - space.offsets[direction];
      const isCandidate = tree.has(parent) && space.open[parent] === 1 && tree.costs[parent] < cost;
      if (!isCandidate || !space.allows(parent, direction)) continue;
      if ((tree.costs[parent] + this.moveCost(space.grid.costs, parent, cell, direction)) * CLEARLY_LOWER > cost)
        continue;
      tree.marks[cell] = (tree.marks[cell] & ~7) | direction;
      return true;
    }
    return false;
  }

  private plantRoot(cell: number): void {
    if (this.space.open[cell] === 1) this.tree.relax(cell, 0, 0);
  }

  private moveCost(costs: Float64Array | undefined, parent: number, child: number, direction: number): number {
    const length = isDiagonal(direction) ? this.diagonalLength : 1;
    return costs === undefined ? length : length * costs[this.isReversed ? parent : child];
  }
}
