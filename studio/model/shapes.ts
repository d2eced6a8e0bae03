// What the studio says of each shape of maze, and the size in which it first offers it.
import type { Direction, GenerateOptions, Point } from 'mazewright';
import type { Size } from './grid.js';
import { capitalised } from './text.js';

export type ShapeName = NonNullable<GenerateOptions['shape']>;

export interface ShapeTraits {
  readonly label: string;
  /** As in "a hexagonal maze". */
  readonly adjective: string;
  readonly usualSize: Size;
  readonly usualEnds: NonNullable<GenerateOptions['ends']>;
  /** The directions of the buttons in Walk it. */
  readonly directions: readonly number[];
  /** Whether its rooms lie in rings. Its size is then their number, and it takes no silhouette. */
  readonly hasRings?: boolean;
  /** Whether its passages have ground between them. */
  readonly hasGround?: boolean;
}

const USUAL: Pick<ShapeTraits, 'usualSize' | 'usualEnds' | 'directions'> = {
  usualSize: { width: 16, height: 11 },
  usualEnds: 'corners',
  directions: [0, 2, 4, 6],
};

export const SHAPES: Readonly<Record<ShapeName, ShapeTraits>> = {
  square: { ...USUAL, label: 'squares', adjective: 'square' },
  hex: { ...USUAL, label: 'hexagons', adjective: 'hexagonal', directions: [0, 1, 3, 4, 5, 7] },
  triangle: {
    ...USUAL,
    label: 'triangles',
    adjective: 'triangular',
    usualSize: { width: 23, height: 9 },
    directions: [1, 2, 3, 5, 6, 7],
  },
  circle: {
    label: 'circle',
    adjective: 'circular',
    usualSize: { width: 8, height: 8 },
    usualEnds: 'centre',
    directions: [0, 1, 2, 3, 4, 5, 6, 7],
    hasRings: true,
  },
  weave: { ...USUAL, label: 'weave', adjective: 'weave', hasGround: true },
};

/** The size is in places, which `unit` names. */
export function describeMaze(shape: ShapeName, { width, height }: Size, unit: string): string {
  const { adjective, hasRings } = SHAPES[shape];
  const kind = shape === 'square' ? 'Maze' : `${capitalised(adjective)} maze`;
  return hasRings ? `${kind} of ${height} rings` : `${kind} of ${width} by ${height} ${unit}`;
}

export function nameOfRingRoom({ x, y }: Point): string {
  return y === 0 ? 'the centre' : `ring ${y}, room ${x}`;
}

/** The library names a move in a circle as it would be at the top, where east is clockwise. */
export function nameOfRingMove(from: Point, to: Point, direction: Direction): string {
  if (from.y !== to.y) return to.y > from.y ? 'outward' : 'inward';
  return direction === 'east' ? 'clockwise' : 'anticlockwise';
}
