// The cursor among shaped rooms. It stands in a room, and marks one of its sides.
import { computed, signal } from '@preact/signals';
import type { Point } from 'mazewright';
import { layoutOf } from '../geometry/room-layout.js';
import { nameOfPlace } from '../model/coordinates.js';
import { isShaped, type MazeDocument } from '../model/document.js';
import { isClosed, neighbourAt, type RoomSide, withDoor, withWall } from '../model/door-edits.js';
import { indexOf, moved, pointAt } from '../model/grid.js';
import { sidesOfArrow } from '../model/steering.js';
import { currentDoc } from '../state/editor.js';
import { cursor } from './cursor.js';

/** How often the mark has gone on to the next side. */
const turns = signal(0);

export const markedSide = computed((): RoomSide | undefined => {
  const doc = currentDoc.value;
  if (!isShaped(doc) || !cursor.value) return undefined;
  const room = indexOf(doc, cursor.value);
  return { room, side: turns.value % layoutOf(doc).sidesOf(room).length };
});

export function markNextSide(): void {
  turns.value++;
}

export function withSideToggled(doc: MazeDocument, side: RoomSide): MazeDocument {
  return isClosed(doc, side) ? withDoor(doc, side) : withWall(doc, side);
}

export function describeSide(doc: MazeDocument, side: RoomSide): string {
  const name = (room: number): string => nameOfPlace(doc, pointAt(doc, room));
  const neighbour = neighbourAt(doc, side);
  if (neighbour === undefined) return `Outer wall of ${name(side.room)}`;
  return `${isClosed(doc, side) ? 'Wall' : 'Open'} from ${name(side.room)} to ${name(neighbour)}`;
}

/** The room that an arrow key leads to, whatever the walls. It keeps to a row or a column where it can. */
export function roomTowards(doc: MazeDocument, cell: Point, arrow: number): Point {
  const room = indexOf(doc, cell);
  const inner = layoutOf(doc)
    .sidesOf(room)
    .filter(({ to }) => to !== undefined);
  const rooms = sidesOfArrow(doc, room, inner, arrow).map(({ to }) => to as number);
  const inLine = indexOf(doc, moved(cell, arrow, 2));
  return pointAt(doc, rooms.includes(inLine) ? inLine : (rooms[0] ?? room));
}
