// How the cells of a document are joined: by their sides, across wrapped edges, and by links.
import type { Direction, Grid, GridOptions, Link, Point } from 'mazewright';
import { geometryOf } from '../geometry/geometry.js';
import type { MazeDocument } from './document.js';
import { contains, DIRECTIONS, indexOf, pointAt, type Size } from './grid.js';

/** What a map can have beyond the moves of plain squares. */
export interface Moves extends GridOptions {
  readonly links: readonly Link[];
  /** For each cell, a bit for each direction in which it may not be left. Undefined if no cell has one. */
  readonly closedSides: Uint8Array | undefined;
}

const ALL_SIDES = 255;

/** For each document that was asked about: its links, under the index of each cell from which they can be taken. */
const linksByEntry = new WeakMap<MazeDocument, Map<number, Link[]>>();

export function movesOf(grid: Grid): Moves {
  const { width, height, hex, wrap, links } = grid;
  let closedSides: Uint8Array | undefined;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const exits = grid.getExits(x, y);
      if (!exits) continue;
      closedSides ??= new Uint8Array(width * height);
      closedSides[y * width + x] = exits.reduce((closed, exit) => closed ^ (1 << DIRECTIONS.indexOf(exit)), ALL_SIDES);
    }
  }
  return { hex, wrap, links, closedSides };
}

/** Gives a grid the links and exits of a document. */
export function addPassages(grid: Grid, doc: MazeDocument): void {
  for (const link of doc.links) grid.addLink(link.from, link.to, link);
  for (const [cell, exits] of oneWayCells(doc)) grid.setExits(cell.x, cell.y, exits);
}

/** Each cell that may be left only in some directions, with those. */
export function* oneWayCells(doc: MazeDocument): Iterable<[cell: Point, exits: Direction[]]> {
  const { closedSides = [] } = doc;
  for (let cell = 0; cell < closedSides.length; cell++) {
    if (closedSides[cell] === 0) continue;
    yield [pointAt(doc, cell), DIRECTIONS.filter((_, direction) => isExit(doc, cell, direction))];
  }
}

export function countOneWayCells({ closedSides }: Moves): number {
  return closedSides?.reduce((count, closed) => count + Number(closed !== 0), 0) ?? 0;
}

export function isExit({ closedSides }: Moves, cell: number, direction: number): boolean {
  return ((closedSides?.[cell] ?? 0) & (1 << direction)) === 0;
}

export function wraps({ wrap }: GridOptions, axis: keyof Point): boolean {
  return wrap?.includes(axis) ?? false;
}

/** Brings a point that lies just beyond a wrapped edge back onto the grid. */
export function wrapped(grid: Size & GridOptions, { x, y }: Point): Point {
  const { width, height } = grid;
  return { x: wraps(grid, 'x') ? (x + width) % width : x, y: wraps(grid, 'y') ? (y + height) % height : y };
}

/** The cell across a side. It is outside the grid at an edge that does not wrap. */
export function neighbourOf(doc: MazeDocument, cell: Point, direction: number): Point {
  return wrapped(doc, geometryOf(doc).beside(cell, direction));
}

/** The cells that touch one, at a side or a corner. */
export function neighboursOf(doc: MazeDocument, cell: Point): Point[] {
  const around = geometryOf(doc).sides.map((direction) => neighbourOf(doc, cell, direction));
  return around.filter((neighbour) => contains(doc, neighbour));
}

/** The links that can be taken from a cell, as long as their far ends are open. */
export function linksFrom(doc: MazeDocument, cell: number): readonly Link[] {
  if (doc.links.length === 0) return doc.links;
  const index = linksByEntry.get(doc) ?? indexLinks(doc);
  return index.get(cell) ?? [];
}

function indexLinks(doc: MazeDocument): Map<number, Link[]> {
  const index = new Map<number, Link[]>();
  for (const link of doc.links) {
    for (const entry of link.oneWay ? [link.from] : [link.from, link.to]) {
      const links = index.get(indexOf(doc, entry)) ?? [];
      links.push(link);
      index.set(indexOf(doc, entry), links);
    }
  }
  linksByEntry.set(doc, index);
  return index;
}

export function farEndOf(doc: MazeDocument, { from, to }: Link, cell: number): Point {
  return indexOf(doc, from) === cell ? to : from;
}
