// What the studio says of each shape of maze, and the size in which it first offers it.
import { type Direction, type GenerateOptions, mazeShapes, type Point, type ShapeName } from 'mazewright';
import { DIRECTIONS, type Size } from './grid.js';
import { capitalised } from './text.js';

interface ShapeTraits {
  readonly label: string;
  /** As in "a hexagonal maze". */
  readonly adjective: string;
  readonly usualSize: Size;
  readonly usualEnds: NonNullable<GenerateOptions['ends']>;
  /** The directions of the buttons in Walk it. */
  readonly directions: readonly Direction[];
}

const SLANTS: readonly Direction[] = ['north-east', 'north-west', 'south-west', 'south-east'];

const USUAL: Pick<ShapeTraits, 'usualSize' | 'usualEnds' | 'directions'> = {
  usualSize: { width: 16, height: 11 },
  usualEnds: 'corners',
  directions: ['east', 'north', 'west', 'south'],
};

export const SHAPES: Readonly<Record<ShapeName, ShapeTraits>> = {
  square: { ...USUAL, label: 'squares', adjective: 'square' },
  hex: { ...USUAL, label: 'hexagons', adjective: 'hexagonal', directions: ['east', 'west', ...SLANTS] },
  triangle: {
    ...USUAL,
    label: 'triangles',
    adjective: 'triangular',
    usualSize: { width: 23, height: 9 },
    directions: ['north', 'south', ...SLANTS],
  },
  circle: {
    label: 'circle',
    adjective: 'circular',
    usualSize: { width: 8, height: 8 },
    usualEnds: 'centre',
    directions: DIRECTIONS,
  },
  weave: { ...USUAL, label: 'weave', adjective: 'weave' },
};

/** The size of such a maze is the number of its rings, and it takes no silhouette. */
export function isMadeOfRings(shape: ShapeName): boolean {
  return mazeShapes.some(({ name, unit }) => name === shape && unit === 'rings');
}

/** The size is in places, which `unit` names. */
export function describeMaze(shape: ShapeName, { width, height }: Size, unit: string): string {
  const { adjective } = SHAPES[shape];
  const kind = shape === 'square' ? 'Maze' : `${capitalised(adjective)} maze`;
  return isMadeOfRings(shape) ? `${kind} of ${height} rings` : `${kind} of ${width} by ${height} ${unit}`;
}

export function nameOfRingRoom({ x, y }: Point): string {
  return y === 0 ? 'the centre' : `ring ${y}, room ${x}`;
}

/** The library names a move in a circle as it would be at the top, where east is clockwise. */
export function nameOfRingMove(from: Point, to: Point, direction: Direction): string {
  if (from.y !== to.y) return to.y > from.y ? 'outward' : 'inward';
  return direction === 'east' ? 'clockwise' : 'anticlockwise';
}
