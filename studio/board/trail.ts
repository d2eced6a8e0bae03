import type { Link, Point } from 'mazewright';
import { geometryOf } from '../geometry/geometry.js';
import type { MazeDocument } from '../model/document.js';
import { distanceBetween, indexOf, midpoint, pointAt, samePoint } from '../model/grid.js';
import { farEndOf, linksFrom, wrapped } from '../model/moves.js';
import type { CellRange, Projection } from './projection.js';

/** How far the control point of a link's arc lies beside the straight line, as a share of that line's length. */
const BEND = 0.25;

/** In widths of a place, and in CSS pixels. */
const RING_RADIUS = 0.36;
const MIN_RING_RADIUS = 5;

/** The radius, in pixels, of the ring at an end of a link. */
export function ringRadiusOf({ pixelRatio, placeWidth }: Projection): number {
  return Math.max(MIN_RING_RADIUS * pixelRatio, RING_RADIUS * placeWidth);
}

/**
 * The pixels that define the arc of a link. It is the same whichever way the link is taken, and it runs from ring to
 * ring, which leaves the middle of each cell to a number.
 */
export function arcOf(projection: Projection, link: Link): [from: Point, control: Point, to: Point] {
  const from = projection.centre(link.from);
  const to = projection.centre(link.to);
  const middle = midpoint(from, to);
  const control = { x: middle.x + (to.y - from.y) * BEND, y: middle.y - (to.x - from.x) * BEND };
  const share = Math.min(1, ringRadiusOf(projection) / distanceBetween(from, control));
  const onRing = ({ x, y }: Point): Point => ({ x: x + (control.x - x) * share, y: y + (control.y - y) * share });
  return [onRing(from), control, onRing(to)];
}

export interface TrailPaths {
  readonly line: Path2D;
  /** The arcs of the links that are taken. */
  readonly arcs: Path2D;
}

/** The part of a route that is in sight. Each step is in it once, so that dashes keep their gaps. */
export class Trail implements TrailPaths {
  /** At a wrapped edge the line runs out of the maze, and comes in again on the other side. */
  readonly line = new Path2D();
  readonly arcs = new Path2D();
  private readonly doc: MazeDocument;
  private readonly projection: Projection;
  private readonly visible: CellRange;
  /** In pixels, to the right and down. */
  private readonly shift: number;
  private readonly addedSteps = new Set<number>();
  /** The cell in whose middle `line` ends, or -1. */
  private end = -1;

  /** `offset` is in widths of a place. */
  constructor(doc: MazeDocument, projection: Projection, offset: number = 0) {
    this.doc = doc;
    this.projection = projection;
    this.visible = projection.visibleCells();
    this.shift = offset * projection.placeWidth;
  }

  /** Adds a step from each cell, given as its index, to the next. */
  addSteps(cells: ArrayLike<number>): this {
    for (let index = 1; index < cells.length; index++) this.addStep(cells[index - 1], cells[index]);
    return this;
  }

  addStep(from: number, to: number): void {
    const link = this.linkBetween(from, to);
    if (!link && !this.isInSight(from) && !this.isInSight(to)) return;
    // The same number in both directions.
    const step = Math.min(from, to) * this.doc.walls.length + Math.max(from, to);
    if (this.addedSteps.has(step)) return;
    this.addedSteps.add(step);
    if (link) this.addArc(link);
    else this.addMove(from, to);
  }

  addStraightLine(from: number, to: number): void {
    this.continueLine(from, this.centreOf(to));
    this.end = to;
  }

  private linkBetween(from: number, to: number): Link | undefined {
    const { doc } = this;
    if (doc.links.length === 0) return undefined;
    return linksFrom(doc, from).find((link) => indexOf(doc, farEndOf(doc, link, from)) === to);
  }

  private isInSight(cell: number): boolean {
    const { left, top, right, bottom } = this.visible;
    const y = (cell / this.doc.width) | 0;
    const x = cell - y * this.doc.width;
    return x >= left - 1 && x <= right && y >= top - 1 && y <= bottom;
  }

  private addArc(link: Link): void {
    const [from, control, to] = arcOf(this.projection, link).map((pixel) => this.shifted(pixel));
    this.arcs.moveTo(from.x, from.y);
    this.arcs.quadraticCurveTo(control.x, control.y, to.x, to.y);
  }

  /** A route can be one edit behind its maze, and so hold a step that is no longer a move. That is left out. */
  private addMove(from: number, to: number): void {
    const { doc } = this;
    const { sides, beside } = geometryOf(doc);
    const [start, end] = [pointAt(doc, from), pointAt(doc, to)];
    if (Math.abs(end.x - start.x) <= 1 && Math.abs(end.y - start.y) <= 1) {
      this.addStraightLine(from, to);
      return;
    }
    const beyondEdge = sides.map((side) => beside(start, side)).find((cell) => samePoint(wrapped(doc, cell), end));
    if (beyondEdge) this.addCrossing(from, to, this.shifted(this.projection.centre(beyondEdge)));
  }

  /** `outside` is where the middle of `to` would be if the maze went on. */
  private addCrossing(from: number, to: number, outside: Point): void {
    const [start, end] = [this.centreOf(from), this.centreOf(to)];
    const exit = midpoint(start, outside);
    this.continueLine(from, exit);
    this.line.moveTo(end.x - (exit.x - start.x), end.y - (exit.y - start.y));
    this.line.lineTo(end.x, end.y);
    this.end = to;
  }

  private continueLine(from: number, to: Point): void {
    if (this.end !== from) {
      const start = this.centreOf(from);
      this.line.moveTo(start.x, start.y);
    }
    this.line.lineTo(to.x, to.y);
  }

  private centreOf(cell: number): Point {
    return this.shifted(this.projection.centre(pointAt(this.doc, cell)));
  }

  private shifted({ x, y }: Point): Point {
    return { x: x + this.shift, y: y + this.shift };
  }
}
