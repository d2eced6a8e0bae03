import { type Direction, directionNames } from '../../core/directions.js';
import { MazeError } from '../../core/errors.js';
import { legendErrors } from '../../messages/en/formats/symbols.js';
import { quote } from '../../messages/values.js';
import { normalise } from './lines.js';

/**
 * What symbols mean: an object, or text in the form `2=start,3=goal,r=0.25,~=wall`. The two cells of a `portal` are
 * linked, and a direction is the only exit of a cell.
 */
export type Legend =
  string | Readonly<Record<string, 'wall' | 'open' | 'start' | 'goal' | 'portal' | Direction | number>>;

/** A symbol's meaning is one of these or, if it is above 0, the cost of an open cell. */
export const UNKNOWN = 0;
export const WALL = -1;
export const START = -2;
export const GOAL = -3;
export const PORTAL = -4;
/** The meanings of the eight exits count down from this one, in the order of the directions. */
export const FIRST_EXIT = -5;
export const OPEN = 1;

const NAMED = new Map([
  ['wall', WALL],
  ['open', OPEN],
  ['start', START],
  ['goal', GOAL],
  ['portal', PORTAL],
]);

export function readLegend(legend: Legend): Map<string, number> {
  const meanings = new Map<string, number>();
  const entries = typeof legend === 'string' ? splitLegend(legend) : Object.entries(legend);
  for (const [written, value] of entries) {
    const symbol = normalise(written);
    const meaning = meaningOf(symbol, value);
    if (meanings.has(symbol) && meanings.get(symbol) !== meaning) {
      throw new MazeError('invalid-option', legendErrors.twoMeanings({ symbol: quote(symbol) }));
    }
    meanings.set(symbol, meaning);
  }
  return meanings;
}

function splitLegend(text: string): [symbol: string, value: string][] {
  // The first character of an entry is always part of its symbol, so that "," and "=" can be symbols.
  const entry = /(.[^=,]*)=([^=,]+)(?:,|$)/suy;
  const entries: [string, string][] = [];
  while (entry.lastIndex < text.trimEnd().length) {
    const rest = text.slice(entry.lastIndex);
    const match = entry.exec(text);
    if (!match) {
      throw new MazeError('invalid-option', legendErrors.unreadable({ value: quote(rest) }));
    }
    entries.push([match[1].trim() || ' ', match[2].trim()]);
  }
  return entries;
}

function meaningOf(symbol: string, value: string | number): number {
  const name = String(value).toLowerCase();
  const named = NAMED.get(name);
  if (named !== undefined) return named;
  const direction = directionNames.indexOf(name.replace(/^(north|south)[ _]?(?=east|west)/, '$1-') as Direction);
  if (direction >= 0) return FIRST_EXIT - direction;
  const cost = Number(value);
  if (Number.isFinite(cost) && cost > 0) return cost;

  if (Number.isNaN(cost)) {
    throw new MazeError('invalid-option', legendErrors.unknownMeaning({ symbol: quote(symbol), value: quote(value) }));
  }
  throw new MazeError('invalid-cost', legendErrors.badCost({ symbol: quote(symbol), cost: String(value) }));
}
