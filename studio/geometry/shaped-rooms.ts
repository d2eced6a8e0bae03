import type { Trace, TraceEvent } from 'mazewright';
import type { Geometry } from './geometry.js';
import { layoutOf, PASSAGE } from './room-layout.js';
import { roomGeometry } from './rooms.js';

/** A generator also reports each room that it reaches, but a shaped room shows as soon as it has a door. */
function* withoutReachedRooms(trace: Trace): Iterable<TraceEvent> {
  for (const event of trace) {
    const reachesRoom = event.kind === 'carve' && event.value === 0;
    if (!reachesRoom) yield event;
  }
}

/**
 * Rooms that are hexagons or triangles, or lie in a circle or a weave. They have the cells of square rooms, but no cell
 * between them is ever open: each door is a link, so one move leads from a room to the next.
 */
export const shapedRoomGeometry: Geometry = {
  ...roomGeometry,
  pitch: 1,
  wallThickness: 1,
  allowsCosts: false,
  canBeResized: false,
  hasMatrix: false,
  sides: [],

  extentOf(doc) {
    const { width, height } = layoutOf(doc).plan;
    return { width: width / PASSAGE, height: height / PASSAGE };
  },

  canBeWrittenAs: ({ name }) => name === 'json',
  isPost: () => false,
  isEditable: () => false,
  wallAt: () => undefined,
  floorAt: () => [],

  cellsAlong: (places) => places,
  eventsByPlace: (_doc, trace) => withoutReachedRooms(trace),
};
