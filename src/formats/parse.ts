import { MazeError } from '../core/errors.js';
import { checkFileSize } from '../core/limits.js';
import type { Maze } from '../maze/maze.js';
import { parseErrors } from '../messages/en/formats/load.js';
import { quote } from '../messages/values.js';
import { looksLikeMazeJson, readJson } from './json.js';
import {
  asWallText,
  followsContestRules,
  hasRoundPosts,
  looksLikeMaz,
  looksLikeNum,
  readMaz,
  readNum,
  withPlusPosts,
} from './micromouse.js';
import { looksLikeMovingAi, readMovingAi } from './moving-ai.js';
import { kindOf } from './sniff.js';
import type { Legend } from './text/legend.js';
import { readText } from './text/read.js';
import { Symbols } from './text/symbols.js';

export interface ParseOptions {
  /** The digit that is a wall in a 0/1 matrix: 1 unless given. */
  readonly wall?: 0 | 1;
  /** Meanings for other symbols, or other meanings for the customary ones. */
  readonly legend?: Legend;
  /** Whether a drawing of thin walls is a micromouse maze. By default its posts or its layout decide. */
  readonly micromouse?: boolean;
}

/** Reads a maze from text or from UTF-8 bytes. The form is told from the content. */
export function parseMaze(input: string | Uint8Array, { wall, legend, micromouse }: ParseOptions = {}): Maze {
  if (typeof input !== 'string' && !ArrayBuffer.isView(input)) {
    throw new MazeError('invalid-option', parseErrors.badInput({ value: quote(input) }));
  }
  checkFileSize(input.length);
  const symbols = new Symbols(legend, wall);
  const head = typeof input === 'string' ? new TextEncoder().encode(input.slice(0, 8000)) : input;
  if (looksLikeMaz(head)) return readMaz(head);
  if (kindOf(head)) {
    throw new MazeError('unsupported', parseErrors.needsLoadMaze());
  }
  const text = typeof input === 'string' ? input.replace(/^\ufeff/, '') : new TextDecoder().decode(input);
  if (text.includes('\0')) {
    throw new MazeError('unsupported', parseErrors.notUtf8());
  }
  if (looksLikeMovingAi(text)) return readMovingAi(text, symbols);
  if (looksLikeMazeJson(text)) return readJson(text);
  if (!legend && looksLikeNum(text)) return readNum(text);
  const hasPosts = !symbols.inLegend('o') && hasRoundPosts(text);
  const maze = readText(hasPosts ? withPlusPosts(text) : text, symbols);
  const isMouse = maze.frame.kind === 'rooms' && (micromouse ?? (hasPosts || followsContestRules(maze)));
  return isMouse ? asWallText(maze) : maze;
}
