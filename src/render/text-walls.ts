// The two ways to draw walls in a terminal: as blocks, and as lines between rooms.

import { isInside } from '../core/point.js';
import type { Maze } from '../maze/maze.js';

/** Gives the characters for a place, by its column and row. */
export type PlaceWriter = (x: number, y: number) => string;

/** Widths are characters. */
export interface TextWalls {
  readonly width: number;
  readonly placeWidth: number;
  /** A step number, as wide as a place. */
  alignNumber(number: string): string;
  lines(place: PlaceWriter): string[];
}

/** A corner, by the walls that meet at it: 1 west, 2 east, 4 north, 8 south. */
const CORNERS = ' ╴╶─╵┘└┴╷┐┌┬│┤├┼';

/** The walls of a maze whose places must hold numbers of this many digits. */
export function textWallsOf(maze: Maze, digits: number): TextWalls {
  return maze.geometry.hasThinWalls ? lineWalls(maze, digits) : blockWalls(maze, digits);
}

function linesOf({ grid }: Maze, cellText: (x: number, y: number) => string): string[] {
  const lineAt = (y: number): string => Array.from({ length: grid.width }, (_, x) => cellText(x, y)).join('');
  return Array.from({ length: grid.height }, (_, y) => lineAt(y));
}

function blockWalls(maze: Maze, digits: number): TextWalls {
  const placeWidth = Math.max(2, digits + 1);
  return {
    width: maze.width * placeWidth + 2,
    placeWidth,
    alignNumber: (number) => number.padStart(placeWidth),
    lines(place) {
      const rule = '─'.repeat(maze.width * placeWidth);
      const rows = linesOf(maze, place).map((line) => `│${line}│`);
      return [`┌${rule}┐`, ...rows, `└${rule}┘`];
    },
  };
}

function lineWalls(maze: Maze, digits: number): TextWalls {
  const { grid, geometry } = maze;
  const placeWidth = Math.max(3, digits);
  const wallAt = (x: number, y: number): number => Number(isInside(grid, x, y) && !grid.isOpen(x, y));

  function cellText(x: number, y: number, place: PlaceWriter): string {
    if (geometry.isPlace({ x, y })) {
      const room = geometry.placeOf({ x, y });
      return place(room.x, room.y);
    }
    if (y % 2 === 1) return wallAt(x, y) ? '│' : ' ';
    if (x % 2 === 1) return (wallAt(x, y) ? '─' : ' ').repeat(placeWidth);
    return CORNERS[wallAt(x - 1, y) + 2 * wallAt(x + 1, y) + 4 * wallAt(x, y - 1) + 8 * wallAt(x, y + 1)];
  }

  return {
    width: maze.width * (placeWidth + 1) + 1,
    placeWidth,
    alignNumber: (number) => (number.length === placeWidth ? number : `${number} `.padStart(placeWidth)),
    lines: (place) => linesOf(maze, (x, y) => cellText(x, y, place)),
  };
}
