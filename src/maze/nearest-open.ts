import type { Point } from '../core/point.js';
import { scanForNearest } from '../finder/proximity.js';
import type { Geometry } from '../shapes/geometry.js';

/** The cell of the open place that is nearest to another place. Seeds depend on how ties are broken. */
export function nearestOpenCell(geometry: Geometry, place: Point): number | undefined {
  const scan = scanForNearest({ places: geometry, to: [place], unitSize: 1 }, (cell) => geometry.grid.open[cell] === 1);
  let step = scan.next();
  while (!step.done) step = scan.next();
  const ringOf = (cell: number): number => {
    const { x, y } = geometry.placeAt(cell);
    return Math.max(Math.abs(x - place.x), Math.abs(y - place.y));
  };
  return step.value.sort((a, b) => ringOf(a) - ringOf(b))[0];
}
