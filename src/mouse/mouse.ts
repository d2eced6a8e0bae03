import { NORTH } from '../core/directions.js';
import { rowNamed } from '../core/errors.js';
import type { Point } from '../core/point.js';
import { centreOf } from '../maze/ends.js';
import { KnownMap, UNREACHABLE } from '../robot/known-map.js';
import { type NavigatorName, navigatorTable } from '../robot/navigators.js';
import { Driver, Reset } from './driver.js';
import { askLength, type Exchange } from './protocol.js';
import { placesToExplore, straightestRoute } from './routes.js';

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
 * goes home, and runs that route. The `marked` goals count y upward; without them the goal is the centre, as in mms.
 */
export function* mouseSession(
  { strategy = 'flood' }: MouseOptions,
  draws: boolean,
  marked?: readonly Point[],
): Exchange<MouseReport> {
  const { create } = rowNamed('strategy', strategy, navigatorTable);
  const width = yield* askLength('mazeWidth');
  const height = yield* askLength('mazeHeight');
  const map = new KnownMap({ width, height }, false);
  const points = marked?.map(({ x, y }) => ({ x, y: height - 1 - y })) ?? centreOf(map);
  const goals = points.map((point) => map.placeAt(point));
  const driver = new Driver(map, draws);
  let firstTrip: number | undefined;

  /** The steps from the start to a goal, through sides that are known to be open. */
  const knownSteps = (): number => map.flood(goals, true)[driver.home];

  function* seekGoal(): Exchange<MouseReport['status']> {
    const navigator = create({
      start: map.pointAt(driver.home),
      goals: points,
      diagonals: false,
      heading: NORTH,
      size: map,
    });
    yield* driver.sense();
    while (!goals.includes(driver.place)) {
      if (draws) yield* driver.label(map.flood(goals));
      const move = navigator.next((direction) => map.isFree(driver.place, direction));
      if (typeof move === 'string') return move;
      yield* driver.step(move);
      yield* driver.sense();
    }
    return 'found';
  }

  // The optimistic steps take unknown sides for open, so no route is shorter. A known route as short is a shortest one.
  function* proveShortest(): Exchange<void> {
    for (;;) {
      const optimisticSteps = map.flood(goals);
      if (optimisticSteps[driver.home] >= knownSteps()) return;
      yield* driver.label(optimisticSteps);
      const towards = map.flood(placesToExplore(map, optimisticSteps, driver.home));
      // The plan holds until something new is seen.
      do yield* driver.step(map.downhill(towards, driver.place, driver.heading));
      while (map.directions.every((direction) => map.isKnown(driver.place, direction)));
      yield* driver.sense();
    }
  }

  function* drive(targets: readonly number[], color?: string): Exchange<void> {
    const route = straightestRoute(map, driver.place, targets);
    const places = [driver.place];
    for (const direction of route) places.push(places[places.length - 1] + map.offsets[direction]);
    if (color) yield* driver.paint(places, color);
    for (const direction of route) yield* driver.step(direction);
    yield* driver.flushMove();
  }

  // After a reset the mouse carries on from the start, with all that it has learnt.
  for (;;) {
    try {
      const status = knownSteps() === UNREACHABLE ? yield* seekGoal() : 'found';
      yield* driver.flushMove();
      firstTrip ??= driver.distance;
      if (status !== 'found') return { status, firstTrip, exploration: driver.distance };
      yield* proveShortest();
      yield* drive([driver.home]);
      const exploration = driver.distance;
      yield* drive(goals, 'G');
      return { status, firstTrip, exploration };
    } catch (error) {
      if (!(error instanceof Reset)) throw error;
    }
  }
}
