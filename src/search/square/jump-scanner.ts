import { type Goals, NO_GOALS } from '../../core/goals.js';
import type { Space } from '../../core/space.js';
import { BitRows } from './bit-rows.js';
import { Canonical } from './canonical.js';

/** Bit rows that stop at jump points and goals, kept from search to search and repaired after edits. */
export class JumpScanner {
  readonly rows: BitRows;
  readonly canonical: Canonical;
  private readonly space: Space;
  private revision: number;
  private goals = NO_GOALS;

  constructor(space: Space) {
    const { grid } = space;
    this.space = space;
    this.revision = grid.revision;
    this.canonical = new Canonical(space);
    this.rows = new BitRows(
      grid,
      (cell, direction) => this.goals.has(cell) || this.canonical.forced(cell, direction) !== 0,
    );
  }

  aimAt(goals: Goals): void {
    const { rows, space } = this;
    const { grid } = space;
    if (this.revision !== grid.revision) {
      const edits = grid.editsSince(this.revision);
      if (!edits) rows.forget();
      for (const cell of edits ?? []) {
        for (const offset of [0, ...space.offsets]) rows.forget(cell + offset);
      }
      this.revision = grid.revision;
    }
    for (const cell of this.goals.cells) rows.forget(cell);
    for (const cell of goals.cells) rows.forget(cell);
    this.goals = goals;
  }
}
