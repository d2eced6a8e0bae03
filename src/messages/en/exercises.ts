import { defineMessages, type Speaker } from '../message.js';
import { type PointParam, showPoint, type ValueParam } from '../values.js';

/** A step of a route, counted from 1, and the place that it leaves. */
interface Step {
  readonly step: number;
  readonly from: PointParam;
}

interface Move extends Step {
  /** The name of a direction, such as `south-east`. */
  readonly direction: string;
}

interface Leap extends Step {
  readonly to: PointParam;
}

const STRAIGHT_WORDS: Readonly<Record<string, string>> = { north: 'up', south: 'down', west: 'left', east: 'right' };

function goes({ step, from, direction }: Move): string {
  return `Step ${step} goes ${STRAIGHT_WORDS[direction] ?? direction} from ${showPoint(from)}`;
}

function leaps({ step, from, to }: Leap): string {
  return `Step ${step} goes from ${showPoint(from)} to ${showPoint(to)}`;
}

export const exerciseErrors = /* @__PURE__ */ defineMessages('exercise', 'error', {
  notARoute: ({ value }: ValueParam) => `a route is text or a list of points, not ${value}`,
  unknownMove: ({ value, word }: ValueParam & { word: string }) =>
    `the route has ${value} in ${word}, which is no move; write moves like DDRU, points like (0,0) (0,1), or a chain code`,
  badChainCode: ({ value }: ValueParam) => `a chain code has only the digits 0 to 7, but the route has ${value}`,
  strayPoint: ({ value }: ValueParam) =>
    `the route has ${value} among its points; write each as two numbers in brackets`,
  halfAPoint: ({ count }: { count: number }) => `the route has ${count} numbers, but each point needs two`,
  severalLinks: ({ step, from }: Step) =>
    `step ${step} could take any of the links at ${showPoint(from)}; write the route as points`,
  badLimit: ({ value }: ValueParam) => `a limit is a whole number from 0 up, not ${value}`,
  countsPixels: () => 'routes cannot be counted in a drawing, where every pixel is a cell',
  tableNeedsSolver: ({ solvers }: { solvers: readonly string[] }) =>
    `a table needs a solver with a queue or a stack: ${solvers.join(', ')}`,
});

/** Why a route is not legal. The name of each sentence is the `fault` that is reported. */
export const routeFaults = /* @__PURE__ */ defineMessages('fault', 'note', {
  wrongStart: ({ point, start }: { point: PointParam; start: PointParam }) =>
    `The route begins at ${showPoint(point)}, but the start is ${showPoint(start)}.`,
  startOnWall: ({ start }: { start: PointParam }) => `The start ${showPoint(start)} is on a wall.`,
  leavesMaze: (move: Move) => `${goes(move)}, out of the maze.`,
  entersWall: (move: Move & Leap) => `${goes(move)}, into the wall at ${showPoint(move.to)}.`,
  crossesWall: (move: Move) => `${goes(move)}, through a wall.`,
  diagonal: (move: Move) => `${goes(move)}, but diagonal moves are not allowed.`,
  cutsCorner: (move: Move & { rule: string }) =>
    `${goes(move)}, past the corner of a wall, which the rule ${move.rule} does not allow.`,
  noSide: (move: Move) => `${goes(move)}, where that place has no side.`,
  noExit: (move: Move) => `${goes(move)}, which has no exit that way.`,
  noLink: ({ step, from }: Step) => `Step ${step} takes a link, but none leads on from ${showPoint(from)}.`,
  staysPut: ({ step, from }: Step) => `Step ${step} stays at ${showPoint(from)}.`,
  notAPlace: (leap: Leap) => `${leaps(leap)}, which is not in the maze.`,
  jumps: (leap: Leap) => `${leaps(leap)}, but no single move leads there.`,
  unfinished: ({ from }: Step) => `The route ends at ${showPoint(from)}, which is not a goal.`,
});

export const checkHints = /* @__PURE__ */ defineMessages('check', 'hint', {
  backwards: () => 'The points are a legal route if they are read from last to first.',
  /** `options` are those of a notation that must be changed, with their values. */
  otherNotation: ({ options }: { options: readonly (readonly [string, string | number])[] }, say: Speaker) =>
    `The points are a legal route with ${options.map(([name, value]) => say.option(name, value)).join(' and ')}.`,
});
