import { MazeError } from '../core/errors.js';
import { checkMaze, type Maze } from '../maze/maze.js';
import { drawErrors } from '../messages/en/render.js';
import type { Box } from '../shapes/projection.js';
import { type PictureOptions, photoUnder, VECTOR_CELL_SIZE } from './layout.js';
import type { Paper } from './pdf-writer.js';
import { composePicture } from './picture.js';

export interface PdfOptions extends PictureOptions {
  /** `a4` unless given. */
  readonly paper?: Paper;
}

export const PAGE_MARGIN = 40;
/** Finer than this, a page holds less than a printer's dot for each cell. */
const MOST_CELLS = 1500 ** 2;
/** These take many lines each. */
const MOST_HEXAGONS_OR_EXITS = 100_000;
const MOST_LINKS = 2000;

/** Draws a maze as the bytes of a one-page vector PDF. */
export async function drawPdf(maze: Maze, options: PdfOptions = {}): Promise<Uint8Array> {
  checkMaze(maze);
  if (!maze.picture && maze.grid.width * maze.grid.height > MOST_CELLS) {
    throw new MazeError('too-large', drawErrors.pdfTooLarge());
  }
  if (isTooDetailed(maze)) throw new MazeError('too-large', drawErrors.pdfTooDetailed());
  const { PdfWriter } = await import('./pdf-writer.js');
  const writer = await PdfWriter.open(options.paper);
  writer.addPage();
  const hasKey = (options.routes?.length ?? 0) > 1;
  const defaultCellSize = photoUnder(maze) || hasKey ? undefined : VECTOR_CELL_SIZE;
  const picture = composePicture(maze, { ...options, cellSize: options.cellSize ?? defaultCellSize });
  const box: Box = [PAGE_MARGIN, PAGE_MARGIN, writer.width - 2 * PAGE_MARGIN, writer.height - 2 * PAGE_MARGIN];
  await writer.drawPicture(picture, box);
  return writer.save();
}

function isTooDetailed({ grid, geometry: { portals } }: Maze): boolean {
  const hexagons = grid.hex ? grid.width * grid.height : 0;
  const doors = grid.links.length - portals.length;
  const cellsWithExits = (grid.passages?.oneWays ?? 0) - portals.filter(({ oneWay }) => oneWay).length;
  return Math.max(hexagons, doors, cellsWithExits) > MOST_HEXAGONS_OR_EXITS || portals.length > MOST_LINKS;
}
