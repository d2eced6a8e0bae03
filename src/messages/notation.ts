// How a reader writes points. The library itself always counts x and y from 0.
import { notationErrors, notationHints } from './en/notation.js';
import type { Message } from './message.js';
import type { PointParam } from './values.js';

export interface Notation {
  /** Which number comes first; `x,y` unless given. */
  readonly coords?: 'x,y' | 'row,col';
  /** The number of the first row and the first column; 0 unless given. */
  readonly base?: 0 | 1;
}

/** The two numbers that are written for a point: the first as `x`, and the second as `y`. */
export function asWritten({ x, y }: PointParam, { coords, base = 0 }: Notation): PointParam {
  return coords === 'row,col' ? { x: y + base, y: x + base } : { x: x + base, y: y + base };
}

/** The point that two written numbers mean. */
export function asMeant(first: number, second: number, { coords, base = 0 }: Notation): PointParam {
  return coords === 'row,col' ? { x: second - base, y: first - base } : { x: first - base, y: second - base };
}

/** These sentences quote a file's own numbers, or cells of the grid that are no points of the maze. */
const QUOTES_NUMBERS = /^(json\.|mouseFile\.|shape\.|grid\.badCell|maze\.(betweenRooms|linkBetweenRooms))/;

/** The sentences that explain x and y, and those that take their place. */
const REPLACEMENTS: Readonly<Record<string, (params: never) => Message>> = {
  'grid.notWholeNumbers': notationErrors.notWholeNumbers,
  'grid.outside': notationErrors.outside,
  'grid.outsideSwapped': notationErrors.outside,
  'grid.outsideByOne': notationErrors.outside,
  'route.endOnWallSwapped': notationHints.endOnWallSwapped,
};

/** A message with its points as the reader writes them. Messages inside it are left for their own turn. */
export function restated(message: Message, notation: Notation): Message {
  const { coords = 'x,y', base = 0 } = notation;
  if ((coords === 'x,y' && base === 0) || QUOTES_NUMBERS.test(message.id)) return message;
  const params = withPointsWritten(message.params, notation);
  return REPLACEMENTS[message.id]?.({ ...params, coords, base } as never) ?? { ...message, params };
}

function withPointsWritten(fields: object, notation: Notation): Message['params'] {
  function rewritten(value: unknown): unknown {
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map(rewritten);
    if (isPoint(value)) return asWritten(value, notation);
    const isMessage = 'id' in value && 'params' in value;
    return isMessage ? value : withPointsWritten(value, notation);
  }
  return Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, rewritten(value)]));
}

function isPoint(value: unknown): value is PointParam {
  const { x, y } = Object(value);
  return typeof x === 'number' && typeof y === 'number';
}
