import type { Carver } from './carver.js';

/** Gives each dead end, with chance `share`, a second door: to another dead end if one is beside it. */
export function braid(carver: Carver, share: number): void {
  const { random, sides } = carver;
  for (const room of carver.rooms()) {
    if (!isDeadEnd(carver, room) || random.fraction() >= share) continue;
    const towardsRooms = [...sides.subarray(0, carver.sidesTo(room, 1))];
    const closed = towardsRooms.filter((side) => !carver.hasDoor(room, side));
    const towardsDeadEnds = closed.filter((side) => isDeadEnd(carver, carver.beside(room, side)));
    const choices = towardsDeadEnds.length > 0 ? towardsDeadEnds : closed;
    if (choices.length > 0) carver.openDoor(room, choices[random.below(choices.length)]);
  }
}

function isDeadEnd(carver: Carver, room: number): boolean {
  let doors = 0;
  for (let side = 0; side < carver.sideCount; side++) doors += Number(carver.hasDoor(room, side));
  return doors === 1;
}
