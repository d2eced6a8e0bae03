import type { Space } from '../core/space.js';
import type { PriorityQueue } from './priority-queue.js';
import type { JumpScanner } from './square/jump-scanner.js';

/** The low bits of a mark are the search's own; the rest are its stamp. */
const STAMP_STEP = 32;
const LAST_STAMP = 2 ** 16 - STAMP_STEP;

/** The memory of one search at a time. The first search that needs a part makes it, and later ones reuse it uncleared. */
export class Workspace {
  /** The size of the arrays that have an entry for each cell. */
  bytes = 0;
  marks!: Uint16Array;
  costs?: Float64Array;
  parents?: Int32Array;
  scanned?: Uint16Array;
  readonly stacks: Int32Array[] = [0, 1, 2].map(() => new Int32Array(16));
  queue?: PriorityQueue;
  scanner?: JumpScanner;
  private readonly space: Space;
  private stamp = 0;

  constructor(space: Space) {
    this.space = space;
  }

  /** Begins a search and gives its stamp: every mark that earlier searches left is below it. */
  begin(): number {
    this.marks ??= this.allocate(Uint16Array);
    if (this.stamp === LAST_STAMP) {
      this.marks.fill(0);
      this.stamp = 0;
    }
    this.stamp += STAMP_STEP;
    return this.stamp;
  }

  /** An array with an entry for each cell. */
  allocate<Cells extends ArrayBufferView>(Kind: new (length: number) => Cells): Cells {
    const cells = new Kind(this.space.open.length);
    this.bytes += cells.byteLength;
    return cells;
  }
}
