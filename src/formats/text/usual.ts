// What symbols usually mean to the people who type mazes. Unlike the customary meanings, these are only evidence.
import { GOAL_WORDS, START_WORDS } from './end-words.js';

/** From the most like a floor to the most like a wall. */
const WALLNESS: readonly [symbols: string, wallness: number][] = [
  ['. · ・ 路 空 floor path road open empty free', -3],
  ['_ - , □ ⬜ ○ ◯ ⚪ ◻ ▫ ░ 口', -2],
  ['0 o f p', -1],
  ['1 * @ & | + = h t', 1],
  ['x w % -1 ▒ ● ⚫ 🌲 🌳 🟫', 2],
  ['# █ ▓ ■ ⬛ ◼ ▪ 🧱 墙 wall', 3],
];
export const SURELY_FLOOR = -3;
export const SURELY_WALL = 3;

const STARTS = `${START_WORDS} @ i m r 起 入 🐭 🐁 🐀 🙂 😀 🚶 🏃 🤖 🟢 🟩`;
const GOALS = `${GOAL_WORDS} f t d z $ ! ? x * 终 出 🧀 🏁 🚩 🎯 🏠 🚪 🏆 ⭐ ★ 🔴 🟥`;
const INFINITY = /^[+-]?(inf|infinity|∞)$/i;

const LOOKALIKES = new Map([
  ['O', '0'],
  ['o', '0'],
  ['l', '1'],
  ['I', '1'],
]);

function isAmong(list: string, symbol: string): boolean {
  return list.split(' ').includes(symbol.toLowerCase());
}

/** Above 0 for a usual wall, below 0 for a usual floor. */
export function wallnessOf(symbol: string): number {
  if (symbol === ' ') return SURELY_FLOOR - 1;
  if (isInfinity(symbol)) return SURELY_WALL;
  return WALLNESS.find(([list]) => isAmong(list, symbol))?.[1] ?? 0;
}

/** 1 for a usual goal, -1 for a usual start, and otherwise 0. */
export function goalnessOf(symbol: string): number {
  return Number(isAmong(GOALS, symbol)) - Number(isAmong(STARTS, symbol));
}

export function isUsualWord(symbol: string): boolean {
  return wallnessOf(symbol) !== 0 || goalnessOf(symbol) !== 0;
}

export function isInfinity(symbol: string): boolean {
  return INFINITY.test(symbol);
}

/** The digit that a letter may have been typed for. */
export function digitLike(symbol: string): string | undefined {
  return LOOKALIKES.get(symbol);
}

/** The value of a symbol in its canonical spelling; NaN if it is no finite number. */
export function numberIn(symbol: string): number {
  return /^-?\d/.test(symbol) && String(Number(symbol)) === symbol ? Number(symbol) : Number.NaN;
}
