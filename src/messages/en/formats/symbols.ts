import { defineMessages, type NoParams, type Speaker } from '../../message.js';
import { quote, type ValueParam } from '../../values.js';

interface UnknownSymbol extends ValueParam {
  /** The symbol as it would be typed in a legend. It is absent if it is too long or cannot be seen. */
  readonly symbol?: string;
  /** The digit that it looks like, if any. */
  readonly digit?: string;
}

/** What a symbol was taken for, or might be. */
export interface Guess {
  readonly symbol: string;
  readonly meaning: 'wall' | 'open' | 'start' | 'goal';
}

interface Guesses {
  readonly guesses: readonly Guess[];
}

const MEANING_WORDS = { wall: 'wall', open: 'floor', start: 'the start', goal: 'the goal' };

function legendOf({ guesses }: Guesses): string {
  return guesses.map(({ symbol, meaning }) => `${symbol}=${meaning}`).join(',');
}

function listGuesses({ guesses }: Guesses): string[] {
  return guesses.map(({ symbol, meaning }) => `${quote(symbol)} for ${MEANING_WORDS[meaning]}`);
}

export const symbolNotes = /* @__PURE__ */ defineMessages('symbolNote', 'note', {
  took: (params: Guesses, say: Speaker) =>
    `Took ${listGuesses(params).join(', ')}; if that is wrong, edit ${say.option('legend', legendOf(params))}.`,
  /** `example` is one of the numbers. */
  tookCosts({ guesses, example }: Guesses & { example: string }, say: Speaker) {
    const legend = [`${example}=${example}`, legendOf({ guesses })].filter(Boolean).join(',');
    const taken = ['each number for the cost of its cell', ...listGuesses({ guesses })].join(', ');
    return `Took ${taken}; if that is wrong, edit ${say.option('legend', legend)}.`;
  },
});

export const symbolErrors = /* @__PURE__ */ defineMessages('symbol', 'error', {
  unknown({ value, symbol, digit }: UnknownSymbol, say: Speaker) {
    const define = `say what it is with ${say.option('legend')}`;
    if (symbol === undefined) return `unknown symbol ${value}; fix it, or ${define}`;
    const retype = digit === undefined ? '' : `type the digit ${digit} if you meant that, or `;
    const example = `as in ${say.option('legend', `${symbol}=wall`)} (or open, start, goal or a cost)`;
    return `unknown symbol ${value}; ${retype}${define}, ${example}`;
  },
  severalUnknown({ symbols, guesses }: Guesses & { symbols: readonly string[] }, say: Speaker) {
    const legend = say.option('legend', legendOf({ guesses }));
    const list = symbols.map((symbol) => quote(symbol)).join(', ');
    return `unknown symbols ${list}; make each one wall, open, start, goal or a cost in ${legend}`;
  },
  zeroAmongCosts: (_: NoParams, say: Speaker) =>
    `the numbers look like costs, but 0 is no cost; say what it is with ${say.option('legend', '0=wall')} or ${say.option('legend', '0=open')}`,
  noMaze: ({ count }: { count: number }, say: Speaker) =>
    `this does not look like a maze: it has ${count} different symbols, and no two of them fill it. If it is one, say what they mean with ${say.option('legend')}`,
  tooMany: ({ most }: { most: number }) =>
    `a text can have up to ${most} different symbols or numbers; round its costs`,
  tab: () => 'unknown symbol "\\u{9}"; a tab has no fixed width, so replace it with spaces',
  ambiguousDigit({ digit, wallSymbol }: { digit: number; wallSymbol: string }, say: Speaker) {
    const choices = `${say.option('legend', `${digit}=wall`)} or ${say.option('legend', `${digit}=open`)}`;
    return `"${digit}" may be a wall or not, since "${wallSymbol}" is one; say which with ${choices}`;
  },
  notAllowedInRoom: ({ symbol }: { symbol: string }, say: Speaker) =>
    `a room can hold a start, a goal, a portal or an exit through a side, but not "${symbol}"; remove it, or use ${say.option('legend', `${symbol}=open`)}`,
  /** `line` and `column` are those of the first start. */
  secondStart: ({ line, column }: { line: number; column: number }, say: Speaker) =>
    `a second start (the first is at line ${line}, column ${column}); keep one, or rename one with ${say.option('legend')}`,
  lonePortalEnd: ({ value }: ValueParam) => `the portal ${value} has only this end; mark exactly two cells with it`,
  thirdPortalEnd: ({ value }: ValueParam) =>
    `a third end of the portal ${value}; mark exactly two cells with it, and give each other portal a symbol of its own`,
  badWallDigit: ({ value }: ValueParam) => `the wall digit is 0 or 1, not ${value}; name others in a legend`,
});

/** In these, `symbol` has passed through `quote`. */
export const legendErrors = /* @__PURE__ */ defineMessages('legend', 'error', {
  unreadable: ({ value }: ValueParam) =>
    `cannot read the legend at ${value}; write it like 2=start,3=goal,r=0.25,~=wall`,
  twoMeanings: ({ symbol }: { symbol: string }) => `the legend gives ${symbol} two meanings; keep one`,
  unknownMeaning: ({ symbol, value }: ValueParam & { symbol: string }) =>
    `the legend gives ${symbol} the meaning ${value}; use wall, open, start, goal, portal, a direction such as north-east, or a cost`,
  badCost: ({ symbol, cost }: { symbol: string; cost: string }) =>
    `the legend gives ${symbol} the cost ${cost}; a cost is a finite number above 0`,
});
