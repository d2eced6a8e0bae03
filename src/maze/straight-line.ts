import type { Goals } from '../core/goals.js';
import { distanceBetween, type Point } from '../core/point.js';
import type { Estimate } from '../search/heuristic.js';
import type { ShapedRooms } from '../shapes/rooms/shaped-rooms.js';

/** The distance in the drawing to the nearest goal, at the least price for distance of any link. So it is consistent. */
export class StraightLine implements Estimate {
  private readonly shape: ShapedRooms;
  private goals: Point[] = [];
  private price = 1;

  constructor(shape: ShapedRooms, goals: Goals) {
    this.shape = shape;
    this.aimAt(goals);
  }

  aimAt({ cells }: Goals): void {
    this.goals = cells.map((cell) => this.centreOf(cell));
    this.price = 1;
    for (const { entry, exit, link } of this.shape.grid.passages?.allLinks ?? []) {
      this.price = Math.min(this.price, link.cost / distanceBetween(this.centreOf(entry), this.centreOf(exit)));
    }
  }

  at(cell: number): number {
    const centre = this.centreOf(cell);
    const nearest = this.goals.reduce(
      (least, goal) => Math.min(least, distanceBetween(centre, goal)),
      Number.MAX_VALUE,
    );
    return this.price * nearest;
  }

  private centreOf(cell: number): Point {
    return this.shape.centreOf(this.shape.placeAt(cell));
  }
}
