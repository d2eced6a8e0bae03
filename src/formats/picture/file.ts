import type { Maze } from '../../maze/maze.js';
import type { Content } from '../content.js';
import type { LoadContext } from '../reader.js';
import { readPicture } from './read.js';

/** Reads a picture file of any kind that can be decoded. */
export async function read(content: Content, { decodeImage, options }: LoadContext): Promise<Maze> {
  return readPicture(await decodeImage(content), options);
}
