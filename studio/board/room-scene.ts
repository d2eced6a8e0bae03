// What shaped rooms look like at one step: where their walls are, and the colour of each floor.
import { layoutOf } from '../geometry/room-layout.js';
import { Carving } from '../model/carving.js';
import { eventCountAt, type Timeline } from '../model/timeline.js';
import { type CellColors, cellColors } from './cell-colors.js';
import { pathsOf, RoomPaths } from './room-paths.js';
import type { View } from './view.js';

export interface RoomScene {
  readonly paths: RoomPaths;
  readonly colorOf: CellColors;
}

let latest: { carving: Carving; paths: RoomPaths } | undefined;

export function roomSceneOf(view: View): RoomScene {
  const run = view.runs.at(0);
  const timeline = run?.kind === 'generator' ? run.timeline : undefined;
  if (!timeline) return { paths: pathsOf(view.doc), colorOf: cellColors(view) };
  if (view.step < timeline.steps) return carvedScene(view, timeline);
  return { paths: pathsOf(view.doc), colorOf: () => view.theme.floor };
}

/** A room is solid until it has a door. */
function carvedScene({ doc, step, theme }: View, timeline: Timeline): RoomScene {
  if (latest?.carving.timeline !== timeline) {
    const carving = new Carving(doc, timeline);
    latest = { carving, paths: new RoomPaths(carving.plan, doc) };
  }
  const { carving, paths } = latest;
  for (const room of carving.seek(eventCountAt(timeline, step))) {
    // A bridge and the two mouths of its tunnel depend on each other's doors.
    for (const each of [room, ...layoutOf(doc).neighboursOf(room)]) paths.forget(each);
  }
  return { paths, colorOf: (room) => (carving.hasDoors(room) ? theme.floor : theme.wall) };
}
