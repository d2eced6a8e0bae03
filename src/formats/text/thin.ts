import { MazeError } from '../../core/errors.js';
import { Grid } from '../../core/grid.js';
import { textDescriptions, thinWallErrors } from '../../messages/en/formats/text.js';
import { armsOf, DOWN, HORIZONTAL, LEFT, RIGHT, UP, VERTICAL } from './box-glyphs.js';
import { findLattice, type Lattice } from './lattice.js';
import { charactersOf, type Line, placeIn } from './lines.js';
import type { Reading } from './reading.js';
import { readRoomMarks } from './room-marks.js';
import type { Symbols } from './symbols.js';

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
  const { start, goals, notes } = readRoomMarks(lattice, symbols, grid);
  return { grid, start, goals, format: 'thin', description: textDescriptions.thinWalls(), notes };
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
