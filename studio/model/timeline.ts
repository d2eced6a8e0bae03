import type { Trace, TraceEvent } from 'mazewright';
import { contains, hasRooms, isOpen, isPlace, type Plan } from './plan.js';

export type Kind = TraceEvent['kind'];

export const KINDS: readonly Kind[] = [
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
];
export const CODE = Object.fromEntries(KINDS.map((kind, code) => [kind, code])) as Record<Kind, number>;

/**
 * A trace, cut into steps and linked by cell. Any cell's state at any step is then a short walk down a list,
 * so drawing and scrubbing cost the same however long the run is.
 */
export interface Timeline {
  readonly steps: number;
  /** How many events have happened after each step. Step 0 is the state before the first. */
  readonly eventsAfter: Int32Array;
  readonly kinds: Uint8Array;
  /** -1 for a probe outside the grid. */
  readonly cells: Int32Array;
  readonly values: Float32Array;
  /** For each cell its last event, and for each event the one before it at that cell; otherwise -1. */
  readonly last: Int32Array;
  readonly earlier: Int32Array;
  readonly isTruncated: boolean;
}

export interface Happening {
  readonly kind: Kind;
  readonly cell: number;
  readonly value: number;
}

/** The last event at a cell among the first `count`, or -1. Being felt leaves a cell as it was. */
export function latestAt({ last, earlier, kinds }: Timeline, cell: number, count: number): number {
  let event = last[cell];
  while (event >= count || (event >= 0 && (kinds[event] === CODE.probe || kinds[event] === CODE.flood)))
    event = earlier[event];
  return event;
}

/** The last event of one kind at a cell among the first `count`, or -1. */
export function latestOfKind({ last, earlier, kinds }: Timeline, cell: number, count: number, kind: number): number {
  let event = last[cell];
  while (event >= count || (event >= 0 && kinds[event] !== kind)) event = earlier[event];
  return event;
}

export function eventsOfStep({ eventsAfter, kinds, cells, values }: Timeline, step: number): Happening[] {
  const first = step > 0 ? eventsAfter[step - 1] : 0;
  return Array.from({ length: eventsAfter[step] - first }, (_, index) => ({
    kind: KINDS[kinds[first + index]],
    cell: cells[first + index],
    value: values[first + index],
  }));
}

/** A step expands, enters, leaves or fills one place, or makes one move from a place to the next. */
export function timelineOf(plan: Plan, trace: Trace): Timeline {
  const kinds = new Uint8Array(trace.length);
  const cells = new Int32Array(trace.length);
  const values = new Float32Array(trace.length);
  const earlier = new Int32Array(trace.length);
  const last = new Int32Array(plan.walls.length).fill(-1);
  const eventsAfter = new Int32Array(trace.length + 1);
  let count = 0;
  let steps = 0;
  let isStepWhole = true;

  for (const event of hasRooms(plan) ? roomByRoom(plan, trace) : trace) {
    const { kind } = event;
    const atPlace = isPlace(plan, event) || kind === 'carve' || kind === 'build';
    const follows = kind === 'reach' || (!atPlace && (kind === 'expand' || kind === 'backtrack'));
    if (isStepWhole && !follows) {
      steps++;
      isStepWhole = false;
    }
    const cell = contains(plan, event) ? event.y * plan.width + event.x : -1;
    kinds[count] = CODE[kind];
    cells[count] = cell;
    values[count] = event.value;
    if (cell >= 0) {
      earlier[count] = last[cell];
      last[cell] = count;
    }
    eventsAfter[steps] = ++count;
    if (!atPlace || follows || kind === 'probe' || kind === 'hit' || kind === 'leave' || kind === 'flood') continue;
    isStepWhole = true;
  }
  const isTruncated = trace.truncated;
  return { steps, eventsAfter: eventsAfter.slice(0, steps + 1), kinds, cells, values, last, earlier, isTruncated };
}

/** A search expands a doorway some time after the room before it. This tells the two together. */
function* roomByRoom(plan: Plan, trace: Trace): Iterable<TraceEvent> {
  const expansions = new Int32Array(plan.walls.length);
  const at = (index: number): TraceEvent | undefined => trace.at(index);
  for (let index = 0; index < trace.length; index++) {
    const event = at(index) as TraceEvent;
    if (event.kind === 'expand' && !isPlace(plan, event)) expansions[event.y * plan.width + event.x] = index;
  }
  const isReached = new Uint8Array(plan.walls.length);
  let room = plan.start;
  let isTold = false;
  for (const event of trace) {
    if (event.kind === 'expand') isTold = !isPlace(plan, event);
    if (isTold) continue;
    const cell = event.y * plan.width + event.x;
    const reachesDoorway = event.kind === 'reach' && !isPlace(plan, event);
    if (event.kind === 'expand') room = event;
    if (!reachesDoorway) {
      isReached[cell] = 1;
      yield event;
      continue;
    }
    const beyond = { x: 2 * event.x - room.x, y: 2 * event.y - room.y };
    let index = expansions[cell];
    expansions[cell] = 0;
    if (index > 0) yield at(index++) as TraceEvent;
    for (; index > 0 && at(index)?.kind === 'reach'; index++) {
      isReached[beyond.y * plan.width + beyond.x] = 1;
      yield at(index) as TraceEvent;
    }
    // If the search ended before it passed this doorway, the room beyond had joined the frontier all the same.
    if (!isOpen(plan, beyond) || isReached[beyond.y * plan.width + beyond.x] === 1) continue;
    isReached[beyond.y * plan.width + beyond.x] = 1;
    yield { kind: 'reach', ...beyond, value: event.value + (plan.costs?.[beyond.y * plan.width + beyond.x] ?? 1) };
  }
}
