import { MazeError } from '../core/errors.js';
import { checkMaze, type Maze } from '../maze/maze.js';
import type { PictureOptions } from './layout.js';
import type { Paper } from './pdf-page.js';
import { composePicture } from './picture.js';

export interface PdfOptions extends PictureOptions {
  /** `a4` unless given. */
  readonly paper?: Paper;
}

export const PAGE_MARGIN = 40;
/** Finer than this, a page holds less than a printer's dot for each cell. */
const MOST_CELLS = 1500 ** 2;

/** Draws a maze as the bytes of a one-page vector PDF. */
export async function drawPdf(maze: Maze, options: PdfOptions = {}): Promise<Uint8Array> {
  checkMaze(maze);
  if (!maze.picture && maze.grid.width * maze.grid.height > MOST_CELLS) {
    throw new MazeError('too-large', 'a PDF page holds up to 1500² grid cells; draw a PNG instead');
  }
  const sheets = await (await import('./pdf-page.js')).Sheets.open(options.paper);
  sheets.addPage();
  // A vector picture has no pixels to save, and whole ones would make thin walls too thick.
  const cellSize = options.cellSize ?? (maze.picture || (options.routes?.length ?? 0) > 1 ? undefined : 36);
  const box = [PAGE_MARGIN, PAGE_MARGIN, sheets.width - 2 * PAGE_MARGIN, sheets.height - 2 * PAGE_MARGIN] as const;
  await sheets.place(composePicture(maze, { ...options, cellSize }), box);
  return sheets.save();
}
