// Reads a number for each room, whose four bits say which of its sides have a wall.
import { MazeError } from '../../core/errors.js';
import { Grid } from '../../core/grid.js';
import type { Point } from '../../core/point.js';
import { textDescriptions, textErrors, textNotes } from '../../messages/en/formats/text.js';
import { isBlank, type Line, placeIn } from './lines.js';
import type { Reading } from './reading.js';

/** The bit of each side. */
interface Code {
  readonly north: number;
  readonly east: number;
  readonly south: number;
  readonly west: number;
}

const PACKED_ROW = /^[\da-f]{2,}$/i;
const ONE_ROOM = /^(?:[\da-f]|1[0-5])$/i;
const SEPARATORS = /[\s,;]+/;
const BITS = [1, 2, 4, 8];
const ALL_SIDES = 15;
/** The outer wall may have a few openings, and a typo may make a few neighbours disagree. */
const LEAST_CLOSED_SHARE = 0.75;
const LEAST_AGREEING_SHARE = 0.95;
const ROOMS_SPOILED_BY_TYPO = 2;
/** A smaller map of costs may fit one of the 48 meanings of the bits by chance, so only the usual one is tried. */
const LEAST_ROOMS_TO_TELL = 12;

/** Undefined unless some meaning of the bits closes the border, and makes neighbours agree on the walls between them. */
export function readWallDigits(lines: readonly Line[]): Reading | undefined {
  const filled = lines.filter((line) => !isBlank(line));
  const rooms = roomsIn(filled);
  if (!rooms) return undefined;
  const isLarge = rooms.length * rooms[0].length >= LEAST_ROOMS_TO_TELL;
  for (const bitsAreOpenings of isLarge ? [false, true] : [false]) {
    const walls = bitsAreOpenings ? rooms.map((row) => row.map((room) => room ^ ALL_SIDES)) : rooms;
    const codes = allCodes().slice(0, isLarge ? undefined : 1);
    const code = codes.find((each) => isClosed(walls, each) && mostlyAgrees(walls, each));
    if (!code) continue;
    const [fault] = disagreements(walls, code);
    if (fault)
      throw new MazeError('bad-syntax', textErrors.wallsDisagree({ room: fault.x + 1 }), placeIn(filled[fault.y], 0));
    const notes = [textNotes.wallDigits({ ...code, bitsAreOpenings })];
    return {
      grid: gridOf(walls, code),
      start: undefined,
      goals: [],
      format: 'thin',
      description: textDescriptions.wallDigits(),
      notes,
      pointsAreXy: true,
    };
  }
  return undefined;
}

function roomsIn(lines: readonly Line[]): Uint8Array[] | undefined {
  // Some of the digits are also customary symbols, and a text with no others keeps that meaning.
  if (lines.length < 2 || !lines.slice(0, 3).some(({ text }) => /[2-9cdf]/i.test(text))) return undefined;
  const rows: Uint8Array[] = [];
  for (const line of lines) {
    const text = line.text.trim();
    const fields = PACKED_ROW.test(text) ? [...text] : text.split(SEPARATORS).filter(Boolean);
    if (fields.length < 2 || fields.length !== (rows[0] ?? fields).length) return undefined;
    if (!fields.every((field) => ONE_ROOM.test(field))) return undefined;
    rows.push(Uint8Array.from(fields, (field) => Number.parseInt(field, field.length === 1 ? 16 : 10)));
  }
  return rows;
}

/** The usual one comes first: north 1, east 2, south 4, west 8. */
function allCodes(): Code[] {
  const without = (...taken: number[]): number[] => BITS.filter((bit) => !taken.includes(bit));
  return BITS.flatMap((north) =>
    without(north).flatMap((east) =>
      without(north, east).map((south) => ({ north, east, south, west: without(north, east, south)[0] })),
    ),
  );
}

function isClosed(
  walls: readonly Uint8Array[],
  { north, east, south, west }: Code,
  leastShare: number = LEAST_CLOSED_SHARE,
): boolean {
  const sides: [rooms: readonly number[], bit: number][] = [
    [[...walls[0]], north],
    [walls.map((row) => row[row.length - 1]), east],
    [[...walls[walls.length - 1]], south],
    [walls.map((row) => row[0]), west],
  ];
  const closed = sides.flatMap(([rooms, bit]) => rooms.map((room) => (room & bit) !== 0));
  return closed.filter(Boolean).length >= leastShare * closed.length;
}

/** The rooms that disagree with their neighbour to the east or south. */
function* disagreements(walls: readonly Uint8Array[], { north, east, south, west }: Code): Iterable<Point> {
  for (const [y, row] of walls.entries()) {
    for (let x = 0; x < row.length; x++) {
      const differsEast = x + 1 < row.length && !(row[x] & east) !== !(row[x + 1] & west);
      const differsSouth = y + 1 < walls.length && !(row[x] & south) !== !(walls[y + 1][x] & north);
      if (differsEast || differsSouth) yield { x, y };
    }
  }
}

function mostlyAgrees(walls: readonly Uint8Array[], code: Code): boolean {
  const kinds = new Set([...walls[0], ...walls[1]]);
  if (kinds.size < 3) return false;
  const roomCount = walls.length * walls[0].length;
  // Costs seldom pass 9, but a room in a corner does.
  const isSurelyWalls = walls.some((row) => row[0] > 9) && isClosed(walls, code, 1);
  let allowed = Math.max(isSurelyWalls ? ROOMS_SPOILED_BY_TYPO : 0, (1 - LEAST_AGREEING_SHARE) * roomCount);
  for (const _ of disagreements(walls, code)) if (--allowed < 0) return false;
  return true;
}

function gridOf(walls: readonly Uint8Array[], { north, east, south, west }: Code): Grid {
  const grid = new Grid(2 * walls[0].length + 1, 2 * walls.length + 1);
  for (let y = 0; y < grid.height; y += 2) {
    for (let x = 0; x < grid.width; x += 2) grid.setWall(x, y);
  }
  for (const [row, rooms] of walls.entries()) {
    for (const [column, room] of rooms.entries()) {
      const x = 2 * column + 1;
      const y = 2 * row + 1;
      if (room & north) grid.setWall(x, y - 1);
      if (room & east) grid.setWall(x + 1, y);
      if (room & south) grid.setWall(x, y + 1);
      if (room & west) grid.setWall(x - 1, y);
    }
  }
  return grid;
}
