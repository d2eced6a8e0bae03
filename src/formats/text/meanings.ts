// Says what was inferred about the symbols of a text, or asks about those that are still unknown.
import { MazeError, type TextPlace } from '../../core/errors.js';
import type { Point } from '../../core/point.js';
import { type Guess, symbolErrors, symbolNotes } from '../../messages/en/formats/symbols.js';
import type { Message } from '../../messages/message.js';
import type { Tally } from './census.js';
import type { Inference } from './infer.js';
import { GOAL, OPEN, START, UNKNOWN, WALL } from './legend.js';
import { type Symbols, unknownSymbol } from './symbols.js';
import { digitLike, goalnessOf, numberIn, wallnessOf } from './usual.js';

/** A text with more unknown symbols than this is no maze. */
const MOST_UNKNOWN = 24;
/** Nor is one with more than this, if they make up a third of it. */
const FEW_UNKNOWN = 6;

const NAMES = new Map<number, Guess['meaning']>([
  [WALL, 'wall'],
  [OPEN, 'open'],
  [START, 'start'],
  [GOAL, 'goal'],
]);

/** The meaning of each tally, in their order. It throws if any is unknown. */
export function meaningsOf(
  tallies: readonly Tally[],
  inference: Inference,
  symbols: Symbols,
  placeOf: (point: Point) => TextPlace,
): number[] {
  const meanings = tallies.map((tally) => inference.meanings.get(tally) ?? symbols.meaningOf(tally.symbol));
  const unknown = tallies.filter((_, index) => meanings[index] === UNKNOWN);
  if (unknown.length === 0) return meanings;
  const place = placeOf(unknown[0].first);
  const tab = unknown.find(({ symbol }) => symbol === '\t');
  if (tab) throw unknownSymbol(tab.token, placeOf(tab.first));
  const guesses = [...guessesIn(inference, symbols), ...unknown.map(firstGuess)];
  const digit = tallies.find(({ symbol }) => symbol === digitLike(unknown[0].token))?.symbol;
  if (guesses.length === 1) throw unknownSymbol(unknown[0].token, place, digit);

  const hasZero = tallies.some(({ symbol }) => symbol === '0' && !symbols.inLegend(symbol));
  const areNumbers = unknown.every(({ symbol }) => numberIn(symbol) > 0);
  if (hasZero && areNumbers && unknown.length > MOST_UNKNOWN) {
    throw new MazeError('unknown-symbol', symbolErrors.zeroAmongCosts(), place);
  }
  const isMostlyUnknown = unknown.length > FEW_UNKNOWN && 3 * cellsOf(unknown) > cellsOf(tallies);
  const hasNoFiller = unknown.length === tallies.length && tallies.every(({ count }) => count === 1);
  if (unknown.length > MOST_UNKNOWN || hasNoFiller || (!areNumbers && isMostlyUnknown)) {
    throw new MazeError('unknown-symbol', symbolErrors.noMaze({ count: tallies.length }), place);
  }
  throw new MazeError(
    'unknown-symbol',
    symbolErrors.severalUnknown({ symbols: unknown.map(({ token }) => token), guesses }),
    place,
  );
}

function cellsOf(tallies: readonly Tally[]): number {
  return tallies.reduce((sum, { symbol, count }) => sum + (symbol === ' ' ? 0 : count), 0);
}

function firstGuess({ symbol }: Tally): Guess {
  const isWall = (wallnessOf(symbol) > 0 && goalnessOf(symbol) === 0) || symbol === '255';
  return { symbol, meaning: isWall ? 'wall' : 'open' };
}

/** The inferred meanings that custom would not give, apart from costs. */
function guessesIn({ meanings, hasCosts }: Inference, symbols: Symbols): Guess[] {
  return [...meanings]
    .filter(([{ symbol }, meaning]) => meaning !== symbols.meaningOf(symbol) && !(hasCosts && meaning > 0))
    .map(([{ symbol }, meaning]) => ({ symbol, meaning: NAMES.get(meaning) as Guess['meaning'] }));
}

/** One note, unless everything has its customary meaning. */
export function notesOn({ meanings, hasCosts }: Inference, symbols: Symbols): Message[] {
  const guesses = guessesIn({ meanings, hasCosts }, symbols);
  const cost = hasCosts && [...meanings].find(([, meaning]) => meaning > 0);
  if (cost) return [symbolNotes.tookCosts({ guesses, example: cost[0].symbol })];
  return guesses.length > 0 ? [symbolNotes.took({ guesses })] : [];
}
