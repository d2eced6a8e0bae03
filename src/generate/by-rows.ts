// Generators that finish one row before the next.
import type { Random } from '../core/random.js';
import type { Site } from './carver.js';
import { Sets } from './kruskal.js';

const [EAST, NORTH] = [0, 3];

/** Each room opens north or east. */
export function binaryTree(site: Site): void {
  const { width, height, random } = site;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      site.carve(site.roomAt(x, y));
      const goesEast = x < width - 1 && (y === 0 || random.below(2) === 0);
      if (goesEast || y > 0) site.link(site.roomAt(x, y), goesEast ? EAST : NORTH);
    }
  }
}

/** Each run of rooms along a row opens north once. */
export function sidewinder(site: Site): void {
  const { width, height, random } = site;
  for (let y = 0; y < height; y++) {
    for (let x = 0, first = 0; x < width; x++) {
      site.carve(site.roomAt(x, y));
      if (x < width - 1 && (y === 0 || random.below(2) === 0)) site.link(site.roomAt(x, y), EAST);
      else if (y > 0) {
        site.link(site.roomAt(first + random.below(x - first + 1), y), NORTH);
        first = x + 1;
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
  const sets = new Sets(width);
  const groups = new Int32Array(width);
  /** For each group: how many of its rooms are still to come, and its first room that opened south, or -1. */
  const roomsLeft = new Int32Array(width);
  const firstDown = new Int32Array(width);
  yield row;
  for (let y = 0; y < height; y++) {
    const isLast = y === height - 1;
    for (let x = 0; x < width; x++) {
      row[2 * x + 1] = 0;
      row[2 * x + 2] = Number(!(x < width - 1 && (isLast || random.below(2) === 0) && sets.merge(x, x + 1)));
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

export function eller(site: Site): void {
  let y = 0;
  for (const row of ellerRows(site.width, site.height, site.random)) {
    for (let x = 0; x < row.length; x++) {
      if (row[x] === 0) site.carve(site.grid.cellAt(x, y));
      if (x & y & 1) site.advance();
    }
    y++;
  }
}
