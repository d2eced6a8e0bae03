import type { Maze } from 'mazewright';
import { type FloorPlan, floorPlanOf } from 'mazewright/render';
import { mazeWithoutDoors, roomOfPlace } from '../geometry/room-layout.js';
import { roomGeometry } from '../geometry/rooms.js';
import type { MazeDocument } from './document.js';
import { pointAt, type Size } from './grid.js';
import { KIND_CODE, type Timeline } from './timeline.js';

/** The room beyond the door that a generator opens or closes, given the value of its event: 1 + that room's place in reading order. */
export function roomBeyond(grid: Size, value: number): number {
  return roomOfPlace(grid, pointAt(roomGeometry.sizeInPlaces(grid), value - 1));
}

/** A shaped maze as its generator had it after some of its events. A room is the index of its cell. */
export class Carving {
  readonly timeline: Timeline;
  /** It follows `seek`. */
  readonly plan: FloorPlan;
  private readonly maze: Maze;
  private readonly doorCounts: Uint8Array;
  private eventCount = 0;

  constructor(doc: MazeDocument, timeline: Timeline) {
    this.timeline = timeline;
    this.maze = mazeWithoutDoors(doc);
    this.plan = floorPlanOf(this.maze);
    this.doorCounts = new Uint8Array(doc.walls.length);
  }

  hasDoors(room: number): boolean {
    return this.doorCounts[room] > 0;
  }

  /** Plays events forwards or backwards, and gives the rooms whose doors that changed. */
  seek(eventCount: number): Set<number> {
    const changed = new Set<number>();
    while (this.eventCount !== eventCount) {
      const isForwards = this.eventCount < eventCount;
      const event = isForwards ? this.eventCount++ : --this.eventCount;
      const room = this.timeline.cells[event];
      const other = roomBeyond(this.maze.grid, this.timeline.values[event]);
      const carves = this.timeline.kinds[event] === KIND_CODE.carve;
      this.setDoor(room, other, carves === isForwards);
      changed.add(room).add(other);
    }
    return changed;
  }

  private setDoor(room: number, other: number, isOpen: boolean): void {
    const { grid } = this.maze;
    if (isOpen) grid.addLink(pointAt(grid, room), pointAt(grid, other));
    else grid.removeLink(pointAt(grid, room), pointAt(grid, other));
    for (const each of [room, other]) this.doorCounts[each] += isOpen ? 1 : -1;
  }
}
