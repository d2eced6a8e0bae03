/** The cells that a best-first search has reached but not expanded, least key first. */
export interface PriorityQueue {
  readonly size: number;
  readonly bytes: number;
  readonly bestCell: number;
  /** The cost from the start to a cell that is in the queue. */
  costOf(cell: number): number;
  add(cell: number, key: number, cost: number): void;
  /** Gives a cell that is in the queue a key that is no greater than before. */
  decreaseKey(cell: number, key: number, cost: number): void;
  /** Removes the cell that `bestCell` just gave. */
  removeBest(): void;
}
