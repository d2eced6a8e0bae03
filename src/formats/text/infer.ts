// Works out what the symbols of a map mean, as a reader would. The legend always holds, and custom holds unless it
// makes no sense of the map.
import type { Point } from '../../core/point.js';
import { type Census, type Tally, tallyAt } from './census.js';
import { inferCosts, mayBeCosts } from './costs.js';
import { inferEnds } from './end-symbols.js';
import { GOAL, OPEN, START, UNKNOWN, WALL } from './legend.js';
import { choosePolarity, enclosesRoute, gapsIn, isBorder, type Polarity, readingsOf, ringOf } from './polarity.js';
import type { Symbols } from './symbols.js';
import { isInfinity, numberIn, SURELY_WALL, wallnessOf } from './usual.js';

export interface Inference {
  /** A symbol that is not here has its customary meaning, or none. */
  readonly meanings: Map<Tally, number>;
  /** Whether the numbers were taken for costs. */
  readonly hasCosts?: boolean;
}

/** A letter for an end that occurs more often than this may be the floor or the wall instead. */
const MOST_MARKS = 4;
/** To overturn a reading that would do, the passages must have this share of a map that is at least this wide and high. */
const CONVINCING_SHARE = 0.3;
const CONVINCING_SIDE = 7;

export function inferMeanings(census: Census, symbols: Symbols): Inference {
  // This stands for any bytes that are not UTF-8, and so may be several symbols at once.
  if (census.tallies.some(({ symbol }) => symbol.includes('\ufffd'))) return { meanings: new Map() };
  const frame = findFrame(census, symbols);
  const tallies = census.tallies.filter((tally) => tally !== frame);
  const common = commonestTwo(tallies, symbols);
  const rare = tallies.filter((tally) => !common.includes(tally));

  const hasOneDoor =
    rare.length === 1 && common.some((wall) => isBorder(census, wall) && gapsIn(census, wall).length === 1);
  const meanings = inferEnds(rare, { common, hasOneDoor }, symbols);
  const meaningOf = (tally: Tally): number => meanings.get(tally) ?? symbols.meaningOf(tally.symbol);
  const ends = [START, GOAL].flatMap((end) => rare.find((tally) => meaningOf(tally) === end)?.first ?? []);
  const isExplained = (tally: Tally): boolean =>
    symbols.inLegend(tally.symbol) || [START, GOAL].includes(meaningOf(tally));
  const isOnlyPair = common.length === 2 && rare.every(isExplained);

  if (mayBeCosts(census, common, symbols) && !(isOnlyPair && isWallAndFloor(census, common, ends))) {
    return { meanings: inferCosts(census, symbols), hasCosts: true };
  }
  if (frame) meanings.set(frame, WALL);
  const polarity = isOnlyPair ? polarityOf(census, common, ends, symbols) : undefined;
  if (polarity) meanings.set(polarity.wall, WALL).set(polarity.floor, OPEN);
  const isOpenField = common.length === 1 && !symbols.knows(common[0].symbol) && wallnessOf(common[0].symbol) < 0;
  if (isOpenField && ends.length === 2) meanings.set(common[0], OPEN);
  return { meanings };
}

/** A symbol of its own that stands all round a map of two others, and nowhere else. */
function findFrame(census: Census, symbols: Symbols): Tally | undefined {
  const corner = tallyAt(census, { x: 0, y: 0 });
  const repeated = census.tallies.filter(({ count }) => count > 2);
  if (symbols.knows(corner.symbol) || repeated.length !== 3 || !isBorder(census, corner)) return undefined;
  const onEdge = ringOf(census.grid).filter((point) => tallyAt(census, point) === corner);
  return onEdge.length === corner.count ? corner : undefined;
}

function commonestTwo(tallies: readonly Tally[], symbols: Symbols): Tally[] {
  const hasFloor = tallies.some(({ symbol }) => symbols.meaningOf(symbol) > 0);
  const hasManyWalls = tallies.some(({ symbol, count }) => count > 1 && symbols.meaningOf(symbol) === WALL);
  function mayFill({ symbol, count }: Tally): boolean {
    const meaning = symbols.meaningOf(symbol);
    if (meaning === UNKNOWN) return count > 1 || (wallnessOf(symbol) === SURELY_WALL && !isInfinity(symbol));
    if (meaning === WALL && count === 1 && hasManyWalls) return false;
    if (meaning === WALL || meaning > 0) return true;
    if (count <= MOST_MARKS || symbols.inLegend(symbol)) return false;
    // Many cells may be goals, unless some other symbol is the goal.
    const isOtherGoal = (other: Tally): boolean => other.count === 1 && symbols.meaningOf(other.symbol) === GOAL;
    const lacksGoal = tallies.filter((other) => other.count === 1).length === 1;
    return meaning === START || tallies.some(isOtherGoal) || (symbol !== 'G' && !hasFloor && !lacksGoal);
  }
  return tallies
    .filter(mayFill)
    .sort((a, b) => b.count - a.count)
    .slice(0, 2);
}

/** Whether the two symbols of a map with numbers are wall and floor, and not two kinds of ground. */
function isWallAndFloor(census: Census, pair: readonly Tally[], ends: readonly Point[]): boolean {
  const isGround = ({ symbol }: Tally): boolean => numberIn(symbol) > 0 || wallnessOf(symbol) < 0;
  if (!pair.some(({ symbol }) => numberIn(symbol) > 0)) return true;
  if (!pair.every(isGround))
    return !pair.some(({ symbol }) => isInfinity(symbol)) && isBorder(census, readingsOf(pair)[0].wall);
  return readingsOf(pair).some((reading) => isConvincing(census, reading, ends));
}

/** Undefined where the pair keeps its customary meanings, or where nothing tells. */
function polarityOf(
  census: Census,
  pair: readonly Tally[],
  ends: readonly Point[],
  symbols: Symbols,
): Polarity | undefined {
  const readings = readingsOf(pair);
  const meaningOf = ({ symbol }: Tally): number => symbols.meaningOf(symbol);
  const stated = pair.filter(({ symbol }) => symbols.isStated(symbol));
  if (stated.length > 0) {
    const isOtherUnknown = pair.some((tally) => meaningOf(tally) === UNKNOWN);
    const agrees = ({ wall, floor }: Polarity): boolean => meaningOf(wall) === WALL || meaningOf(floor) === OPEN;
    return isOtherUnknown ? readings.find(agrees) : undefined;
  }
  const customary = readings.find(({ wall, floor }) => meaningOf(wall) === WALL && meaningOf(floor) === OPEN);
  if (!customary) {
    const areBothFloor = pair.every((tally) => meaningOf(tally) === OPEN);
    return areBothFloor && !isBorder(census, readings[0].wall) ? undefined : choosePolarity(census, pair, ends);
  }
  if (!pair.every(({ symbol }) => symbol === '0' || symbol === '1')) return undefined;
  const isAllCustomary = census.tallies.every(({ symbol }) => symbols.knows(symbol));
  if (!isAllCustomary) return choosePolarity(census, pair, ends);
  const swapped = { wall: customary.floor, floor: customary.wall };
  return isConvincing(census, swapped, ends) ? swapped : undefined;
}

/** Whether a reading gives a walled maze with a route, and not just a margin round the walls of another. */
function isConvincing(census: Census, reading: Polarity, ends: readonly Point[]): boolean {
  const { width, height } = census.grid;
  if (Math.min(width, height) < CONVINCING_SIDE) return false;
  const hasMargin = (): boolean => ends.length < 2 && isBorder(census, reading.floor, 1);
  return enclosesRoute(census, reading, ends, CONVINCING_SHARE) && !hasMargin();
}
