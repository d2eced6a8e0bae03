import {
  EAST,
  isDiagonal,
  NORTH,
  NORTH_EAST,
  NORTH_WEST,
  SOUTH,
  SOUTH_EAST,
  SOUTH_WEST,
  WEST,
} from '../core/directions.js';
import type { Grid } from '../core/grid.js';
import type { Moves } from '../core/moves.js';
import type { PathBuilder } from '../core/path.js';

/**
 * Of the many equally short routes, one is canonical: between obstacles it first follows a *spine* (a diagonal
 * or, with four moves, a column) and then a *rib* (a straight line that branches off it). It takes any other
 * turn only where a wall forces it. Jump point search and the corner graph both rest on this.
 */
export class Canonical {
  /** A bit for each direction that the rule has. */
  readonly directions: number;
  /** A bit for each direction that is a spine. */
  readonly spines: number;
  /** Ribs leave a spine this many eighths to either side. */
  readonly ribTurn: number;
  private readonly moves: Moves;
  private readonly open: Uint8Array;
  private readonly cutsCorners: boolean;

  constructor(grid: Grid, moves: Moves) {
    const hasDiagonals = moves.rule !== 'never';
    this.directions = hasDiagonals ? 0xff : 0x55;
    this.spines = hasDiagonals ? 0xaa : (1 << NORTH) | (1 << SOUTH);
    this.ribTurn = hasDiagonals ? 1 : 2;
    this.moves = moves;
    this.open = grid.open;
    this.cutsCorners = hasDiagonals && moves.rule !== 'no-corners';
  }

  /** A bit for each turn that walls force on a route that entered `cell` in `direction`. */
  forced(cell: number, direction: number): number {
    if (!this.cutsCorners && (this.spines >> direction) & 1) return 0;
    return this.forcedOnSide(cell, direction, 1) | this.forcedOnSide(cell, direction, 7);
  }

  private forcedOnSide(cell: number, direction: number, side: number): number {
    const { open, moves } = this;
    const slant = (direction + side) & 7;
    const square = (direction + 2 * side) & 7;
    const behind = (direction + 3 * side) & 7;
    if (!this.cutsCorners) {
      const isCorner = open[cell + moves.offsets[behind]] === 0 && open[cell + moves.offsets[square]] === 1;
      return isCorner ? ((1 << slant) | (1 << square)) & this.directions : 0;
    }
    const wall = isDiagonal(direction) ? behind : square;
    const way = isDiagonal(direction) ? square : slant;
    return open[cell + moves.offsets[wall]] === 0 && moves.allows(cell, way) ? 1 << way : 0;
  }

  /** Adds a spine and a rib that together go `dx` and `dy`: in that order, or reversed if `ribFirst`. */
  link(builder: PathBuilder, dx: number, dy: number, ribFirst: boolean): void {
    const spineSteps = this.spineSteps(dx, dy);
    const ribSteps = this.ribSteps(dx, dy);
    if (ribFirst) builder.move(this.ribOf(dx, dy), ribSteps);
    builder.move(this.spineOf(dx, dy), spineSteps);
    if (!ribFirst) builder.move(this.ribOf(dx, dy), ribSteps);
  }

  /** Whether the spine and then the rib that go `dx` and `dy` from a cell are free of walls. */
  isLinkOpen(from: number, dx: number, dy: number): boolean {
    const { moves, open } = this;
    const spine = this.spineOf(dx, dy);
    const ribOffset = moves.offsets[this.ribOf(dx, dy)];
    let cell = from;
    for (let left = this.spineSteps(dx, dy); left > 0; left--, cell += moves.offsets[spine]) {
      if (!moves.allows(cell, spine)) return false;
    }
    for (let left = this.ribSteps(dx, dy); left > 0; left--, cell += ribOffset) {
      if (open[cell + ribOffset] === 0) return false;
    }
    return true;
  }

  private spineOf(dx: number, dy: number): number {
    if (this.ribTurn === 2) return dy < 0 ? NORTH : SOUTH;
    return dy < 0 ? (dx < 0 ? NORTH_WEST : NORTH_EAST) : dx < 0 ? SOUTH_WEST : SOUTH_EAST;
  }

  private ribOf(dx: number, dy: number): number {
    if (this.ribTurn === 1 && Math.abs(dy) > Math.abs(dx)) return dy < 0 ? NORTH : SOUTH;
    return dx < 0 ? WEST : EAST;
  }

  private spineSteps(dx: number, dy: number): number {
    return this.ribTurn === 2 ? Math.abs(dy) : Math.min(Math.abs(dx), Math.abs(dy));
  }

  private ribSteps(dx: number, dy: number): number {
    return this.ribTurn === 2 ? Math.abs(dx) : Math.abs(Math.abs(dx) - Math.abs(dy));
  }
}
