// The shapes of objects, as lists of points.
import type { Point, Size } from '../../core/point.js';
import { type JsonNode, nodesOf, numberOf } from '../json-nodes.js';
import type { Lattice } from './lattice.js';
import type { MapObject } from './objects.js';
import type { TileImage } from './tilesets.js';
import { plus, rotated, times, ZERO } from './vectors.js';

export interface Figure {
  readonly points: readonly Point[];
  /** A polyline, which has no inside. */
  readonly isLine?: boolean;
}

const FLIPPED_HORIZONTALLY = 0x80000000;
const FLIPPED_VERTICALLY = 0x40000000;
const SIDES_PER_QUARTER_CIRCLE = 12;

/** What an object blocks, on the lattice. A tile object blocks with its tile's collision shapes, or else as a whole. */
export function figuresOf(object: MapObject, offset: Point, lattice: Lattice, isWhole: boolean): Figure[] {
  const { node, image } = object;
  const anchor = plus(lattice.toScreen(positionOf(node)), offset);
  const rotation = numberOf(node.rotation);
  // An image stands upright on the screen, while a shape lies on the map. Both turn on the screen.
  const figures = image
    ? imageFigures(node, image, lattice, isWhole)
    : [transformed(shapeOf(node), (point) => lattice.toScreen(point))];
  const toLattice = (point: Point): Point => lattice.fromScreen(plus(anchor, rotated(point, rotation)));
  return figures.map((figure) => transformed(figure, toLattice));
}

function positionOf({ x, y }: JsonNode): Point {
  return { x: numberOf(x), y: numberOf(y) };
}

function transformed({ points, isLine }: Figure, transform: (point: Point) => Point): Figure {
  return { points: points.map(transform), isLine };
}

/** From the object's position, before it is turned. A point or a text has no shape. */
function shapeOf(object: JsonNode): Figure {
  if (object.polygon) return { points: nodesOf(object.polygon).map(positionOf) };
  if (object.polyline) return { points: nodesOf(object.polyline).map(positionOf), isLine: true };
  if (object.point || object.text) return { points: [] };
  const size = { width: numberOf(object.width), height: numberOf(object.height) };
  if (object.ellipse) return roundedBox(size, { x: size.width / 2, y: size.height / 2 });
  const radius = Math.min(size.width, size.height) / 2;
  return object.capsule ? roundedBox(size, { x: radius, y: radius }) : box(size);
}

function box({ width, height }: Size): Figure {
  return { points: [ZERO, { x: width, y: 0 }, { x: width, y: height }, { x: 0, y: height }] };
}

/** Its corners are quarters of an ellipse, clockwise from the bottom right. */
function roundedBox({ width, height }: Size, radii: Point): Figure {
  const right = width - radii.x;
  const bottom = height - radii.y;
  const centres = [{ x: right, y: bottom }, { x: radii.x, y: bottom }, radii, { x: right, y: radii.y }];
  const points = centres.flatMap((centre, quarter) =>
    Array.from({ length: SIDES_PER_QUARTER_CIRCLE + 1 }, (_, index) => {
      const angle = ((quarter + index / SIDES_PER_QUARTER_CIRCLE) * Math.PI) / 2;
      return { x: centre.x + radii.x * Math.cos(angle), y: centre.y + radii.y * Math.sin(angle) };
    }),
  );
  return { points };
}

/** In pixels on the screen from a tile object's position, before it is turned. */
function imageFigures(object: JsonNode, image: TileImage, lattice: Lattice, isWhole: boolean): Figure[] {
  const { orientation, tileSize } = lattice;
  const imageSize = image.size ?? tileSize;
  const width = numberOf(object.width) || imageSize.width;
  const height = numberOf(object.height) || imageSize.height;
  const alignment = image.alignment ?? { x: orientation === 'isometric' ? 0.5 : 0, y: 1 };
  const topLeft = { x: -alignment.x * width, y: -alignment.y * height };
  const shapes = isWhole ? [] : image.shapes;
  if (shapes.length === 0 && (orientation === 'isometric' || orientation === 'staggered')) {
    return [transformed(footprint({ width, height }, tileSize), (point) => plus(topLeft, point))];
  }
  const flips = numberOf(object.gid);
  const flipped = ({ x, y }: Point): Point => ({
    x: flips & FLIPPED_HORIZONTALLY ? imageSize.width - x : x,
    y: flips & FLIPPED_VERTICALLY ? imageSize.height - y : y,
  });
  const stretched = ({ x, y }: Point): Point => ({
    x: (x * width) / imageSize.width,
    y: (y * height) / imageSize.height,
  });
  const fromImage = (point: Point): Point => plus(topLeft, stretched(plus(image.offset, flipped(point))));
  const inImage = shapes.length > 0 ? shapes.map(placedShape) : [box(imageSize)];
  return inImage.map((figure) => transformed(figure, fromImage));
}

function placedShape(object: JsonNode): Figure {
  return transformed(shapeOf(object), (point) => plus(positionOf(object), rotated(point, numberOf(object.rotation))));
}

/** The ground under an isometric image: a diamond as wide as the image, at its foot. The rest is height. */
function footprint({ width, height }: Size, tileSize: Size): Figure {
  const depth = Math.min(height, (width * tileSize.height) / tileSize.width);
  const middle = { x: width / 2, y: height - depth / 2 };
  const toRight = { x: width / 2, y: 0 };
  const toFront = { x: 0, y: depth / 2 };
  return { points: [toRight, toFront, times(toRight, -1), times(toFront, -1)].map((step) => plus(middle, step)) };
}
