import { type Engine, haveSameGoals, type Outcome, type SearchProblem } from '../../core/engine.js';
import type { Goals } from '../../core/goals.js';
import type { Edit } from '../../core/journal.js';
import type { Path } from '../../core/path.js';
import { PathBuilder } from '../../core/path-builder.js';
import type { Space } from '../../core/space.js';
import type { Heuristic } from '../heuristic.js';
import { DIAGONAL_RATIO } from '../lengths.js';
import { SearchTree } from '../search-tree.js';
import type { Workspace } from '../workspace.js';
import { JumpScanner, STOP } from './jump-scanner.js';

/** A primary scan is broken off after this many steps, and goes on only if the heuristic says that it should. */
const LONGEST_SCAN = 24;

/**
 * Jump point search: A* over only the cells where a canonical route may be forced to turn. The cells of a primary
 * scan do not enter the queue; what the secondary scans from them find does. Where the cost changes, no route is
 * canonical, so every scan stops there, and all moves are tried.
 */
export class JumpPoints implements Engine {
  private readonly problem: SearchProblem;
  private readonly space: Space;
  private readonly tree: SearchTree;
  private readonly parents: Int32Array;
  /** Holds the stamp for each cell that a primary scan has passed. */
  private readonly scanned: Uint16Array;
  private readonly scanner: JumpScanner;
  /** The jump point that is being expanded. */
  private source = 0;

  constructor(problem: SearchProblem, workspace: Workspace, heuristic: Heuristic) {
    this.problem = problem;
    this.space = problem.space;
    this.tree = new SearchTree(problem, workspace, heuristic);
    workspace.parents ??= workspace.allocate(Int32Array);
    workspace.scanned ??= workspace.allocate(Uint16Array);
    workspace.scanner ??= new JumpScanner(problem.space, workspace.allocate(Int32Array));
    this.parents = workspace.parents;
    this.scanned = workspace.scanned;
    this.scanner = workspace.scanner;
    this.scanner.aimAt(problem.goals);
    this.tree.relax(problem.start, 0, 0);
  }

  get visited(): number {
    return this.tree.visited;
  }

  hasVisited(cell: number): boolean {
    return this.tree.has(cell);
  }

  advance(budget: number): Outcome | undefined {
    const { tree, scanner } = this;
    const { start, goals } = this.problem;
    const { space } = this;
    const { directions, primaries } = scanner.canonical;
    // An expanded jump point's cost is final, and all its scans are made before the next is taken.
    for (let left = budget; left > 0; left--) {
      const cell = tree.expandNext();
      if (cell < 0) return { status: 'unreachable' };
      if (goals.has(cell)) return { status: 'found', path: this.pathTo(cell) };
      let ways = scanner.waysFrom(cell, tree.marks[cell] & 7) & ~STOP;
      const triesAll = cell === start || scanner.isIrregular(cell);
      if (triesAll) ways = directions;
      this.source = cell;
      for (; ways !== 0; ways &= ways - 1) {
        const direction = 31 - Math.clz32(ways & -ways);
        if (triesAll && !space.allows(cell, direction)) continue;
        if ((primaries >> direction) & 1) left -= this.scanPrimary(cell, direction);
        else this.scanSecondary(cell, direction, 0);
      }
    }
    return undefined;
  }

  /** The first step must be legal. Returns the number of steps that it took. */
  private scanPrimary(from: number, direction: number): number {
    const { scanner, scanned } = this;
    const { stamp } = this.tree;
    const left = (direction + scanner.canonical.secondaryTurn) & 7;
    const right = (direction - scanner.canonical.secondaryTurn) & 7;
    const offset = this.space.offsets[direction];
    // No cell so far was a stop, so all of them, and the next, cost the same.
    for (let steps = 1; ; steps++) {
      const cell = (from + steps * offset) | 0;
      const ways = scanner.waysFrom(cell, direction);
      if (ways >= STOP || steps === LONGEST_SCAN) {
        this.reach(cell, direction, steps, 0);
        return steps;
      }
      scanned[cell] = stamp;
      if ((ways >> left) & 1) this.scanSecondary(cell, left, steps);
      if ((ways >> right) & 1) this.scanSecondary(cell, right, steps);
      if (((ways >> direction) & 1) === 0) return steps;
    }
  }

  private scanSecondary(cell: number, direction: number, primarySteps: number): void {
    const steps = this.scanner.scan(cell, direction);
    if (steps > 0) this.reach((cell + steps * this.space.offsets[direction]) | 0, direction, primarySteps, steps);
  }

  private reach(cell: number, direction: number, primarySteps: number, secondarySteps: number): void {
    const { tree, source, space } = this;
    if (tree.marks[cell] >= tree.leastFinalMark) return;
    const { costs } = space.grid;
    const length = (space.hasDiagonals ? DIAGONAL_RATIO : 1) * primarySteps + secondarySteps;
    const cost = tree.costs[source] + (costs === undefined ? length : length * costs[cell]);
    if (tree.relax(cell, direction, cost)) this.parents[cell] = source;
  }

  /** It carries on if no scan has come near an edit. */
  adapt(edits: readonly Edit[], goals: Goals): boolean {
    const { tree, scanner, space } = this;
    const nearEdits = edits.flatMap(({ cell }) => space.around(cell));
    if (!haveSameGoals(this.problem, goals) || nearEdits.some((cell) => this.mayHaveSeen(cell))) return false;
    scanner.aimAt(goals);
    tree.heuristic?.aimAt(goals);
    tree.requeue();
    return true;
  }

  /** Whether a scan has begun at a cell, or at another from which a straight line leads to it. */
  private mayHaveSeen(cell: number): boolean {
    const { tree, scanned } = this;
    const { open, offsets } = this.space;
    for (let direction = 0; direction < 8; direction += 2) {
      for (let from = cell; from === cell || open[from] === 1; from += offsets[direction]) {
        if (tree.has(from) || scanned[from] === tree.stamp) return true;
      }
    }
    return false;
  }

  private pathTo(goal: number): Path {
    const { stride } = this.space;
    const builder = new PathBuilder(goal, stride);
    for (let cell = goal; cell !== this.problem.start; cell = this.parents[cell]) {
      const dy = ((this.parents[cell] / stride) | 0) - ((cell / stride) | 0);
      this.scanner.canonical.addSegment(builder, this.parents[cell] - cell - dy * stride, dy, true);
    }
    return builder.buildReversed();
  }
}
