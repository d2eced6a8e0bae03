// Walls that are drawn as strokes: straight lines and true arcs.
import { distanceBetween, type Point } from '../core/point.js';

/** A line or, if it has a sweep, an arc that turns clockwise by that many radians: a quarter of a circle at most. */
export interface Edge {
  readonly from: Point;
  readonly to: Point;
  readonly sweep: number;
}

/** Edges of which each begins where the last one ends. */
export type Curve = readonly Edge[];

/** A flattened arc strays from the true one by no more than this many pixels. */
const FLATNESS = 0.05;

export function lineBetween(from: Point, to: Point): Edge {
  return { from, to, sweep: 0 };
}

export function reversed({ from, to, sweep }: Edge): Edge {
  return { from: to, to: from, sweep: -sweep };
}

/** `transform` may shift and scale, but alike in x and y, so that an arc stays one. */
export function transformed({ from, to, sweep }: Edge, transform: (point: Point) => Point): Edge {
  return { from: transform(from), to: transform(to), sweep };
}

/** Infinite for a straight line. */
export function radiusOf({ from, to, sweep }: Edge): number {
  return distanceBetween(from, to) / (2 * Math.sin(Math.abs(sweep) / 2));
}

/** The way that an edge runs at a share of its length, in radians clockwise from east. */
export function bearingAlong({ from, to, sweep }: Edge, share: number): number {
  return Math.atan2(to.y - from.y, to.x - from.x) + (share - 0.5) * sweep;
}

/** The way out through the middle of an edge that runs clockwise round a room. */
export function outwardBearing(edge: Edge): number {
  return bearingAlong(edge, 0.5) - Math.PI / 2;
}

export function ahead({ x, y }: Point, bearing: number, distance: number): Point {
  return { x: x + distance * Math.cos(bearing), y: y + distance * Math.sin(bearing) };
}

export function circleRound(centre: Point, radius: number): Curve {
  const quarter = Math.PI / 2;
  const pointAt = (index: number): Point => ahead(centre, index * quarter, radius);
  return [0, 1, 2, 3].map((index) => ({ from: pointAt(index), to: pointAt(index + 1), sweep: quarter }));
}

export function pointAlong(edge: Edge, share: number): Point {
  const { from, to, sweep } = edge;
  if (sweep === 0) return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
  const chord = 2 * radiusOf(edge) * Math.sin((share * Math.abs(sweep)) / 2);
  return ahead(from, bearingAlong(edge, share / 2), chord);
}

/** The two inner control points of the Bézier curve that follows an arc. */
export function controlPointsOf(arc: Edge): [Point, Point] {
  const reach = (4 / 3) * radiusOf(arc) * Math.tan(Math.abs(arc.sweep) / 4);
  return [ahead(arc.from, bearingAlong(arc, 0), reach), ahead(arc.to, bearingAlong(arc, 1), -reach)];
}

/** A curve as short straight lines: x and y in turn. */
export function flattened(curve: Curve): number[] {
  const corners = [curve[0].from.x, curve[0].from.y];
  for (const edge of curve) {
    const pieces = edge.sweep === 0 ? 1 : Math.ceil(Math.abs(edge.sweep) * Math.sqrt(radiusOf(edge) / (8 * FLATNESS)));
    for (let piece = 1; piece < pieces; piece++) {
      const { x, y } = pointAlong(edge, piece / pieces);
      corners.push(x, y);
    }
    corners.push(edge.to.x, edge.to.y);
  }
  return corners;
}

/** The left, top, width and height of the least box that holds some curves. */
export function boundsOf(curves: Iterable<Curve>): [number, number, number, number] {
  const least = [Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY];
  const most = [Number.NEGATIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (const curve of curves) {
    for (const [index, value] of flattened(curve).entries()) {
      least[index % 2] = Math.min(least[index % 2], value);
      most[index % 2] = Math.max(most[index % 2], value);
    }
  }
  return [least[0], least[1], most[0] - least[0], most[1] - least[1]];
}
