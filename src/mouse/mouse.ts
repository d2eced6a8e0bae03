import { NORTH } from '../core/directions.js';
import { rowNamed } from '../core/errors.js';
import type { Point } from '../core/point.js';
import { centreOf } from '../maze/ends.js';
import { KnownMap, UNREACHABLE } from '../robot/known-map.js';
import { type NavigatorName, navigatorTable } from '../robot/navigators.js';
import { ask, Body, Reset, type Talk } from './body.js';
import { placesInDoubt, straightestRoute } from './plans.js';

export interface MouseOptions {
  /** The navigator that makes the first trip to the goal; `flood` unless given. */
  readonly strategy?: NavigatorName;
}

/** How a mouse's session ended, with distances in cells. */
export interface MouseReport {
  readonly status: 'found' | 'unreachable' | 'looped';
  /** From the start until it first stood at a goal, or gave up. */
  readonly firstTrip: number;
  /** All that came before the speed run, the way home included. */
  readonly exploration: number;
}

/**
 * A whole session in the mms protocol: finds the goal, explores until its best known route is provably the shortest,
 * goes home, and runs that route. `goals` count y upward; without them the goal is the centre, as in mms.
 */
export function* mouseSession(
  { strategy = 'flood' }: MouseOptions,
  draws: boolean,
  marked?: readonly Point[],
): Talk<MouseReport> {
  const { create } = rowNamed('strategy', strategy, navigatorTable);
  const width = Number(yield* ask('mazeWidth', /^[1-9]\d*$/));
  const height = Number(yield* ask('mazeHeight', /^[1-9]\d*$/));
  const map = new KnownMap({ width, height }, false);
  const points = marked?.map(({ x, y }) => ({ x, y: height - 1 - y })) ?? centreOf(map);
  const goals = points.map((point) => map.placeAt(point));
  const body = new Body(map, draws);
  let firstTrip: number | undefined;

  function* seekGoal(): Talk<MouseReport['status']> {
    const navigator = create({
      start: map.pointAt(body.home),
      goals: points,
      diagonals: false,
      heading: NORTH,
      size: map,
    });
    for (yield* body.sense(); !goals.includes(body.place); yield* body.sense()) {
      if (draws) yield* body.label(map.flood(goals));
      const move = navigator.next((direction) => map.isFree(body.place, direction));
      if (typeof move === 'string') return move;
      yield* body.step(move);
    }
    return 'found';
  }

  // The hoped-for steps take unknown sides for open, so no route is shorter. Once a known route is as short, it is proved.
  function* prove(): Talk<void> {
    for (let hoped = map.flood(goals); hoped[body.home] < map.flood(goals, true)[body.home]; hoped = map.flood(goals)) {
      yield* body.label(hoped);
      const towards = map.flood(placesInDoubt(map, hoped, body.home));
      // The plan holds until something new is seen.
      do yield* body.step(map.downhill(towards, body.place, body.heading));
      while (map.directions.every((direction) => map.isKnown(body.place, direction)));
      yield* body.sense();
    }
  }

  function* drive(targets: readonly number[], color?: string): Talk<void> {
    const route = straightestRoute(map, body.place, targets);
    const places = [body.place];
    for (const direction of route) places.push(places[places.length - 1] + map.offsets[direction]);
    if (color) yield* body.paint(places, color);
    for (const direction of route) yield* body.step(direction);
    yield* body.halt();
  }

  // After a reset the mouse carries on from the start, with all that it has learnt.
  for (;;) {
    try {
      const status = map.flood(goals, true)[body.home] === UNREACHABLE ? yield* seekGoal() : 'found';
      yield* body.halt();
      firstTrip ??= body.distance;
      if (status !== 'found') return { status, firstTrip, exploration: body.distance };
      yield* prove();
      yield* drive([body.home]);
      const exploration = body.distance;
      yield* drive(goals, 'G');
      return { status, firstTrip, exploration };
    } catch (error) {
      if (!(error instanceof Reset)) throw error;
    }
  }
}
