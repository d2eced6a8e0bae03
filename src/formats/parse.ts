import { MazeError, oneOf } from '../core/errors.js';
import { hexLayouts } from '../core/layout.js';
import type { Maze } from '../maze/maze.js';
import { parseErrors } from '../messages/en/formats/load.js';
import { quote } from '../messages/values.js';
import { bytesOf, Content } from './content.js';
import { withMoves } from './moves.js';
import { explained, openContent } from './open.js';
import type { ParseOptions } from './options.js';
import type { ParseContext, SyncReader } from './reader.js';
import { readPlainText, syncReaders } from './readers.js';
import { signatures } from './signatures.js';
import { Symbols } from './text/symbols.js';

export type { ParseOptions };

/** Reads a maze from text or from its bytes. The form is told from the content. */
export function parseMaze(input: string | Uint8Array, options: ParseOptions = {}): Maze {
  return withMoves(parseAsStored(input, options), options);
}

/** `parseMaze`, before the moves that the options add. */
export function parseAsStored(input: string | Uint8Array, options: ParseOptions): Maze {
  if (typeof input !== 'string' && !ArrayBuffer.isView(input)) {
    throw new MazeError('invalid-option', parseErrors.badInput({ value: quote(input) }));
  }
  const context = parseContext(options);
  const content = openContent(new Content(typeof input === 'string' ? input : bytesOf(input)), options);
  const needsLoadMaze = Object.values(signatures).some((recognises) => recognises(content));
  if (needsLoadMaze) throw new MazeError('unsupported', parseErrors.needsLoadMaze());
  const read = findSyncReader(content, context)?.read ?? readPlainText;
  try {
    return read(content, context);
  } catch (error) {
    throw explained(error, content);
  }
}

export function parseContext(options: ParseOptions): ParseContext {
  if (options.hex !== undefined) oneOf('hexLayout', options.hex, hexLayouts);
  return { options, symbols: new Symbols(options.legend, options.wall) };
}

export function findSyncReader(content: Content, context: ParseContext): SyncReader | undefined {
  return syncReaders.find((reader) => reader.recognises(content, context.options));
}
