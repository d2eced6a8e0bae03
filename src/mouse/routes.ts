import { turn } from '../core/directions.js';
import type { KnownMap } from '../robot/known-map.js';

/** Of the routes down `steps` from a place, the moves of the one whose `price` adds up to least. */
export function cheapestDescent(
  map: KnownMap,
  steps: Int32Array,
  from: number,
  isSure: boolean,
  price: (place: number, direction: number, arrival: number) => number,
): number[] {
  /** By `8 * place + arrival`: the least price from there on, and the move that gives it. */
  const totals = new Float64Array(8 * steps.length);
  const moves = new Int8Array(8 * steps.length);
  const lowestFirst = [...steps.keys()]
    .filter((place) => steps[place] > 0 && steps[place] <= steps[from])
    .sort((a, b) => steps[a] - steps[b]);
  for (const place of lowestFirst) {
    totals.fill(Number.POSITIVE_INFINITY, 8 * place, 8 * place + 8);
    for (const direction of map.directions) {
      const next = place + map.offsets[direction];
      if (!map.isFree(place, direction, isSure) || steps[next] !== steps[place] - 1) continue;
      for (const arrival of map.directions) {
        // At the first place, the way that the mouse faces is free to choose.
        const total = totals[8 * next + direction] + price(place, direction, place === from ? direction : arrival);
        if (total >= totals[8 * place + arrival]) continue;
        totals[8 * place + arrival] = total;
        moves[8 * place + arrival] = direction;
      }
    }
  }
  const route: number[] = [];
  for (let place = from, arrival = 0; steps[place] > 0; place += map.offsets[arrival]) {
    arrival = moves[8 * place + arrival];
    route.push(arrival);
  }
  return route;
}

/** Of the shortest routes that are known to be open, the one with fewest turns. */
export function straightestRoute(map: KnownMap, from: number, targets: readonly number[]): number[] {
  return cheapestDescent(map, map.flood(targets, true), from, true, (_, direction, arrival) =>
    Number(direction !== arrival),
  );
}

/** The places beside the unknown sides of the possibly shortest route that has fewest of them. Any one may close it. */
export function placesInDoubt(map: KnownMap, hopedSteps: Int32Array, home: number): number[] {
  const places: number[] = [];
  let place = home;
  for (const direction of cheapestDescent(map, hopedSteps, home, false, (at, side) => Number(!map.isKnown(at, side)))) {
    const next = place + map.offsets[direction];
    if (!map.isKnown(next, turn(direction, 4))) places.push(place, next);
    place = next;
  }
  return places;
}
