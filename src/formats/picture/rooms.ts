// Recovers the rooms of a drawn maze whose walls stand on a square lattice.
import { Grid } from '../../core/grid.js';
import { distanceBetween, type Point } from '../../core/point.js';
import { findBlobs, largestArea, maskOf } from './blobs.js';
import { forEachIn, isSet, pointsIn, trimmed, wholeOf } from './boxes.js';
import { findPeriod } from './period.js';
import { type Corners, type Perspective, perspectiveOf } from './perspective.js';
import { makePlane, type Plane } from './planes.js';

/** A grid, and the cell of the picture's own grid at each of its cells. */
export interface Lattice {
  readonly grid: Grid;
  pointOf(cell: Point): Point;
}

/** A drawn maze as it was read. */
export interface Drawn {
  readonly open: Plane;
  /** All within the outline that is not open: the walls and the margin beside them. */
  readonly blocked: Plane;
  readonly ink: Plane;
  /** The width of a passage, in cells of these planes. */
  readonly corridor: number;
}

const LEAST_ROOMS_ACROSS = 3;
/** Of the 25 samples in a room, this many may hit dirt. */
const MOST_SPECKS = 2;
const MIN_CONTRAST = 0.2;
const SAMPLES_ALONG_LINE = 400;
/** A doorway is tried in the middle, and this far to each side, in cells of the lattice. */
const SIDESTEP = 0.26;
/** With more rooms than this that have a wall in them, or an unclear doorway, the walls are on no lattice. */
const MOST_UNCLEAR_SHARE = 0.04;
/** The part of a passage's width in which a room has no wall. */
const CLEAR_SHARE = 0.6;

/** The maze may be upright, or be a quadrilateral whose corners are those of its walls or of its floor. */
export function findRooms(drawn: Drawn): Lattice | undefined {
  const regions = findBlobs(drawn.open, 4);
  if (regions.list.length === 0) return undefined;
  const largest = largestArea(regions);
  const floor = makePlane(
    drawn.open,
    maskOf(regions, ({ area }) => area === largest),
  );
  return (
    roomsWithin(uprightCorners(floor), drawn) ??
    roomsWithin(farthestCorners(drawn.ink), drawn) ??
    roomsWithin(farthestCorners(floor), drawn)
  );
}

function uprightCorners(plane: Plane): Corners {
  const { left, top, right, bottom } = trimmed(wholeOf(plane), (point) => isSet(plane, point));
  return [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ];
}

/** The pixels that lie farthest along each diagonal. */
function farthestCorners({ width, values }: Plane): Corners {
  function farthest(dx: number, dy: number): Point {
    let best = { x: 0, y: 0, reach: Number.NEGATIVE_INFINITY };
    for (let at = 0; at < values.length; at++) {
      if (values[at] === 0) continue;
      const x = at % width;
      const y = (at - x) / width;
      if (dx * x + dy * y > best.reach) best = { x, y, reach: dx * x + dy * y };
    }
    return best;
  }
  return [farthest(-1, -1), farthest(1, -1), farthest(1, 1), farthest(-1, 1)];
}

function roomsWithin(corners: Corners, drawn: Drawn): Lattice | undefined {
  const { open, blocked, ink, corridor } = drawn;
  const straightened = perspectiveOf(corners);
  const at: Perspective = (u, v) => {
    const { x, y } = straightened(u, v);
    return { x: Math.round(x), y: Math.round(y) };
  };
  const [a, b, c, d] = corners;
  const width = (distanceBetween(a, b) + distanceBetween(d, c)) / 2;
  const height = (distanceBetween(a, d) + distanceBetween(b, c)) / 2;
  const across = wallLines((u, v) => isSet(blocked, at(u, v)), width, corridor);
  const down = wallLines((v, u) => isSet(blocked, at(u, v)), height, corridor);
  if (!across || !down || Math.min(across.length, down.length) <= LEAST_ROOMS_ACROSS) return undefined;

  // Cell 2k of the grid lies on line k, and fractions of a cell lie between the lines.
  const pointOf = ({ x, y }: Point): Point => at(between(across, x / 2), between(down, y / 2));
  const grid = new Grid(2 * across.length - 1, 2 * down.length - 1);
  let unclear = 0;
  forEachIn(wholeOf(grid), (cell) => {
    if (isRoom(cell)) return grid.setWall(cell.x, cell.y, !isSet(open, pointOf(cell)));
    const isPost = cell.x % 2 === 0 && cell.y % 2 === 0;
    const ways = isPost
      ? 0
      : [-SIDESTEP, 0, SIDESTEP].filter((sidestep) => leadsThrough(cell, sidestep, pointOf, drawn)).length;
    if (ways === 1) unclear++;
    grid.setWall(cell.x, cell.y, ways === 0);
  });

  // A room is two cells wide. One that is all ink is a solid room, and one that is partly so shows a wall off the lattice.
  const [offsetsAcross, offsetsDown] = [width * (across[1] - across[0]), height * (down[1] - down[0])].map((pitch) =>
    [-1, -0.5, 0, 0.5, 1].map((share) => share * CLEAR_SHARE * Math.min(1, corridor / pitch)),
  );
  const rooms = pointsIn(wholeOf(grid), isRoom);
  for (const { x, y } of rooms) {
    const inked = offsetsDown.flatMap((dy) =>
      offsetsAcross.filter((dx) => isSet(ink, pointOf({ x: x + dx, y: y + dy }))),
    );
    if (inked.length > MOST_SPECKS && inked.length < offsetsAcross.length * offsetsDown.length) unclear++;
  }
  return unclear <= MOST_UNCLEAR_SHARE * rooms.length ? { grid, pointOf } : undefined;
}

export function isRoom({ x, y }: Point): boolean {
  return x % 2 === 1 && y % 2 === 1;
}

/** Whether a straight line leads through a doorway, from near the middle of one room to near that of the next. */
function leadsThrough(
  { x, y }: Point,
  sidestep: number,
  pointOf: Lattice['pointOf'],
  { blocked, corridor }: Drawn,
): boolean {
  const steps = 2 * Math.ceil(corridor);
  for (let step = -steps; step <= steps; step++) {
    const along = (0.8 * step) / steps;
    const cell = x % 2 === 0 ? { x: x + along, y: y + sidestep } : { x: x + sidestep, y: y + along };
    if (isSet(blocked, pointOf(cell))) return false;
  }
  return true;
}

function between(lines: readonly number[], position: number): number {
  const index = Math.max(0, Math.min(lines.length - 2, Math.floor(position)));
  return lines[index] + (lines[index + 1] - lines[index]) * (position - index);
}

/** Where the lines of walls cross one side of the floor, which is `length` cells long, as shares of it. */
function wallLines(
  isWall: (across: number, along: number) => boolean,
  length: number,
  corridor: number,
): number[] | undefined {
  const margin = Math.ceil(corridor);
  const shareAt = (index: number): number => (index - margin) / length;
  const profile = new Float64Array(Math.ceil(length) + 2 * margin);
  for (let index = 0; index < profile.length; index++) {
    for (let sample = 0.5; sample < SAMPLES_ALONG_LINE; sample++)
      profile[index] += Number(isWall(shareAt(index), sample / SAMPLES_ALONG_LINE));
  }
  const fit = findPeriod(profile, Math.max(3, 0.95 * corridor));
  if (!fit || fit.contrast < MIN_CONTRAST) return undefined;
  const { period, offset } = fit;
  const first = Math.round((margin - offset - period / 5) / period);
  const last = Math.round((margin + length - offset + period / 5) / period);
  return Array.from({ length: last - first + 1 }, (_, line) => shareAt(offset + (first + line) * period - 0.5));
}
