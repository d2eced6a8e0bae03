import { MazeError, quote } from '../core/errors.js';
import type { Grid } from '../core/grid.js';
import { checkGrid } from '../core/maze.js';
import { type Diagonal, Moves } from '../core/moves.js';
import { Footprints } from '../search/footprint.js';
import type { Prepared } from '../search/prepared/prepare.js';
import { Workspace } from '../search/workspace.js';

export interface TerrainOptions {
  /** `never` unless given. */
  readonly diagonal?: Diagonal;
  /** The side of a square unit, which is placed by its top-left cell and pays that cell's cost; 1 unless given. */
  readonly unitSize?: number;
}

/** A grid as one kind of unit sees it, with the memory and the index that searches on it share. */
export class Terrain {
  /** Where the unit can stand. */
  readonly grid: Grid;
  readonly moves: Moves;
  prepared: Prepared | undefined;
  private readonly footprints: Footprints | undefined;
  private spare: Workspace | undefined;

  constructor(grid: Grid, { diagonal, unitSize = 1 }: TerrainOptions) {
    checkGrid(grid);
    if (!Number.isInteger(unitSize) || unitSize < 1) {
      throw new MazeError(
        'invalid-option',
        `a unit's size is a whole number of cells from 1 up, not ${quote(unitSize)}`,
      );
    }
    this.footprints = unitSize > 1 ? new Footprints(grid, unitSize) : undefined;
    this.grid = this.footprints?.grid ?? grid;
    this.moves = new Moves(this.grid, diagonal);
  }

  /** Takes account of edits. An index does not survive them. */
  catchUp(): void {
    this.footprints?.catchUp();
    if (this.prepared && this.prepared.revision !== this.grid.revision) this.prepared = undefined;
  }

  /** Searches that run side by side each get their own. */
  lend(): Workspace {
    const workspace = this.spare ?? new Workspace(this.grid, this.moves);
    this.spare = undefined;
    return workspace;
  }

  takeBack(workspace: Workspace): void {
    this.spare = workspace;
  }
}
