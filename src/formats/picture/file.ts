import type { Maze } from '../../maze/maze.js';
import { isOwnBitmap, readOwnBitmap } from '../bitmap.js';
import type { Content } from '../content.js';
import type { LoadContext } from '../reader.js';
import { readPicture } from './read.js';

/** Reads a picture file of any kind that can be decoded. */
export async function read(content: Content, { decodeImage, options }: LoadContext): Promise<Maze> {
  if (isOwnBitmap(content)) return readOwnBitmap(content, options);
  return readPicture(await decodeImage(content), options);
}
