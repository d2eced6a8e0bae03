// The doors of shaped rooms, which a document holds as links. A room is the index of its cell.
import type { Link } from 'mazewright';
import { type FloorPlan, floorPlanOf } from 'mazewright/render';
import { layoutOf, type Side, sidesIn } from '../geometry/room-layout.js';
import { isShaped, type MazeDocument, toMaze } from './document.js';
import { indexOf } from './grid.js';

export interface Door extends Side {
  readonly to: number;
}

// Only the latest plan is kept, as those of all the documents that undo holds would take too much memory.
let latest: { links: readonly Link[]; plan: FloorPlan; portals?: readonly Link[] } | undefined;

function entryFor(doc: MazeDocument): NonNullable<typeof latest> {
  if (latest?.links !== doc.links) latest = { links: doc.links, plan: floorPlanOf(toMaze(doc)) };
  return latest;
}

export function planOf(doc: MazeDocument): FloorPlan {
  return entryFor(doc).plan;
}

/** The sides of a room in the order of the layout, but with their doors. */
export function doorwaysOf(doc: MazeDocument, room: number): Side[] {
  return sidesIn(planOf(doc), doc, room);
}

/** The mouth of a tunnel is a door too. */
export function doorsOf(doc: MazeDocument, room: number): Door[] {
  return doorwaysOf(doc, room).filter((side): side is Door => side.isOpen);
}

export function doorBetween(doc: MazeDocument, room: number, other: number): Door | undefined {
  return doorsOf(doc, room).find(({ to }) => to === other);
}

/** A door between rooms that do not touch is a tunnel. */
export function areNeighbours(doc: MazeDocument, room: number, other: number): boolean {
  return layoutOf(doc).neighboursOf(room).includes(other);
}

export function isPortal(doc: MazeDocument, { from, to }: Link): boolean {
  return !isShaped(doc) || doorBetween(doc, indexOf(doc, from), indexOf(doc, to)) === undefined;
}

/** The links that are not doors. */
export function portalsOf(doc: MazeDocument): readonly Link[] {
  if (!isShaped(doc)) return doc.links;
  const entry = entryFor(doc);
  entry.portals ??= doc.links.filter((link) => isPortal(doc, link));
  return entry.portals;
}
