// The entry of the package mazewright-core.
export type { Direction } from '../core/directions.js';
export type { MazeError, MazeErrorCode } from '../core/errors.js';
export { Grid, type TileOptions } from '../core/grid.js';
export type { GridOptions, HexLayout, Wrap } from '../core/layout.js';
export type { Link, LinkOptions } from '../core/passages.js';
export type { Path } from '../core/path.js';
export type { Point } from '../core/point.js';
export type { Route, Status } from '../core/route.js';
export type { Diagonal } from '../core/space.js';
export type { Field, FieldOptions, Reachable } from './field.js';
export type { FindOptions, QueryRules, SolveOptions } from './options.js';
export { type AsyncOptions, Pathfinder, type Preparation, type PrepareOptions } from './pathfinder.js';
export type { Search } from './sliced-search.js';
export { solve } from './solve.js';
export type { Algorithm } from './solver-table.js';
