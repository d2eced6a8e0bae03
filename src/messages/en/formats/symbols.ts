import { defineMessages, type Speaker } from '../../message.js';
import type { ValueParam } from '../../values.js';

interface UnknownSymbol extends ValueParam {
  /** The symbol as it would be typed in a legend. It is absent if it is too long or cannot be seen. */
  readonly symbol?: string;
  /** The digit that it looks like, if any. */
  readonly digit?: string;
}

export const symbolErrors = /* @__PURE__ */ defineMessages('symbol', 'error', {
  unknown({ value, symbol, digit }: UnknownSymbol, say: Speaker) {
    const define = `say what it is with ${say.option('legend')}`;
    if (symbol === undefined) return `unknown symbol ${value}; fix it, or ${define}`;
    const retype = digit === undefined ? '' : `type the digit ${digit} if you meant that, or `;
    const example = `as in ${say.option('legend', `${symbol}=wall`)} (or open, start, goal or a cost)`;
    return `unknown symbol ${value}; ${retype}${define}, ${example}`;
  },
  tab: () => 'unknown symbol "\\u{9}"; a tab has no fixed width, so replace it with spaces',
  ambiguousDigit({ digit, wallSymbol }: { digit: 0 | 1; wallSymbol: string }, say: Speaker) {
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
