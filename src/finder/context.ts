import { MazeError } from '../core/errors.js';
import { checkGrid, type Grid } from '../core/grid.js';
import { CellPlaces, type Places } from '../core/places.js';
import { checkPoint, type Point } from '../core/point.js';
import { Space } from '../core/space.js';
import { type Prepared, prepareSpace } from '../indexes/prepare.js';
import { LiveRegions } from '../indexes/regions.js';
import { finderErrors } from '../messages/en/finder.js';
import type { Role } from '../messages/en/grid.js';
import { quote } from '../messages/values.js';
import { Workspace } from '../search/workspace.js';
import { ConfigurationSpace } from './configuration-space.js';
import type { MovementOptions } from './options.js';
import type { StandIns } from './solver-table.js';

/** What the searches of one kind of unit on one grid share: the space, the index, and memory to work in. */
export class SearchContext {
  /** Its open cells are those where the unit can stand. */
  readonly space: Space;
  readonly places: Places;
  readonly unitSize: number;
  prepared: Prepared | undefined;
  declare standIns: StandIns | undefined;
  private readonly largeUnit: ConfigurationSpace | undefined;
  private regions: LiveRegions | undefined;
  private spareWorkspace: Workspace | undefined;

  constructor(grid: Grid, { diagonal, unitSize = 1 }: MovementOptions, places?: Places) {
    checkGrid(grid);
    if (!Number.isInteger(unitSize) || unitSize < 1) {
      throw new MazeError('invalid-option', finderErrors.badUnitSize({ value: quote(unitSize) }));
    }
    if (unitSize > 1 && (grid.hex || grid.wrap)) throw new MazeError('unsupported', finderErrors.noLargeUnits());
    this.unitSize = unitSize;
    this.largeUnit = unitSize > 1 ? new ConfigurationSpace(grid, unitSize) : undefined;
    this.places = places ?? new CellPlaces(grid);
    this.space = new Space(this.largeUnit?.grid ?? grid, diagonal, { linkLength: this.places.movesPerStep });
  }

  /** The cells on which the unit would cover a place. */
  cellsCovering(place: Point, role: Role): number[] {
    const { places, unitSize } = this;
    checkPoint(places, place, role);
    const cells: number[] = [];
    for (let y = Math.max(0, place.y - unitSize + 1); y <= place.y; y++) {
      for (let x = Math.max(0, place.x - unitSize + 1); x <= place.x; x++) cells.push(places.cellAt(x, y));
    }
    return cells;
  }

  /** Takes account of edits, and returns the space. Only a live index survives them. */
  catchUp(): Space {
    this.largeUnit?.catchUp();
    const { prepared } = this;
    if (prepared?.isLive) prepared.regions.catchUp();
    else if (prepared?.revision !== this.space.grid.revision) this.prepared = undefined;
    return this.space;
  }

  /** The regions of the grid as it is now. They are labelled when they are first asked for. */
  currentRegions(): LiveRegions {
    const space = this.catchUp();
    this.regions ??= new LiveRegions(space);
    this.regions.catchUp();
    return this.regions;
  }

  /** An index of the kind that is asked for is kept, and its repairs are finished. */
  prepare(isLive: boolean = false): Prepared {
    const regions = this.currentRegions();
    if (this.prepared?.isLive !== isLive) this.prepared = prepareSpace(this.space, regions, isLive);
    this.prepared.landmarks?.repair(Number.POSITIVE_INFINITY);
    return this.prepared;
  }

  /** Searches that run side by side each get their own. */
  acquireWorkspace(): Workspace {
    const workspace = this.spareWorkspace ?? new Workspace(this.space);
    this.spareWorkspace = undefined;
    return workspace;
  }

  /** Ends a search that has visited this many cells. */
  releaseWorkspace(workspace: Workspace, visited: number = 0): void {
    this.spareWorkspace = workspace;
    this.prepared?.landmarks?.recordSearch(visited);
  }
}
