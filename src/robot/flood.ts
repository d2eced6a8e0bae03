import { EAST } from '../core/directions.js';
import { MazeError } from '../core/errors.js';
import { isInside } from '../core/point.js';
import { FLOOD } from '../core/trace.js';
import { Chart, NO_WAY } from './chart.js';
import type { Mission, Navigator, Sense, Verdict } from './navigator.js';

/**
 * Flood fill: takes every side that it has not felt for open, numbers each place with its steps to the goal, and walks
 * downhill. New walls only ever make the true numbers higher, so it floods again only when there is no way down.
 */
export class FloodFill implements Navigator {
  private readonly mission: Mission;
  private readonly chart: Chart;
  private readonly goals: number[];
  private steps: Int32Array;
  private place: number;
  private heading: number;

  constructor(mission: Mission) {
    const { size, start, goals, diagonals, heading = EAST } = mission;
    if (!size || ![start, ...goals].every(({ x, y }) => isInside(size, x, y))) {
      throw new MazeError(
        'invalid-option',
        "flood needs the maze's width and height, with the start and the goals inside them",
      );
    }
    this.mission = mission;
    this.chart = new Chart(size, diagonals);
    this.goals = goals.map((goal) => this.chart.placeAt(goal));
    this.steps = new Int32Array(size.width * size.height).fill(NO_WAY);
    this.place = this.chart.placeAt(start);
    this.heading = heading;
  }

  get bytes(): number {
    return 2 * (this.steps.byteLength + this.chart.known.byteLength);
  }

  next(isOpen: Sense): number | Verdict {
    const { chart, place } = this;
    for (const direction of chart.directions)
      if (!chart.isKnown(place, direction)) chart.learn(place, direction, isOpen(direction));
    if (chart.downhill(this.steps, place, this.heading) < 0) this.floodAgain();
    if (this.steps[place] === NO_WAY) return 'unreachable';
    this.heading = chart.downhill(this.steps, place, this.heading);
    this.place += chart.offsets[this.heading];
    return this.heading;
  }

  private floodAgain(): void {
    const { chart, mission, steps: before } = this;
    this.steps = chart.flood(this.goals);
    for (let place = 0; mission.report && place < before.length; place++) {
      const steps = this.steps[place];
      if (steps !== before[place]) mission.report(FLOOD, steps === NO_WAY ? -1 : steps, chart.pointAt(place));
    }
  }
}
