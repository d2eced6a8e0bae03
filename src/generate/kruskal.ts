import { type Site, VOID } from './carver.js';

/** Sets of numbers that can be merged. */
export class Sets {
  private readonly parents: Int32Array;

  constructor(count: number) {
    this.parents = new Int32Array(count);
    this.reset();
  }

  reset(): void {
    for (let member = 0; member < this.parents.length; member++) this.parents[member] = member;
  }

  find(member: number): number {
    const { parents } = this;
    let at = member;
    while (parents[at] !== at) {
      parents[at] = parents[parents[at]];
      at = parents[at];
    }
    return at;
  }

  /** Says whether the two were in different sets. */
  merge(a: number, b: number): boolean {
    const [first, second] = [this.find(a), this.find(b)];
    this.parents[first] = second;
    return first !== second;
  }
}

/** Takes the doors in a random order, and opens each that joins two parts not yet joined. */
export function kruskal(site: Site): void {
  const { cells, doors, width, height, random } = site;
  const sets = new Sets(width * height);
  // A door is twice its room's number, plus 0 for east or 1 for south.
  const order = new Int32Array(2 * width * height).map((_, door) => door);
  if (site.roomCount === 1) site.carve(site.randomRoom());
  for (let left = order.length; left > 0; ) {
    const chosen = random.below(left);
    const [number, side] = [order[chosen] >> 1, order[chosen] & 1];
    order[chosen] = order[--left];
    const room = site.roomAt(number % width, Math.floor(number / width));
    if (cells[room] === VOID || cells[room + 2 * doors[side]] === VOID) continue;
    if (!sets.merge(number, number + (side === 0 ? 1 : width))) continue;
    site.carve(room);
    site.link(room, side);
  }
}
