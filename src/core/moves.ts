import { isDiagonal, opposite } from './directions.js';
import { HAS_LINKS } from './passages.js';
import { LINK } from './path.js';
import { ALL_DIRECTIONS, type Space } from './space.js';

export interface MovesOptions {
  /** The order in which directions are listed. Links come last. */
  readonly order?: readonly number[];
  readonly diagonalLength?: number;
}

/**
 * Lists the moves of one cell at a time, in any space: this is where hexagons, seams, exits, links and surcharges get
 * their meaning. Each listing overwrites the last.
 */
export class Moves {
  /** For each move of the list: the cell at its other end, and the direction in which that lies, or `LINK`. */
  readonly cells: number[] = [];
  readonly headings: number[] = [];
  private readonly linkPrices: number[] = ALL_DIRECTIONS.map(() => 0);
  private readonly space: Space;
  private readonly directions: readonly number[];
  private readonly diagonalLength: number;
  /** The cell that the listed moves enter; 0 if they leave the cell that was asked about. */
  private entered = 0;

  constructor(space: Space, { order = ALL_DIRECTIONS, diagonalLength = Math.SQRT2 }: MovesOptions = {}) {
    this.space = space;
    this.directions = space.movesAmong(order);
    this.diagonalLength = space.hasDiagonals ? diagonalLength : 1;
  }

  /** Lists the moves that leave an open cell, or else those that enter it, and returns how many there are. */
  list(cell: number, isEntering: boolean = false): number {
    const { space, directions, cells, headings } = this;
    const { open, hasDiagonals, sidesNeeded } = space;
    const { passages } = space.grid;
    const exits = passages?.oneWays && !space.options.isTwoWay ? passages.flags : undefined;
    const offsets = space.offsetsAt(cell);
    let count = 0;
    for (let index = 0; index < directions.length; index++) {
      const direction = directions[index];
      const other = (cell + offsets[direction]) | 0;
      if (open[other] === 0 || other === cell) continue;
      if (hasDiagonals && isDiagonal(direction)) {
        if (open[cell + offsets[direction - 1]] + open[cell + offsets[(direction + 1) & 7]] < sidesNeeded) continue;
      }
      if (exits && (isEntering ? exits[other] >> opposite(direction) : exits[cell] >> direction) & 1) continue;
      cells[count] = other;
      headings[count++] = direction;
    }
    this.entered = isEntering ? cell : 0;
    return passages && passages.flags[cell] & HAS_LINKS ? this.listLinks(cell, isEntering, count) : count;
  }

  private listLinks(cell: number, isEntering: boolean, listed: number): number {
    const { grid, open, linkLength, options } = this.space;
    let count = listed;
    for (const { entry, exit, link } of grid.passages?.linksAt(cell) ?? []) {
      const other = entry === cell ? exit : entry;
      const isWrongWay = link.oneWay && !options.isTwoWay && cell !== (isEntering ? exit : entry);
      if (isWrongWay || open[other] === 0) continue;
      this.cells[count] = other;
      this.headings[count] = LINK;
      this.linkPrices[count++] = link.cost * linkLength;
    }
    return count;
  }

  /** The price of a listed move. It is infinite if the query forbids the cell that is entered. */
  priceOf(index: number): number {
    const { grid, options } = this.space;
    const heading = this.headings[index];
    const entered = this.entered || this.cells[index];
    const length = isDiagonal(heading) ? this.diagonalLength : 1;
    const price = heading === LINK ? this.linkPrices[index] : length * (grid.costs?.[entered] ?? 1);
    return options.surcharge ? price + options.surcharge(entered) : price;
  }

  isAllowed(index: number): boolean {
    return !this.space.options.surcharge || this.priceOf(index) < Number.POSITIVE_INFINITY;
  }

  /** The price of the move from one cell to another with this heading; infinite if there is no such move. */
  priceBetween(from: number, to: number, heading: number): number {
    for (let index = this.list(from) - 1; index >= 0; index--) {
      if (this.cells[index] === to && this.headings[index] === heading) return this.priceOf(index);
    }
    return Number.POSITIVE_INFINITY;
  }
}
