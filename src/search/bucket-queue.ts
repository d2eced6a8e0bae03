import { grown } from '../core/arrays.js';
import type { PriorityQueue } from './priority-queue.js';

/** Keys in the queue must lie within this many quanta of each other. */
export const BUCKET_COUNT = 512;
const NONE = -1;

/**
 * A priority queue for keys that are multiples of one quantum and never fall below the last one taken: a ring with a
 * stack for each key. Nothing is ever compared, which makes it several times as fast as a heap.
 */
export class BucketQueue implements PriorityQueue {
  size = 0;
  private readonly tops = new Int32Array(BUCKET_COUNT);
  /** Entries, linked into stacks or the list of free ones. An entry that was improved upon has no cell. */
  private cells = new Int32Array(64);
  private costs = new Float64Array(64);
  private below = new Int32Array(64);
  private used = 0;
  private free = NONE;
  private readonly entries: Int32Array;
  private perQuantum = 1;
  private current = 0;

  /** `entries` has a place for each cell of the grid. */
  constructor(entries: Int32Array) {
    this.entries = entries;
  }

  /** Empties the queue, for keys from `firstKey` up. */
  reset(quantum: number, firstKey: number): this {
    this.tops.fill(NONE);
    this.size = 0;
    this.used = 0;
    this.free = NONE;
    this.perQuantum = 1 / quantum;
    this.current = (firstKey / quantum) & (BUCKET_COUNT - 1);
    return this;
  }

  get bytes(): number {
    return this.entries.byteLength + this.cells.byteLength + this.costs.byteLength + this.below.byteLength;
  }

  get bestCell(): number {
    for (;;) {
      const top = this.tops[this.current];
      if (top === NONE) this.current = (this.current + 1) & (BUCKET_COUNT - 1);
      else if (this.cells[top] === NONE) this.dropTop();
      else return this.cells[top];
    }
  }

  costOf(cell: number): number {
    return this.costs[this.entries[cell]];
  }

  add(cell: number, key: number, cost: number): void {
    let entry = this.free;
    if (entry !== NONE) this.free = this.below[entry];
    else {
      entry = this.used++;
      if (entry === this.cells.length) this.grow();
    }
    const bucket = (key * this.perQuantum) & (BUCKET_COUNT - 1);
    this.cells[entry] = cell;
    this.costs[entry] = cost;
    this.below[entry] = this.tops[bucket];
    this.tops[bucket] = entry;
    this.entries[cell] = entry;
    this.size++;
  }

  decreaseKey(cell: number, key: number, cost: number): void {
    this.cells[this.entries[cell]] = NONE;
    this.size--;
    this.add(cell, key, cost);
  }

  removeBest(): void {
    this.dropTop();
    this.size--;
  }

  private dropTop(): void {
    const top = this.tops[this.current];
    this.tops[this.current] = this.below[top];
    this.below[top] = this.free;
    this.free = top;
  }

  private grow(): void {
    this.cells = grown(this.cells);
    this.costs = grown(this.costs);
    this.below = grown(this.below);
  }
}
