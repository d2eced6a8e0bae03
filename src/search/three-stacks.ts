import { grown } from '../core/arrays.js';
import { EAST, NORTH, opposite, SOUTH, WEST } from '../core/directions.js';
import { type Engine, haveSameGoals, type Outcome, type SearchProblem } from '../core/engine.js';
import type { Goals } from '../core/goals.js';
import type { Edit } from '../core/journal.js';
import { gapToSide } from '../core/layout.js';
import { Moves } from '../core/moves.js';
import { HAS_LINKS } from '../core/passages.js';
import { LINK, type Path } from '../core/path.js';
import { ALL_DIRECTIONS } from '../core/space.js';
import { pathOfSteps } from '../core/steps.js';
import { EXPAND, REACH } from '../core/trace.js';
import { BinaryHeap } from './binary-heap.js';
import { CrowDistance } from './crow-distance.js';
import { isSteep, SECTOR_COUNT } from './open-plane.js';
import { HEADING_BITS } from './search-tree.js';
import type { Workspace } from './workspace.js';

/** A cell's mark: the stamp, this flag, and in the low four bits the heading of the best move into it. */
const FINAL = 16;
/** An entry of the frontier is a cell, shifted by this, and the heading of a move into it. */
const CELL_SHIFT = 4;
/** Takes the place of the heading in the entry of a cell that has waited for its surcharge. */
const PAID = HEADING_BITS;
const RISE_SHIFT = 3;
const ROWS_FIRST = [WEST, EAST, NORTH, SOUTH];
const COLUMNS_FIRST = [NORTH, SOUTH, WEST, EAST];

/**
 * A* for moves of length 1 without costs, on any kind of grid. Such a move raises the key by 0, 1 or 2, so three stacks
 * hold nearly all the frontier. Only what a link or a surcharge has raised by another amount waits in a heap.
 */
export class ThreeStacks implements Engine {
  visited = 1;
  private readonly problem: SearchProblem;
  private readonly stamp: number;
  private readonly marks: Uint16Array;
  private readonly crow: CrowDistance;
  private readonly directions: readonly number[];
  /** For each direction, how far the middle of that neighbour lies across and down. */
  private readonly gapsX = new Float64Array(8);
  private readonly gapsY = new Float64Array(8);
  /** For each sector that has been met, its moves: the direction, and above it how much the move raises the key. */
  private readonly sectorMoves: (Uint8Array | undefined)[] = new Array(SECTOR_COUNT).fill(undefined);
  /** The entries whose keys are `total`, one more, and two more. */
  private readonly stacks: Int32Array[];
  private readonly sizes = new Int32Array(3);
  private readonly heap = new BinaryHeap();
  /** The cheapest way through a link into each cell. */
  private readonly linkOffers = new Map<number, { parent: number; key: number }>();
  private moves: Moves | undefined;
  private total: number;

  constructor(problem: SearchProblem, workspace: Workspace) {
    const { space, start, goals } = problem;
    this.problem = problem;
    this.stamp = workspace.begin();
    this.marks = workspace.marks;
    this.stacks = workspace.stacks;
    this.crow = new CrowDistance(space, start, goals.cells);
    this.directions = space.movesAmong(ALL_DIRECTIONS);
    for (const direction of this.directions) {
      ({ x: this.gapsX[direction], y: this.gapsY[direction] } = gapToSide(space.grid.hex, direction));
    }
    this.total = this.crow.at(start);
    this.marks[start] = this.stamp + FINAL;
    this.push(start, PAID, 0);
    problem.trace?.record(REACH, start, 0);
  }

  hasVisited(cell: number): boolean {
    return this.marks[cell] >= this.stamp;
  }

  /** Any edit may open a link, which would make the heuristic too high. */
  adapt(edits: readonly Edit[], goals: Goals): boolean {
    return edits.length === 0 && haveSameGoals(this.problem, goals);
  }

  advance(budget: number): Outcome | undefined {
    const { marks, stamp, stacks, sizes } = this;
    const { space, goals, trace } = this.problem;
    const { surcharge } = space.options;
    // Every entry whose key is below `total` has been taken, so the first that is taken for a cell is its cheapest.
    for (let left = budget; left > 0; left--) {
      if (sizes[0] === 0 && !this.refill()) return { status: 'unreachable' };
      const entry = stacks[0][--sizes[0]];
      const cell = entry >> CELL_SHIFT;
      const heading = entry & HEADING_BITS;
      if (heading !== PAID) {
        if (marks[cell] >= stamp + FINAL) continue;
        if (marks[cell] < stamp) {
          this.visited++;
          if (trace) this.recordReach(cell, this.total - this.crow.at(cell));
        }
        marks[cell] = stamp + FINAL + heading;
        if (surcharge && this.mustWait(cell, surcharge(cell))) continue;
      }
      trace?.record(EXPAND, cell, this.total - this.crow.at(cell));
      if (goals.has(cell)) return { status: 'found', path: this.pathTo(cell), cost: this.total };
      this.expand(cell);
    }
    return undefined;
  }

  /** A surcharge is the same on every way into a cell, so it is asked for only on the cheapest. */
  private mustWait(cell: number, surcharge: number): boolean {
    if (surcharge === Number.POSITIVE_INFINITY) {
      this.marks[cell] = 0;
      this.visited--;
    } else if (surcharge > 0) this.push(cell, PAID, surcharge);
    return surcharge > 0;
  }

  private recordReach(cell: number, costWithoutSurcharge: number): void {
    const cost = costWithoutSurcharge + this.problem.space.surchargeOf(cell);
    if (cost < Number.POSITIVE_INFINITY) this.problem.trace?.record(REACH, cell, cost);
  }

  /** For speed it reads the exits itself, and leaves only links to `Moves`. */
  private expand(cell: number): void {
    const { marks, stamp } = this;
    const { space, trace } = this.problem;
    const { open } = space;
    const offsets = space.offsetsAt(cell);
    const flags = space.grid.passages?.flags[cell] ?? 0;
    this.crow.moveTo(cell);
    const { sector } = this.crow;
    const known = sector < 0 ? undefined : (this.sectorMoves[sector] ?? this.measureSector(sector));
    const estimate = known ? 0 : this.crow.beside(0, 0);
    for (let index = 0; index < this.directions.length; index++) {
      const direction = known ? known[index] & 7 : this.directions[index];
      const neighbour = (cell + offsets[direction]) | 0;
      const mark = marks[neighbour];
      if (mark >= stamp + FINAL || open[neighbour] === 0 || (flags >> direction) & 1) continue;
      const rise = known ? known[index] >> RISE_SHIFT : this.riseOf(direction, estimate);
      if (mark < stamp) {
        marks[neighbour] = stamp;
        this.visited++;
        if (trace) this.recordReach(neighbour, this.total - this.crow.beside(0, 0) + 1);
      }
      // An earlier move into the neighbour had a key of at most `total + 2`, so a rise of 2 cannot beat it.
      if (mark < stamp || rise < 2) this.push(neighbour, direction, rise);
    }
    if (flags & HAS_LINKS) this.offerLinks(cell, this.crow.at(cell));
  }

  /** By how much a move raises the key, from the cell that the crow is on. */
  private riseOf(direction: number, estimate: number): number {
    return 1 + this.crow.beside(this.gapsX[direction], this.gapsY[direction]) - estimate;
  }

  /** On squares, the axis with farther to go is stacked last and so tried first, which keeps both ways forward open. */
  private measureSector(sector: number): Uint8Array {
    const estimate = this.crow.beside(0, 0);
    const squareOrder = isSteep(sector) ? ROWS_FIRST : COLUMNS_FIRST;
    const order = Uint8Array.from(this.problem.space.grid.hex ? this.directions : squareOrder);
    this.sectorMoves[sector] = order.map((direction) => (this.riseOf(direction, estimate) << RISE_SHIFT) | direction);
    return this.sectorMoves[sector];
  }

  private offerLinks(parent: number, estimate: number): void {
    this.moves ??= new Moves(this.problem.space.with({ surcharge: undefined }));
    const { moves } = this;
    for (let move = moves.list(parent) - 1; move >= 0 && moves.headings[move] === LINK; move--) {
      const cell = moves.cells[move];
      const rise = moves.priceOf(move) + this.crow.at(cell) - estimate;
      const key = this.total + rise;
      const best = this.linkOffers.get(cell);
      if (this.marks[cell] >= this.stamp + FINAL || (best && best.key <= key)) continue;
      this.linkOffers.set(cell, { parent, key });
      this.push(cell, LINK, rise);
    }
  }

  /** Adds an entry whose key lies `rise` above `total`. */
  private push(cell: number, heading: number, rise: number): void {
    const { stacks, sizes } = this;
    const entry = (cell << CELL_SHIFT) | heading;
    const level = rise | 0;
    if (level !== rise || level > 2 || level < 0) {
      this.heap.push(entry, this.total + rise);
      return;
    }
    if (sizes[level] === stacks[level].length) stacks[level] = grown(stacks[level]);
    stacks[level][sizes[level]++] = entry;
  }

  /** Raises `total` to the least key of the frontier, and says whether there is one. */
  private refill(): boolean {
    const { stacks, sizes, heap } = this;
    while (sizes[0] === 0) {
      const areStacksEmpty = sizes[1] + sizes[2] === 0;
      if (heap.size > 0 && (areStacksEmpty || heap.leastKey < this.total + 1)) {
        if (heap.leastKey > this.total) this.restartStacksAt(heap.leastKey);
        stacks[0][sizes[0]++] = heap.pop();
      } else if (areStacksEmpty) return false;
      else {
        stacks.push(stacks.shift() as Int32Array);
        sizes.copyWithin(0, 1);
        sizes[2] = 0;
        this.total++;
      }
    }
    return true;
  }

  private restartStacksAt(key: number): void {
    const { stacks, sizes, heap } = this;
    for (let level = 1; level <= 2; level++) {
      while (sizes[level] > 0) heap.push(stacks[level][--sizes[level]], this.total + level);
    }
    this.total = key;
  }

  private pathTo(goal: number): Path {
    const { space, start } = this.problem;
    const cells = [goal];
    const headings: number[] = [];
    for (let cell = goal; cell !== start; cells.push(cell)) {
      const heading = this.marks[cell] & HEADING_BITS;
      headings.push(heading);
      const offer = heading === LINK ? this.linkOffers.get(cell) : undefined;
      cell = offer ? offer.parent : space.cellBeside(cell, opposite(heading));
    }
    return pathOfSteps(space, { cells: cells.reverse(), headings: headings.reverse() });
  }
}
