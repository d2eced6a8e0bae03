import { MazeError } from '../core/errors.js';
import { checkGrid, type Grid } from '../core/grid.js';
import { CellPlaces, type Places } from '../core/places.js';
import { Space } from '../core/space.js';
import { type Prepared, prepareSpace } from '../indexes/prepare.js';
import { finderErrors } from '../messages/en/finder.js';
import { quote } from '../messages/values.js';
import { Workspace } from '../search/workspace.js';
import { ConfigurationSpace } from './configuration-space.js';
import type { MovementOptions } from './options.js';

/** What the searches of one kind of unit on one grid share: the space, the index, and memory to work in. */
export class SearchContext {
  /** Its open cells are those where the unit can stand. */
  readonly space: Space;
  readonly places: Places;
  prepared: Prepared | undefined;
  private readonly largeUnit: ConfigurationSpace | undefined;
  private spareWorkspace: Workspace | undefined;

  constructor(grid: Grid, { diagonal, unitSize = 1 }: MovementOptions, places?: Places) {
    checkGrid(grid);
    if (!Number.isInteger(unitSize) || unitSize < 1) {
      throw new MazeError('invalid-option', finderErrors.badUnitSize({ value: quote(unitSize) }));
    }
    this.largeUnit = unitSize > 1 ? new ConfigurationSpace(grid, unitSize) : undefined;
    this.space = new Space(this.largeUnit?.grid ?? grid, diagonal);
    this.places = places ?? new CellPlaces(grid);
  }

  /** Takes account of edits, and returns the space. An index does not survive them. */
  catchUp(): Space {
    this.largeUnit?.catchUp();
    if (this.prepared && this.prepared.revision !== this.space.grid.revision) this.prepared = undefined;
    return this.space;
  }

  prepare(): Prepared {
    const space = this.catchUp();
    this.prepared ??= prepareSpace(space);
    return this.prepared;
  }

  /** Searches that run side by side each get their own. */
  acquireWorkspace(): Workspace {
    const workspace = this.spareWorkspace ?? new Workspace(this.space);
    this.spareWorkspace = undefined;
    return workspace;
  }

  releaseWorkspace(workspace: Workspace): void {
    this.spareWorkspace = workspace;
  }
}
