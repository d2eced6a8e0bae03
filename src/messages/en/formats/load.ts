import { defineMessages, type NoParams, type Speaker } from '../../message.js';
import type { ValueParam } from '../../values.js';

const INPUTS = 'text, bytes, a parsed Tiled map, LDtk project or Mazewright file, or an array of rows';

export const parseErrors = /* @__PURE__ */ defineMessages('parse', 'error', {
  badInput: ({ value }: ValueParam) => `parseMaze takes text or bytes, not ${value}`,
  needsLoadMaze: () =>
    'parseMaze reads text; open this file with readMaze from mazewright/node, or loadMaze from mazewright/formats',
  notUtf8: () =>
    'this is not UTF-8 text, nor a picture or map that is known; save the maze as PNG, or as text in UTF-8',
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
