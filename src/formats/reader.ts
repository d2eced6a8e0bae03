// What a row of the table of readers is, and what it is given.
import type { Pixels } from '../core/pixels.js';
import type { Maze } from '../maze/maze.js';
import type { Content } from './content.js';
import type { ParseOptions, ReadOptions } from './options.js';
import type { Symbols } from './text/symbols.js';

export interface ParseContext {
  readonly options: ParseOptions;
  /** The meanings that the options give to symbols. */
  readonly symbols: Symbols;
}

export interface LoadContext {
  readonly options: ReadOptions;
  /** Gives a file that this one names. */
  readFile(name: string): Promise<Content>;
  decodeImage(image: Content): Promise<Pixels>;
  /** Reads text that was taken out of this file. */
  parseText(text: string): Maze;
}

/** A reader that needs nothing but the content. */
export interface SyncReader {
  recognises(content: Content, options: ParseOptions): boolean;
  read(content: Content, context: ParseContext): Maze;
}

/** A reader that needs other files, a decoder or a large library. */
export interface AsyncReader {
  recognises(content: Content): boolean;
  /** Imports the reader's module. */
  load(): Promise<{ read(content: Content, context: LoadContext): Promise<Maze> }>;
}
