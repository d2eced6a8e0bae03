import type { Site } from './carver.js';

/** Gives each dead end, with chance `share`, a second door: to another dead end if one is beside it. */
export function braid(site: Site, share: number): void {
  const { cells, doors, random, sides } = site;
  const isDeadEnd = (room: number): boolean =>
    cells[room + doors[0]] + cells[room + doors[1]] + cells[room + doors[2]] + cells[room + doors[3]] === 1;
  for (const room of site.rooms()) {
    if (!isDeadEnd(room) || random.fraction() >= share) continue;
    const closed = [...sides.subarray(0, site.sidesTo(room, 1))].filter((side) => cells[room + doors[side]] === 0);
    const best = closed.filter((side) => isDeadEnd(room + 2 * doors[side]));
    const choices = best.length > 0 ? best : closed;
    if (choices.length > 0) site.carve(room + doors[choices[random.below(choices.length)]]);
  }
}
