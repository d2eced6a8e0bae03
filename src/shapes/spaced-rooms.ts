import type { Grid } from '../core/grid.js';
import type { Point } from '../core/point.js';
import { shapeErrors } from '../messages/en/maze.js';
import type { Message } from '../messages/message.js';
import { type EndPair, usualEndsIn } from './geometry.js';

/** Of thin walls, as a share of a passage. */
export const USUAL_WALL_WIDTH = 1 / 9;

/** Says why a grid cannot hold rooms that are spaced out, if it cannot. */
export function spacingFault({ width, height, hex, wrap }: Grid): Message | undefined {
  if (hex) return shapeErrors.hexagons();
  if (wrap) return shapeErrors.wraps();
  if (width < 3 || height < 3 || width % 2 === 0 || height % 2 === 0) return shapeErrors.evenSides({ width, height });
  return undefined;
}

/** What all rooms with thin walls share: room x,y is cell 2x+1,2y+1 of the grid. */
export class SpacedRooms {
  readonly unit = 'rooms';
  readonly allowsDiagonals = false;
  readonly allowsLargeUnits = false;
  readonly grid: Grid;
  readonly width: number;
  readonly height: number;

  constructor(grid: Grid) {
    this.grid = grid;
    this.width = grid.width >> 1;
    this.height = grid.height >> 1;
  }

  cellAt(x: number, y: number): number {
    return this.grid.cellAt(2 * x + 1, 2 * y + 1);
  }

  placeAt(cell: number): Point {
    return this.placeOf(this.grid.pointAt(cell));
  }

  cellOf({ x, y }: Point): Point {
    return { x: 2 * x + 1, y: 2 * y + 1 };
  }

  placeOf({ x, y }: Point): Point {
    return { x: Math.min(x >> 1, this.width - 1), y: Math.min(y >> 1, this.height - 1) };
  }

  isPlace({ x, y }: Point): boolean {
    return x % 2 === 1 && y % 2 === 1;
  }

  usualEnds(placing: 'corners' | 'centre'): EndPair {
    return usualEndsIn(this, placing);
  }
}
