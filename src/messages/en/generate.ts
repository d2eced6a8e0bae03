import { defineMessages, type NoParams, type Speaker } from '../message.js';
import type { ValueParam } from '../values.js';

export const generatorDescriptions = /* @__PURE__ */ defineMessages('generator', 'note', {
  backtracker: () => 'long winding corridors, carved depth-first',
  prim: () => 'many short dead ends, spreading from one room',
  kruskal: () => 'short branches, joined in a random order',
  wilson: () => 'no bias: every maze is equally likely',
  'aldous-broder': () => 'no bias either, by one long and slow random walk',
  'hunt-and-kill': () => 'long corridors and few dead ends',
  'growing-tree': () => 'between backtracker and prim',
  eller: () => 'a row at a time, so any height can be streamed to a file',
  sidewinder: () => 'an open top row, and easy going upwards',
  'binary-tree': () => 'open along the top and right, with a diagonal grain',
  division: () => 'long straight walls, and boxes within boxes',
  noise: () => 'walls scattered at random',
  caves: () => 'rounded caverns, smoothed out of noise',
  dungeon: () => 'rectangular halls, joined by corridors',
});

export const shapeDescriptions = /* @__PURE__ */ defineMessages('mazeShape', 'note', {
  square: () => 'square rooms in rows and columns',
  hex: () => 'a honeycomb of hexagons',
  triangle: () => 'rows of triangles; twice as many across as down make it about square',
  circle: () => 'rings round a room at the centre; the size is the number of rings',
  weave: () => 'passages that cross over and under each other',
});

/** A phrase for each kind of generator. */
export const generatorGuarantees = /* @__PURE__ */ defineMessages('generatorGuarantee', 'note', {
  perfect: () => 'exactly one route between any two rooms',
  connected: () => 'a route between any two open cells',
  none: () => 'a route only if it is made solvable',
});

interface UnsupportedOption {
  readonly generator: string;
  readonly option: string;
  /** The generators that take it. */
  readonly generators: readonly string[];
}

export const generateErrors = /* @__PURE__ */ defineMessages('generate', 'error', {
  unsupportedOption: ({ generator, option, generators }: UnsupportedOption, say: Speaker) =>
    `${generator} takes no ${say.option(option)}; use one of ${generators.join(', ')}`,
  badShare: ({ option, value }: ValueParam & { option: string }, say: Speaker) =>
    `${say.option(option)} is a share from 0 to 1, such as 0.3, not ${value}`,
  tooSmall: ({ generator, side }: { generator: string; side: number }) =>
    `${generator} needs a size of at least ${side}×${side} cells`,
  tooLargeForDifficulty: () => 'a difficulty can be asked for up to a size of 500×500',
  tooLargeForShapedDifficulty: () =>
    'in this shape, a difficulty can be asked for up to 10,000 rooms: 100×100, or 58 rings',
  tooLargeForShape: ({ shape }: { shape: string }) => `a ${shape} maze has at most 250,000 rooms, such as 500×500`,
  needsSquares: ({ generator, shape, generators }: Omit<UnsupportedOption, 'option'> & { shape: string }) =>
    `${generator} needs squares; for a ${shape} maze, use one of ${generators.join(', ')}`,
  nothingToJoin: (_: NoParams, say: Speaker) =>
    `${say.option('joinPieces')} joins the pieces of a silhouette; give one with ${say.option('mask')}`,
  noMask: ({ shape }: { shape: string }, say: Speaker) =>
    `a ${shape} has an outline of its own, and takes no ${say.option('mask')}; choose another ${say.option('shape')}`,
  tooWideToStream: () => 'a streamed maze is over the limit of 10 million rooms across',
  badMask: () => 'a mask is { width, height, data }, with four bytes of data for each pixel',
  emptyMask: () => 'the mask leaves fewer than two rooms; use a bold shape on a plain ground, or a larger size',
});

export const generateWarnings = /* @__PURE__ */ defineMessages('generateWarning', 'warning', {
  piecesLeftOut: ({ pieces, leftOut, total }: { pieces: number; leftOut: number; total: number }, say: Speaker) =>
    `The mask falls into ${pieces} pieces, and the maze fills only the largest: ${leftOut} of ${total} rooms were left out. ${say.option('joinPieces')} joins the pieces with corridors.`,
});
