import type { Engine } from '../core/engine.js';
import type { Workspace } from '../search/workspace.js';

/** How a query will be answered: a lookup, or a search with its heuristic. It holds until the grid is edited. */
export interface Plan {
  /** The name of the solver or the index. */
  readonly algorithm: string;
  start(workspace: Workspace): Engine;
}
