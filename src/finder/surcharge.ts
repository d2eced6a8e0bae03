import { MazeError } from '../core/errors.js';
import { MAX_COST } from '../core/limits.js';
import { isPlace } from '../core/places.js';
import type { Point } from '../core/point.js';
import type { Space } from '../core/space.js';
import { finderErrors } from '../messages/en/finder.js';
import { quote } from '../messages/values.js';
import type { SearchContext } from './context.js';
import type { QueryRules } from './options.js';

/** The space of a context as it is now, with what `avoid` and `penalty` add to the price of entering a cell. */
export function spaceWithRules(context: SearchContext, { avoid, penalty }: QueryRules): Space {
  const space = context.catchUp();
  if (avoid === undefined && penalty === undefined) return space;
  if (penalty !== undefined && typeof penalty !== 'function') throw badPenalty(penalty);
  const { places } = context;
  const avoided = new Set(listed(avoid).flatMap((point) => context.cellsCovering(point, '`avoid` entry')));

  function surcharge(cell: number): number {
    if (avoided.size > 0 && avoided.has(cell)) return Number.POSITIVE_INFINITY;
    if (!penalty || (places.movesPerStep > 1 && !isPlace(places, cell))) return 0;
    const { x, y } = places.placeAt(cell);
    const amount = penalty(x, y);
    const isInRange = amount >= 0 && (amount <= MAX_COST || amount === Number.POSITIVE_INFINITY);
    if (typeof amount === 'number' && isInRange) return amount * places.movesPerStep;
    throw badPenalty(amount);
  }

  return penalty || avoided.size > 0 ? space.with({ surcharge }) : space;
}

/** Whatever is no list is taken for one point, and checked as that. */
export function listed(points: QueryRules['avoid']): Point[] {
  if (!points) return [];
  return Symbol.iterator in Object(points) ? [...points] : [points as unknown as Point];
}

function badPenalty(value: unknown): MazeError {
  return new MazeError('invalid-option', finderErrors.badPenalty({ value: quote(value) }));
}
