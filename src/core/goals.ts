/** The cells at which a search may stop. With none, it floods all that it can reach. */
export class Goals {
  readonly cells: readonly number[];
  private readonly first: number;
  private readonly all: ReadonlySet<number> | undefined;

  constructor(cells: readonly number[]) {
    this.cells = cells;
    this.first = cells.length > 0 ? cells[0] : -1;
    this.all = cells.length > 1 ? new Set(cells) : undefined;
  }

  has(cell: number): boolean {
    return this.all === undefined ? cell === this.first : this.all.has(cell);
  }
}

export const NO_GOALS: Goals = /* @__PURE__ */ new Goals([]);
