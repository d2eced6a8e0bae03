// Generators that finish one row before the next.
import type { Random } from '../core/random.js';
import { DisjointSets } from './disjoint-sets.js';
import { Side, type SquareCarver } from './square-carver.js';

/** Always in the top row, never in the last column, and elsewhere with an even chance. */
function opensEast({ width, random }: SquareCarver, x: number, y: number): boolean {
  return x < width - 1 && (y === 0 || random.below(2) === 0);
}

/** Each room opens north or east. */
export function binaryTree(carver: SquareCarver): void {
  const { width, height } = carver;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const room = carver.roomAt(x, y);
      carver.carve(room);
      if (opensEast(carver, x, y)) carver.link(room, Side.east);
      else if (y > 0) carver.link(room, Side.north);
    }
  }
}

/** Each run of rooms along a row opens north once. */
export function sidewinder(carver: SquareCarver): void {
  const { width, height, random } = carver;
  for (let y = 0; y < height; y++) {
    let runStart = 0;
    for (let x = 0; x < width; x++) {
      const room = carver.roomAt(x, y);
      carver.carve(room);
      if (opensEast(carver, x, y)) {
        carver.link(room, Side.east);
      } else if (y > 0) {
        const chosen = runStart + random.below(x - runStart + 1);
        carver.link(carver.roomAt(chosen, y), Side.north);
        runStart = x + 1;
      }
    }
  }
}

/**
 * Eller's method, as the rows of the grid, with 1 for a wall. It knows only which rooms of the present row are
 * already joined, so its memory follows the width. The same array is used for every row.
 */
export function* ellerRows(width: number, height: number, random: Random): Iterable<Uint8Array> {
  const row = new Uint8Array(2 * width + 1).fill(1);
  const sets = new DisjointSets(width);
  const groups = new Int32Array(width);
  /** For each group: how many of its rooms are still to come, and its first room that opened south, or -1. */
  const roomsLeft = new Int32Array(width);
  const firstDown = new Int32Array(width);
  yield row;
  // Two rooms of the present row share a set just if a route through the rows so far joins them.
  for (let y = 0; y < height; y++) {
    const isLast = y === height - 1;
    for (let x = 0; x < width; x++) {
      row[2 * x + 1] = 0;
      const triesEast = x < width - 1 && (isLast || random.below(2) === 0);
      const isJoined = triesEast && sets.merge(x, x + 1);
      row[2 * x + 2] = isJoined ? 0 : 1;
    }
    yield row;
    row.fill(1);
    for (let x = 0; x < width; x++) {
      groups[x] = sets.find(x);
      roomsLeft[groups[x]]++;
    }
    sets.reset();
    firstDown.fill(-1);
    // Every group must open south at least once. Until it has, each of its rooms has an equal chance of being the one.
    for (let x = 0; x < width && !isLast; x++) {
      const group = groups[x];
      const isNeeded = firstDown[group] < 0 && random.below(roomsLeft[group]) === 0;
      roomsLeft[group]--;
      if (!isNeeded && random.below(4) > 0) continue;
      row[2 * x + 1] = 0;
      if (firstDown[group] < 0) firstDown[group] = x;
      else sets.merge(x, firstDown[group]);
    }
    yield row;
  }
}

export function eller(carver: SquareCarver): void {
  let y = 0;
  for (const row of ellerRows(carver.width, carver.height, carver.random)) {
    for (let x = 0; x < row.length; x++) {
      if (row[x] === 0) carver.carve(carver.grid.cellAt(x, y));
      const isRoom = x % 2 === 1 && y % 2 === 1;
      if (isRoom) carver.countDone();
    }
    y++;
  }
}
