import { EAST } from '../core/directions.js';
import type { Size } from '../core/point.js';
import { FLOOD } from '../core/trace.js';
import { KnownMap, UNREACHABLE } from './known-map.js';
import type { Navigator, NavigatorOptions, Sense, Verdict } from './navigator.js';

/**
 * Flood fill: takes every side that it has not felt for open, numbers each place with its steps to the goal, and walks
 * downhill. New walls only ever make the true numbers higher, so it floods again only when there is no way down.
 */
export class FloodFill implements Navigator {
  private readonly options: NavigatorOptions;
  private readonly map: KnownMap;
  private readonly goals: number[];
  private steps: Int32Array;
  private place: number;
  private heading: number;

  /** It needs the option `size`, with the start and the goals inside it. */
  constructor(options: NavigatorOptions) {
    const { start, goals, diagonals, heading = EAST } = options;
    const size = options.size as Size;
    this.options = options;
    this.map = new KnownMap(size, diagonals);
    this.goals = goals.map((goal) => this.map.placeAt(goal));
    this.steps = new Int32Array(size.width * size.height).fill(UNREACHABLE);
    this.place = this.map.placeAt(start);
    this.heading = heading;
  }

  get bytes(): number {
    return 2 * (this.steps.byteLength + this.map.known.byteLength);
  }

  next(isOpen: Sense): number | Verdict {
    const { map, place } = this;
    for (const direction of map.directions)
      if (!map.isKnown(place, direction)) map.learn(place, direction, isOpen(direction));
    if (map.downhill(this.steps, place, this.heading) < 0) this.floodAgain();
    if (this.steps[place] === UNREACHABLE) return 'unreachable';
    this.heading = map.downhill(this.steps, place, this.heading);
    this.place += map.offsets[this.heading];
    return this.heading;
  }

  private floodAgain(): void {
    const { map, options, steps: before } = this;
    this.steps = map.flood(this.goals);
    for (let place = 0; options.report && place < before.length; place++) {
      const steps = this.steps[place];
      if (steps !== before[place]) options.report(FLOOD, steps === UNREACHABLE ? -1 : steps, map.pointAt(place));
    }
  }
}
