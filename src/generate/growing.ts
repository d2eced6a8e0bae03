// Generators that grow one tree. A door is only ever opened between the tree and a room outside it.
import { type Carver, NO_ROOM } from './carver.js';

/** While a room is on a walk, its cell holds this plus the side by which it was left. */
const ON_WALK = 2;
const ON_FRONTIER = 2;

/** Joins a random room of the frontier to the tree, again and again. */
export function prim(carver: Carver): void {
  const { cells, sides, random } = carver;
  const frontier = new Int32Array(carver.roomCount);
  let room = carver.randomRoom();
  carver.carve(room);
  // The first `size` rooms of `frontier` are just those outside the tree that have a neighbour in it.
  for (let size = 0; ; ) {
    for (let index = carver.sidesTo(room, 0) - 1; index >= 0; index--) {
      const neighbour = carver.beside(room, sides[index]);
      cells[neighbour] = ON_FRONTIER;
      frontier[size++] = neighbour;
    }
    if (size === 0) return;
    const chosen = random.below(size);
    room = frontier[chosen];
    frontier[chosen] = frontier[--size];
    carver.joinTo(room, carver.pickSide(carver.sidesTo(room, 1)));
  }
}

/** Grows from the newest room three times in four, and otherwise from any that may still have a way on. */
export function growingTree(carver: Carver): void {
  const { random } = carver;
  const active = new Int32Array(carver.roomCount);
  active[0] = carver.randomRoom();
  carver.carve(active[0]);
  // Every carved room that has an uncarved neighbour is among the first `size` of `active`.
  for (let size = 1; size > 0; ) {
    const chosen = random.below(4) > 0 ? size - 1 : random.below(size);
    const count = carver.sidesTo(active[chosen], 0);
    if (count > 0) active[size++] = carver.link(active[chosen], carver.pickSide(count));
    else active[chosen] = active[--size];
  }
}

/** Walks until it is stuck, and then hunts, in reading order, for a new room beside the tree. */
export function huntAndKill(carver: Carver): void {
  const { cells } = carver;
  const rooms = carver.rooms();
  // The walk begins in the first room, so nearly all before the first uncarved one is done, and hunts stay short.
  carver.carve(rooms[0]);
  let room = rooms[0];
  for (let firstUncarved = 0; ; ) {
    for (let count = carver.sidesTo(room, 0); count > 0; count = carver.sidesTo(room, 0)) {
      room = carver.link(room, carver.pickSide(count));
    }
    while (firstUncarved < rooms.length && cells[rooms[firstUncarved]] === 1) firstUncarved++;
    if (firstUncarved === rooms.length) return;
    let found = firstUncarved;
    while (cells[rooms[found]] === 1 || carver.sidesTo(rooms[found], 1) === 0) found++;
    room = rooms[found];
    carver.joinTo(room, carver.pickSide(carver.sidesTo(room, 1)));
  }
}

/** A random side on which there is a room. */
function randomSide(carver: Carver, room: number): number {
  for (;;) {
    const side = carver.random.below(carver.sideCount);
    if (carver.cells[carver.beside(room, side)] !== NO_ROOM) return side;
  }
}

/** A random walk that opens a door whenever it enters a room for the first time. Every maze is equally likely. */
export function aldousBroder(carver: Carver): void {
  const { cells } = carver;
  let room = carver.randomRoom();
  carver.carve(room);
  for (let left = carver.roomCount - 1; left > 0; ) {
    const side = randomSide(carver, room);
    if (cells[carver.beside(room, side)] === 0) {
      carver.link(room, side);
      left--;
    }
    room = carver.beside(room, side);
  }
}

/** From each room a random walk to the tree, with its loops erased. Every maze is equally likely. */
export function wilson(carver: Carver): void {
  const { cells } = carver;
  carver.carve(carver.randomRoom());
  for (const first of carver.rooms()) {
    // Each room remembers only the side by which it was last left, which is what erases the loops.
    for (let room = first; cells[room] !== 1; ) {
      const side = randomSide(carver, room);
      cells[room] = ON_WALK + side;
      room = carver.beside(room, side);
    }
    for (let room = first; cells[room] !== 1; ) {
      const side = cells[room] - ON_WALK;
      carver.carve(room);
      carver.openDoor(room, side);
      carver.countDone();
      room = carver.beside(room, side);
    }
  }
}
