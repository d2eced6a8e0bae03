import { MazeError } from '../../core/errors.js';
import { Grid } from '../../core/grid.js';
import { symbolErrors } from '../../messages/en/formats/symbols.js';
import { textDescriptions, thinWallErrors } from '../../messages/en/formats/text.js';
import { ACROSS, armsOf, arrowOf, DOWN, LEFT, RIGHT, UP, UPRIGHT } from './box-glyphs.js';
import { findLattice, type Lattice } from './lattice.js';
import { GOAL, OPEN, START, UNKNOWN } from './legend.js';
import { charactersOf, type Line, placeIn } from './lines.js';
import { Marks } from './marks.js';
import type { Reading } from './sheet.js';
import { type Symbols, unknownSymbol } from './symbols.js';

/** Whether lines are a drawing of thin walls, in `+--+` or box-drawing characters. */
export function looksThin(lines: readonly Line[], symbols: Symbols): boolean {
  return lines.slice(0, 6).some(({ text }) => {
    const corner = /\+(?=[-=–—−─]| +\+)|[┌-╋╒-╰]/.exec(text);
    return corner !== null && !symbols.inLegend(corner[0]);
  });
}

/** Reads a drawing of w×h rooms as a grid of (2w+1)×(2h+1) cells. */
export function readThin(body: readonly Line[], symbols: Symbols): Reading {
  const lattice = findLattice(body);
  const { lines, top, left, rowPitch, columnPitch, width, height } = lattice;
  const grid = new Grid(2 * width + 1, 2 * height + 1);
  for (let y = 0; y <= height; y++) {
    const row = top + y * rowPitch;
    const band = lines.slice(row, row + rowPitch + 1).map(({ text }) => charactersOf(text));
    for (let x = 0; x <= width; x++) {
      const column = left + x * columnPitch;
      grid.setWall(2 * x, 2 * y);
      if (x < width && hasWallAcross(lines[row], band[0], column, columnPitch)) grid.setWall(2 * x + 1, 2 * y);
      if (y < height && hasWallDown(band, column)) grid.setWall(2 * x, 2 * y + 1);
    }
  }
  const { start, goals } = readMarks(lattice, symbols);
  return { grid, start, goals, format: 'thin', description: textDescriptions.thinWalls(), notes: [], isBinary: false };
}

/** Whether a wall runs east from the corner in `column`. */
function hasWallAcross(line: Line, characters: ArrayLike<string>, column: number, pitch: number): boolean {
  if (pitch === 1) return (armsOf(characters[column]) & RIGHT) !== 0 && (armsOf(characters[column + 1]) & LEFT) !== 0;
  let drawn = 0;
  for (let at = column + 1; at < column + pitch; at++) if (armsOf(characters[at]) === ACROSS) drawn++;
  if (drawn * 2 === pitch - 1) {
    throw new MazeError('bad-syntax', thinWallErrors.halfDrawn(), placeIn(line, column + 1));
  }
  return drawn * 2 > pitch - 1;
}

/** Whether a wall runs south from a corner. `band` holds the lines from that corner to the next. */
function hasWallDown(band: readonly ArrayLike<string>[], column: number): boolean {
  if (band.length === 2) return (armsOf(band[0][column]) & DOWN) !== 0 && (armsOf(band[1][column]) & UP) !== 0;
  return (armsOf(band[band.length >> 1][column]) & UPRIGHT) !== 0;
}

/** Gives each letter to the nearest room. At the border, an arrow that points in is the start; out, a goal. */
function readMarks({ lines, top, left, rowPitch, columnPitch, width, height }: Lattice, symbols: Symbols): Marks {
  const marks = new Marks();
  const nearest = (position: number, count: number): number => Math.max(0, Math.min(count - 1, Math.floor(position)));
  for (const [row, line] of lines.entries()) {
    const characters = charactersOf(line.text);
    for (let column = 0; column < characters.length; column++) {
      const character = characters[column];
      if (character === ' ' || armsOf(character) !== 0) continue;
      const x = (column - left) / columnPitch;
      const y = (row - top) / rowPitch;
      let meaning = symbols.meaningOf(character);
      const arrow = meaning === UNKNOWN ? arrowOf(character) : undefined;
      if (arrow) {
        const outwards =
          arrow[0] * (Number(x >= width) - Number(x <= 0)) + arrow[1] * (Number(y >= height) - Number(y <= 0));
        // Inside the maze, arrows only show a route that was drawn earlier.
        meaning = outwards === 0 ? OPEN : outwards > 0 ? GOAL : START;
      }
      const place = placeIn(line, column);
      if (meaning === START || meaning === GOAL) {
        marks.add(meaning, { x: 2 * nearest(x, width) + 1, y: 2 * nearest(y, height) + 1 }, () => place);
      } else if (meaning === UNKNOWN) {
        throw unknownSymbol(character, place);
      } else if (meaning !== OPEN) {
        throw new MazeError('unknown-symbol', symbolErrors.notAllowedInRoom({ symbol: character }), place);
      }
    }
  }
  return marks;
}
