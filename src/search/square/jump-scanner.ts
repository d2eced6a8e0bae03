import { type Goals, NO_GOALS } from '../../core/goals.js';
import { Grid } from '../../core/grid.js';
import { type Diagonal, Space } from '../../core/space.js';
import { Canonical } from './canonical.js';

/** Beside a bit for each direction in which a route may go on from a cell: it must stop there first. */
export const STOP = 256;

// A cell's entry is 0 until it is known. It has a bit for each open neighbour, `STOP` at a goal or where the cost
// changes, this flag, and above them a jump for each straight direction.
const KNOWN = 512;
const JUMP_BITS = 5;
const JUMP_MASK = 31;
// A jump is 0 until it is known, or the steps to the next stop, or one of these.
const NO_STOP = 31;
/** The stop is this many steps away or more, so the scan goes on from the cell before. */
const FAR_STOP = 30;

function shiftOf(direction: number): number {
  return 10 + JUMP_BITS * (direction >> 1);
}

/** At `8 * neighbours + direction`, the ways on for a route that came in that direction. It depends only on the rule. */
const wayTables: Partial<Record<Diagonal, Uint16Array>> = {};

function makeWayTable(diagonal: Diagonal): Uint16Array {
  const space = new Space(new Grid(3, 3), diagonal);
  const canonical = new Canonical(space);
  const middle = space.grid.cellAt(1, 1);
  const table = new Uint16Array(8 * 256);
  for (let neighbours = 0; neighbours < 256; neighbours++) {
    let legal = 0;
    for (let way = 0; way < 8; way++) space.open[middle + space.offsets[way]] = (neighbours >> way) & 1;
    for (let way = 0; way < 8; way++) legal |= Number(space.allows(middle, way)) << way;
    for (let arrival = 0; arrival < 8; arrival++) {
      const stop = canonical.forced(middle, arrival) === 0 ? 0 : STOP;
      table[8 * neighbours + arrival] = (canonical.successors(middle, arrival) & legal) | stop;
    }
  }
  return table;
}

/**
 * Knows where the scans of jump point search stop. It works that out as it is asked, keeps it from search to search,
 * and forgets what an edit or a new goal may have changed.
 */
export class JumpScanner {
  readonly canonical: Canonical;
  private readonly space: Space;
  private readonly wayTable: Uint16Array;
  private readonly entries: Int32Array;
  private revision: number;
  private goals = NO_GOALS;

  /** `entries` has a 0 for each cell. */
  constructor(space: Space, entries: Int32Array) {
    const { grid, diagonal } = space;
    this.canonical = new Canonical(space);
    this.space = space;
    wayTables[diagonal] ??= makeWayTable(diagonal);
    this.wayTable = wayTables[diagonal];
    this.entries = entries;
    this.revision = grid.revision;
  }

  /** Catches up with edits, and makes the scans stop at these goals. */
  aimAt(goals: Goals): void {
    const { space } = this;
    const edits = space.grid.editsSince(this.revision);
    if (edits) for (const { cell } of edits) this.forget(space.around(cell));
    else this.entries.fill(0);
    this.forget(this.goals.cells);
    this.forget(goals.cells);
    this.revision = space.grid.revision;
    this.goals = goals;
  }

  /** The directions in which a route that entered a cell may go on, and `STOP` if the cell is a jump point. */
  waysFrom(cell: number, arrival: number): number {
    const entry = this.entries[cell] || this.examine(cell);
    return this.wayTable[8 * (entry & 255) + arrival] | (entry & STOP);
  }

  /** Whether no route through a cell is canonical, so that every way must be tried. `waysFrom` must come first. */
  isIrregular(cell: number): boolean {
    return (this.entries[cell] & STOP) !== 0;
  }

  /** The steps from a cell to the next stop in a straight direction, or 0 if a wall comes first. `waysFrom` must come first too. */
  scan(from: number, direction: number): number {
    const shift = shiftOf(direction);
    for (let steps = 0; ; steps += FAR_STOP - 1) {
      const cell = (from + steps * this.space.offsets[direction]) | 0;
      const jump = (this.entries[cell] >> shift) & JUMP_MASK || this.measureJumps(cell, direction);
      if (jump !== FAR_STOP) return jump === NO_STOP ? 0 : steps + jump;
    }
  }

  private examine(cell: number): number {
    const { open, offsets, grid } = this.space;
    const { costs } = grid;
    let entry = this.goals.has(cell) ? KNOWN | STOP : KNOWN;
    for (let direction = 0; direction < 8; direction++) {
      const neighbour = cell + offsets[direction];
      entry |= open[neighbour] << direction;
      if (costs !== undefined && costs[neighbour] !== costs[cell] && open[neighbour] === 1) entry |= STOP;
    }
    this.entries[cell] = entry;
    return entry;
  }

  /** Walks to a wall, a stop or a known jump, and notes the jump of each cell on the way back. */
  private measureJumps(from: number, direction: number): number {
    const { entries } = this;
    const { open, offsets } = this.space;
    const offset = offsets[direction];
    const shift = shiftOf(direction);
    let cell = from + offset;
    let jump = 0;
    for (; open[cell] === 1 && this.waysFrom(cell, direction) < STOP; cell += offset) {
      jump = (entries[cell] >> shift) & JUMP_MASK;
      if (jump !== 0) break;
    }
    if (open[cell] === 0) jump = NO_STOP;
    while (cell !== from) {
      cell -= offset;
      if (jump < FAR_STOP) jump++;
      entries[cell] |= jump << shift;
    }
    return jump;
  }

  /** Forgets some cells, and the jumps that lead to them or over them. */
  private forget(cells: readonly number[]): void {
    const { entries } = this;
    for (const cell of cells) {
      entries[cell] = 0;
      for (let direction = 0; direction < 8; direction += 2) {
        const offset = this.space.offsets[direction];
        const mask = JUMP_MASK << shiftOf(direction);
        // A jump is known only if those of the cells that it passes are.
        for (let behind = cell - offset; (entries[behind] & mask) !== 0; behind -= offset) entries[behind] &= ~mask;
      }
    }
  }
}
