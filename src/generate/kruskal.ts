import { type Carver, NO_ROOM, Side } from './carver.js';
import { DisjointSets } from './disjoint-sets.js';

/** Takes the doors in a random order, and opens each that joins two parts not yet joined. */
export function kruskal(carver: Carver): void {
  const { cells, doors, width, height, random } = carver;
  const sets = new DisjointSets(width * height);
  // A door is twice its room's number, plus 0 for east or 1 for south.
  const order = new Int32Array(2 * width * height).map((_, door) => door);
  if (carver.roomCount === 1) carver.carve(carver.randomRoom());
  // The first `left` doors of `order` are those not yet tried, and two rooms share a set just if a route joins them.
  for (let left = order.length; left > 0; ) {
    const chosen = random.below(left);
    const number = order[chosen] >> 1;
    const side = order[chosen] & 1;
    order[chosen] = order[--left];
    const room = carver.roomAt(number % width, Math.floor(number / width));
    if (cells[room] === NO_ROOM || cells[room + 2 * doors[side]] === NO_ROOM) continue;
    const neighbour = side === Side.east ? number + 1 : number + width;
    if (!sets.merge(number, neighbour)) continue;
    carver.carve(room);
    carver.link(room, side);
  }
}
