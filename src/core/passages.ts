import type { Point } from './point.js';

export interface LinkOptions {
  /** The whole price of the step: 0 or more, and 1 unless given. */
  readonly cost?: number;
  readonly oneWay?: boolean;
}

/** A step between two cells that need not be neighbours: a portal, a stair or a jump. */
export interface Link extends Required<LinkOptions> {
  readonly from: Point;
  readonly to: Point;
}

/** A link, with the indexes of its ends. */
export interface CellLink {
  readonly entry: number;
  readonly exit: number;
  readonly link: Link;
}

/** The low bits of a cell's flags are the directions in which it may not be left. */
export const CLOSED_SIDES = 255;
export const HAS_LINKS = 256;

const NO_LINKS: readonly CellLink[] = [];

/** The exceptions to a grid's usual moves: links, and cells with only some exits. */
export class Passages {
  readonly flags: Uint16Array;
  readonly allLinks = new Set<CellLink>();
  /** How many cells have closed sides, and how many links are one-way. */
  oneWays = 0;
  /** How many links have ever been removed, and not just replaced. */
  removals = 0;
  /** Each link is listed under both its ends. */
  private readonly linksByCell = new Map<number, readonly CellLink[]>();

  constructor(cellCount: number) {
    this.flags = new Uint16Array(cellCount);
  }

  get isEmpty(): boolean {
    return this.oneWays + this.allLinks.size === 0;
  }

  linksAt(cell: number): readonly CellLink[] {
    return (this.flags[cell] & HAS_LINKS && this.linksByCell.get(cell)) || NO_LINKS;
  }

  /** The far ends of a cell's links, whichever way they lead. */
  linkedTo(cell: number): number[] {
    return this.linksAt(cell).map(({ entry, exit }) => (entry === cell ? exit : entry));
  }

  /** The link that leads from one cell to another. */
  linkBetween(from: number, to: number): CellLink | undefined {
    return this.linksAt(from).find(({ entry, exit, link }) =>
      entry === from ? exit === to : entry === to && !link.oneWay,
    );
  }

  closeSides(cell: number, sides: number): void {
    const before = this.flags[cell] & CLOSED_SIDES;
    this.oneWays += Number(sides !== 0) - Number(before !== 0);
    this.flags[cell] += sides - before;
  }

  addLink(added: CellLink): void {
    this.allLinks.add(added);
    this.oneWays += Number(added.link.oneWay);
    for (const end of [added.entry, added.exit]) {
      this.linksByCell.set(end, [...this.linksAt(end), added]);
      this.flags[end] |= HAS_LINKS;
    }
  }

  /** Removes the link that leads from one cell to another, if there is one. */
  removeLink(from: number, to: number): void {
    const removed = this.linkBetween(from, to);
    if (!removed) return;
    this.allLinks.delete(removed);
    this.oneWays -= Number(removed.link.oneWay);
    for (const end of [from, to]) {
      const others = this.linksAt(end).filter((each) => each !== removed);
      if (others.length > 0) this.linksByCell.set(end, others);
      else {
        this.linksByCell.delete(end);
        this.flags[end] &= ~HAS_LINKS;
      }
    }
  }
}
