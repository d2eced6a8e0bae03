import { MazeError, quote } from '../core/errors.js';
import { checkFileSize } from '../core/limits.js';
import type { Maze } from '../core/maze.js';
import { looksLikeMazeJson, readJson } from './json.js';
import { looksLikeMovingAi, readMovingAi } from './moving-ai.js';
import type { Legend } from './text/legend.js';
import { readText } from './text/read.js';
import { Symbols } from './text/symbols.js';

export interface ParseOptions {
  /** The digit that is a wall in a 0/1 matrix: 1 unless given. */
  readonly wall?: 0 | 1;
  /** Meanings for other symbols, or other meanings for the customary ones. */
  readonly legend?: Legend;
}

/** Reads a maze from text or from UTF-8 bytes. The form is told from the content. */
export function parseMaze(input: string | Uint8Array, { wall, legend }: ParseOptions = {}): Maze {
  if (typeof input !== 'string' && !ArrayBuffer.isView(input)) {
    throw new MazeError('invalid-option', `parseMaze takes text or bytes, not ${quote(input)}`);
  }
  checkFileSize(input.length);
  const symbols = new Symbols(legend, wall);
  const text = typeof input === 'string' ? input.replace(/^\ufeff/, '') : new TextDecoder().decode(input);
  if (text.includes('\0')) {
    throw new MazeError('unsupported', 'this is not UTF-8 text; save the maze as plain text or CSV, in UTF-8');
  }
  if (looksLikeMovingAi(text)) return readMovingAi(text, symbols);
  return looksLikeMazeJson(text) ? readJson(text) : readText(text, symbols);
}
