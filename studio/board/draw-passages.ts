// Wrapped edges, links and one-way cells.
import type { Link, Point } from 'mazewright';
import { isShaped } from '../model/document.js';
import { portalsOf } from '../model/doors.js';
import { indexOf, isOpen } from '../model/grid.js';
import { isExit, wraps } from '../model/moves.js';
import { cellColors } from './cell-colors.js';
import type { Pixel } from './colors.js';
import { LINK_DASH, type Pen } from './pen.js';
import { arcOf, ringRadiusOf } from './trail.js';
import type { View } from './view.js';

// In CSS pixels.
const SEAM_GAP = 5;
const SEAM_WIDTH = 2;

// In widths of a place. Arrows keep to the rim of a cell, and leave its middle to a number or a letter.
const ARROW_REACH = 0.47;
const ARROW_SIZE = 0.17;

/** Tells whether the board shows a cell, or hides it as unknown. */
function seenCells(view: View): (cell: Point) => boolean {
  const colorOf = cellColors(view);
  return (cell) => colorOf(indexOf(view.doc, cell)) !== view.theme.unknown;
}

/** A dashed line runs outside each edge that is joined to the opposite one. */
export function drawSeams(pen: Pen, { doc, theme }: View): void {
  if (!doc.wrap) return;
  const { bounds, pixelRatio, cssPlaceWidth } = pen.projection;
  const { x, y, width, height } = bounds;
  const gap = SEAM_GAP * pixelRatio;
  const path = new Path2D();
  for (const edge of wraps(doc, 'x') ? [x - gap, x + width + gap] : []) {
    path.moveTo(edge, y);
    path.lineTo(edge, y + height);
  }
  for (const edge of wraps(doc, 'y') ? [y - gap, y + height + gap] : []) {
    path.moveTo(x, edge);
    path.lineTo(x + width, edge);
  }
  pen.stroke(path, theme.passage, SEAM_WIDTH / cssPlaceWidth, LINK_DASH);
}

/** The links that have an end in a known cell, each with its colour. */
function shownLinks(view: View): [link: Link, color: Pixel][] {
  const { doc, theme } = view;
  const portals = portalsOf(doc);
  if (portals.length === 0) return [];
  const isSeen = seenCells(view);
  const isUsable = ({ from, to }: Link): boolean => isOpen(doc, from) && isOpen(doc, to);
  const links = portals.filter(({ from, to }) => isSeen(from) || isSeen(to));
  return links.map((link) => [link, isUsable(link) ? theme.passage : theme.closedPassage]);
}

export function drawLinkArcs(pen: Pen, view: View): void {
  for (const [link, color] of shownLinks(view)) {
    const [from, control, to] = arcOf(pen.projection, link);
    const arc = new Path2D();
    arc.moveTo(from.x, from.y);
    arc.quadraticCurveTo(control.x, control.y, to.x, to.y);
    pen.strokeMark(arc, color, LINK_DASH);
  }
}

/** A link has a ring where it can be taken, and an arrow where it only arrives. */
export function drawLinkEnds(pen: Pen, view: View): void {
  const radius = ringRadiusOf(pen.projection);
  for (const [link, color] of shownLinks(view)) {
    const path = new Path2D();
    for (const entry of link.oneWay ? [link.from] : [link.from, link.to]) {
      const { x, y } = pen.centre(entry);
      path.moveTo(x + radius, y);
      path.arc(x, y, radius, 0, 2 * Math.PI);
    }
    if (link.oneWay) {
      const [, control, tip] = arcOf(pen.projection, link);
      const end = pen.centre(link.to);
      addArrowhead(path, tip, Math.atan2(control.y - end.y, end.x - control.x), radius);
    }
    pen.strokeMark(path, color);
  }
}

/** An arrow stands at each exit of a one-way cell. A cell without any has a small square. */
export function drawExits(pen: Pen, view: View): void {
  const { doc, geometry, theme } = view;
  const { closedSides } = doc;
  const { placeWidth, hasRoomForLines } = pen.projection;
  // Exits do not bind links, and so mean nothing among shaped rooms.
  if (!closedSides || !hasRoomForLines || isShaped(doc)) return;
  const isSeen = seenCells(view);
  pen.projection.forEachVisibleCell((cell, point) => {
    if (closedSides[cell] === 0 || doc.walls[cell] === 1 || !isSeen(point)) return;
    const centre = pen.centre(point);
    const exits = geometry.sides.filter((direction) => isExit(doc, cell, direction));
    const path = new Path2D();
    for (const angle of exits.map(geometry.angleOf)) {
      addArrowhead(path, towards(centre, angle, ARROW_REACH * placeWidth), angle, ARROW_SIZE * placeWidth * Math.SQRT2);
    }
    const side = 2 * (ARROW_REACH - ARROW_SIZE) * placeWidth;
    if (exits.length === 0) path.rect(centre.x - side / 2, centre.y - side / 2, side, side);
    pen.strokeMark(path, theme.passage);
  });
}

/** Angles are counter-clockwise from east. */
function towards({ x, y }: Point, angle: number, distance: number): Point {
  return { x: x + distance * Math.cos(angle), y: y - distance * Math.sin(angle) };
}

function addArrowhead(path: Path2D, tip: Point, angle: number, armLength: number): void {
  const [left, right] = [1, -1].map((side) => towards(tip, angle + (side * Math.PI) / 4, -armLength));
  path.moveTo(left.x, left.y);
  path.lineTo(tip.x, tip.y);
  path.lineTo(right.x, right.y);
}
