import { directionNames, isDiagonal } from '../../core/directions.js';
import { MazeError } from '../../core/errors.js';
import { Grid } from '../../core/grid.js';
import type { Point, Size } from '../../core/point.js';
import { symbolErrors } from '../../messages/en/formats/symbols.js';
import { textDescriptions, thinWallErrors } from '../../messages/en/formats/text.js';
import { armsOf, arrowOf, DOWN, HORIZONTAL, LEFT, RIGHT, UP, VERTICAL } from './box-glyphs.js';
import { findLattice, type Lattice } from './lattice.js';
import { GOAL, OPEN, PORTAL, START, UNKNOWN } from './legend.js';
import { charactersOf, type Line, placeIn } from './lines.js';
import { Marks } from './marks.js';
import { exitOf, isPassage, PassageMarks } from './passage-marks.js';
import type { Reading } from './reading.js';
import { type Symbols, unknownSymbol } from './symbols.js';

/** A plus that a wall or another plus follows, or a corner in box-drawing characters. */
const CORNER = /\+(?=[-=–—−─]| +\+)|[┌-╋╒-╰]/;

/** Whether lines are a drawing of thin walls, in `+--+` or box-drawing characters. */
export function looksThin(lines: readonly Line[], symbols: Symbols): boolean {
  return lines.slice(0, 6).some(({ text }) => {
    const corner = CORNER.exec(text);
    return corner !== null && !symbols.inLegend(corner[0]);
  });
}

/** Reads a drawing of w×h rooms as a grid of (2w+1)×(2h+1) cells. */
export function readThin(body: readonly Line[], symbols: Symbols): Reading {
  const lattice = findLattice(body);
  const grid = readWalls(lattice);
  const { start, goals } = readMarks(lattice, symbols, grid);
  return { grid, start, goals, format: 'thin', description: textDescriptions.thinWalls(), notes: [], isBinary: false };
}

function readWalls({ lines, top, left, rowSpacing, columnSpacing, width, height }: Lattice): Grid {
  const grid = new Grid(2 * width + 1, 2 * height + 1);
  // Each corner sets its own post, and the walls that run east and south from it.
  for (let y = 0; y <= height; y++) {
    const row = top + y * rowSpacing;
    const band = lines.slice(row, row + rowSpacing + 1).map(({ text }) => charactersOf(text));
    for (let x = 0; x <= width; x++) {
      const column = left + x * columnSpacing;
      grid.setWall(2 * x, 2 * y);
      if (x < width && hasWallEast(lines[row], band[0], column, columnSpacing)) grid.setWall(2 * x + 1, 2 * y);
      if (y < height && hasWallSouth(band, column)) grid.setWall(2 * x, 2 * y + 1);
    }
  }
  return grid;
}

function hasArm(character: string | undefined, arms: number): boolean {
  return (armsOf(character) & arms) !== 0;
}

/** Whether a wall runs east from the corner in `column`. */
function hasWallEast(line: Line, characters: ArrayLike<string>, column: number, spacing: number): boolean {
  const length = spacing - 1;
  if (length === 0) return hasArm(characters[column], RIGHT) && hasArm(characters[column + 1], LEFT);
  let drawn = 0;
  for (let at = column + 1; at <= column + length; at++) {
    if (armsOf(characters[at]) === HORIZONTAL) drawn++;
  }
  if (drawn * 2 === length) throw new MazeError('bad-syntax', thinWallErrors.halfDrawn(), placeIn(line, column + 1));
  return drawn * 2 > length;
}

/** Whether a wall runs south from a corner. `band` holds the lines from that corner to the next. */
function hasWallSouth(band: readonly ArrayLike<string>[], column: number): boolean {
  if (band.length === 2) return hasArm(band[0][column], DOWN) && hasArm(band[1][column], UP);
  const middleLine = band[band.length >> 1];
  return hasArm(middleLine[column], VERTICAL);
}

/** Gives each letter or arrow to the nearest room. Portals and exits go straight into the grid. */
function readMarks(lattice: Lattice, symbols: Symbols, grid: Grid): Marks {
  const { lines, top, left, rowSpacing, columnSpacing } = lattice;
  const marks = new Marks();
  const passages = new PassageMarks(grid);
  for (const [row, line] of lines.entries()) {
    const characters = charactersOf(line.text);
    for (let column = 0; column < characters.length; column++) {
      const character = characters[column];
      if (character === ' ' || armsOf(character) !== 0) continue;
      const position = { x: (column - left) / columnSpacing, y: (row - top) / rowSpacing };
      const meaning = symbols.knows(character)
        ? symbols.meaningOf(character)
        : meaningOfArrow(character, position, lattice);
      if (meaning === OPEN) continue;
      const place = placeIn(line, column);
      if (meaning === UNKNOWN) throw unknownSymbol(character, place);
      if (!fitsInRoom(meaning)) {
        throw new MazeError('unknown-symbol', symbolErrors.notAllowedInRoom({ symbol: character }), place);
      }
      const cell = nearestRoomCell(position, lattice);
      if (isPassage(meaning)) passages.add(meaning, symbols.canonical(character), cell, () => place);
      else marks.add(meaning, cell, () => place);
    }
  }
  passages.linkPortals();
  return marks;
}

/** A room has no cost, and no diagonal exit. */
function fitsInRoom(meaning: number): boolean {
  const exit = exitOf(meaning);
  if (exit) return !isDiagonal(directionNames.indexOf(exit));
  return meaning === START || meaning === GOAL || meaning === PORTAL;
}

/** At the border, an arrow that points in is the start, and one that points out is a goal. `position` is in rooms. */
function meaningOfArrow(character: string, position: Point, { width, height }: Size): number {
  const arrow = arrowOf(character);
  if (!arrow) return UNKNOWN;
  const [dx, dy] = arrow;
  const outwardX = Number(position.x >= width) - Number(position.x <= 0);
  const outwardY = Number(position.y >= height) - Number(position.y <= 0);
  const outwardness = dx * outwardX + dy * outwardY;
  // Inside the maze, arrows only show a route that was drawn earlier.
  if (outwardness === 0) return OPEN;
  return outwardness > 0 ? GOAL : START;
}

function nearestRoomCell(position: Point, { width, height }: Size): Point {
  const x = Math.max(0, Math.min(width - 1, Math.floor(position.x)));
  const y = Math.max(0, Math.min(height - 1, Math.floor(position.y)));
  return { x: 2 * x + 1, y: 2 * y + 1 };
}
