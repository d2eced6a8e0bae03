export { type LoadOptions, loadMaze, type ReadOptions } from './load.js';
export type { PictureReadOptions } from './picture/drawn.js';
export { readPicture } from './picture/read.js';
export { encodeRows, type RowFormat, rowFormats } from './rows.js';
