import type { Space } from '../core/space.js';
import { budgetedCells, buildHubLabels } from './hub-labels.js';
import { Landmarks } from './landmarks.js';
import type { LiveRegions } from './regions.js';
import type { RouteIndex } from './route-index.js';
import { Subgoals } from './subgoals.js';
import { isForest, TreeIndex } from './tree.js';

/** Beyond this, the budget of 100 bytes a cell is more than a process can count on. */
const MOST_CELLS_INDEXED = 4200 ** 2;

/** A map with more subgoals than this for each cell is noise. Its hub labels would outgrow their budget. */
const MOST_SUBGOALS_PER_CELL = 0.22;

/** What `prepare` has built. */
export interface Prepared {
  /** Whether it follows edits. If not, it holds only for this revision of the grid. */
  readonly isLive: boolean;
  readonly revision: number;
  readonly regions: LiveRegions;
  readonly index?: RouteIndex;
  readonly landmarks?: Landmarks;
  /** Whether walls were scattered so finely that a corner is never far away. */
  readonly isNoise?: boolean;
}

/** Builds the best index that the map allows within the budget. Only landmarks can follow edits. */
export function prepareSpace(space: Space, regions: LiveRegions, isLive: boolean): Prepared {
  const { grid } = space;
  const base = { isLive, revision: grid.revision, regions };
  if (grid.width * grid.height > MOST_CELLS_INDEXED) return base;
  const isFixedAndRegular = !isLive && grid.isRegular;
  if (isFixedAndRegular && isForest(space, regions.count)) return { ...base, index: new TreeIndex(space) };
  const subgoals = new Subgoals(space);
  const isNoise = subgoals.count > MOST_SUBGOALS_PER_CELL * budgetedCells(grid);
  const index = !isFixedAndRegular || isNoise || grid.weighted ? undefined : buildHubLabels(space, subgoals);
  return { ...base, index, isNoise, landmarks: index ? undefined : new Landmarks(space, regions) };
}
