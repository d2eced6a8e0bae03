import { traceErrors } from '../messages/en/grid.js';
import { quote } from '../messages/values.js';
import { grown } from './arrays.js';
import { MazeError } from './errors.js';
import { pointOfCell } from './grid.js';

const kindNames = [
  'reach',
  'expand',
  'enter',
  'backtrack',
  'probe',
  'move',
  'hit',
  'leave',
  'fill',
  'carve',
  'build',
  'flood',
] as const;

export const REACH = 0;
export const EXPAND = 1;
export const ENTER = 2;
export const BACKTRACK = 3;
export const PROBE = 4;
export const MOVE = 5;
export const HIT = 6;
export const LEAVE = 7;
export const FILL = 8;
export const CARVE = 9;
export const BUILD = 10;
export const FLOOD = 11;

/**
 * One thing that a solver did, at a cell of the grid.
 *
 * | kind | The cell | value |
 * |---|---|---|
 * | `reach` | joined the frontier, or was reached more cheaply | steps or cost from the start |
 * | `expand` | left the frontier to have its neighbours examined | the same |
 * | `enter` | was pushed on the stack | its depth |
 * | `backtrack` | was popped | its depth |
 * | `probe` | was felt from the cell beside it; it may lie outside the grid | the direction, 0 to 7 |
 * | `move` | was stepped into | the direction, 0 to 7 |
 * | `hit` | is where Bug2 starts to follow a wall | the direction of that wall |
 * | `leave` | is where Bug2 rejoins its line | its place on the line |
 * | `fill` | was given to a region | the region's number |
 * | `flood` | was given a new number by flood fill | its hoped-for steps to the goal, or -1 |
 * | `carve`, `build` | was opened, or walled, by a generator | 0; for a door of a shaped room, 1 + `y * width + x` of the room beyond |
 */
export interface TraceEvent {
  readonly kind: (typeof kindNames)[number];
  readonly x: number;
  readonly y: number;
  readonly value: number;
}

/** Records what a search does, in 9 bytes an event. Each search starts it afresh. */
export class Trace implements Iterable<TraceEvent> {
  #kinds = new Uint8Array(64);
  #cells = new Int32Array(64);
  #values = new Float32Array(64);
  #length = 0;
  #truncated = false;
  #stride = 1;
  readonly #limit: number;

  /** `limit` is the most events to keep. The search goes on past it, unrecorded. */
  constructor({ limit = 10_000_000 }: { limit?: number } = {}) {
    if (!Number.isInteger(limit) || limit < 0) {
      throw new MazeError('invalid-option', traceErrors.badLimit({ value: quote(limit) }));
    }
    this.#limit = limit;
  }

  get length(): number {
    return this.#length;
  }

  /** True if events were dropped because the limit was reached. */
  get truncated(): boolean {
    return this.#truncated;
  }

  /** The event at an index; negative indexes count from the end, as in an array. */
  at(index: number): TraceEvent | undefined {
    const place = index < 0 ? index + this.#length : index;
    return Number.isInteger(place) && place >= 0 && place < this.#length ? this.#event(place) : undefined;
  }

  *[Symbol.iterator](): IterableIterator<TraceEvent> {
    for (let index = 0; index < this.#length; index++) yield this.#event(index);
  }

  #event(index: number): TraceEvent {
    const { x, y } = pointOfCell(this.#cells[index], this.#stride);
    return { kind: kindNames[this.#kinds[index]], x, y, value: this.#values[index] };
  }

  /** @internal */
  begin(stride: number): void {
    this.#stride = stride;
    this.#length = 0;
    this.#truncated = false;
  }

  /** @internal */
  record(kind: number, cell: number, value: number): void {
    const index = this.#length;
    if (index === this.#limit) {
      this.#truncated = true;
      return;
    }
    if (index === this.#kinds.length) {
      const capacity = Math.min(index * 2, this.#limit);
      this.#kinds = grown(this.#kinds, capacity);
      this.#cells = grown(this.#cells, capacity);
      this.#values = grown(this.#values, capacity);
    }
    this.#kinds[index] = kind;
    this.#cells[index] = cell;
    this.#values[index] = value;
    this.#length = index + 1;
  }
}
