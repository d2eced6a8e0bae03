import type { Grid } from '../core/grid.js';
import { MOVES_CHANGED } from '../core/journal.js';

/** The places where a square unit fits, by its top-left cell, as a grid of their own that follows edits. */
export class ConfigurationSpace {
  readonly grid: Grid;
  private readonly source: Grid;
  private readonly size: number;
  private revision = 0;

  constructor(source: Grid, size: number) {
    this.source = source;
    this.size = size;
    this.grid = source.clone();
    this.update(0, 0, source.width - 1, source.height - 1);
  }

  catchUp(): void {
    const { source, size } = this;
    if (this.revision === source.revision) return;
    const edits = source.editsSince(this.revision);
    const haveMovesChanged = !edits || edits.some(({ before }) => before === MOVES_CHANGED);
    if (source.passages && haveMovesChanged) this.grid.sharePassages(source);
    if (!edits) this.update(0, 0, source.width - 1, source.height - 1);
    for (const { cell } of edits ?? []) {
      const { x, y } = source.pointAt(cell);
      this.update(Math.max(0, x - size + 1), Math.max(0, y - size + 1), x, y);
    }
  }

  private update(left: number, top: number, right: number, bottom: number): void {
    const { source, grid, size } = this;
    /** For each column, how many rows from here down have `size` open cells from it eastwards. */
    const clearRows = new Int32Array(right - left + 1);
    for (let y = Math.min(source.height - 1, bottom + size - 1); y >= top; y--) {
      let clearCells = 0;
      for (let x = Math.min(source.width - 1, right + size - 1); x >= left; x--) {
        clearCells = source.open[source.cellAt(x, y)] === 1 ? clearCells + 1 : 0;
        if (x > right) continue;
        clearRows[x - left] = clearCells >= size ? clearRows[x - left] + 1 : 0;
        if (y > bottom) continue;
        grid.setWall(x, y, clearRows[x - left] < size);
        if (source.costs) grid.setCost(x, y, source.getCost(x, y));
      }
    }
    this.revision = source.revision;
  }
}
