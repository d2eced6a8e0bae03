import { CARVE } from '../core/trace.js';
import { BITS_PER_ROLL, type Carver } from './carver.js';

/** While a room is on the stack, its cell holds this plus the side that leads back. */
const ON_STACK = 2;
const ROOMS_PER_SLICE = 1 << 16;

/** A depth-first walk. The stack lives in the rooms' own cells, so it needs no other memory. */
export function backtracker(carver: Carver): void {
  let room = carver.randomRoom();
  carver.carve(room);
  while (room >= 0) {
    room = walk(carver, room);
    carver.countDone(ROOMS_PER_SLICE);
  }
}

/** Carves a slice of rooms. Returns where the walk stands, or -1 once it is back at the first room with no way on. */
function walk(carver: Carver, from: number): number {
  const { cells, random, trace } = carver;
  let room = from;
  let bits = 0;
  // The carved rooms always form one tree, because a door is only ever opened into an uncarved room.
  for (let left = ROOMS_PER_SLICE; left > 0; ) {
    const free = carver.freeSides(room);
    if (free === 0) {
      const back = cells[room] - ON_STACK;
      if (back < 0) return -1;
      cells[room] = 1;
      room = carver.beside(room, back);
      continue;
    }
    // One random number serves three rooms.
    bits = left-- % 3 === 1 ? random.bits() : bits >> BITS_PER_ROLL;
    const side = carver.sideByRoll(free, bits & ((1 << BITS_PER_ROLL) - 1));
    const next = carver.beside(room, side);
    carver.openDoor(room, side);
    cells[next] = ON_STACK + carver.sideBack(room, side);
    trace?.record(CARVE, carver.cellOf(next), 0);
    room = next;
  }
  return room;
}
