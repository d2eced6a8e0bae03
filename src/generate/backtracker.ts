import { CARVE } from '../core/trace.js';
import type { Carver } from './carver.js';

/** While a room is on the stack, its cell holds this plus the side by which it was entered. */
const ON_STACK = 2;
/** A side is chosen by a roll from 0 to 11, because twelve can be shared evenly among one to four sides. */
const ROLLS = 12;
const BITS_PER_ROLL = 10;
const ROOMS_PER_SLICE = 1 << 16;

/** At `ROLLS * free + roll`, one of the sides whose bits are set in `free`. */
const SIDE_BY_ROLL = /* @__PURE__ */ Uint8Array.from({ length: 16 * ROLLS }, (_, index) => {
  const sides = [0, 1, 2, 3].filter((side) => (Math.floor(index / ROLLS) >> side) & 1);
  return sides[index % sides.length] ?? 0;
});

/** A depth-first walk. The stack lives in the grid's own cells, so it needs no other memory. */
export function backtracker(carver: Carver): void {
  let room = carver.randomRoom();
  carver.carve(room);
  while (room >= 0) {
    room = walk(carver, room);
    carver.countDone(ROOMS_PER_SLICE);
  }
}

/** Carves a slice of rooms. Returns where the walk stands, or -1 once it is back at the first room with no way on. */
function walk({ cells, doors, grid, random, trace }: Carver, from: number): number {
  const down = 2 * grid.stride;
  let room = from;
  let bits = 0;
  // The carved rooms always form one tree, because a door is only ever opened into an uncarved room.
  for (let left = ROOMS_PER_SLICE; left > 0; ) {
    // Less one, an uncarved room is the only state with its sign bit set. That spares four unpredictable branches.
    const free =
      ((cells[(room + 2) | 0] - 1) >>> 31) |
      (((cells[(room + down) | 0] - 1) >>> 31) << 1) |
      (((cells[(room - 2) | 0] - 1) >>> 31) << 2) |
      (((cells[(room - down) | 0] - 1) >>> 31) << 3);
    if (free === 0) {
      const entry = cells[room] - ON_STACK;
      if (entry < 0) return -1;
      cells[room] = 1;
      room = (room - 2 * doors[entry]) | 0;
      continue;
    }
    // One random number serves three rooms.
    bits = left-- % 3 === 1 ? random.bits() : bits >> BITS_PER_ROLL;
    const roll = ((bits & ((1 << BITS_PER_ROLL) - 1)) * ROLLS) >> BITS_PER_ROLL;
    const side = SIDE_BY_ROLL[ROLLS * free + roll];
    const door = (room + doors[side]) | 0;
    room = (door + doors[side]) | 0;
    cells[door] = 1;
    cells[room] = ON_STACK + side;
    if (trace === undefined) continue;
    trace.record(CARVE, door, 0);
    trace.record(CARVE, room, 0);
  }
  return room;
}
