import type { Space } from '../core/space.js';
import { BinaryHeap } from './binary-heap.js';
import { BucketQueue } from './bucket-queue.js';
import { JumpScanner } from './square/jump-scanner.js';

/** The low bits of a mark are the search's own; the rest are its stamp. */
const STAMP_STEP = 32;
const LAST_STAMP = 2 ** 16 - STAMP_STEP;

/** The arrays of one search at a time. Each is made when it is first needed, and reused without clearing. */
export class Workspace {
  private readonly space: Space;
  private stamp = 0;
  private ownMarks: Uint16Array | undefined;
  private ownParents: Int32Array | undefined;
  private ownHeap: BinaryHeap | undefined;
  private ownBuckets: BucketQueue | undefined;
  private ownScanner: JumpScanner | undefined;
  stacks: [Int32Array, Int32Array] | undefined;

  constructor(space: Space) {
    this.space = space;
  }

  /** Begins a search and gives its stamp: every mark that earlier searches left is below it. */
  begin(): number {
    if (this.stamp === LAST_STAMP) {
      this.marks.fill(0);
      this.stamp = 0;
    }
    if (this.ownHeap) this.ownHeap.size = 0;
    this.stamp += STAMP_STEP;
    return this.stamp;
  }

  get marks(): Uint16Array {
    this.ownMarks ??= new Uint16Array(this.space.open.length);
    return this.ownMarks;
  }

  get parents(): Int32Array {
    this.ownParents ??= new Int32Array(this.space.open.length);
    return this.ownParents;
  }

  get heap(): BinaryHeap {
    this.ownHeap ??= new BinaryHeap(this.space.open.length);
    return this.ownHeap;
  }

  /** It shares its memory with `parents`. */
  get buckets(): BucketQueue {
    this.ownBuckets ??= new BucketQueue(this.parents);
    return this.ownBuckets;
  }

  get scanner(): JumpScanner {
    this.ownScanner ??= new JumpScanner(this.space);
    return this.ownScanner;
  }
}
