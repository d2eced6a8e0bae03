// A polyline is a fence. The tiles that it crosses are walls. Where it runs between tiles, along a side or through a
// corner, it closes the moves across it.
import type { Point } from '../../core/point.js';
import type { Board } from './board.js';
import { nodesAround } from './lattice.js';
import { cross, dot, minus, plus, times } from './vectors.js';

/** A straight piece of a fence, on the lattice. */
export type Segment = readonly [from: Point, to: Point];

/** The points whose dot product with `normal` is between `low` and `high`. */
interface Strip {
  readonly normal: Point;
  readonly low: number;
  readonly high: number;
}

/** What is nearer than this to the side of a tile is on it. */
const TOLERANCE = 1e-6;

export function segmentsOf(polyline: readonly Point[]): Segment[] {
  return polyline.slice(1).map((to, index) => [polyline[index], to]);
}

/** Call it when all other walls stand: only a move between open tiles is closed, so that most grids need no exits. */
export function buildFences(board: Board, segments: readonly Segment[]): void {
  for (const segment of segments) blockCrossedTiles(board, segment);
  for (const segment of segments) closeCrossingMoves(board, segment);
}

function blockCrossedTiles(board: Board, segment: Segment): void {
  const { lattice } = board;
  for (const node of openNodesNear(board, segment)) {
    const inside = lattice.normals.map((normal) => {
      const middle = dot(normal, node);
      return { normal, low: middle - 1 + TOLERANCE, high: middle + 1 - TOLERANCE };
    });
    if (clip(segment, inside)) board.setWall(lattice.tileOf(node));
  }
}

function closeCrossingMoves(board: Board, segment: Segment): void {
  const { lattice } = board;
  for (const node of openNodesNear(board, segment)) {
    const tile = lattice.tileOf(node);
    for (const direction of board.directions) {
      const neighbour = board.beside(tile, direction);
      if (board.isOpen(neighbour) && meet(segment, [node, lattice.nodeOf(neighbour)])) board.closeExit(tile, direction);
    }
  }
}

/** The open tiles that a segment may touch, some of them more than once. */
function* openNodesNear(board: Board, segment: Segment): Iterable<Point> {
  const { x, y, width, height } = board.nodeBounds;
  const onMap = clip(segment, [
    { normal: { x: 1, y: 0 }, low: x - 1, high: x + width },
    { normal: { x: 0, y: 1 }, low: y - 1, high: y + height },
  ]);
  if (!onMap) return;
  const span = minus(onMap[1], onMap[0]);
  // Far from the map, rounding can leave a clipped segment longer than the map.
  const length = Math.min(Math.max(Math.abs(span.x), Math.abs(span.y)), width + height);
  const steps = Math.ceil(length) + 1;
  for (let step = 0; step <= steps; step++) {
    const point = plus(onMap[0], times(span, step / steps));
    for (const node of nodesAround({ x: Math.round(point.x), y: Math.round(point.y) })) {
      if (board.isOpen(board.lattice.tileOf(node))) yield node;
    }
  }
}

/** Liang–Barsky clipping: the part of a segment that lies in all the strips, if any does. */
function clip([from, to]: Segment, strips: readonly Strip[]): Segment | undefined {
  const span = minus(to, from);
  let enter = 0;
  let leave = 1;
  for (const { normal, low, high } of strips) {
    const start = dot(normal, from);
    const rate = dot(normal, span);
    if (rate === 0 && (start < low || start > high)) return undefined;
    if (rate === 0) continue;
    enter = Math.max(enter, ((rate > 0 ? low : high) - start) / rate);
    leave = Math.min(leave, ((rate > 0 ? high : low) - start) / rate);
  }
  return enter <= leave ? [plus(from, times(span, enter)), plus(from, times(span, leave))] : undefined;
}

/** Whether two segments cross or touch. Parallel ones never do. */
function meet(a: Segment, b: Segment): boolean {
  const spanA = minus(a[1], a[0]);
  const spanB = minus(b[1], b[0]);
  const gap = minus(b[0], a[0]);
  const area = cross(spanA, spanB);
  const isWithin = (fraction: number): boolean => fraction >= -TOLERANCE && fraction <= 1 + TOLERANCE;
  return isWithin(cross(gap, spanB) / area) && isWithin(cross(gap, spanA) / area);
}
