import { oneOf } from './errors.js';

/** Inside the library a direction is its place in this list, which is also its Freeman digit. */
export const directionNames = [
  'east',
  'north-east',
  'north',
  'north-west',
  'west',
  'south-west',
  'south',
  'south-east',
] as const;

export type Direction = (typeof directionNames)[number];

export const EAST = 0;
export const NORTH_EAST = 1;
export const NORTH = 2;
export const NORTH_WEST = 3;
export const WEST = 4;
export const SOUTH_WEST = 5;
export const SOUTH = 6;
export const SOUTH_EAST = 7;

export const DX: readonly number[] = [1, 1, 0, -1, -1, -1, 0, 1];
export const DY: readonly number[] = [0, -1, -1, -1, 0, 1, 1, 1];

/** Turns in eighths: straight on first, then ever sharper, left before right. */
export const GENTLEST_FIRST: readonly number[] = [0, 1, -1, 2, -2, 3, -3, 4];

const BY_SIGNS = [NORTH_WEST, NORTH, NORTH_EAST, WEST, -1, EAST, SOUTH_WEST, SOUTH, SOUTH_EAST];

/** The direction whose x and y have the signs of `dx` and `dy`. */
export function directionOf(dx: number, dy: number): number {
  return BY_SIGNS[3 * Math.sign(dy) + Math.sign(dx) + 4];
}

export function isDiagonal(direction: number): boolean {
  return (direction & 1) === 1;
}

/** Turns by `eighths` of a circle: counter-clockwise (left) if positive. */
export function turn(direction: number, eighths: number): number {
  return (direction + eighths) & 7;
}

export function opposite(direction: number): number {
  return direction ^ 4;
}

/** The directions of `first`, and then those that it leaves out, in their `usual` order. */
export function inOrder(first: readonly number[] | undefined, usual: readonly number[]): readonly number[] {
  return first ? [...new Set([...first, ...usual])] : usual;
}

export function directionNamed(what: string, name: Direction): number {
  return directionNames.indexOf(oneOf(what, name, directionNames));
}
