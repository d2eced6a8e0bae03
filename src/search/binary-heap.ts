import { grown } from '../core/arrays.js';

/** Whole numbers, least key first. */
export class BinaryHeap {
  size = 0;
  private items = new Int32Array(32);
  private keys = new Float64Array(32);

  get leastKey(): number {
    return this.keys[0];
  }

  push(item: number, key: number): void {
    if (this.size === this.items.length) {
      this.items = grown(this.items);
      this.keys = grown(this.keys);
    }
    this.siftUp(this.size++, item, key);
  }

  pop(): number {
    const { items, keys } = this;
    const least = items[0];
    const size = --this.size;
    // The hole at the root sinks to a leaf along the lesser children; the last entry then rises from there.
    let hole = 0;
    for (let child = 1; child < size; child = 2 * hole + 1) {
      child += Number(keys[child + 1] < keys[child]);
      items[hole] = items[child];
      keys[hole] = keys[child];
      hole = child;
    }
    if (hole < size) this.siftUp(hole, items[size], keys[size]);
    return least;
  }

  private siftUp(from: number, item: number, key: number): void {
    const { items, keys } = this;
    let hole = from;
    while (hole > 0) {
      const parent = (hole - 1) >> 1;
      if (keys[parent] <= key) break;
      items[hole] = items[parent];
      keys[hole] = keys[parent];
      hole = parent;
    }
    items[hole] = item;
    keys[hole] = key;
  }
}
