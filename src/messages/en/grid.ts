import { defineMessages } from '../message.js';
import { type PointParam, type SizeParam, showPoint, showSize, type ValueParam } from '../values.js';

/** What a point was given as. */
export type Role = 'start' | 'goal' | 'cell' | 'point' | '`avoid` entry';

interface Outside {
  readonly role: Role;
  readonly point: PointParam;
  /** The least and the greatest x and y. */
  readonly min: PointParam;
  readonly max: PointParam;
}

function outsideSentence({ role, point, min, max }: Outside): string {
  const range = `x runs from ${min.x} to ${max.x} and y from ${min.y} to ${max.y}`;
  return `the ${role} ${showPoint(point)} is outside the maze, where ${range}`;
}

export const gridErrors = /* @__PURE__ */ defineMessages('grid', 'error', {
  notAGrid: () => 'expected a Grid; make one with Grid.from(rows), or pass maze.grid',
  badSize: ({ width, height }: { width: string; height: string }) =>
    `width and height must be whole numbers from 1 up, not ${width} and ${height}`,
  tooLarge: (size: SizeParam) => `a grid of ${showSize(size)} is over the limit of 1.1 billion cells`,
  notRows: () => 'Grid.from takes rows of cells, like [[0, 1], [0, 0]]',
  raggedRow: ({ row, length, width }: { row: number; length: number; width: number }) =>
    `rows[${row}] has a length of ${length}, but rows[0] of ${width}`,
  wrongCellCount: ({ width, height, length }: SizeParam & { length: number }) =>
    `a grid of ${width}×${height} needs ${width * height} cells, not ${length}`,
  badCell: ({ point, value }: ValueParam & { point: PointParam }) =>
    `the cell at ${showPoint(point)} is ${value}; use 0 for open and 1 for a wall, or give isWall and cost`,
  badCost: ({ point, value }: ValueParam & { point: PointParam }) =>
    `the cost of ${showPoint(point)} cannot be ${value}: a cost is a finite number above 0; use setWall or isWall to block a cell`,
  badTileOptions: () => 'isWall and cost are functions of a tile, like (tile) => tile > 9',
  badLinkOptions: ({ value }: ValueParam) => `a link's options look like { cost: 2 }, not ${value}`,
  badLinkCost: ({ value }: ValueParam) => `a link's cost is a number from 0 to 1e290, not ${value}`,
  oddHexWrap: ({ inRows, lines }: { inRows: boolean; lines: number }) =>
    `hexagons wrap only round an even number of ${inRows ? 'rows' : 'columns'}, not ${lines}`,
  notAPoint: ({ role, value }: ValueParam & { role: Role }) =>
    `the ${role} must be a point like { x: 0, y: 0 }, not ${value}`,
  notTwoNumbers: ({ value }: ValueParam) => `give x and y as two numbers, as in setWall(3, 4), not ${value}`,
  notWholeNumbers: ({ role, point }: { role: Role; point: PointParam }) =>
    `the ${role} ${showPoint(point)} is not a cell; x and y must be whole numbers`,
  outside: outsideSentence,
  outsideSwapped: (outside: Outside) =>
    `${outsideSentence(outside)}. x is the column and y the row: did you mean ${outside.point.y},${outside.point.x}?`,
  outsideByOne: (outside: Outside) =>
    `${outsideSentence(outside)}. Counting starts at 0: did you mean ${outside.point.x - 1},${outside.point.y - 1}?`,
});

export const traceErrors = /* @__PURE__ */ defineMessages('trace', 'error', {
  badLimit: ({ value }: ValueParam) => `a trace's limit is a whole number of events, not ${value}`,
});
