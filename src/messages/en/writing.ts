import { defineMessages, type Message, type Speaker } from '../message.js';
import type { ValueParam } from '../values.js';

export const mazeFormatDescriptions = /* @__PURE__ */ defineMessages('mazeFormat', 'note', {
  matrix: () => '0/1 matrix under a size line',
  art: () => '# art with S and G',
  csv: () => '0/1 sheet with commas',
  json: () => "Mazewright's own format, which keeps everything",
  thin: () => '+---+ drawing of a thin-wall maze',
  map: () => 'Moving AI benchmark map',
  mouse: () => 'micromouse wall text',
  num: () => 'micromouse cell list',
  maz: () => 'micromouse binary, 16×16',
  pbm: () => 'bitmap with a pixel for each cell',
});

export const writeErrors = /* @__PURE__ */ defineMessages('write', 'error', {
  badWallDigit: ({ value }: ValueParam) => `the wall digit is 0 or 1, not ${value}`,
  needsSquares: ({ format, shape }: { format: string; shape: string }) =>
    `the ${format} format cannot hold a ${shape} maze; save it as JSON, or draw it as a picture`,
  needsRooms: ({ format }: { format: string }) =>
    `only a maze of rooms with thin walls can be written as ${format}; use art instead`,
  tooLarge: () => 'the text would be over the limit of 512 MB; write it to a file instead',
});

/** What a format does not keep. Each is an item for a list. */
export const lossPhrases = /* @__PURE__ */ defineMessages('loss', 'note', {
  picture: () => 'the picture that the maze was read from',
  title: () => 'the title',
  ends: () => 'the start and goal',
  coordinates: () => 'its coordinates',
  costs: () => 'cell costs',
  rooms: () => 'rooms (each wall becomes a block)',
  solidRooms: () => 'solid rooms (they become closed, empty ones)',
  hexagons: () => 'hexagons (they become squares)',
  wrapping: () => 'wrapping',
  links: () => 'links',
  exits: () => 'one-way cells',
  diagonal: ({ before, after }: { before: string; after: string }) => `the diagonal rule (${before} becomes ${after})`,
});

export const saveErrors = /* @__PURE__ */ defineMessages('save', 'error', {
  unknownExtension: ({ path, extensions }: { path: string; extensions: readonly string[] }) =>
    `cannot tell a format from the name ${path}; end it in one of ${extensions.join(', ')}`,
  namedByMap: ({ path }: { path: string }) =>
    `${path} was read as a part of this map, and is never written over; choose another name`,
});

export const batchErrors = /* @__PURE__ */ defineMessages('batch', 'error', {
  threadStopped: () => 'a thread stopped before it had answered, perhaps for lack of memory; try again with one thread',
});

interface FailedAccess {
  readonly path: string;
  readonly reason: Message;
}

export const diskErrors = /* @__PURE__ */ defineMessages('disk', 'error', {
  cannotRead: ({ path, reason }: FailedAccess, say: Speaker) => `cannot read ${path}: ${say.message(reason)}`,
  cannotWrite: ({ path, reason }: FailedAccess, say: Speaker) => `cannot write ${path}: ${say.message(reason)}`,
  missing: () => 'no such file or folder',
  isFolder: () => 'it is a folder',
  denied: () => 'permission denied',
  readOnly: () => 'the disk is read-only',
  readOnlyFile: () => 'the file is read-only',
  full: () => 'the disk is full',
});
