import type { FloorPlan } from 'mazewright/render';
import { placeOfRoom } from '../geometry/room-layout.js';
import type { MazeDocument } from '../model/document.js';
import { planOf } from '../model/doors.js';
import type { Size } from '../model/grid.js';

type RoomPart = 'outlineOf' | 'floorOf' | 'wallsOf';

/** The lines of walks are dropped once they pass this many rooms in all. */
const MAX_ROOMS_IN_LINES = 500_000;

/** The paths of a floor plan, each made when it is first drawn. A room is the index of its cell. */
export class RoomPaths {
  readonly plan: FloorPlan;
  /** Changes whenever a path does. */
  revision = 0;
  private readonly grid: Size;
  private readonly parts: Record<RoomPart, Map<number, Path2D>> = {
    outlineOf: new Map(),
    floorOf: new Map(),
    wallsOf: new Map(),
  };
  private readonly lines = new Map<string, Path2D>();
  private roomsInLines = 0;

  constructor(plan: FloorPlan, grid: Size) {
    this.plan = plan;
    this.grid = grid;
  }

  /** One path with a part of each of some rooms. */
  joined(part: RoomPart, rooms: readonly number[]): Path2D {
    const path = new Path2D();
    for (const room of rooms) path.addPath(this.partOf(part, room));
    return path;
  }

  /** For a room whose doors have changed. */
  forget(room: number): void {
    this.parts.floorOf.delete(room);
    this.parts.wallsOf.delete(room);
    this.revision++;
  }

  lineThrough(rooms: readonly number[], offset: number): Path2D {
    const key = `${offset} ${rooms.join()}`;
    const known = this.lines.get(key);
    if (known) return known;
    if (this.roomsInLines > MAX_ROOMS_IN_LINES) {
      this.lines.clear();
      this.roomsInLines = 0;
    }
    const places = rooms.map((room) => placeOfRoom(this.grid, room));
    const line = new Path2D(this.plan.lineThrough(places, offset));
    this.lines.set(key, line);
    this.roomsInLines += rooms.length;
    return line;
  }

  private partOf(part: RoomPart, room: number): Path2D {
    const path = this.parts[part].get(room) ?? new Path2D(this.plan[part](placeOfRoom(this.grid, room)));
    this.parts[part].set(room, path);
    return path;
  }
}

let latest: RoomPaths | undefined;

export function pathsOf(doc: MazeDocument): RoomPaths {
  const plan = planOf(doc);
  if (latest?.plan !== plan) latest = new RoomPaths(plan, doc);
  return latest;
}
