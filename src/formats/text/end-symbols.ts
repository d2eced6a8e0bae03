// Tells which of the rare symbols of a text mark the start and the goal.
import type { Tally } from './census.js';
import { GOAL, START, UNKNOWN, WALL } from './legend.js';
import type { Symbols } from './symbols.js';
import { digitLike, goalnessOf, isInfinity, numberIn, SURELY_WALL, wallnessOf } from './usual.js';

/** Beside another goal, these are the beginning or the entrance. The first is the likeliest. */
const GOALS_THAT_MAY_START = ['B', 'E'];
const DIGITS_FOR_ENDS = new Map([
  ['2', START],
  ['3', GOAL],
  ['9', GOAL],
]);

/** What the rest of a map tells about its rare symbols. */
export interface Surroundings {
  /** The symbols that fill the map. */
  readonly common: readonly Tally[];
  /** Whether its walls are lines, and not cells. */
  readonly hasLines?: boolean;
  /** Whether its border has a single gap, which can be one of the ends. */
  readonly hasOneDoor?: boolean;
}

/** Symbols that occur once become the ends that custom leaves open, if there are just enough. `rare` is in reading order. */
export function inferEnds(rare: readonly Tally[], surroundings: Surroundings, symbols: Symbols): Map<Tally, number> {
  const { common, hasLines, hasOneDoor } = surroundings;
  if (common.length === 0 && !hasLines) return new Map();
  const meaning = (wanted: number): Tally[] => rare.filter(({ symbol }) => symbols.meaningOf(symbol) === wanted);
  const starts = meaning(START);
  const goals = meaning(GOAL);
  const isLone = ({ symbol, count }: Tally): boolean => count === 1 && !symbols.inLegend(symbol);
  // A lone X or * is a wall only where nothing else is.
  const hasWalls =
    hasLines || common.some(({ symbol }) => symbols.meaningOf(symbol) === WALL || !symbols.knows(symbol));
  const mayBeEnd = (tally: Tally): boolean =>
    symbols.knows(tally.symbol)
      ? hasWalls && /^[X*%]$/.test(tally.symbol) && isLone(tally)
      : !isInfinity(tally.symbol) &&
        !isTypo(tally.symbol, common) &&
        wallnessOf(tally.symbol) < SURELY_WALL &&
        (isLone(tally) || goalnessOf(tally.symbol) > 0);
  const candidates = rare.filter(mayBeEnd);

  const marked = [...starts, ...goals];
  if (marked.some(({ symbol }) => !symbols.inLegend(symbol)) && candidates.some(isStrayKey)) return new Map();
  if (starts.length > 0) {
    const isGoalLeft = goals.length === 0 && candidates.length === 1 && !isWordForStart(candidates[0]);
    return isGoalLeft ? only(candidates[0], GOAL) : new Map();
  }
  if (goals.length === 0 && candidates.length === 1) return loneEnd(candidates[0], symbols, hasOneDoor);
  const ends = [...goals, ...candidates];
  if (ends.length !== 2) return new Map();
  const [start, goal] = ends.sort(
    (a, b) => orderOf(a, symbols) - orderOf(b, symbols) || numberIn(a.symbol) - numberIn(b.symbol),
  );
  const canStart = isLone(start) && (candidates.includes(start) || GOALS_THAT_MAY_START.includes(start.symbol));
  return canStart ? only(start, START).set(goal, GOAL) : new Map();
}

/** A letter that looks like a digit of the map, a key that was struck twice, or a word that is not usually an end. */
function isTypo(symbol: string, common: readonly Tally[]): boolean {
  const isSlip = common.some((other) => other.symbol === digitLike(symbol) || other.symbol.repeat(2) === symbol);
  return isSlip || (/\p{L}{2}/u.test(symbol) && goalnessOf(symbol) === 0);
}

/** Beside an end that is a letter, a digit or a stop is more likely a slip than the other end. */
function isStrayKey({ symbol }: Tally): boolean {
  return /^(\d+|[,;:'"`/\\])$/.test(symbol) && !DIGITS_FOR_ENDS.has(symbol);
}

/** A sign such as @ may be either end, but a word for the start beside an S makes two starts. */
function isWordForStart({ symbol }: Tally): boolean {
  return goalnessOf(symbol) < 0 && /\p{L}{2}|\p{Lo}/u.test(symbol);
}

function only(tally: Tally, meaning: number): Map<Tally, number> {
  return new Map([[tally, meaning]]);
}

/** With no other end beside it, a symbol that is not usually one is more likely a typo. */
function loneEnd(tally: Tally, symbols: Symbols, hasOneDoor?: boolean): Map<Tally, number> {
  const digitEnd = hasOneDoor && DIGITS_FOR_ENDS.get(tally.symbol);
  if (digitEnd) return only(tally, digitEnd);
  const goalness = symbols.meaningOf(tally.symbol) === UNKNOWN ? goalnessOf(tally.symbol) : 0;
  return goalness === 0 ? new Map() : only(tally, goalness > 0 ? GOAL : START);
}

/** The lower, the more like a start. */
function orderOf({ symbol }: Tally, symbols: Symbols): number {
  if (symbols.meaningOf(symbol) !== GOAL) return goalnessOf(symbol);
  const rank = GOALS_THAT_MAY_START.indexOf(symbol);
  return rank < 0 || symbols.inLegend(symbol) ? 2 : (rank + 1) / 4;
}
