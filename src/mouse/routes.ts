import { turn } from '../core/directions.js';
import type { KnownMap } from '../robot/known-map.js';

/** Of the routes down `steps` from a place, the moves of the one whose `cost` adds up to least. */
function cheapestDescent(
  map: KnownMap,
  steps: Int32Array,
  from: number,
  isKnownOnly: boolean,
  cost: (place: number, direction: number, arrival: number) => number,
): number[] {
  /** By `8 * place + arrival`: the least cost from there on, and the move that gives it. */
  const totals = new Float64Array(8 * steps.length);
  const moves = new Int8Array(8 * steps.length);
  const lowestFirst = [...steps.keys()].filter((place) => steps[place] > 0 && steps[place] <= steps[from]);
  lowestFirst.sort((a, b) => steps[a] - steps[b]);
  // Dynamic programming: when a place is taken, the totals of all places with fewer steps are final.
  for (const place of lowestFirst) {
    totals.fill(Number.POSITIVE_INFINITY, 8 * place, 8 * place + 8);
    for (const direction of map.directions) {
      const next = place + map.offsets[direction];
      if (!map.isFree(place, direction, isKnownOnly) || steps[next] !== steps[place] - 1) continue;
      for (const arrival of map.directions) {
        // At the first place, the way that the mouse faces is free to choose.
        const total = totals[8 * next + direction] + cost(place, direction, place === from ? direction : arrival);
        if (total >= totals[8 * place + arrival]) continue;
        totals[8 * place + arrival] = total;
        moves[8 * place + arrival] = direction;
      }
    }
  }
  const route: number[] = [];
  let place = from;
  let arrival = 0;
  while (steps[place] > 0) {
    arrival = moves[8 * place + arrival];
    route.push(arrival);
    place += map.offsets[arrival];
  }
  return route;
}

/** Of the shortest routes that are known to be open, the one with fewest turns. */
export function straightestRoute(map: KnownMap, from: number, targets: readonly number[]): number[] {
  const turns = (_place: number, direction: number, arrival: number): number => Number(direction !== arrival);
  return cheapestDescent(map, map.flood(targets, true), from, true, turns);
}

/** The places beside the unknown sides of the possibly shortest route that has fewest of them. Any one may close it. */
export function placesToExplore(map: KnownMap, optimisticSteps: Int32Array, home: number): number[] {
  const unknownSides = (place: number, direction: number): number => Number(!map.isKnown(place, direction));
  const places: number[] = [];
  let place = home;
  for (const direction of cheapestDescent(map, optimisticSteps, home, false, unknownSides)) {
    const next = place + map.offsets[direction];
    if (!map.isKnown(next, turn(direction, 4))) places.push(place, next);
    place = next;
  }
  return places;
}
