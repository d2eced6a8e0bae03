import type { Point } from 'mazewright';
import { layoutOf, PASSAGE, placeOfRoom, type RoomLayout } from '../geometry/room-layout.js';
import type { MazeDocument } from '../model/document.js';
import { doorBetween } from '../model/doors.js';
import { indexOf, pointAt, type Size } from '../model/grid.js';
import { type Camera, Projection } from './projection.js';

/** Where shaped rooms fall on a board. Its `scale` is the width of a passage, and a "spot" is a point of the plan. */
export class PlanProjection extends Projection {
  readonly layout: RoomLayout;
  private readonly doc: MazeDocument;
  private visible: number[] | undefined;

  constructor(doc: MazeDocument, viewport: Size, camera: Camera | undefined, pixelRatio?: number) {
    super(doc, viewport, camera, pixelRatio);
    this.doc = doc;
    this.layout = layoutOf(doc);
  }

  /** Takes spots to pixels. */
  get transform(): DOMMatrix {
    const scale = this.scale / PASSAGE;
    return new DOMMatrix([scale, 0, 0, scale, this.origin.x, this.origin.y]);
  }

  pixelOf({ x, y }: Point): Point {
    return { x: this.origin.x + (x * this.scale) / PASSAGE, y: this.origin.y + (y * this.scale) / PASSAGE };
  }

  spotAt({ x, y }: Point): Point {
    return { x: ((x - this.origin.x) * PASSAGE) / this.scale, y: ((y - this.origin.y) * PASSAGE) / this.scale };
  }

  roomAt(pixel: Point): number | undefined {
    return this.layout.roomAt(this.spotAt(pixel));
  }

  override centre(cell: Point): Point {
    return this.pixelOf(this.layout.centreOf(indexOf(this.doc, cell)));
  }

  override outlineOf(cell: Point): Path2D {
    const outline = this.layout.plan.outlineOf(placeOfRoom(this.doc, indexOf(this.doc, cell)));
    const path = new Path2D();
    path.addPath(new Path2D(outline), this.transform);
    return path;
  }

  override doorwayBetween(from: Point, to: Point): Point {
    const door = doorBetween(this.doc, indexOf(this.doc, from), indexOf(this.doc, to));
    return door ? this.pixelOf(door.middle) : super.doorwayBetween(from, to);
  }

  /** The rooms that may be in sight. */
  visibleRooms(): readonly number[] {
    this.visible ??= this.layout.roomsBetween(
      this.spotAt({ x: 0, y: 0 }),
      this.spotAt({ x: this.width, y: this.height }),
    );
    return this.visible;
  }

  override forEachVisibleCell(visit: (cell: number, point: Point) => void): void {
    for (const room of this.visibleRooms()) visit(room, pointAt(this.doc, room));
  }
}
