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
} from '../../core/directions.js';
import type { PathBuilder } from '../../core/path-builder.js';
import type { Space } from '../../core/space.js';

/**
 * Of the many equally short routes, one is canonical: between obstacles it first goes in a *primary*
 * direction (a diagonal or, with four moves, north or south) and then in a *secondary* one that branches off it. It
 * takes any other turn only where a wall forces it. Jump point search and the subgoal graph both rest on this.
 */
export class Canonical {
  /** A bit for each direction that the rule has. */
  readonly directions: number;
  /** A bit for each direction that is a primary. */
  readonly primaries: number;
  /** Secondaries leave a primary this many eighths to either side. */
  readonly secondaryTurn: number;
  private readonly space: Space;
  private readonly open: Uint8Array;
  private readonly cutsCorners: boolean;

  constructor(space: Space) {
    const { hasDiagonals } = space;
    this.directions = hasDiagonals ? 0xff : 0x55;
    this.primaries = hasDiagonals ? 0xaa : (1 << NORTH) | (1 << SOUTH);
    this.secondaryTurn = hasDiagonals ? 1 : 2;
    this.space = space;
    this.open = space.open;
    this.cutsCorners = hasDiagonals && space.diagonal !== 'no-corners';
  }

  /** A bit for each direction in which a route that entered `cell` in `direction` may go on. */
  successors(cell: number, direction: number): number {
    const { secondaryTurn } = this;
    const branches = (1 << ((direction + secondaryTurn) & 7)) | (1 << ((direction - secondaryTurn) & 7));
    return (1 << direction) | ((this.primaries >> direction) & 1 ? branches : 0) | this.forced(cell, direction);
  }

  /** A bit for each turn that walls force on a route that entered `cell` in `direction`. */
  forced(cell: number, direction: number): number {
    if (!this.cutsCorners && (this.primaries >> direction) & 1) return 0;
    return this.forcedOnSide(cell, direction, 1) | this.forcedOnSide(cell, direction, 7);
  }

  private forcedOnSide(cell: number, direction: number, side: number): number {
    const { space, open } = this;
    const slant = (direction + side) & 7;
    const square = (direction + 2 * side) & 7;
    const behind = (direction + 3 * side) & 7;
    if (!this.cutsCorners) {
      const isCorner = open[cell + space.offsets[behind]] === 0 && open[cell + space.offsets[square]] === 1;
      return isCorner ? ((1 << slant) | (1 << square)) & this.directions : 0;
    }
    const wall = isDiagonal(direction) ? behind : square;
    const way = isDiagonal(direction) ? square : slant;
    return open[cell + space.offsets[wall]] === 0 && space.allows(cell, way) ? 1 << way : 0;
  }

  /** Adds a primary and a secondary that together go `dx` and `dy`: in that order, or reversed if `secondaryFirst`. */
  addSegment(builder: PathBuilder, dx: number, dy: number, secondaryFirst: boolean): void {
    const primarySteps = this.primarySteps(dx, dy);
    const secondarySteps = this.secondarySteps(dx, dy);
    if (secondaryFirst) builder.move(this.secondaryOf(dx, dy), secondarySteps);
    builder.move(this.primaryOf(dx, dy), primarySteps);
    if (!secondaryFirst) builder.move(this.secondaryOf(dx, dy), secondarySteps);
  }

  /** Whether the primary and then the secondary that go `dx` and `dy` from a cell are free of walls. */
  isSegmentOpen(from: number, dx: number, dy: number): boolean {
    const { space, open } = this;
    const primary = this.primaryOf(dx, dy);
    const secondaryOffset = space.offsets[this.secondaryOf(dx, dy)];
    let cell = from;
    for (let left = this.primarySteps(dx, dy); left > 0; left--, cell += space.offsets[primary]) {
      if (!space.allows(cell, primary)) return false;
    }
    for (let left = this.secondarySteps(dx, dy); left > 0; left--, cell += secondaryOffset) {
      if (open[cell + secondaryOffset] === 0) return false;
    }
    return true;
  }

  private primaryOf(dx: number, dy: number): number {
    if (this.secondaryTurn === 2) return dy < 0 ? NORTH : SOUTH;
    return dy < 0 ? (dx < 0 ? NORTH_WEST : NORTH_EAST) : dx < 0 ? SOUTH_WEST : SOUTH_EAST;
  }

  private secondaryOf(dx: number, dy: number): number {
    if (this.secondaryTurn === 1 && Math.abs(dy) > Math.abs(dx)) return dy < 0 ? NORTH : SOUTH;
    return dx < 0 ? WEST : EAST;
  }

  private primarySteps(dx: number, dy: number): number {
    return this.secondaryTurn === 2 ? Math.abs(dy) : Math.min(Math.abs(dx), Math.abs(dy));
  }

  private secondarySteps(dx: number, dy: number): number {
    return this.secondaryTurn === 2 ? Math.abs(dx) : Math.abs(Math.abs(dx) - Math.abs(dy));
  }
}
