// The fields that version 2 of Mazewright JSON adds. Like the marks, they are in cells of the grid, whatever the frame.
import { MazeError } from '../core/errors.js';
import type { Grid } from '../core/grid.js';
import { type GridOptions, hexLayouts, wrapAxes } from '../core/layout.js';
import type { Link } from '../core/passages.js';
import { isInside, type Point } from '../core/point.js';
import type { Maze } from '../maze/maze.js';
import { jsonErrors } from '../messages/en/formats/json.js';
import type { Message } from '../messages/message.js';
import { quote } from '../messages/values.js';
import { type CellExits, exitsIn, sidesOf } from './exits.js';

export interface MoveFields extends GridOptions {
  readonly links?: readonly Link[];
  readonly exits?: readonly CellExits[];
}

export const MOVE_FIELDS: readonly (keyof MoveFields)[] = ['hex', 'wrap', 'links', 'exits'];

export function damaged(problem: Message): MazeError {
  return new MazeError('bad-syntax', problem);
}

export function readLayout({ hex, wrap }: MoveFields): GridOptions {
  return { hex: readChoice('hex', hex, hexLayouts), wrap: readChoice('wrap', wrap, wrapAxes) };
}

/** Programs in other languages write null for what they leave out. */
function readChoice<Name extends string>(field: string, value: unknown, choices: readonly Name[]): Name | undefined {
  if (value === undefined || value === null) return undefined;
  if (choices.includes(value as Name)) return value as Name;
  throw damaged(jsonErrors.badChoice({ field, value: quote(value), choices }));
}

/** Adds the links and exits to the maze's grid. */
export function readPassages(maze: Maze, { links, exits }: MoveFields): void {
  for (const [index, link] of readList('links', links).entries()) readLink(maze, link, `links[${index}]`);
  for (const [index, cell] of readList('exits', exits).entries()) readExits(maze, cell, `exits[${index}]`);
}

function readList<Item>(field: string, list: readonly Item[] | undefined): readonly Item[] {
  if (Array.isArray(list ?? [])) return list ?? [];
  throw damaged(jsonErrors.notAList({ field }));
}

function isPoint(point: Point | undefined): boolean {
  return Number.isInteger(point?.x) && Number.isInteger(point?.y);
}

function checkPlace({ grid, geometry }: Maze, { x, y }: Point, field: string): void {
  const point = { x, y };
  const { width, height } = grid;
  if (!isInside(grid, x, y)) throw damaged(jsonErrors.outsideRows({ field, point, width, height }));
  if (!geometry.isPlace(point)) throw damaged(jsonErrors.betweenRooms({ field, point }));
}

function readLink(maze: Maze, link: Link, field: string): void {
  if (!isPoint(link?.from) || !isPoint(link.to)) throw damaged(jsonErrors.badLink({ field }));
  for (const end of [link.from, link.to]) checkPlace(maze, end, field);
  const cost = link.cost ?? 1;
  const oneWay = link.oneWay ?? false;
  if (!Number.isFinite(cost) || cost < 0) throw damaged(jsonErrors.badLinkCost({ field, value: quote(cost) }));
  if (typeof oneWay !== 'boolean') throw damaged(jsonErrors.badOneWay({ field, value: quote(oneWay) }));
  maze.grid.addLink(link.from, link.to, { cost, oneWay });
}

function readExits(maze: Maze, cell: CellExits, field: string): void {
  if (!isPoint(cell) || !Array.isArray(cell.directions)) throw damaged(jsonErrors.badExits({ field }));
  checkPlace(maze, cell, field);
  const choices = sidesOf(maze.grid);
  for (const direction of cell.directions) {
    if (!choices.includes(direction))
      throw damaged(jsonErrors.badDirection({ field, value: quote(direction), choices }));
  }
  maze.grid.setExits(cell.x, cell.y, cell.directions);
}

export function linkItems(grid: Grid): string[] {
  return grid.links.map(({ from, to, cost, oneWay }) => JSON.stringify({ from, to, cost, oneWay }));
}

/** Squares that were laid out again as hexagons may have an exit where there is no longer a side. */
export function exitItems(grid: Grid): string[] {
  const sides = sidesOf(grid);
  return Array.from(exitsIn(grid), ({ x, y, directions }) =>
    JSON.stringify({ x, y, directions: directions.filter((direction) => sides.includes(direction)) }),
  );
}
