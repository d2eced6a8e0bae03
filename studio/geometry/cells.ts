import { Grid, type Point } from 'mazewright';
import { angleOfDirection, clampPoint, DIRECTIONS, moved } from '../model/grid.js';
import type { Geometry } from './geometry.js';

function nearestCell({ x, y }: Point): Point {
  return { x: Math.round(x), y: Math.round(y) };
}

/** Every cell is a place, and a wall fills a whole cell. */
export const cellGeometry: Geometry = {
  unit: 'cells',
  pitch: 1,
  border: 0,
  wallThickness: 1,
  hasGridLines: true,
  allowsDiagonals: true,
  allowsLargeUnits: true,
  allowsCosts: true,
  canBeResized: true,
  hasMatrix: true,
  fitsAnyMatrix: true,
  sides: [...DIRECTIONS.keys()],

  beside: moved,
  angleOf: angleOfDirection,
  extentOf: ({ width, height }) => ({ width, height }),

  canBeWrittenAs: (format) => !format.needsRooms,
  sizeInPlaces: ({ width, height }) => ({ width, height }),
  sizeInCells: ({ width, height }) => ({ width, height }),
  emptyWalls: ({ width, height }) => new Uint8Array(width * height),
  emptyGrid: ({ width, height }) => new Grid(width, height),

  isPlace: () => true,
  isPost: () => false,
  isEditable: () => true,
  cellOfPlace: ({ x, y }) => ({ x, y }),
  placeAt: (grid, position) => clampPoint(grid, nearestCell(position)),
  wallAt: nearestCell,
  floorAt: (_grid, position) => [nearestCell(position)],

  cellsAlong: (places) => places,
  eventsByPlace: (_doc, trace) => trace,
};
