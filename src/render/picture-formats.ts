import type { Maze } from '../maze/maze.js';
import { pictureFormatDescriptions } from '../messages/en/render.js';
import { phraseFor } from '../messages/phrases.js';
import { drawGif, type GifOptions } from './gif.js';
import { drawPdf, type PdfOptions } from './pdf.js';
import { drawPng } from './png.js';
import { drawSvg, type SvgOptions } from './svg.js';

/** The options of every writer together. Each ignores those that it has no use for. */
export interface DrawOptions extends GifOptions, PdfOptions, SvgOptions {}

interface PictureRow {
  readonly name: string;
  readonly extension: string;
  readonly mediaType: string;
  readonly isAnimated: boolean;
  draw(maze: Maze, options?: DrawOptions): string | Uint8Array | Promise<string | Uint8Array>;
}

const pictureTable = [
  { name: 'svg', extension: '.svg', mediaType: 'image/svg+xml', isAnimated: false, draw: drawSvg },
  { name: 'png', extension: '.png', mediaType: 'image/png', isAnimated: false, draw: drawPng },
  { name: 'gif', extension: '.gif', mediaType: 'image/gif', isAnimated: true, draw: drawGif },
  { name: 'pdf', extension: '.pdf', mediaType: 'application/pdf', isAnimated: false, draw: drawPdf },
] as const satisfies readonly PictureRow[];

/** One row of the table of formats that mazes are drawn in. */
export interface PictureFormat {
  readonly name: (typeof pictureTable)[number]['name'];
  /** With its dot. */
  readonly extension: string;
  readonly mediaType: string;
  readonly description: string;
  /** Whether it plays the option `trace`, so that a run is worth recording. */
  readonly isAnimated: boolean;
  /** The text or the bytes of a file. */
  draw(maze: Maze, options?: DrawOptions): Promise<string | Uint8Array>;
}

function describe(row: PictureRow & Pick<PictureFormat, 'name'>): PictureFormat {
  return {
    ...row,
    description: phraseFor(pictureFormatDescriptions, row.name),
    draw: async (maze, options) => row.draw(maze, options),
  };
}

export const pictureFormats: readonly PictureFormat[] = /* @__PURE__ */ pictureTable.map(describe);
