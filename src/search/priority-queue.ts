import { grown } from '../core/arrays.js';
import { BinaryHeap } from './binary-heap.js';

const BUCKET_COUNT = 512;
const NONE = -1;

/**
 * Cells, least key first. A cell whose key falls is simply pushed again.
 *
 * In a search, most keys lie just above the last one that was taken, so most entries need never be compared:
 * - those with that very key go on a stack, which also breaks ties towards the goal;
 * - those a little higher wait in a ring of buckets, each for one range of keys;
 * - only the others, and the bucket whose turn has come, go into a binary heap.
 */
export class PriorityQueue {
  /** The key of the cell that was popped last, and of all on the stack. */
  key = Number.NEGATIVE_INFINITY;
  private readonly heap = new BinaryHeap();
  /** Each bucket is a linked list of entries, and so are the entries that are free. */
  private readonly buckets = new Int32Array(BUCKET_COUNT).fill(NONE);
  private free = NONE;
  private cells = new Int32Array(32);
  private keys = new Float64Array(32);
  private links = new Int32Array(32);
  private entryCount = 0;
  /** How many entries are in buckets. */
  private listed = 0;
  private bucketsPerUnit = 0.5;
  /** The present bucket: its number, counted from key 0, and its place in the ring. */
  private bucket = Number.NEGATIVE_INFINITY;
  private slot = 0;

  get isEmpty(): boolean {
    return this.listed === 0 && this.heap.size === 0;
  }

  /** Empties the queue. Keys that are multiples of `bucketWidth`, a power of two, are the fastest. */
  clear(bucketWidth: number): void {
    if (this.listed > 0) this.buckets.fill(NONE);
    this.heap.size = this.entryCount = this.listed = 0;
    this.free = NONE;
    this.key = this.bucket = Number.NEGATIVE_INFINITY;
    this.bucketsPerUnit = 1 / bucketWidth;
  }

  push(cell: number, key: number): void {
    const isTie = key === this.key;
    const ahead = key * this.bucketsPerUnit - this.bucket;
    if (!isTie && !(ahead >= 1 && ahead < BUCKET_COUNT)) {
      this.pushOnHeap(cell, key);
      return;
    }
    // The stack is the list of the present bucket, so a tie is 0 ahead.
    const slot = (this.slot + (isTie ? 0 : ahead | 0)) & (BUCKET_COUNT - 1);
    let entry = this.free;
    if (entry !== NONE) this.free = this.links[entry];
    else entry = this.newEntry();
    this.cells[entry] = cell;
    this.keys[entry] = key;
    this.links[entry] = this.buckets[slot];
    this.buckets[slot] = entry;
    this.listed++;
  }

  private pushOnHeap(cell: number, key: number): void {
    // The stack is served first, so it must not hold a higher key than the heap.
    if (key < this.key) {
      while (this.buckets[this.slot] !== NONE) this.heap.push(this.popStack(), this.key);
      this.key = key;
    }
    this.heap.push(cell, key);
  }

  /** The queue must not be empty. */
  pop(): number {
    return this.buckets[this.slot] === NONE ? this.popBeyondStack() : this.popStack();
  }

  private popStack(): number {
    const entry = this.buckets[this.slot];
    this.buckets[this.slot] = this.links[entry];
    this.release(entry);
    return this.cells[entry];
  }

  private popBeyondStack(): number {
    const { heap } = this;
    // Every key in the ring is beyond the present bucket, and no key anywhere is below that of the stack.
    while (this.buckets[this.slot] === NONE) {
      const bucket = heap.size > 0 ? Math.floor(heap.leastKey * this.bucketsPerUnit) : Number.POSITIVE_INFINITY;
      if (this.listed === 0) this.bucket = bucket;
      if (bucket <= this.bucket) {
        this.key = heap.leastKey;
        return heap.pop();
      }
      this.openNextBucket(bucket - this.bucket);
    }
    return this.popStack();
  }

  /** Moves on to the next bucket that holds anything, or by `most` buckets. Its least possible key is the stack's. */
  private openNextBucket(most: number): void {
    const { buckets, keys, links } = this;
    let ahead = 1;
    while (ahead < most && buckets[(this.slot + ahead) & (BUCKET_COUNT - 1)] === NONE) ahead++;
    const slot = (this.slot + ahead) & (BUCKET_COUNT - 1);
    this.slot = slot;
    this.bucket += ahead;
    this.key = this.bucket / this.bucketsPerUnit;
    for (let entry = buckets[slot], kept = NONE; entry !== NONE; ) {
      const next = links[entry];
      if (keys[entry] === this.key) kept = entry;
      else {
        if (kept === NONE) buckets[slot] = next;
        else links[kept] = next;
        this.heap.push(this.cells[entry], keys[entry]);
        this.release(entry);
      }
      entry = next;
    }
  }

  private release(entry: number): void {
    this.links[entry] = this.free;
    this.free = entry;
    this.listed--;
  }

  private newEntry(): number {
    if (this.entryCount === this.cells.length) {
      this.cells = grown(this.cells);
      this.keys = grown(this.keys);
      this.links = grown(this.links);
    }
    return this.entryCount++;
  }
}
