import { isDiagonal, opposite } from '../core/directions.js';
import type { Engine, Outcome, SearchProblem } from '../core/engine.js';
import type { Goals } from '../core/goals.js';
import type { Edit } from '../core/journal.js';
import { Moves } from '../core/moves.js';
import { LINK, type Path } from '../core/path.js';
import { PathBuilder } from '../core/path-builder.js';
import type { Space } from '../core/space.js';
import { pathOfSteps, type Steps } from '../core/steps.js';
import type { Estimate } from './heuristic.js';
import { DIAGONAL_RATIO } from './lengths.js';
import { CLEARLY_LOWER, HEADING_BITS, SearchTree } from './search-tree.js';
import type { Workspace } from './workspace.js';

/** Repairing a cell costs several times as much as reaching it, so beyond this it is quicker to start again. */
const MOST_REPAIRED_SHARE = 1 / 8;
const FEW_CELLS = 1000;

export interface BestFirstOptions {
  /** Turns Dijkstra's algorithm into A*. */
  readonly heuristic?: Estimate;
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
  readonly moves: Moves;
  private readonly space: Space;
  private readonly isRegular: boolean;
  /** Whether a cell without links and exits can be expanded by the offsets alone, which is faster than by `moves`. */
  private readonly hasUsualMoves: boolean;
  /** The parents of the cells that were reached through links. */
  private readonly linkParents = new Map<number, number>();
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
    this.moves = new Moves(problem.space, { diagonalLength: this.diagonalLength });
    this.isRegular = problem.space.isRegular;
    const { hex, wrap } = problem.space.grid;
    this.hasUsualMoves = this.isRegular || !(hex || wrap || this.isReversed);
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
    const { tree, space, goals, onExpand, hasUsualMoves } = this;
    const { open, offsets } = space;
    const { marks, leastFinalMark } = tree;
    const { costs, passages } = space.grid;
    const { surcharge } = space.options;
    const directionStep = space.hasDiagonals ? 1 : 2;
    // Every expanded cell has offered its cost to all its neighbours, so the least key in the queue is final.
    for (let left = budget; left > 0; left--) {
      const cell = tree.expandNext();
      if (cell < 0) return { status: 'unreachable' };
      const costSoFar = tree.costs[cell];
      onExpand?.(cell, costSoFar);
      if (goals.has(cell)) return { status: 'found', path: this.pathTo(cell) };
      if (!hasUsualMoves || (passages !== undefined && passages.flags[cell] !== 0)) {
        this.offerMoves(cell, costSoFar);
        continue;
      }
      for (let direction = 0; direction < 8; direction += directionStep) {
        const neighbour = (cell + offsets[direction]) | 0;
        if (marks[neighbour] >= leastFinalMark || open[neighbour] === 0) continue;
        if (isDiagonal(direction) && !space.allows(cell, direction)) continue;
        const cost = costSoFar + this.moveCost(costs, cell, neighbour, direction);
        if (surcharge === undefined) tree.relax(neighbour, direction, cost);
        else this.relaxWithSurcharge(neighbour, direction, cost);
      }
    }
    return undefined;
  }

  /** The surcharge is asked for only if the move would be the cheapest without it. */
  private relaxWithSurcharge(cell: number, direction: number, cost: number): void {
    const { tree } = this;
    if (tree.has(cell) && cost >= tree.costs[cell]) return;
    const surcharge = this.space.surchargeOf(cell);
    if (surcharge < Number.POSITIVE_INFINITY) tree.relax(cell, direction, cost + surcharge);
  }

  private offerMoves(cell: number, costSoFar: number): void {
    const { tree, moves } = this;
    const { marks, leastFinalMark } = tree;
    const count = moves.list(cell, this.isReversed);
    for (let move = 0; move < count; move++) {
      const neighbour = moves.cells[move];
      if (marks[neighbour] >= leastFinalMark) continue;
      const price = moves.priceOf(move);
      const heading = moves.headings[move];
      const isCheaper = price < Number.POSITIVE_INFINITY && tree.relax(neighbour, heading, costSoFar + price);
      if (isCheaper && heading === LINK) this.linkParents.set(neighbour, cell);
    }
  }

  /** The way from a root to a visited cell. */
  pathTo(cell: number): Path {
    if (this.isRegular) return this.walkToRoot(cell).buildReversed();
    const { cells, headings } = this.stepsToRoot(cell);
    return pathOfSteps(this.space, { cells: cells.reverse(), headings: headings.reverse() });
  }

  /** The way from a visited cell to a root. */
  pathFrom(cell: number): Path {
    if (this.isRegular) return this.walkToRoot(cell).build();
    const { cells, headings } = this.stepsToRoot(cell);
    return pathOfSteps(this.space, { cells, headings: headings.map(reversed) });
  }

  /** The cell from which a visited one was reached; undefined for a root. */
  parentOf(cell: number): number | undefined {
    if (this.isRoot(cell)) return undefined;
    const heading = this.headingInto(cell);
    return heading === LINK ? this.linkParents.get(cell) : this.space.cellBeside(cell, opposite(heading));
  }

  private isRoot(cell: number): boolean {
    return this.tree.costs[cell] === 0 && this.roots.has(cell);
  }

  private headingInto(cell: number): number {
    return this.tree.marks[cell] & HEADING_BITS;
  }

  private walkToRoot(cell: number): PathBuilder {
    const builder = new PathBuilder(cell, this.space.stride);
    while (this.tree.costs[builder.last] > 0) builder.move(opposite(this.headingInto(builder.last)));
    return builder;
  }

  /** The headings are those of the search, from parent to child. */
  private stepsToRoot(first: number): Steps {
    const cells: number[] = [];
    for (let cell: number | undefined = first; cell !== undefined; cell = this.parentOf(cell)) cells.push(cell);
    return { cells, headings: cells.slice(0, -1).map((cell) => this.headingInto(cell)) };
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
      for (const near of space.around(cell)) if (tree.has(near) && this.parentOf(near) === cell) suspects.push(near);
    }
    const reopened: number[] = [];
    for (const cell of changed) {
      for (const near of space.around(cell)) if (tree.has(near)) reopened.push(near);
    }
    this.goals = goals;
    tree.heuristic?.aimAt(goals);
    tree.requeue(reopened);
    for (const { cell } of edits) if (this.roots.has(cell)) this.plantRoot(cell);
    return true;
  }

  /** Gives a visited cell a parent from which it costs no more than before, and says whether there is one. */
  private findParent(cell: number): boolean {
    const { tree, moves } = this;
    const cost = tree.costs[cell];
    if (this.space.open[cell] === 0) return false;
    if (this.isRoot(cell)) return true;
    for (let move = moves.list(cell, !this.isReversed) - 1; move >= 0; move--) {
      const parent = moves.cells[move];
      // A parent that costs as much, through a free link, might be the cell's own child.
      if (!tree.has(parent) || tree.costs[parent] >= cost) continue;
      if ((tree.costs[parent] + moves.priceOf(move)) * CLEARLY_LOWER > cost) continue;
      const heading = reversed(moves.headings[move]);
      tree.marks[cell] = (tree.marks[cell] & ~HEADING_BITS) | heading;
      if (heading === LINK) this.linkParents.set(cell, parent);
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

function reversed(heading: number): number {
  return heading === LINK ? LINK : opposite(heading);
}
