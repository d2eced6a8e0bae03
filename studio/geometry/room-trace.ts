import type { Point, Trace, TraceEvent } from 'mazewright';
import type { MazeDocument } from '../model/document.js';
import { indexOf, isOpen } from '../model/grid.js';

type RoomTest = (cell: Point) => boolean;

/** A search expands a doorway some time after the room before it. This gives the events of the two together. */
export function* eventsByRoom(doc: MazeDocument, trace: Trace, isRoom: RoomTest): Iterable<TraceEvent> {
  const expansions = doorwayExpansions(doc, trace, isRoom);
  const isReached = new Uint8Array(doc.walls.length);
  let room = doc.start;
  let isExpandingDoorway = false;

  for (const event of trace) {
    if (event.kind === 'expand') isExpandingDoorway = !isRoom(event);
    // These events have been given already, with the room before the doorway.
    if (isExpandingDoorway) continue;
    if (event.kind === 'expand') room = event;
    const cell = indexOf(doc, event);
    const reachesDoorway = event.kind === 'reach' && !isRoom(event);
    if (!reachesDoorway) {
      isReached[cell] = 1;
      yield event;
      continue;
    }

    const nextRoom = { x: 2 * event.x - room.x, y: 2 * event.y - room.y };
    const nextCell = indexOf(doc, nextRoom);
    const expansion = expansions[cell];
    expansions[cell] = 0;
    if (expansion > 0) {
      yield trace.at(expansion) as TraceEvent;
      for (let index = expansion + 1; trace.at(index)?.kind === 'reach'; index++) {
        isReached[nextCell] = 1;
        yield trace.at(index) as TraceEvent;
      }
    }

    // If the search ended before it passed this doorway, the next room had joined the frontier all the same.
    if (!isOpen(doc, nextRoom) || isReached[nextCell] === 1) continue;
    isReached[nextCell] = 1;
    const cost = doc.costs?.[nextCell] ?? 1;
    yield { kind: 'reach', ...nextRoom, value: event.value + cost };
  }
}

/** For each doorway, the index of the event that expands it; 0 if there is none. */
function doorwayExpansions(doc: MazeDocument, trace: Trace, isRoom: RoomTest): Int32Array {
  const expansions = new Int32Array(doc.walls.length);
  for (let index = 0; index < trace.length; index++) {
    const event = trace.at(index) as TraceEvent;
    if (event.kind === 'expand' && !isRoom(event)) expansions[indexOf(doc, event)] = index;
  }
  return expansions;
}
