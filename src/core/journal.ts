/** A cell that has changed, and its weight before: its cost, infinity for a wall, or `MOVES_CHANGED`. */
export interface Edit {
  readonly cell: number;
  readonly before: number;
}

/** Stands for the weight before an edit of a cell's links or exits. It differs from every weight. */
export const MOVES_CHANGED = -1;

const EDITS_REMEMBERED = 4096;

/** The latest edits of a grid. Whatever depends on the grid asks for them when it is next used. */
export class Journal {
  /** How many edits there have been. */
  revision = 0;
  private oldestKnown = 0;
  /** In a ring by revision: each edited cell, and its weight before. */
  private readonly cells: number[] = [];
  private readonly weights: number[] = [];
  /** Many indexes ask the same question in a row, so the answer is kept until the next edit. */
  private lastAsked = -1;
  private lastAnswer: readonly Edit[] = [];

  note(cell: number, before: number): void {
    const entry = this.revision++ % EDITS_REMEMBERED;
    this.cells[entry] = cell;
    this.weights[entry] = before;
    this.lastAsked = -1;
  }

  /** Makes every earlier revision too long ago. */
  forget(): void {
    this.oldestKnown = ++this.revision;
  }

  /** The cells that differ from what they were at a revision, or undefined if that is too long ago. */
  editsSince(revision: number, grid: { weightOf(cell: number): number }): readonly Edit[] | undefined {
    if (revision < this.oldestKnown || this.revision - revision > EDITS_REMEMBERED) return undefined;
    if (revision === this.revision) return [];
    if (revision === this.lastAsked) return this.lastAnswer;
    const edits: Edit[] = [];
    const seen = new Set<number>();
    for (let next = revision; next < this.revision; next++) {
      const cell = this.cells[next % EDITS_REMEMBERED];
      const before = this.weights[next % EDITS_REMEMBERED];
      if (before === MOVES_CHANGED || (!seen.has(cell) && before !== grid.weightOf(cell))) edits.push({ cell, before });
      if (before !== MOVES_CHANGED) seen.add(cell);
    }
    this.lastAsked = revision;
    this.lastAnswer = edits;
    return edits;
  }
}
