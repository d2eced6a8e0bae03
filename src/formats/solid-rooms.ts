// A room that is itself a wall, as those outside a silhouette are. Files of thin walls can only close it in.
import type { Grid } from '../core/grid.js';
import { isInside } from '../core/point.js';

export function hasSolidRoom(grid: Grid): boolean {
  for (let y = 1; y < grid.height; y += 2) {
    for (let x = 1; x < grid.width; x += 2) if (!grid.isOpen(x, y)) return true;
  }
  return false;
}

/** Whether a wall is written at a cell between two rooms: if it is one, or if either room is solid. */
export function isWallWritten(grid: Grid, x: number, y: number): boolean {
  const [dx, dy] = x % 2 === 0 ? [1, 0] : [0, 1];
  const isSolid = (roomX: number, roomY: number): boolean => isInside(grid, roomX, roomY) && !grid.isOpen(roomX, roomY);
  return !grid.isOpen(x, y) || isSolid(x - dx, y - dy) || isSolid(x + dx, y + dy);
}
