import { centreOf, type HexLayout, shiftsRows } from '../../core/layout.js';
import type { Point, Size } from '../../core/point.js';
import { fromDiagonalAxes, toDiagonalAxes } from '../../shapes/staggered.js';
import { type JsonNode, numberOf } from '../json-nodes.js';
import { cross, dot, minus, plus, times, ZERO } from './vectors.js';

/** How the tiles of one orientation lie on the screen, in pixels. */
interface Projection {
  /** From a node to the next, along the lattice's x and its y. */
  readonly axes: readonly [Point, Point];
  /** The middle of the tile 0,0. */
  readonly zero: Point;
  /** The pixels that make a step along each axis, where objects are placed along the axes and not on the screen. */
  readonly objectUnit?: Size;
  /** Corners of a tile from its middle, clockwise and half way round, unless it is the parallelogram of the axes. */
  readonly corners?: readonly Point[];
}

const SQUARE_CORNERS: readonly Point[] = [
  { x: -0.5, y: -0.5 },
  { x: 0.5, y: -0.5 },
  { x: 0.5, y: 0.5 },
];
const BLOCK: readonly Point[] = [0, -1, 1].flatMap((y) => [0, -1, 1].map((x) => ({ x, y })));

/**
 * The plane in which the middles of a map's tiles, its *nodes*, are the points with whole coordinates. Every
 * orientation has one, so shapes are laid on all maps in the same way. A straight line on the screen stays straight.
 */
export class Lattice {
  readonly orientation: unknown;
  /** Which rows or columns are shifted, on a hexagonal or staggered map. */
  readonly layout: HexLayout | undefined;
  readonly tileSize: Size;
  /** One for each pair of opposite sides of a tile. Its dot product with a point is ±1 on them, and 0 in the middle. */
  readonly normals: readonly Point[];
  readonly #projection: Projection;

  constructor(map: JsonNode) {
    this.orientation = map.orientation;
    this.tileSize = { width: Math.max(1, numberOf(map.tilewidth)), height: Math.max(1, numberOf(map.tileheight)) };
    this.layout = layoutOf(map);
    this.#projection = this.layout ? zigzag(map, this.tileSize, this.layout) : straight(map, this.tileSize);
    this.normals = normalsOf(this.#projection.corners?.map((corner) => this.#alongAxes(corner)) ?? SQUARE_CORNERS);
  }

  nodeOf(tile: Point): Point {
    return this.layout ? toDiagonalAxes(this.layout, tile) : tile;
  }

  tileOf(node: Point): Point {
    return this.layout ? fromDiagonalAxes(this.layout, node) : node;
  }

  /** Where a point in the coordinates of objects lies on the screen. */
  toScreen(point: Point): Point {
    const { axes, objectUnit } = this.#projection;
    if (!objectUnit) return point;
    return plus(times(axes[0], point.x / objectUnit.width), times(axes[1], point.y / objectUnit.height));
  }

  fromScreen(point: Point): Point {
    return this.#alongAxes(minus(point, this.#projection.zero));
  }

  /** The node of the tile that holds a point. Of two tiles that share it, the one nearer to 0,0 is taken. */
  nearestNode(point: Point): Point {
    const distanceTo = (node: Point): number =>
      Math.max(...this.normals.map((normal) => Math.abs(dot(normal, minus(point, node)))));
    const candidates = nodesAround({ x: Math.trunc(point.x), y: Math.trunc(point.y) });
    return candidates.reduce((best, node) => (distanceTo(node) < distanceTo(best) ? node : best));
  }

  /** Gives the tile on which each tile of a layer lands when the layer is moved by an offset on the screen. */
  mover(offset: Point): (tile: Point) => Point {
    if (offset.x === 0 && offset.y === 0) return (tile) => tile;
    const shift = this.nearestNode(this.#alongAxes(offset));
    return (tile) => this.tileOf(plus(this.nodeOf(tile), shift));
  }

  /** It rounds, so that what was drawn through the middle or along the side of a tile stays exactly there. */
  #alongAxes(vector: Point): Point {
    const [xAxis, yAxis] = this.#projection.axes;
    const inTiles = (area: number): number => Math.round((1e8 * area) / cross(xAxis, yAxis)) / 1e8;
    return { x: inTiles(cross(vector, yAxis)), y: inTiles(cross(xAxis, vector)) };
  }
}

/** A node, and then the eight around it. */
export function nodesAround(node: Point): Point[] {
  return BLOCK.map((step) => plus(node, step));
}

function layoutOf({ orientation, staggeraxis, staggerindex }: JsonNode): HexLayout | undefined {
  if (orientation !== 'hexagonal' && orientation !== 'staggered') return undefined;
  return `${staggerindex === 'even' ? 'even' : 'odd'}-${staggeraxis === 'x' ? 'q' : 'r'}`;
}

function diagonalAxes(across: number, down: number): [Point, Point] {
  return [
    { x: across, y: down },
    { x: -across, y: down },
  ];
}

/** An orthogonal, oblique or isometric map. */
function straight({ orientation, skewx, skewy }: JsonNode, { width, height }: Size): Projection {
  if (orientation === 'isometric') {
    // Objects are placed in tile heights along both axes.
    const objectUnit = { width: height, height };
    return { axes: diagonalAxes(width / 2, height / 2), zero: { x: 0, y: height / 2 }, objectUnit };
  }
  const skew = orientation === 'oblique' ? { x: numberOf(skewx), y: numberOf(skewy) } : ZERO;
  const xAxis = { x: width, y: skew.y };
  const yAxis = { x: skew.x, y: height };
  return { axes: [xAxis, yAxis], zero: times(plus(xAxis, yAxis), 0.5), objectUnit: { width, height } };
}

/** A hexagonal or staggered map. The tiles of a staggered one are hexagons with two sides of no length. */
function zigzag({ orientation, hexsidelength }: JsonNode, { width, height }: Size, layout: HexLayout): Projection {
  const length = orientation === 'hexagonal' ? numberOf(hexsidelength) : 0;
  const side = shiftsRows(layout) ? { x: 0, y: length } : { x: length, y: 0 };
  // Tiled rounds the slanting sides down to whole pixels.
  const slant = { x: Math.floor((width - side.x) / 2), y: Math.floor((height - side.y) / 2) };
  const step = plus(slant, side);
  const half = plus(slant, times(side, 0.5));
  const shifted = centreOf(layout, ZERO);
  return {
    axes: diagonalAxes(step.x, step.y),
    zero: { x: half.x + 2 * shifted.x * step.x, y: half.y + 2 * shifted.y * step.y },
    corners: [
      { x: -side.x / 2, y: -half.y },
      { x: side.x / 2, y: -half.y },
      { x: half.x, y: -side.y / 2 },
      { x: half.x, y: side.y / 2 },
      { x: side.x / 2, y: half.y },
    ],
  };
}

function normalsOf(corners: readonly Point[]): Point[] {
  return corners.slice(1).flatMap((to, index) => {
    const from = corners[index];
    const area = cross(from, to);
    return area === 0 ? [] : [{ x: (to.y - from.y) / area, y: (from.x - to.x) / area }];
  });
}
