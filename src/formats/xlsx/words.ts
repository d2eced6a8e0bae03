// What the text of a cell is for.
import { GOAL_WORDS, START_WORDS } from '../text/end-words.js';
import { GOAL, START, UNKNOWN } from '../text/legend.js';
import type { Symbols } from '../text/symbols.js';

export type Role = 'start' | 'goal';

/** Where a sheet has two kinds of mark for one end, the lower rank counts. */
export const RANKS = { legend: 0, word: 1, initial: 2, color: 3, letter: 4 } as const;

export interface EndName {
  readonly role: Role;
  readonly rank: number;
}

const NAMES: readonly [Role, number, string][] = [
  ['start', RANKS.word, START_WORDS],
  ['goal', RANKS.word, GOAL_WORDS],
  ['start', RANKS.initial, 's 起'],
  ['goal', RANKS.initial, 'g e 终 終'],
  ['start', RANKS.letter, 'a p'],
  ['goal', RANKS.letter, 'b f t z'],
];

const END_NAMES = new Map(
  NAMES.flatMap(([role, rank, names]) => names.split(' ').map((name): [string, EndName] => [name, { role, rank }])),
);

/** What the legend, and no custom, says that a text means. */
export function legendMeaningOf(text: string, symbols: Symbols): number {
  return symbols.inLegend(symbols.canonical(text)) ? symbols.meaningOf(text) : UNKNOWN;
}

/** The end that a text names. A word may have an arrow, a sign or "here" with it. */
export function endNamedBy(text: string, symbols: Symbols): EndName | undefined {
  const meaning = legendMeaningOf(text, symbols);
  if (meaning === START || meaning === GOAL) return { role: meaning === START ? 'start' : 'goal', rank: RANKS.legend };
  if (meaning !== UNKNOWN) return undefined;
  const bare = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/ here\b|[^\p{L}\p{N}]/gu, '');
  return END_NAMES.get(bare);
}

/** Whether a text has a word in it, as a title or a key does. */
export function isWordy(text: string): boolean {
  return /\p{L}{3}|\p{Script=Han}/u.test(text);
}
