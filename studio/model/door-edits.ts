// Opens and closes the walls of shaped rooms. Each edit gives a new document, or the same one if nothing changes.
import type { Link } from 'mazewright';
import { layoutOf } from '../geometry/room-layout.js';
import type { MazeDocument } from './document.js';
import { areNeighbours, doorBetween, doorwaysOf, portalsOf } from './doors.js';
import { indexOf, pointAt } from './grid.js';

/** One side of a room, counted clockwise. */
export interface RoomSide {
  readonly room: number;
  readonly side: number;
}

type RoomPair = readonly [number, number];

/** The room that touches a side. The rim has none, and cannot be opened. */
export function neighbourAt(doc: MazeDocument, { room, side }: RoomSide): number | undefined {
  return layoutOf(doc).sidesOf(room)[side].to;
}

/** The rooms that are joined across a side, by a door or by a tunnel under either of them. */
function passageAcross(doc: MazeDocument, { room, side }: RoomSide, neighbour: number): RoomPair | undefined {
  const sideBack = layoutOf(doc)
    .sidesOf(neighbour)
    .findIndex(({ to }) => to === room);
  const [near, far] = [doorwaysOf(doc, room)[side], doorwaysOf(doc, neighbour)[sideBack]];
  if (near.isOpen) return [room, near.to as number];
  return far.isOpen ? [neighbour, far.to as number] : undefined;
}

export function isClosed(doc: MazeDocument, side: RoomSide): boolean {
  const neighbour = neighbourAt(doc, side);
  return neighbour === undefined || passageAcross(doc, side, neighbour) === undefined;
}

/** The tunnel that runs under a room, if it is a bridge. */
function tunnelUnder(doc: MazeDocument, room: number): RoomPair | undefined {
  const neighbours = layoutOf(doc).neighboursOf(room);
  const mouths = neighbours.filter((neighbour) => !doorBetween(doc, room, neighbour));
  if (mouths.length !== 2) return undefined;
  const [first, second] = mouths;
  return doorBetween(doc, first, second) && !areNeighbours(doc, first, second) ? [first, second] : undefined;
}

function linksExcept(doc: MazeDocument, pairs: readonly RoomPair[]): Link[] {
  return doc.links.filter((link) => {
    const [from, to] = [indexOf(doc, link.from), indexOf(doc, link.to)];
    return !pairs.some((pair) => pair.includes(from) && pair.includes(to));
  });
}

function doorLink(doc: MazeDocument, [room, other]: RoomPair): Link {
  return { from: pointAt(doc, room), to: pointAt(doc, other), cost: 1, oneWay: false };
}

export function withDoor(doc: MazeDocument, side: RoomSide): MazeDocument {
  const neighbour = neighbourAt(doc, side);
  if (neighbour === undefined || !isClosed(doc, side)) return doc;
  const rooms: RoomPair = [side.room, neighbour];
  return { ...doc, links: [...linksExcept(doc, [rooms]), doorLink(doc, rooms)] };
}

/** A bridge that loses a door is a bridge no more, so the tunnel under it goes too. */
export function withWall(doc: MazeDocument, side: RoomSide): MazeDocument {
  const neighbour = neighbourAt(doc, side);
  const passage = neighbour === undefined ? undefined : passageAcross(doc, side, neighbour);
  if (!passage) return doc;
  const isTunnel = !areNeighbours(doc, ...passage);
  const tunnels = isTunnel ? [] : passage.map((room) => tunnelUnder(doc, room)).filter((pair) => pair !== undefined);
  return { ...doc, links: linksExcept(doc, [passage, ...tunnels]) };
}

/** Joins every room to all its neighbours. Portals between rooms that do not touch stay. */
export function withAllDoors(doc: MazeDocument): MazeDocument {
  const layout = layoutOf(doc);
  const doors = layout.rooms.flatMap((room) => {
    const laterNeighbours = layout.neighboursOf(room).filter((neighbour) => neighbour > room);
    return laterNeighbours.map((neighbour) => doorLink(doc, [room, neighbour]));
  });
  const portals = portalsOf(doc).filter(({ from, to }) => !areNeighbours(doc, indexOf(doc, from), indexOf(doc, to)));
  return { ...doc, links: [...doors, ...portals] };
}
