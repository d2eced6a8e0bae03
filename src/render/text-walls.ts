// The ways to draw walls in a terminal: as blocks in squares or in a honeycomb, and as lines between rooms.

import { centreOf, type HexLayout, periodOf, shiftsRows } from '../core/layout.js';
import { isInside } from '../core/point.js';
import type { Maze } from '../maze/maze.js';
import { ShapedRooms } from '../shapes/rooms/shaped-rooms.js';
import { dottedWalls } from './text-dots.js';
import type { TextMarks } from './text-marks.js';

/** Gives the characters for a place, by its column and row. */
export type PlaceWriter = (x: number, y: number) => string;

/** Widths are characters. */
export interface TextWalls {
  readonly width: number;
  /** The lines that the cells take. */
  readonly height: number;
  readonly placeWidth: number;
  /** A step number and what follows it, as wide as a place. */
  alignNumber(number: string): string;
  lines(place: PlaceWriter): string[];
}

/** A corner, by the walls that meet at it: 1 west, 2 east, 4 north, 8 south. */
const CORNERS = ' ╴╶─╵┘└┴╷┐┌┬│┤├┼';
/** A line that two hexagons share, by which of them are walls: 1 the upper, 2 the lower. */
const HALF_BLOCKS = ' ▀▄█';

/** The walls of a maze whose places must hold numbers of this many digits, and its marks. */
export function textWallsOf(maze: Maze, digits: number, marks: TextMarks): TextWalls {
  const { hex } = maze.grid;
  const numberWidth = digits > 0 && !marks.isEmpty ? digits + 1 : digits;
  if (maze.geometry instanceof ShapedRooms) return dottedWalls(maze.geometry, numberWidth);
  if (maze.frame.kind === 'rooms') return lineWalls(maze, numberWidth, marks);
  if (!hex) return blockWalls(maze, numberWidth);
  return shiftsRows(hex) ? hexRowWalls(maze, hex, numberWidth) : hexColumnWalls(maze, hex, numberWidth);
}

function linesOf(width: number, height: number, textAt: (x: number, y: number) => string): string[] {
  const lineAt = (y: number): string => Array.from({ length: width }, (_, x) => textAt(x, y)).join('');
  return Array.from({ length: height }, (_, y) => lineAt(y));
}

/** Puts a border round lines of blocks. It is dashed where the grid wraps. */
function bordered({ grid }: Maze, inside: Omit<TextWalls, 'alignNumber'>): TextWalls {
  const side = periodOf(grid, 'x') ? '┆' : '│';
  const rule = (periodOf(grid, 'y') ? '┄' : '─').repeat(inside.width);
  return {
    ...inside,
    width: inside.width + 2,
    alignNumber: (number) => number.padStart(inside.placeWidth),
    lines: (place) => [`┌${rule}┐`, ...inside.lines(place).map((line) => side + line + side), `└${rule}┘`],
  };
}

function blockWalls(maze: Maze, numberWidth: number): TextWalls {
  const { width, height } = maze;
  const placeWidth = Math.max(2, numberWidth + 1);
  const lines = (place: PlaceWriter): string[] => linesOf(width, height, place);
  return bordered(maze, { width: width * placeWidth, height, placeWidth, lines });
}

/** Every other row is shifted by half a place. */
function hexRowWalls(maze: Maze, hex: HexLayout, numberWidth: number): TextWalls {
  const { width, height } = maze;
  const shift = ' '.repeat(Math.ceil((numberWidth + 1) / 2));
  const placeWidth = 2 * shift.length;
  const shifted = (line: string, y: number): string => (centreOf(hex, { x: 0, y }).x > 0 ? shift + line : line + shift);
  const lines = (place: PlaceWriter): string[] => linesOf(width, height, place).map(shifted);
  return bordered(maze, { width: width * placeWidth + shift.length, height, placeWidth, lines });
}

/** A hexagon has a line of its own, and half of those above and below it. Every other column is a line lower. */
function hexColumnWalls(maze: Maze, hex: HexLayout, numberWidth: number): TextWalls {
  const { grid, width } = maze;
  const height = 2 * maze.height + 2;
  const placeWidth = Math.max(3, numberWidth + 1);

  function textAt(x: number, line: number, place: PlaceWriter): string {
    const y = (line - 1) / 2 - centreOf(hex, { x, y: 0 }).y;
    if (isInside(grid, x, y)) return place(x, y);
    return HALF_BLOCKS[wallAt(maze, x, y - 0.5) + 2 * wallAt(maze, x, y + 0.5)].repeat(placeWidth);
  }

  const lines = (place: PlaceWriter): string[] => linesOf(width, height, (x, line) => textAt(x, line, place));
  return bordered(maze, { width: width * placeWidth, height, placeWidth, lines });
}

function lineWalls(maze: Maze, numberWidth: number, marks: TextMarks): TextWalls {
  const { grid, geometry } = maze;
  const placeWidth = Math.max(3, numberWidth);
  const wall = (x: number, y: number): number => wallAt(maze, x, y);
  const doorAt = (x: number, y: number): string => marks.at({ x, y })[0] ?? ' ';

  function cellText(x: number, y: number, place: PlaceWriter): string {
    if (geometry.isPlace({ x, y })) {
      const room = geometry.placeOf({ x, y });
      return place(room.x, room.y);
    }
    if (y % 2 === 1) return wall(x, y) ? '│' : doorAt(x, y);
    if (x % 2 === 1) return wall(x, y) ? '─'.repeat(placeWidth) : `${doorAt(x, y)} `.padStart(placeWidth);
    return CORNERS[wall(x - 1, y) + 2 * wall(x + 1, y) + 4 * wall(x, y - 1) + 8 * wall(x, y + 1)];
  }

  return {
    width: maze.width * (placeWidth + 1) + 1,
    height: grid.height,
    placeWidth,
    alignNumber: (number) => (number.length < placeWidth && marks.isEmpty ? `${number} ` : number).padStart(placeWidth),
    lines: (place) => linesOf(grid.width, grid.height, (x, y) => cellText(x, y, place)),
  };
}

/** 1 for a wall of the grid, and otherwise 0. */
function wallAt({ grid }: Maze, x: number, y: number): number {
  return Number(isInside(grid, x, y) && !grid.isOpen(x, y));
}
