import type { Space } from '../core/space.js';
import { labelRegions } from '../search/regions.js';
import { buildHubLabels } from './hub-labels.js';
import { Landmarks } from './landmarks.js';
import type { RouteIndex } from './route-index.js';
import { isForest, TreeIndex } from './tree.js';

/** Beyond this, the budget of 100 bytes a cell is more than a process can count on. */
const MOST_CELLS_INDEXED = 4200 ** 2;

/** What is known of a grid at one revision. */
export interface Prepared {
  readonly revision: number;
  /** For each cell, 0 for a wall, and otherwise a number that only its region has. */
  readonly regions: Int32Array;
  readonly index?: RouteIndex;
  readonly landmarks?: Landmarks;
}

/** Labels the regions, and builds the best index that the map allows within the budget. */
export function prepareSpace(space: Space): Prepared {
  const { grid } = space;
  const regions = labelRegions(space);
  const known = { revision: grid.revision, regions: regions.labels };
  if (grid.width * grid.height > MOST_CELLS_INDEXED) return known;
  if (isForest(space, regions)) return { ...known, index: new TreeIndex(space) };
  if (grid.weighted) return { ...known, landmarks: new Landmarks(space, regions) };
  return { ...known, index: buildHubLabels(space) };
}
