import { Goals } from '../core/goals.js';
import type { Grid } from '../core/grid.js';
import type { Moves } from '../core/moves.js';
import { BitRows } from './bit-rows.js';
import { Canonical } from './canonical.js';

/** Bit rows that stop at jump points and goals, kept from search to search and mended after edits. */
export class JumpScanner {
  readonly rows: BitRows;
  readonly canonical: Canonical;
  private readonly grid: Grid;
  private readonly moves: Moves;
  private revision: number;
  private goals = new Goals([]);

  constructor(grid: Grid, moves: Moves) {
    this.grid = grid;
    this.moves = moves;
    this.revision = grid.revision;
    this.canonical = new Canonical(grid, moves);
    this.rows = new BitRows(
      grid,
      (cell, direction) => this.goals.has(cell) || this.canonical.forced(cell, direction) !== 0,
    );
  }

  aimAt(goals: Goals): void {
    const { grid, rows } = this;
    if (this.revision !== grid.revision) {
      const edits = grid.editsSince(this.revision);
      if (!edits) rows.forget();
      for (const cell of edits ?? []) for (const offset of [0, ...this.moves.offsets]) rows.forget(cell + offset);
      this.revision = grid.revision;
    }
    for (const cell of this.goals.cells) rows.forget(cell);
    for (const cell of goals.cells) rows.forget(cell);
    this.goals = goals;
  }
}
