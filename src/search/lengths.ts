/**
 * Whole lengths for a straight and a diagonal move, with which ties are exact. Their ratio is below √2 by 2 parts in
 * 10¹⁰, and orders any two routes rightly unless they differ by 33,461 diagonal moves.
 */
export const STRAIGHT = 33_461;
export const DIAGONAL = 47_321;
export const DIAGONAL_RATIO = DIAGONAL / STRAIGHT;

/** Half of how much shorter a diagonal move is than the two straight moves that it replaces. */
const HALF_DIAGONAL_SAVING = 1 - DIAGONAL_RATIO / 2;

/** The length of the way across and down with eight moves. Which gap is greater cannot be predicted, so it is not asked. */
export function octileDistance(dx: number, dy: number): number {
  return dx + dy - HALF_DIAGONAL_SAVING * (dx + dy - Math.abs(dx - dy));
}
