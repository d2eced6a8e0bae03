import { MazeError } from '../../core/errors.js';
import type { Grid } from '../../core/grid.js';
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
  if (isTooDetailed(maze.grid)) throw new MazeError('too-large', drawErrors.pdfTooDetailed());
}

function isTooDetailed({ hex, width, height, links, passages }: Grid): boolean {
  const hexagons = hex ? width * height : 0;
  const cellsWithExits = (passages?.oneWays ?? 0) - links.filter(({ oneWay }) => oneWay).length;
  return Math.max(hexagons, cellsWithExits) > MOST_HEXAGONS_OR_EXITS || links.length > MOST_LINKS;
}
