// Says what generators and robots do among shaped rooms. A room is the index of its cell.
import { placeOfRoom } from '../geometry/room-layout.js';
import { roomBeyond } from './carving.js';
import { nameOfRoom } from './coordinates.js';
import { hasRings, type MazeDocument } from './document.js';
import { areNeighbours } from './doors.js';
import { DIRECTIONS } from './grid.js';
import { nameOfRingMove } from './shapes.js';
import type { TimelineEvent } from './timeline.js';

export function describeDoorEvent(doc: MazeDocument, { kind, cell, value }: TimelineEvent): string {
  const other = roomBeyond(doc, value);
  const way = `from ${nameOfRoom(doc, cell)} to ${nameOfRoom(doc, other)}`;
  if (kind === 'build') return `Closes the door ${way}, to break a loop.`;
  return areNeighbours(doc, cell, other) ? `Opens a door ${way}.` : `Digs a tunnel ${way}.`;
}

function describeWay(doc: MazeDocument, from: number, to: number, direction: number): string {
  const name = DIRECTIONS[direction];
  if (hasRings(doc)) return nameOfRingMove(placeOfRoom(doc, from), placeOfRoom(doc, to), name);
  return areNeighbours(doc, from, to) ? name : `${name} under a bridge`;
}

/** Whether the last step of a walk passes a door that an earlier step has passed, either way. */
function endsInUsedDoor(walk: Int32Array): boolean {
  const door = walk.subarray(-2);
  const earlier = walk.subarray(0, -1);
  return earlier.some((room, index) => index > 0 && door.includes(room) && door.includes(earlier[index - 1]));
}

/** `walk` holds the robot's rooms up to the one that it has just moved into. */
export function describeDoorMove(doc: MazeDocument, algorithm: string, walk: Int32Array, direction: number): string {
  const [from, to] = walk.subarray(-2);
  const move = `moves ${describeWay(doc, from, to, direction)} to ${nameOfRoom(doc, to)}.`;
  if (algorithm === 'tremaux')
    return `It gives a door its ${endsInUsedDoor(walk) ? 'second' : 'first'} mark, and ${move}`;
  if (walk.at(-3) === to) return `It finds no other door, so it turns back and ${move}`;
  return `It takes the first door on its ${algorithm === 'track-left' ? 'left' : 'right'}, and ${move}`;
}
