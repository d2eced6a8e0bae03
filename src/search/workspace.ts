import type { Grid } from '../core/grid.js';
import type { Moves } from '../core/moves.js';
import { Buckets } from './buckets.js';
import { Frontier } from './frontier.js';
import { JumpScanner } from './jump-scanner.js';

/** The low bits of a mark are the search's own; the rest are its stamp. */
const STAMP_STEP = 32;
const LAST_STAMP = 2 ** 16 - STAMP_STEP;

/** The arrays of one search at a time. Each is made when it is first needed, and reused without clearing. */
export class Workspace {
  private readonly grid: Grid;
  private readonly moves: Moves;
  private stamp = 0;
  private ownMarks: Uint16Array | undefined;
  private ownParents: Int32Array | undefined;
  private ownFrontier: Frontier | undefined;
  private ownBuckets: Buckets | undefined;
  private ownScanner: JumpScanner | undefined;
  stacks: [Int32Array, Int32Array] | undefined;

  constructor(grid: Grid, moves: Moves) {
    this.grid = grid;
    this.moves = moves;
  }

  /** Begins a search and gives its stamp: every mark that earlier searches left is below it. */
  begin(): number {
    if (this.stamp === LAST_STAMP) {
      this.marks.fill(0);
      this.stamp = 0;
    }
    if (this.ownFrontier) this.ownFrontier.size = 0;
    this.stamp += STAMP_STEP;
    return this.stamp;
  }

  get marks(): Uint16Array {
    this.ownMarks ??= new Uint16Array(this.grid.open.length);
    return this.ownMarks;
  }

  get parents(): Int32Array {
    this.ownParents ??= new Int32Array(this.grid.open.length);
    return this.ownParents;
  }

  get frontier(): Frontier {
    this.ownFrontier ??= new Frontier(this.grid.open.length);
    return this.ownFrontier;
  }

  /** It shares its memory with `parents`. */
  get buckets(): Buckets {
    this.ownBuckets ??= new Buckets(this.parents);
    return this.ownBuckets;
  }

  get scanner(): JumpScanner {
    this.ownScanner ??= new JumpScanner(this.grid, this.moves);
    return this.ownScanner;
  }
}
