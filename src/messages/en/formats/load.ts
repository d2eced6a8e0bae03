import { defineMessages, type Message, type NoParams, type Speaker } from '../../message.js';
import type { ValueParam } from '../../values.js';

const INPUTS = 'text, bytes, a parsed Tiled map, LDtk project or Mazewright file, or an array of rows';

function nameEncoding(say: Speaker, example: string): string {
  return `name its encoding, as in ${say.option('encoding', example)}`;
}

export const parseErrors = /* @__PURE__ */ defineMessages('parse', 'error', {
  badInput: ({ value }: ValueParam) => `parseMaze takes text or bytes, not ${value}`,
  needsLoadMaze: () =>
    'parseMaze reads text; open this file with readMaze from mazewright/node, or loadMaze from mazewright/formats',
  notUtf8: (_: NoParams, say: Speaker) =>
    `this is not UTF-8 text, nor a picture or map that is known; save the maze as PNG or in UTF-8, or ${nameEncoding(say, 'utf-16le')}`,
});

export const encodingErrors = /* @__PURE__ */ defineMessages('encoding', 'error', {
  unknownEncoding: ({ value }: ValueParam) =>
    `unknown encoding ${value}; use a name such as gbk, big5, shift_jis, windows-1252 or utf-16le`,
  wrongEncoding: ({ value }: ValueParam, say: Speaker) =>
    `this is not text in the encoding ${value}; give another with ${say.option('encoding')}`,
  lineNotUtf8: (_: NoParams, say: Speaker) =>
    `this is not UTF-8 text; save it in UTF-8, or ${nameEncoding(say, 'gbk')}`,
  perhapsNotUtf8: ({ cause }: { cause: Message }, say: Speaker) =>
    `${say.message(cause)}. A part of the file is not UTF-8 text; if that is the cause, ${nameEncoding(say, 'gbk')}`,
  queriesNotUtf8: (_: NoParams, say: Speaker) =>
    `this is not UTF-8 text; save the queries as CSV in UTF-8, or ${nameEncoding(say, 'utf-16le')}`,
});

export const loadErrors = /* @__PURE__ */ defineMessages('load', 'error', {
  badInput: ({ value }: ValueParam) => `loadMaze takes ${INPUTS}, not ${value}`,
  unknownObject: () =>
    'this object is no LDtk project, no Tiled map and no Mazewright file; pass one of those, or an array of rows',
  fileName: ({ value }: ValueParam) =>
    `loadMaze takes the content of a file, not its name; fetch ${value} first, or use readMaze from mazewright/node`,
  badNamedFile: ({ name, value }: ValueParam & { name: string }, say: Speaker) =>
    `${say.option('readFile')} gave ${value} for ${name}; it should give text, bytes or parsed JSON`,
  needsReadFile: (_: NoParams, say: Speaker) => `this file needs the option ${say.option('readFile')} of loadMaze`,
  needsDecodeImage: (_: NoParams, say: Speaker) =>
    `this file needs the option ${say.option('decodeImage')} of loadMaze`,
  notAFile: ({ path }: { path: string }) => `cannot read ${path}: it is not a file`,
});
