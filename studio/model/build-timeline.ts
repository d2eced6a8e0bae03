import type { Trace } from 'mazewright';
import { geometryOf } from '../geometry/geometry.js';
import type { MazeDocument } from './document.js';
import { contains, indexOf } from './grid.js';
import { type EventKind, isGeneratorEvent, KIND_CODE, precedesMove, type Timeline } from './timeline.js';

/** Whether an event belongs to the step before it, even if that step is complete. */
function extendsStep(kind: EventKind, isAtPlace: boolean): boolean {
  if (kind === 'reach') return true;
  return !isAtPlace && (kind === 'expand' || kind === 'backtrack');
}

function completesStep(kind: EventKind, isAtPlace: boolean): boolean {
  if (isGeneratorEvent(kind)) return true;
  return isAtPlace && kind !== 'reach' && !precedesMove(kind);
}

/** A step expands, enters, leaves or fills one place, or makes one move from a place to the next. */
export function buildTimeline(doc: MazeDocument, trace: Trace): Timeline {
  const geometry = geometryOf(doc);
  const kinds = new Uint8Array(trace.length);
  const cells = new Int32Array(trace.length);
  const values = new Float32Array(trace.length);
  const previousEvent = new Int32Array(trace.length);
  const lastEvent = new Int32Array(doc.walls.length).fill(-1);
  const eventsAfter = new Int32Array(trace.length + 1);
  let count = 0;
  let steps = 0;
  let isStepComplete = true;

  for (const event of geometry.eventsByPlace(doc, trace)) {
    const isAtPlace = geometry.isPlace(event);
    if (isStepComplete && !extendsStep(event.kind, isAtPlace)) {
      steps++;
      isStepComplete = false;
    }
    const cell = contains(doc, event) ? indexOf(doc, event) : -1;
    kinds[count] = KIND_CODE[event.kind];
    cells[count] = cell;
    values[count] = event.value;
    if (cell >= 0) {
      previousEvent[count] = lastEvent[cell];
      lastEvent[cell] = count;
    }
    count++;
    eventsAfter[steps] = count;
    if (completesStep(event.kind, isAtPlace)) isStepComplete = true;
  }

  return {
    steps,
    eventsAfter: eventsAfter.slice(0, steps + 1),
    kinds,
    cells,
    values,
    lastEvent,
    previousEvent,
    isTruncated: trace.truncated,
  };
}
