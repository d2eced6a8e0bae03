import { grown } from '../core/arrays.js';
import type { PriorityQueue } from './priority-queue.js';

/**
 * A priority queue for any keys.
 * Among equal keys the greater cost goes first, because that cell is nearer the goal.
 *
 * Costs live here and not in an array over the grid, which saves eight bytes a cell.
 */
export class BinaryHeap implements PriorityQueue {
  size = 0;
  private cells = new Int32Array(64);
  private keys = new Float64Array(64);
  private costs = new Float64Array(64);
  /** Where each cell stands in the heap; meaningful only while it is in it. */
  private readonly slots: Int32Array;

  constructor(cellCount: number) {
    this.slots = new Int32Array(cellCount);
  }

  get bytes(): number {
    return this.slots.byteLength + this.cells.byteLength + this.keys.byteLength + this.costs.byteLength;
  }

  get bestCell(): number {
    return this.cells[0];
  }

  get bestCost(): number {
    return this.costs[0];
  }

  get bestKey(): number {
    return this.keys[0];
  }

  costOf(cell: number): number {
    return this.costs[this.slots[cell]];
  }

  add(cell: number, key: number, cost: number): void {
    if (this.size === this.cells.length) {
      this.cells = grown(this.cells);
      this.keys = grown(this.keys);
      this.costs = grown(this.costs);
    }
    this.siftUp(this.size++, cell, key, cost);
  }

  decreaseKey(cell: number, key: number, cost: number): void {
    this.siftUp(this.slots[cell], cell, key, cost);
  }

  removeBest(): void {
    const { cells, keys, costs } = this;
    const size = --this.size;
    // The hole at the root sinks to a leaf along the better children; the last entry then rises from there.
    let hole = 0;
    for (let child = 1; child < size; child = 2 * hole + 1) {
      const right = child + 1;
      if (right < size && goesBefore(keys[right], costs[right], keys[child], costs[child])) child = right;
      this.put(hole, cells[child], keys[child], costs[child]);
      hole = child;
    }
    if (size > 0) this.siftUp(hole, cells[size], keys[size], costs[size]);
  }

  private siftUp(from: number, cell: number, key: number, cost: number): void {
    const { cells, keys, costs } = this;
    let hole = from;
    while (hole > 0) {
      const parent = (hole - 1) >> 1;
      if (!goesBefore(key, cost, keys[parent], costs[parent])) break;
      this.put(hole, cells[parent], keys[parent], costs[parent]);
      hole = parent;
    }
    this.put(hole, cell, key, cost);
  }

  private put(slot: number, cell: number, key: number, cost: number): void {
    this.cells[slot] = cell;
    this.keys[slot] = key;
    this.costs[slot] = cost;
    this.slots[cell] = slot;
  }
}

function goesBefore(key: number, cost: number, otherKey: number, otherCost: number): boolean {
  return key < otherKey || (key === otherKey && cost > otherCost);
}
