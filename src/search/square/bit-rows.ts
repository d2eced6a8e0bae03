import { DX, DY, EAST, NORTH, WEST } from '../../core/directions.js';
import type { Grid } from '../../core/grid.js';

/** Whether a straight scan in a direction ends at an open cell. */
export type StopTest = (cell: number, direction: number) => boolean;

/**
 * The rows or the columns of a grid as bits, in the order of one direction, so that a scan passes 32 cells at once.
 * A set bit lets the scan pass. A word is worked out when a scan first needs it, and is 0 until then.
 */
class BitMatrix {
  readonly words: Int32Array;
  private readonly grid: Grid;
  private readonly direction: number;
  private readonly stopsAt: StopTest;
  private readonly length: number;
  private readonly wordsPerLine: number;
  /** Within its line, the bit of stored column x and row y is number `origin + x * perX + y * perY`. */
  private readonly origin: number;
  private readonly perX: number;
  private readonly perY: number;

  constructor(grid: Grid, direction: number, stopsAt: StopTest) {
    const isRow = direction === EAST || direction === WEST;
    this.grid = grid;
    this.direction = direction;
    this.stopsAt = stopsAt;
    this.length = (isRow ? grid.width : grid.height) + 2;
    this.wordsPerLine = (this.length + 31) >> 5;
    this.words = new Int32Array(this.wordsPerLine * ((isRow ? grid.height : grid.width) + 2));
    this.origin = direction === WEST || direction === NORTH ? this.length - 1 : 0;
    this.perX = isRow ? DX[direction] : 0;
    this.perY = isRow ? 0 : DY[direction];
  }

  /** The steps from a cell to the first wall or stop beyond it. */
  scan(x: number, y: number): number {
    const line = this.perX === 0 ? x : y;
    const from = (this.origin + x * this.perX + y * this.perY) | 0;
    let index = (line * this.wordsPerLine + ((from + 1) >> 5)) | 0;
    let stops = ~(this.words[index] || this.fill(index, line)) << (from + 1);
    if (stops !== 0) return 1 + Math.clz32(stops);
    // Every line ends in the wall of the border, so this ends too.
    for (let steps = 33 - ((from + 1) & 31); ; steps += 32) {
      stops = ~(this.words[++index] || this.fill(index, line));
      if (stops !== 0) return steps + Math.clz32(stops);
    }
  }

  forget(x: number, y: number): void {
    const line = this.perX === 0 ? x : y;
    this.words[line * this.wordsPerLine + ((this.origin + x * this.perX + y * this.perY) >> 5)] = 0;
  }

  private fill(index: number, line: number): number {
    const { open, stride } = this.grid;
    const first = (index - line * this.wordsPerLine) * 32;
    const offset = this.perX + this.perY * stride;
    let cell = (this.perX === 0 ? line + this.origin * stride : line * stride + this.origin) + first * offset;
    let word = 0;
    for (let bit = 0, count = Math.min(32, this.length - first); bit < count; bit++, cell += offset) {
      if (open[cell] === 1 && !this.stopsAt(cell, this.direction)) word |= 1 << (31 - bit);
    }
    this.words[index] = word;
    return word;
  }
}

/** Scans in the four straight directions. Points are stored columns and rows, which count the border. */
export class BitRows {
  private readonly matrices: readonly BitMatrix[];
  private readonly stride: number;

  constructor(grid: Grid, stopsAt: StopTest) {
    this.matrices = [0, 2, 4, 6].map((direction) => new BitMatrix(grid, direction, stopsAt));
    this.stride = grid.stride;
  }

  get bytes(): number {
    return this.matrices.reduce((sum, { words }) => sum + words.byteLength, 0);
  }

  /** The steps from a cell to the first wall or stop beyond it. */
  scan(x: number, y: number, direction: number): number {
    return this.matrices[direction >> 1].scan(x, y);
  }

  /** Has the test asked again about one cell or, by default, about all. */
  forget(cell?: number): void {
    for (const matrix of this.matrices) {
      if (cell === undefined) matrix.words.fill(0);
      else matrix.forget(cell % this.stride, (cell / this.stride) | 0);
    }
  }
}
