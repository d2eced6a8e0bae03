import type { Carver } from './carver.js';

/** Gives each dead end, with chance `share`, a second door: to another dead end if one is beside it. */
export function braid(carver: Carver, share: number): void {
  const { cells, doors, random, sides } = carver;
  const isDeadEnd = (room: number): boolean =>
    cells[room + doors[0]] + cells[room + doors[1]] + cells[room + doors[2]] + cells[room + doors[3]] === 1;
  for (const room of carver.rooms()) {
    if (!isDeadEnd(room) || random.fraction() >= share) continue;
    const towardsRooms = [...sides.subarray(0, carver.sidesTo(room, 1))];
    const closed = towardsRooms.filter((side) => cells[room + doors[side]] === 0);
    const towardsDeadEnds = closed.filter((side) => isDeadEnd(room + 2 * doors[side]));
    const choices = towardsDeadEnds.length > 0 ? towardsDeadEnds : closed;
    if (choices.length === 0) continue;
    const side = choices[random.below(choices.length)];
    carver.carve(room + doors[side]);
  }
}
