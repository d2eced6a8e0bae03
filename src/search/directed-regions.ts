import { Moves } from '../core/moves.js';
import type { Space } from '../core/space.js';

/** What a depth-first flood asks and tells. */
interface Visitor {
  /** Takes a cell into the flood, or says that it is not wanted. It must take none twice. */
  claim(cell: number): boolean;
  /** Hears of a cell once all its moves are tried. */
  leave?(cell: number): void;
}

/** Floods depth-first in any space, along the moves or against them. */
export function floodFrom(moves: Moves, first: number, isBackward: boolean, { claim, leave }: Visitor): void {
  const cells = claim(first) ? [first] : [];
  const tried = [0];
  // `cells` is a route from the first cell, and `tried` says how many moves of each have been tried.
  while (cells.length > 0) {
    const top = cells.length - 1;
    const count = moves.list(cells[top], isBackward);
    while (tried[top] < count && !claim(moves.cells[tried[top]])) tried[top]++;
    if (tried[top] < count) {
      tried[top + 1] = 0;
      cells.push(moves.cells[tried[top]++]);
    } else {
      leave?.(cells[top]);
      cells.pop();
    }
  }
}

/** Kosaraju's algorithm. Two open cells get the same number if each can be reached from the other. */
export function strongComponents(space: Space): Int32Array {
  const { open } = space;
  const moves = new Moves(space);
  const UNSEEN = 0;
  const SEEN = -1;
  const components = new Int32Array(open.length);
  const relabel = (cell: number, from: number, to: number): boolean => {
    if (components[cell] !== from) return false;
    components[cell] = to;
    return true;
  };
  const finished: number[] = [];
  const forward: Visitor = { claim: (cell) => relabel(cell, UNSEEN, SEEN), leave: (cell) => finished.push(cell) };
  for (let cell = 0; cell < open.length; cell++) if (open[cell] === 1) floodFrom(moves, cell, false, forward);
  // Of the cells that have no number yet, only its own component can reach the one that was finished last.
  for (const first of finished.reverse())
    floodFrom(moves, first, true, { claim: (cell) => relabel(cell, SEEN, first) });
  return components;
}
