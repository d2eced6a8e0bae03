import { opposite } from '../core/directions.js';
import type { Engine, Outcome, SearchProblem } from '../core/engine.js';
import type { Goals } from '../core/goals.js';
import type { Edit } from '../core/journal.js';
import { LINK, type Path } from '../core/path.js';
import { pathOfSteps } from '../core/steps.js';
import type { BestFirst } from './best-first.js';
import { HEADING_BITS } from './search-tree.js';
import type { Workspace } from './workspace.js';

/** Costs that differ by less than this share are equal. */
const TOLERANCE = 1e-12;
/** A label is the number of straight legs from a cell to a goal, times this, plus the heading of the first. */
const ONE_LEG = HEADING_BITS + 1;

/**
 * Of the cheapest routes, one with the fewest straight legs, where a link is a leg of its own. A best-first search goes
 * on until it has seen every cheapest route. Then a breadth-first search runs back along them, a leg at a time.
 */
export class FewestTurns implements Engine {
  private readonly problem: SearchProblem;
  private readonly search: BestFirst;
  /** A cell has a label if all the heading bits of its mark are set. */
  private readonly labels: Int32Array;
  private readonly linkExits = new Map<number, number>();
  /** The cheapest goals, and then the cells in the order in which they got their labels. */
  private readonly queue: number[] = [];
  /** The next cell of the queue to run back from; -1 until the first search has ended. */
  private head = -1;

  constructor(problem: SearchProblem, workspace: Workspace, search: BestFirst) {
    this.problem = problem;
    this.search = search;
    workspace.parents ??= workspace.allocate(Int32Array);
    this.labels = workspace.parents;
  }

  get visited(): number {
    return this.search.visited;
  }

  hasVisited(cell: number): boolean {
    return this.search.hasVisited(cell);
  }

  advance(budget: number): Outcome | undefined {
    const { queue } = this;
    if (this.head < 0) return this.seekGoals(budget);
    // The queue is in the order of legs, so the first label that a cell gets has the fewest.
    for (let left = budget; left > 0; ) {
      if (this.hasLabel(this.problem.start)) return { status: 'found', path: this.readPath() };
      left -= this.runBackFrom(queue[this.head++]);
    }
    return undefined;
  }

  adapt(edits: readonly Edit[], goals: Goals): boolean {
    if (this.queue.length > 0 && edits.length > 0) return false;
    return this.head >= 0 || this.search.adapt(edits, goals);
  }

  private seekGoals(budget: number): Outcome | undefined {
    const { search, queue } = this;
    const outcome = search.advance(budget);
    if (outcome?.path) {
      const goal = outcome.path.end;
      search.tree.maxCost = Math.min(search.tree.maxCost, search.tree.costs[goal] * (1 + TOLERANCE));
      queue.push(goal);
    } else if (outcome) {
      if (queue.length === 0) return outcome;
      for (const goal of queue.splice(0)) this.label(goal, 0);
      this.head = 0;
    }
    return undefined;
  }

  /** Labels the cells from which one leg of a cheapest route leads to this one. Returns how much work that was. */
  private runBackFrom(end: number): number {
    const { labels, search } = this;
    const { space } = this.problem;
    const { moves } = search;
    const firstLabel = (labels[end] | HEADING_BITS) + 1;
    const count = moves.list(end, true);
    const directions: number[] = [];
    for (let move = 0; move < count; move++) {
      const from = moves.cells[move];
      if (!this.isCheapestMove(from, end, moves.priceOf(move))) continue;
      if (moves.headings[move] !== LINK) directions.push(moves.headings[move]);
      else if (this.label(from, firstLabel + LINK)) this.linkExits.set(from, end);
    }
    let work = 1;
    for (const direction of directions) {
      const heading = opposite(direction);
      // A cell with fewer legs has a run of its own in this direction, so each cell is passed once in each.
      for (let cell = space.cellBeside(end, direction); !this.hasLabel(cell) || labels[cell] >= firstLabel; work++) {
        this.label(cell, firstLabel + heading);
        const from = space.cellBeside(cell, direction);
        if (!search.tree.has(from) || !this.isCheapestMove(from, cell, moves.priceBetween(from, cell, heading))) break;
        cell = from;
      }
    }
    return work;
  }

  private isCheapestMove(from: number, to: number, price: number): boolean {
    const { tree } = this.search;
    return tree.has(from) && tree.costs[from] + price <= tree.costs[to] * (1 + TOLERANCE);
  }

  private hasLabel(cell: number): boolean {
    return (this.search.tree.marks[cell] & HEADING_BITS) === HEADING_BITS;
  }

  /** Labels a visited cell if it has no label yet, and says whether it did. */
  private label(cell: number, label: number): boolean {
    if (this.hasLabel(cell)) return false;
    this.search.tree.marks[cell] |= HEADING_BITS;
    this.labels[cell] = label;
    this.queue.push(cell);
    return true;
  }

  private readPath(): Path {
    const { labels } = this;
    const { space, start } = this.problem;
    const cells = [start];
    const headings: number[] = [];
    for (let cell = start; labels[cell] >= ONE_LEG; ) {
      const heading = labels[cell] & HEADING_BITS;
      const leastOfLeg = labels[cell] - heading;
      while (labels[cell] >= leastOfLeg) {
        cell = heading === LINK ? (this.linkExits.get(cell) as number) : space.cellBeside(cell, heading);
        cells.push(cell);
        headings.push(heading);
      }
    }
    return pathOfSteps(space, { cells, headings });
  }
}
