import { type Direction, directionNames } from '../../core/directions.js';
import { MazeError, type TextPlace } from '../../core/errors.js';
import type { Grid } from '../../core/grid.js';
import { type Point, samePoint } from '../../core/point.js';
import { symbolErrors } from '../../messages/en/formats/symbols.js';
import { quote } from '../../messages/values.js';
import { FIRST_EXIT, PORTAL } from './legend.js';

interface PortalEnd {
  readonly cell: Point;
  /** It is only worked out if it is needed for a message. */
  place(): TextPlace | undefined;
}

/** Whether a meaning is a portal or an exit. */
export function isPassage(meaning: number): boolean {
  return meaning <= PORTAL;
}

/** The only exit that a meaning leaves a cell, if it is one. */
export function exitOf(meaning: number): Direction | undefined {
  return directionNames[FIRST_EXIT - meaning];
}

/** Gives a grid the portals and exits that symbols mark on it. */
export class PassageMarks {
  readonly #grid: Grid;
  readonly #portals = new Map<string, PortalEnd[]>();

  constructor(grid: Grid) {
    this.#grid = grid;
  }

  add(meaning: number, symbol: string, cell: Point, place: PortalEnd['place']): void {
    const exit = exitOf(meaning);
    if (exit) this.#addExit(cell, exit);
    else this.#addPortalEnd(symbol, { cell, place });
  }

  /** A room is wide enough to hold several arrows. */
  #addExit({ x, y }: Point, exit: Direction): void {
    this.#grid.setExits(x, y, [...(this.#grid.getExits(x, y) ?? []), exit]);
  }

  #addPortalEnd(symbol: string, end: PortalEnd): void {
    const ends = this.#portals.get(symbol) ?? [];
    if (ends.some(({ cell }) => samePoint(cell, end.cell))) return;
    if (ends.length === 2) {
      throw new MazeError('bad-syntax', symbolErrors.thirdPortalEnd({ value: quote(symbol) }), end.place());
    }
    this.#portals.set(symbol, [...ends, end]);
  }

  /** Joins the two ends of each portal, once all cells are read. */
  linkPortals(): void {
    for (const [symbol, [first, second]] of this.#portals) {
      if (!second)
        throw new MazeError('bad-syntax', symbolErrors.lonePortalEnd({ value: quote(symbol) }), first.place());
      this.#grid.addLink(first.cell, second.cell);
    }
  }
}
