import type { Random } from '../core/random.js';
import { DisjointSets } from './disjoint-sets.js';
import type { ShapeCarver } from './shape-carver.js';

/** The two pairs of opposite sides of a square. */
const AXES = [
  [0, 2],
  [1, 3],
] as const;

type Axis = (typeof AXES)[number];

/**
 * Weaves a perfect maze of square rooms. It digs a tunnel under straight passages, and then closes a door on each loop
 * that this made. So the maze stays perfect, and keeps the look of its generator.
 */
export function addCrossings(carver: ShapeCarver): void {
  const rooms = shuffled(carver.rooms(), carver.random);
  const sets = new DisjointSets(carver.cells.length);
  const isBridge = new Uint8Array(carver.cells.length);
  const isBesideBridge = new Uint8Array(carver.cells.length);
  // Two rooms share a set just if bridges and tunnels join them, and those never make a loop by themselves.
  for (const room of rooms) {
    const over = AXES.find((axis) => isStraight(carver, room, axis));
    if (!over || isBesideBridge[room]) continue;
    const under = over === AXES[0] ? AXES[1] : AXES[0];
    const around = [...over, ...under].map((side) => carver.beside(room, side));
    const hasSpace = around.every((next) => carver.cells[next] === 1);
    if (!hasSpace || new Set(around.map((next) => sets.find(next))).size < around.length) continue;
    sets.merge(room, around[0]);
    sets.merge(room, around[1]);
    sets.merge(around[2], around[3]);
    isBridge[room] = 1;
    for (const next of around) isBesideBridge[next] = 1;
    carver.tunnelUnder(room, under);
  }
  for (const room of rooms) closeLoopsAt(carver, room, sets, isBridge);
}

function isStraight(carver: ShapeCarver, room: number, axis: Axis): boolean {
  return [0, 1, 2, 3].every((side) => carver.hasDoor(room, side) === (side === axis[0] || side === axis[1]));
}

/** Keeps each plain door of a room that joins two sets, as Kruskal's method would, and closes the others. */
function closeLoopsAt(carver: ShapeCarver, room: number, sets: DisjointSets, isBridge: Uint8Array): void {
  for (const side of [0, 1, 2, 3]) {
    const next = carver.beside(room, side);
    if (next < room || !carver.hasDoor(room, side)) continue;
    const isTunnel = next !== room + 1 && next !== room + carver.width;
    if (isTunnel || isBridge[room] || isBridge[next]) continue;
    if (!sets.merge(room, next)) carver.closeDoor(room, side);
  }
}

function shuffled(items: Int32Array, random: Random): Int32Array {
  for (let left = items.length; left > 1; left--) {
    const chosen = random.below(left);
    [items[chosen], items[left - 1]] = [items[left - 1], items[chosen]];
  }
  return items;
}
