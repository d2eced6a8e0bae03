// Reads the letters and arrows in a drawing of thin walls.
import { directionNames, isDiagonal } from '../../core/directions.js';
import { MazeError } from '../../core/errors.js';
import type { Grid } from '../../core/grid.js';
import type { Point, Size } from '../../core/point.js';
import { symbolErrors } from '../../messages/en/formats/symbols.js';
import { armsOf, arrowOf } from './box-glyphs.js';
import type { Tally } from './census.js';
import { inferEnds } from './end-symbols.js';
import type { Lattice } from './lattice.js';
import { GOAL, OPEN, PORTAL, START, UNKNOWN } from './legend.js';
import { charactersOf, placeIn } from './lines.js';
import { Marks } from './marks.js';
import { meaningsOf, notesOn } from './meanings.js';
import { exitOf, isPassage, PassageMarks } from './passage-marks.js';
import type { Reading } from './reading.js';
import type { Symbols } from './symbols.js';

/** A character that draws no line. `at` is its column and the index of its line. */
interface Sign {
  readonly character: string;
  readonly at: Point;
}

/** Gives each letter or arrow to the nearest room. Portals and exits go straight into the grid. */
export function readRoomMarks(
  lattice: Lattice,
  symbols: Symbols,
  grid: Grid,
): Pick<Reading, 'start' | 'goals' | 'notes'> {
  const { lines, top, left, rowSpacing, columnSpacing } = lattice;
  const isArrow = (character: string): boolean => !symbols.knows(character) && arrowOf(character) !== undefined;
  const tallies = tally(signsIn(lattice), symbols).filter(({ token }) => !isArrow(token));
  const inference = { meanings: inferEnds(tallies, { common: [], hasLines: true }, symbols) };
  const meanings = meaningsOf(tallies, inference, symbols, ({ x, y }) => placeIn(lines[y], x));
  const meaningBySymbol = new Map(tallies.map(({ symbol }, index) => [symbol, meanings[index]]));

  const marks = new Marks();
  const passages = new PassageMarks(grid);
  for (const { character, at } of signsIn(lattice)) {
    const symbol = symbols.canonical(character);
    const position = { x: (at.x - left) / columnSpacing, y: (at.y - top) / rowSpacing };
    const meaning = meaningBySymbol.get(symbol) ?? meaningOfArrow(character, position, lattice);
    if (meaning === OPEN) continue;
    const place = placeIn(lines[at.y], at.x);
    if (!fitsInRoom(meaning)) {
      throw new MazeError('unknown-symbol', symbolErrors.notAllowedInRoom({ symbol: character }), place);
    }
    const cell = nearestRoomCell(position, lattice);
    if (isPassage(meaning)) passages.add(meaning, symbol, cell, () => place);
    else marks.add(meaning, cell, () => place);
  }
  passages.linkPortals();
  return { start: marks.start, goals: marks.goals, notes: notesOn(inference, symbols) };
}

function* signsIn({ lines }: Lattice): Iterable<Sign> {
  for (const [y, line] of lines.entries()) {
    const characters = charactersOf(line.text);
    for (let x = 0; x < characters.length; x++) {
      const character = characters[x];
      if (character !== ' ' && armsOf(character) === 0) yield { character, at: { x, y } };
    }
  }
}

function tally(signs: Iterable<Sign>, symbols: Symbols): Tally[] {
  const tallies = new Map<string, Tally>();
  for (const { character, at } of signs) {
    const symbol = symbols.canonical(character);
    const known = tallies.get(symbol);
    if (known) known.count++;
    else tallies.set(symbol, { symbol, token: character, first: at, count: 1 });
  }
  return [...tallies.values()];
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
