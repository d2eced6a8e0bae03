import { NORTH, turn } from '../core/directions.js';
import { MazeError } from '../core/errors.js';
import { quote } from '../messages/values.js';
import type { KnownMap } from '../robot/known-map.js';

/** Yields lines of the mms protocol, and is given the replies. A line that only draws gets none. */
export type Talk<Result> = Generator<string, Result, string | undefined>;

/** Thrown out of a walk when the user has pressed Reset. The mouse is then back at the start. */
export class Reset extends Error {}

const LOOKS = ['wallFront', 'wallLeft', 'wallBack', 'wallRight'];
const SIDE_LETTERS = 'enws';

export function needsReply(line: string): boolean {
  return !/^(set|clear)/.test(line);
}

export function* ask(line: string, replies: RegExp): Talk<string> {
  const reply = (yield line)?.trim() ?? '';
  if (replies.test(reply)) return reply;
  throw new MazeError('bad-syntax', `the simulator answered ${quote(reply)} to ${line}`);
}

/** A mouse's wheels and sensors. Steps straight on are saved up and sent as one move, which mms scores better. */
export class Body {
  readonly map: KnownMap;
  readonly home: number;
  place: number;
  heading = NORTH;
  /** Cells walked so far. */
  distance = 0;
  private readonly draws: boolean;
  private unsent = 0;
  private readonly texts: Int32Array;

  constructor(map: KnownMap, draws: boolean) {
    this.map = map;
    this.home = map.placeAt({ x: 0, y: map.height - 1 });
    this.place = this.home;
    this.draws = draws;
    this.texts = new Int32Array(map.known.length).fill(-1);
  }

  /** Looks at those sides of its place that are not known yet. */
  *sense(): Talk<void> {
    const { map, place } = this;
    const unknown = map.directions.filter((direction) => !map.isKnown(place, direction));
    if (unknown.length > 0) yield* this.halt();
    for (const direction of unknown) {
      const isWall = (yield* ask(LOOKS[turn(direction, -this.heading) >> 1], /^(true|false)$/)) === 'true';
      map.learn(place, direction, !isWall);
      if (isWall && this.draws) yield `setWall ${this.nameOf(place)} ${SIDE_LETTERS[direction >> 1]}`;
    }
    if (unknown.length > 0) yield* this.paint([place], 'c');
  }

  *step(direction: number): Talk<void> {
    const eighths = turn(direction, -this.heading);
    if (eighths !== 0) yield* this.halt();
    for (let left = eighths === 4 ? 2 : Number(eighths !== 0); left > 0; left--)
      yield* ask(eighths === 2 ? 'turnLeft' : 'turnRight', /^ack$/);
    this.heading = direction;
    this.place += this.map.offsets[direction];
    this.unsent++;
    this.distance++;
  }

  /** Makes the saved-up move, so that the mouse truly stands at `place`. */
  *halt(): Talk<void> {
    const cells = this.unsent;
    if (cells === 0) return;
    this.unsent = 0;
    yield* ask(cells === 1 ? 'moveForward' : `moveForward ${cells}`, /^ack$/);
    if ((yield* ask('wasReset', /^(true|false)$/)) === 'false') return;
    yield* ask('ackReset', /^ack$/);
    this.place = this.home;
    this.heading = NORTH;
    throw new Reset();
  }

  *paint(places: readonly number[], color: string): Talk<void> {
    for (const place of this.draws ? places : []) yield `setColor ${this.nameOf(place)} ${color}`;
  }

  /** Writes each place's steps to the goal in it, where they have changed. */
  *label(steps: Int32Array): Talk<void> {
    for (let place = 0; this.draws && place < steps.length; place++) {
      if (steps[place] === this.texts[place]) continue;
      this.texts[place] = steps[place];
      yield steps[place] > steps.length
        ? `clearText ${this.nameOf(place)}`
        : `setText ${this.nameOf(place)} ${steps[place]}`;
    }
  }

  private nameOf(place: number): string {
    const { x, y } = this.map.pointAt(place);
    return `${x} ${this.map.height - 1 - y}`;
  }
}
