import { MazeError } from '../../core/errors.js';
import { checkMaze, type Maze } from '../../maze/maze.js';
import { drawErrors } from '../../messages/en/render.js';

/** Finer than this, a page holds less than a printer's dot for each cell. */
const MOST_CELLS = 1500 ** 2;
/** These take many lines each. */
const MOST_HEXAGONS_OR_EXITS = 100_000;
const MOST_LINKS = 2000;

/** Refuses a maze that is too much for a page. */
export function checkPrintable(maze: Maze): void {
  checkMaze(maze);
  if (!maze.picture && maze.grid.width * maze.grid.height > MOST_CELLS) {
    throw new MazeError('too-large', drawErrors.pdfTooLarge());
  }
  if (isTooDetailed(maze)) throw new MazeError('too-large', drawErrors.pdfTooDetailed());
}

function isTooDetailed({ grid, geometry: { portals } }: Maze): boolean {
  const hexagons = grid.hex ? grid.width * grid.height : 0;
  const doors = grid.links.length - portals.length;
  const cellsWithExits = (grid.passages?.oneWays ?? 0) - portals.filter(({ oneWay }) => oneWay).length;
  return Math.max(hexagons, doors, cellsWithExits) > MOST_HEXAGONS_OR_EXITS || portals.length > MOST_LINKS;
}
