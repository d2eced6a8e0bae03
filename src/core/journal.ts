/** A cell that has changed, and its weight before: its cost, or infinity for a wall. */
export interface Edit {
  readonly cell: number;
  readonly before: number;
}

const EDITS_REMEMBERED = 4096;

/** The latest edits of a grid. Whatever depends on the grid asks for them when it is next used. */
export class Journal {
  /** How many edits there have been. */
  revision = 0;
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

  /** The cells that differ from what they were at a revision, or undefined if that is too long ago. */
  editsSince(revision: number, grid: { weightOf(cell: number): number }): readonly Edit[] | undefined {
    if (this.revision - revision > EDITS_REMEMBERED) return undefined;
    if (revision === this.revision) return [];
    if (revision === this.lastAsked) return this.lastAnswer;
    const edits: Edit[] = [];
    const seen = new Set<number>();
    for (let next = revision; next < this.revision; next++) {
      const cell = this.cells[next % EDITS_REMEMBERED];
      const before = this.weights[next % EDITS_REMEMBERED];
      if (!seen.has(cell) && before !== grid.weightOf(cell)) edits.push({ cell, before });
      seen.add(cell);
    }
    this.lastAsked = revision;
    this.lastAnswer = edits;
    return edits;
  }
}
