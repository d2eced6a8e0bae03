import type { Grid } from '../core/grid.js';

/** No line counts as more expensive than this, so that sums of lines stay finite. */
const HIGHEST_BOUND = 2 ** 500;

/** What is known of the stored columns, or of the stored rows, of a grid. */
class Lines {
  /** For each line, the least that it can cost to get there from line 0. */
  positions = new Float64Array(0);
  /** How often the cost changes from one open cell to the next, along all lines. */
  changes = 0;
  openCells = 0;
  leastCost = 1;
  /** For each line: the least cost of an open cell, and its shares of the two counts. */
  private readonly leastCosts: Float64Array;
  private readonly lineChanges: Int32Array;
  private readonly lineCells: Int32Array;
  /** The offsets from a line to the next, and from a cell of a line to the next. */
  private readonly across: number;
  private readonly along: number;
  private readonly length: number;

  constructor(count: number, length: number, across: number, along: number) {
    this.leastCosts = new Float64Array(count);
    this.lineChanges = new Int32Array(count);
    this.lineCells = new Int32Array(count);
    this.across = across;
    this.along = along;
    this.length = length;
  }

  /** Measures some lines again, or by default all. */
  measure(grid: Grid, lines: Iterable<number> = this.leastCosts.keys()): void {
    const { leastCosts, lineChanges, lineCells, along } = this;
    const { open } = grid;
    const costs = grid.costs as Float64Array;
    for (const line of lines) {
      let least = HIGHEST_BOUND;
      let changes = 0;
      let openCells = 0;
      for (let cell = line * this.across, left = this.length; left > 0; left--, cell += along) {
        if (open[cell] === 0) continue;
        openCells++;
        if (costs[cell] < least) least = costs[cell];
        if (open[cell + along] === 1 && costs[cell + along] !== costs[cell]) changes++;
      }
      leastCosts[line] = least;
      this.changes += changes - lineChanges[line];
      lineChanges[line] = changes;
      this.openCells += openCells - lineCells[line];
      lineCells[line] = openCells;
    }
    this.positions = new Float64Array(leastCosts.length);
    this.leastCost = HIGHEST_BOUND;
    for (let line = 1; line < leastCosts.length; line++) {
      // A line of walls cannot be crossed, so it needs no width.
      const isCrossable = lineCells[line - 1] > 0 && lineCells[line] > 0;
      const width = isCrossable ? Math.min(leastCosts[line - 1], leastCosts[line]) : 0;
      this.positions[line] = this.positions[line - 1] + width;
      this.leastCost = Math.min(this.leastCost, leastCosts[line]);
    }
  }
}

/** Where a grid with costs is cheap, and how patchy it is. One cheap cell lowers only its own row and column. */
export class CostProfile {
  readonly columns: Lines;
  readonly rows: Lines;
  private revision = Number.NEGATIVE_INFINITY;

  constructor({ stride, height }: Grid) {
    this.columns = new Lines(stride, height + 2, 1, stride);
    this.rows = new Lines(height + 2, stride, stride, 1);
  }

  /** How often the cost changes between neighbours, for each open cell: from 0 to 2. */
  get patchiness(): number {
    return (this.columns.changes + this.rows.changes) / this.rows.openCells;
  }

  catchUp(grid: Grid): void {
    if (this.revision === grid.revision) return;
    const edits = grid.editsSince(this.revision);
    const linesOf = (lineOf: (cell: number) => number): Set<number> | undefined =>
      edits && new Set(edits.map(({ cell }) => lineOf(cell)));
    this.columns.measure(
      grid,
      linesOf((cell) => cell % grid.stride),
    );
    this.rows.measure(
      grid,
      linesOf((cell) => Math.floor(cell / grid.stride)),
    );
    this.revision = grid.revision;
  }
}

/** The profile belongs to the grid, so that each `solve` need not measure it again. */
const profiles = /* @__PURE__ */ new WeakMap<Grid, CostProfile>();

/** The profile of a grid as it is now, or undefined if every cell costs 1. */
export function costProfileOf(grid: Grid): CostProfile | undefined {
  if (!grid.weighted) return undefined;
  const profile = profiles.get(grid) ?? new CostProfile(grid);
  profiles.set(grid, profile);
  profile.catchUp(grid);
  return profile;
}
