import { defineMessages, type Message, type NoParams, type Speaker } from '../../message.js';
import { type PointParam, showPoint, type ValueParam } from '../../values.js';

interface AtPoint {
  readonly point: PointParam;
}

export const moveErrors = /* @__PURE__ */ defineMessages('moves', 'error', {
  badLinks: ({ value }: ValueParam) => `the links are a list of { from, to }, not ${value}`,
  inLink: ({ cause }: { cause: Message }, say: Speaker) => `in a link, ${say.message(cause)}`,
  linkToItself: ({ point }: AtPoint) => `a link leads from ${showPoint(point)} to itself; give two different places`,
  pixelsAreSquare: (_: NoParams, say: Speaker) =>
    `the pixels of a drawing or a robot's map cannot be hexagons; leave out ${say.option('hex')}`,
  noSuchSide: ({ point, direction, sides }: AtPoint & { direction: string; sides: readonly string[] }) =>
    `the cell ${showPoint(point)} has an exit to the ${direction}, but these hexagons have only ${sides.join(', ')}`,
});

export const moveWarnings = /* @__PURE__ */ defineMessages('movesWarning', 'warning', {
  overridden: ({ option, stored, given }: { option: string; stored: string; given: string }, say: Speaker) =>
    `The file says ${stored}, but was read with ${say.option(option, given)}.`,
  closedSeam: ({ axis }: { axis: 'x' | 'y' }) =>
    `No route can wrap in ${axis}, because the ${axis === 'x' ? 'left or right' : 'top or bottom'} edge is all wall.`,
  linkOnWall: ({ point }: AtPoint) => `A link ends on the wall at ${showPoint(point)}, so no route can use it.`,
});
