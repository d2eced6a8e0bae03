// Generators that grow one tree. A door is only ever opened between the tree and a room outside it.
import { type Site, VOID } from './carver.js';

/** While a room is on a walk, its cell holds this plus the side by which it was left. */
const ON_WALK = 2;
const ON_FRONTIER = 2;

/** Joins a random room of the frontier to the tree, again and again. */
export function prim(site: Site): void {
  const { cells, doors, sides, random } = site;
  const frontier = new Int32Array(site.roomCount);
  let room = site.randomRoom();
  site.carve(room);
  for (let size = 0; ; ) {
    for (let index = site.sidesTo(room, 0) - 1; index >= 0; index--) {
      frontier[size] = room + 2 * doors[sides[index]];
      cells[frontier[size++]] = ON_FRONTIER;
    }
    if (size === 0) return;
    const chosen = random.below(size);
    room = frontier[chosen];
    frontier[chosen] = frontier[--size];
    const side = site.pickSide(site.sidesTo(room, 1));
    site.link(room + 2 * doors[side], side ^ 2);
  }
}

/** Grows from the newest room three times in four, and otherwise from any that may still have a way on. */
export function growingTree(site: Site): void {
  const { random } = site;
  const active = new Int32Array(site.roomCount);
  active[0] = site.randomRoom();
  site.carve(active[0]);
  for (let size = 1; size > 0; ) {
    const chosen = random.below(4) > 0 ? size - 1 : random.below(size);
    const count = site.sidesTo(active[chosen], 0);
    if (count > 0) active[size++] = site.link(active[chosen], site.pickSide(count));
    else active[chosen] = active[--size];
  }
}

/** Walks until it is stuck, and then hunts, in reading order, for a new room beside the tree. */
export function huntAndKill(site: Site): void {
  const { cells, doors } = site;
  const rooms = site.rooms();
  // The walk begins in the first room, so nearly all before the first uncarved one is done, and hunts stay short.
  site.carve(rooms[0]);
  let room = rooms[0];
  for (let firstUncarved = 0; ; ) {
    for (let count = site.sidesTo(room, 0); count > 0; count = site.sidesTo(room, 0))
      room = site.link(room, site.pickSide(count));
    while (firstUncarved < rooms.length && cells[rooms[firstUncarved]] === 1) firstUncarved++;
    if (firstUncarved === rooms.length) return;
    let prey = firstUncarved;
    while (cells[rooms[prey]] === 1 || site.sidesTo(rooms[prey], 1) === 0) prey++;
    const side = site.pickSide(site.sidesTo(rooms[prey], 1));
    room = site.link(rooms[prey] + 2 * doors[side], side ^ 2);
  }
}

/** A random side on which there is a room. */
function wander({ cells, doors, random }: Site, room: number): number {
  for (;;) {
    const side = random.below(4);
    if (cells[room + 2 * doors[side]] !== VOID) return side;
  }
}

/** A random walk that opens a door whenever it enters a room for the first time. Every maze is equally likely. */
export function aldousBroder(site: Site): void {
  const { cells, doors } = site;
  let room = site.randomRoom();
  site.carve(room);
  for (let left = site.roomCount - 1; left > 0; ) {
    const side = wander(site, room);
    if (cells[room + 2 * doors[side]] === 0) {
      site.link(room, side);
      left--;
    }
    room += 2 * doors[side];
  }
}

/** From each room a random walk to the tree, with its loops erased. Every maze is equally likely. */
export function wilson(site: Site): void {
  const { cells, doors } = site;
  site.carve(site.randomRoom());
  for (const first of site.rooms()) {
    // Each room remembers only the side by which it was last left, which is what erases the loops.
    for (let room = first; cells[room] !== 1; room += 2 * doors[cells[room] - ON_WALK])
      cells[room] = ON_WALK + wander(site, room);
    for (let room = first; cells[room] !== 1; ) {
      const door = doors[cells[room] - ON_WALK];
      site.carve(room);
      site.carve(room + door);
      site.advance();
      room += 2 * door;
    }
  }
}
