// The PBM files that Mazewright writes. A comment says how to read them, which pixels alone cannot: a cave looks like
// a drawing, and a closed border like a margin round light walls.
import { Grid } from '../core/grid.js';
import type { Size } from '../core/point.js';
import { Maze } from '../maze/maze.js';
import { pictureFileNotes } from '../messages/en/formats/picture.js';
import type { Content } from './content.js';
import { decodeNetpbm } from './netpbm.js';
import type { PictureReadOptions } from './options.js';
import { makeSource } from './source.js';

const COMMENT = '# mazewright 1: each pixel is a cell, and black is a wall';
const OWN_HEADER = /^P[14]\s*# mazewright 1:/;

export function bitmapHeader({ width, height }: Size): string {
  return `P4\n${COMMENT}\n${width} ${height}\n`;
}

export function isOwnBitmap({ head }: Content): boolean {
  return OWN_HEADER.test(head);
}

/** It is read like a sheet of 0 and 1, and has the same default ends. */
export function readOwnBitmap({ bytes }: Content, { invert = false }: PictureReadOptions): Maze {
  const { width, height, data } = decodeNetpbm(bytes);
  const walls = new Uint8Array(width * height);
  for (let cell = 0; cell < walls.length; cell++) {
    const isLight = data[4 * cell] > 0;
    walls[cell] = Number(isLight === invert);
  }
  const source = makeSource('picture', pictureFileNotes.pixelPerCell({ isLightOnDark: invert }));
  return new Maze(Grid.fromFlat(width, height, walls), { source });
}
