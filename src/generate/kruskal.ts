import { type Carver, NO_ROOM } from './carver.js';
import { DisjointSets } from './disjoint-sets.js';

/** Takes the doors in a random order, and opens each that joins two parts not yet joined. */
export function kruskal(carver: Carver): void {
  const { cells, leadingSides, width, height, random } = carver;
  const sets = new DisjointSets(width * height);
  // A door is its room's number times `leadingSides`, plus its side.
  const order = new Int32Array(leadingSides * width * height).map((_, door) => door);
  if (carver.roomCount === 1) carver.carve(carver.randomRoom());
  // The first `left` doors of `order` are those not yet tried, and two rooms share a set just if a route joins them.
  for (let left = order.length; left > 0; ) {
    const chosen = random.below(left);
    const number = (order[chosen] / leadingSides) | 0;
    const side = order[chosen] - number * leadingSides;
    order[chosen] = order[--left];
    const room = carver.roomAt(number % width, Math.floor(number / width));
    if (cells[room] === NO_ROOM || cells[carver.beside(room, side)] === NO_ROOM) continue;
    if (!sets.merge(number, carver.numberBeside(number, side))) continue;
    carver.carve(room);
    carver.link(room, side);
  }
}
