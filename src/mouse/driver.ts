import { NORTH, turn } from '../core/directions.js';
import type { KnownMap } from '../robot/known-map.js';
import { askBoolean, type Exchange, perform } from './protocol.js';

/** Thrown out of a walk when the user has pressed Reset. The mouse is then back at the start. */
export class Reset extends Error {}

// Both are by quarters of a circle to the left of the mouse's heading.
const WALL_SENSORS = ['wallFront', 'wallLeft', 'wallBack', 'wallRight'];
const TURN_COMMANDS = [[], ['turnLeft'], ['turnRight', 'turnRight'], ['turnRight']];
const SIDE_LETTERS = 'enws';

/** Drives a mouse's wheels and reads its sensors. Steps straight on are saved up and sent as one move, which mms scores better. */
export class Driver {
  readonly map: KnownMap;
  readonly home: number;
  place: number;
  heading = NORTH;
  /** Cells walked so far. */
  distance = 0;
  private readonly draws: boolean;
  private pendingSteps = 0;
  private readonly labels: Int32Array;

  constructor(map: KnownMap, draws: boolean) {
    this.map = map;
    this.home = map.placeAt({ x: 0, y: map.height - 1 });
    this.place = this.home;
    this.draws = draws;
    this.labels = new Int32Array(map.known.length).fill(-1);
  }

  /** Looks at those sides of its place that are not known yet. */
  *sense(): Exchange<void> {
    const { map, place } = this;
    const unknown = map.directions.filter((direction) => !map.isKnown(place, direction));
    if (unknown.length === 0) return;
    yield* this.flushMove();
    for (const direction of unknown) {
      const isWall = yield* askBoolean(WALL_SENSORS[this.quartersTo(direction)]);
      map.learn(place, direction, !isWall);
      if (isWall && this.draws) yield `setWall ${this.coordinatesOf(place)} ${SIDE_LETTERS[direction >> 1]}`;
    }
    yield* this.paint([place], 'c');
  }

  *step(direction: number): Exchange<void> {
    const turns = TURN_COMMANDS[this.quartersTo(direction)];
    if (turns.length > 0) yield* this.flushMove();
    for (const command of turns) yield* perform(command);
    this.heading = direction;
    this.place += this.map.offsets[direction];
    this.pendingSteps++;
    this.distance++;
  }

  /** Makes the saved-up move, so that the mouse truly stands at `place`. */
  *flushMove(): Exchange<void> {
    const cells = this.pendingSteps;
    if (cells === 0) return;
    this.pendingSteps = 0;
    yield* perform(cells === 1 ? 'moveForward' : `moveForward ${cells}`);
    const wasReset = yield* askBoolean('wasReset');
    if (!wasReset) return;
    yield* perform('ackReset');
    this.place = this.home;
    this.heading = NORTH;
    throw new Reset();
  }

  *paint(places: readonly number[], color: string): Exchange<void> {
    if (!this.draws) return;
    for (const place of places) yield `setColor ${this.coordinatesOf(place)} ${color}`;
  }

  /** Writes each place's steps to the goal in it, where they have changed. */
  *label(steps: Int32Array): Exchange<void> {
    if (!this.draws) return;
    for (let place = 0; place < steps.length; place++) {
      if (steps[place] === this.labels[place]) continue;
      this.labels[place] = steps[place];
      const isReachable = steps[place] <= steps.length;
      const coordinates = this.coordinatesOf(place);
      yield isReachable ? `setText ${coordinates} ${steps[place]}` : `clearText ${coordinates}`;
    }
  }

  private quartersTo(direction: number): number {
    return turn(direction, -this.heading) >> 1;
  }

  private coordinatesOf(place: number): string {
    const { x, y } = this.map.pointAt(place);
    return `${x} ${this.map.height - 1 - y}`;
  }
}
