import type { Space } from '../core/space.js';

const WALL = 0;

/**
 * Which open cells are connected, kept up to date through edits. Opening a cell merges labels, in a union-find.
 * Closing one floods from both sides of it in turn, so the work follows the smaller side, or the way round.
 * It takes no notice of what is one-way: cells in different regions are apart, but those in one may be too.
 */
export class LiveRegions {
  /** For each cell, `WALL`, or a label whose root names its region. */
  private readonly labels: Int32Array;
  private parents = [WALL];
  private readonly space: Space;
  /** For each table of the space, its offsets that connect cells. */
  private readonly connecting = new Map<Int32Array, readonly number[]>();
  /** Those of every cell, while the grid is regular. */
  private usualOffsets: readonly number[] | undefined;
  private removedLinks: number | undefined;
  private revision = Number.NEGATIVE_INFINITY;
  /** Cells flooded since the last catching up began. */
  private work = 0;

  constructor(space: Space) {
    this.space = space;
    this.labels = new Int32Array(space.open.length);
    this.catchUp();
  }

  get bytes(): number {
    return this.labels.byteLength;
  }

  /** How many regions there are. */
  get count(): number {
    const regions = new Set([WALL]);
    const { labels } = this;
    for (let cell = 1; cell < labels.length; cell++) {
      if (labels[cell] !== labels[cell - 1]) regions.add(this.regionOf(cell));
    }
    return regions.size - 1;
  }

  /** A number that only the cells of one region have; 0 for a wall. */
  regionOf(cell: number): number {
    const { parents } = this;
    let label = this.labels[cell];
    while (parents[label] !== label) {
      parents[label] = parents[parents[label]];
      label = parents[label];
    }
    return label;
  }

  areConnected(a: number, b: number): boolean {
    return this.labels[a] !== WALL && this.regionOf(a) === this.regionOf(b);
  }

  catchUp(): void {
    const { grid, open } = this.space;
    if (this.revision === grid.revision) return;
    // Whatever a lost link may have split is found by labelling afresh.
    const edits = this.removedLinks === grid.passages?.removals ? grid.editsSince(this.revision) : undefined;
    this.removedLinks = grid.passages?.removals;
    this.usualOffsets = grid.isRegular ? this.connectingAmong(this.space.offsets) : undefined;
    this.revision = grid.revision;
    this.work = 0;
    // Openings and new links come first, so that no region is split only to be joined again. A cell that has
    // just become a wall takes part too, since it may have got a link before that.
    for (const { cell } of edits ?? []) if (open[cell] === 1 || this.labels[cell] !== WALL) this.open(cell);
    const isCheap = (): boolean => this.work < open.length && this.parents.length < open.length;
    for (const { cell } of edits ?? []) if (open[cell] === 0 && isCheap()) this.close(cell);
    if (edits && isCheap()) return;
    this.labels.fill(WALL);
    this.parents = [WALL];
    for (let cell = 0; cell < open.length; cell++) if (open[cell] === 1) this.open(cell);
  }

  /** Whether two cells would be apart if some others were walls. It leaves everything as it was. */
  wouldSeparate(walls: readonly number[], a: number, b: number): boolean {
    if (!this.areConnected(a, b)) return true;
    const region = this.regionOf(a);
    const labelCount = this.parents.length;
    const inRegion = walls.filter((cell) => this.regionOf(cell) === region);
    const pieces = inRegion.flatMap((cell) => this.close(cell));
    const areApart = !this.areConnected(a, b);
    for (const piece of [inRegion, ...pieces]) this.relabel(piece, region);
    this.parents.length = labelCount;
    return areApart;
  }

  private offsetsAt(cell: number): readonly number[] {
    if (this.usualOffsets) return this.usualOffsets;
    const { space } = this;
    const offsets = this.connectingAmong(space.offsetsAt(cell));
    const { passages } = space.grid;
    if (!passages?.linksAt(cell).length) return offsets;
    return offsets.concat(passages.linkedTo(cell).map((other) => other - cell));
  }

  /** Unless corners may be cut freely, a diagonal move between squares connects nothing new. */
  private connectingAmong(table: Int32Array): readonly number[] {
    let offsets = this.connecting.get(table);
    if (offsets) return offsets;
    const { grid, diagonal } = this.space;
    offsets = [...table].filter((_, direction) => grid.hex || diagonal === 'always' || direction % 2 === 0);
    this.connecting.set(table, offsets);
    return offsets;
  }

  private open(cell: number): void {
    const { labels, parents } = this;
    let region = this.regionOf(cell);
    for (const offset of this.offsetsAt(cell)) {
      if (labels[cell + offset] === WALL || labels[cell + offset] === region) continue;
      const other = this.regionOf(cell + offset);
      if (region !== WALL) parents[region] = other;
      region = other;
    }
    labels[cell] = region === WALL ? this.newLabel() : region;
  }

  /** Returns the cells of each piece that was cut off. */
  private close(cell: number): number[][] {
    const region = this.regionOf(cell);
    const pieces: number[][] = [];
    if (region === WALL) return pieces;
    this.labels[cell] = WALL;
    let kept: number | undefined;
    for (const offset of this.offsetsAt(cell)) {
      const side = cell + offset;
      if (side === kept || this.regionOf(side) !== region) continue;
      const piece = kept === undefined ? undefined : this.smallerIfApart(kept, side, region);
      if (piece) pieces.push(this.relabel(piece, this.newLabel()));
      if (piece?.[0] !== side) kept = side;
    }
    return pieces;
  }

  /** Floods from two cells of a region in turn. If one flood ends before they meet, it returns that one's cells. */
  private smallerIfApart(a: number, b: number, region: number): number[] | undefined {
    const { labels } = this;
    const floods = [[a], [b]];
    // While it is flooded, a cell of either side has the label -1 - side.
    labels[a] = -1;
    labels[b] = -2;
    let smaller: number[] | undefined;
    let haveMet = false;
    // Each flood has expanded its cells before `head`, and has touched none of the other's.
    for (let head = 0; !haveMet && !smaller; head++) {
      for (let side = 0; side < 2 && !haveMet && !smaller; side++) {
        const flood = floods[side];
        if (head === flood.length) smaller = flood;
        else haveMet = this.spread(flood, flood[head], -1 - side);
      }
    }
    for (const flood of floods) this.work += this.relabel(flood, region).length;
    return smaller;
  }

  /** Adds a cell's neighbours to its flood, and says whether one of them belongs to the other flood. */
  private spread(flood: number[], cell: number, label: number): boolean {
    const { labels } = this;
    const offsets = this.offsetsAt(cell);
    for (let index = 0; index < offsets.length; index++) {
      const neighbour = (cell + offsets[index]) | 0;
      if (labels[neighbour] < 0 && labels[neighbour] !== label) return true;
      if (labels[neighbour] <= 0) continue;
      labels[neighbour] = label;
      flood.push(neighbour);
    }
    return false;
  }

  private relabel(cells: number[], label: number): number[] {
    for (const cell of cells) this.labels[cell] = label;
    return cells;
  }

  private newLabel(): number {
    return this.parents.push(this.parents.length) - 1;
  }
}
