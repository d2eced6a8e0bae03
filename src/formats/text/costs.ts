// Maps whose numbers are the costs of their cells.
import type { Census, Tally } from './census.js';
import { inferEnds } from './end-symbols.js';
import { START, WALL } from './legend.js';
import { isBorder } from './polarity.js';
import type { Symbols } from './symbols.js';
import { isInfinity, numberIn, wallnessOf } from './usual.js';

/** Whether a map has numbers beyond a 0/1 pair, and no 0, which could be a wall as well as the cheapest floor. */
export function mayBeCosts(census: Census, common: readonly Tally[], symbols: Symbols): boolean {
  const { grid, tallies } = census;
  const unstated = tallies.map(({ symbol }) => symbol).filter((symbol) => !symbols.inLegend(symbol));
  const hasCosts = unstated.some((symbol) => (numberIn(symbol) > 0 && symbol !== '1') || isInfinity(symbol));
  if (!hasCosts || unstated.includes('0')) return false;
  const hasFloor = common.some(({ symbol }) => wallnessOf(symbol) < 0);
  const ones = common.find(({ symbol }) => symbol === '1');
  // Beside a floor, 1 is a wall if it is the border, or if the only other number is a single one, and so a likely typo.
  const otherNumbers = tallies.filter((tally) => tally !== ones && numberIn(tally.symbol) > 0);
  const hasLoneNumber = otherNumbers.length === 1 && otherNumbers[0].count === 1;
  if (hasFloor && ones && (isBorder(census, ones) || hasLoneNumber)) return false;
  if (tallies.some(({ symbol }) => symbols.meaningOf(symbol) === START)) return true;
  // Without a start, a few digits in a drawing may be labels, and a narrow table may be any list of numbers.
  const areFewDigits = hasFloor && !common.some(({ symbol }) => numberIn(symbol) > 0);
  const isList = Math.min(grid.width, grid.height) === 1 || (grid.width <= 3 && grid.height > 3 * grid.width);
  return !areFewDigits && !isList;
}

/** Numbers are costs, but `inf` and -1 are walls. */
export function inferCosts({ tallies }: Census, symbols: Symbols): Map<Tally, number> {
  const isNumber = ({ symbol }: Tally): boolean => !Number.isNaN(numberIn(symbol)) || isInfinity(symbol);
  const numbers = tallies.filter((tally) => isNumber(tally) && !symbols.inLegend(tally.symbol));
  const others = tallies.filter((tally) => !isNumber(tally));
  const meanings = inferEnds(others, { common: [...numbers, ...others.filter(({ count }) => count > 1)] }, symbols);
  for (const tally of numbers) {
    if (isInfinity(tally.symbol) || tally.symbol === '-1') meanings.set(tally, WALL);
    else if (numberIn(tally.symbol) > 0) meanings.set(tally, numberIn(tally.symbol));
  }
  return meanings;
}
