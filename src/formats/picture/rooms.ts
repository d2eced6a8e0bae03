// Recovers the rooms of a drawn maze whose walls stand on a square lattice.
import { Grid } from '../../core/grid.js';
import { distanceBetween, type Point } from '../../core/point.js';
import { type Blob, findBlobs } from './blobs.js';
import { forEachIn, isSet, wholeOf } from './boxes.js';
import { findPeriod } from './period.js';
import { type Corners, type Perspective, perspectiveOf } from './perspective.js';
import type { Plane } from './planes.js';

/** A grid, and the cell of the picture's own grid at each of its cells. */
export interface Lattice {
  readonly grid: Grid;
  pointOf(cell: Point): Point;
}

const MIN_CONTRAST = 0.2;
const MOST_SAMPLES_ALONG = 400;
/** A doorway is tried in the middle, and this far to each side, in rooms. */
const SIDESTEP = 0.13;
/** With more doorways than this that are neither clearly open nor clearly shut, the walls are on no lattice. */
const MOST_UNCLEAR_SHARE = 0.04;
/** A wall in the middle of a room counts as this much of such a doorway, since some mazes have solid rooms. */
const BLOCKED_ROOM = 0.3;

/** `open` has 1 for floor, and `walls` has 1 for what blocks it within the outline. `corridor` is in their cells. */
export function findRooms(open: Plane, walls: Plane, corridor: number): Lattice | undefined {
  const { labels, list } = findBlobs(open, 4);
  const main = list.reduce((best, { area }, label) => (area > list[best].area ? label : best), 0);
  if (list.length === 0) return undefined;
  for (const corners of [cornersOfBox(list[main]), farthestCorners(labels, main, open.width)]) {
    const lattice = roomsWithin(corners, open, walls, corridor);
    if (lattice) return lattice;
  }
  return undefined;
}

function cornersOfBox({ left, top, right, bottom }: Blob): Corners {
  return [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ];
}

/** The pixels of a region that lie farthest along each diagonal. */
function farthestCorners(labels: Int32Array, label: number, width: number): Corners {
  function farthest(dx: number, dy: number): Point {
    let best = { x: 0, y: 0, reach: Number.NEGATIVE_INFINITY };
    for (let at = 0; at < labels.length; at++) {
      if (labels[at] !== label) continue;
      const x = at % width;
      const y = (at - x) / width;
      if (dx * x + dy * y > best.reach) best = { x, y, reach: dx * x + dy * y };
    }
    return best;
  }
  return [farthest(-1, -1), farthest(1, -1), farthest(1, 1), farthest(-1, 1)];
}

function roomsWithin(corners: Corners, open: Plane, walls: Plane, corridor: number): Lattice | undefined {
  const straightened = perspectiveOf(corners);
  const at: Perspective = (u, v) => {
    const { x, y } = straightened(u, v);
    return { x: Math.round(x), y: Math.round(y) };
  };
  const [a, b, c, d] = corners;
  const across = wallLines((u, v) => isSet(walls, at(u, v)), Math.max(distanceBetween(a, b), distanceBetween(d, c)), corridor);
  const down = wallLines((v, u) => isSet(walls, at(u, v)), Math.max(distanceBetween(a, d), distanceBetween(b, c)), corridor);
  if (!across || !down) return undefined;

  // Cell 2k of the grid lies on line k, and fractions of a cell lie between the lines.
  const pointOf = ({ x, y }: Point): Point => at(between(across, x / 2), between(down, y / 2));
  const grid = new Grid(2 * across.length - 1, 2 * down.length - 1);
  let unclear = 0;
  forEachIn(wholeOf(grid), ({ x, y }) => {
    const isRoom = x % 2 === 1 && y % 2 === 1;
    if (x % 2 === 0 && y % 2 === 0) return grid.setWall(x, y);
    const steps = 2 * Math.ceil(corridor);
    const isClear = (sidestep: number): boolean => {
      if (isRoom) return isSet(open, pointOf({ x: x + sidestep, y: y + sidestep }));
      for (let step = -steps; step <= steps; step++) {
        const along = (0.8 * step) / steps;
        if (isSet(walls, pointOf(x % 2 === 0 ? { x: x + along, y: y + sidestep } : { x: x + sidestep, y: y + along }))) return false;
      }
      return true;
    };
    const clearCount = [-2 * SIDESTEP, 0, 2 * SIDESTEP].filter(isClear).length;
    if (clearCount === 1 || (clearCount === 2 && isRoom)) unclear++;
    if (isRoom && isSet(walls, pointOf({ x, y }))) unclear += BLOCKED_ROOM;
    grid.setWall(x, y, clearCount === 0);
  });
  const roomCount = (across.length - 1) * (down.length - 1);
  return unclear <= MOST_UNCLEAR_SHARE * roomCount ? { grid, pointOf } : undefined;
}

function between(lines: readonly number[], position: number): number {
  const index = Math.max(0, Math.min(lines.length - 2, Math.floor(position)));
  return lines[index] + (lines[index + 1] - lines[index]) * (position - index);
}

/** Where the lines of walls cross one side of the floor, which is `length` cells long, as shares of it. */
function wallLines(isWall: (across: number, along: number) => boolean, length: number, corridor: number): number[] | undefined {
  const margin = Math.ceil(corridor);
  const shareAt = (index: number): number => (index - margin) / length;
  const profile = new Float64Array(Math.ceil(length) + 2 * margin);
  for (let index = 0; index < profile.length; index++) {
    for (let sample = 0.5; sample < MOST_SAMPLES_ALONG; sample++) profile[index] += Number(isWall(shareAt(index), sample / MOST_SAMPLES_ALONG));
  }
  const fit = findPeriod(profile, Math.max(3, 0.8 * corridor));
  if (!fit || fit.contrast < MIN_CONTRAST) return undefined;
  const { period, offset } = fit;
  const first = Math.round((margin - offset - period / 5) / period);
  const last = Math.round((margin + length - offset + period / 5) / period);
  return Array.from({ length: last - first + 1 }, (_, line) => shareAt(offset + (first + line) * period - 0.5));
}
