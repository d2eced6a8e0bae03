import { defineMessages, type Message, type Speaker } from '../message.js';
import type { ValueParam } from '../values.js';

/** Options whose own name would not do as a noun. */
const NOUNS: Readonly<Record<string, string>> = {
  diagonal: 'diagonal rule',
  zero: 'chain-code zero',
  ends: 'placement of the ends',
  unknown: 'meaning of unknown cells',
};

export const commonErrors = /* @__PURE__ */ defineMessages('common', 'error', {
  /** Text that a caller gave to `new MazeError`. */
  verbatim: ({ text }: { text: string }) => text,
  atLine: ({ line, column, problem }: { line: number; column: number; problem: Message }, say: Speaker) =>
    `line ${line}, column ${column}: ${say.message(problem)}`,
  unknownChoice: ({ name, value, choices }: ValueParam & { name: string; choices: readonly string[] }) =>
    `unknown ${NOUNS[name] ?? name} ${value}; use one of ${choices.join(', ')}`,
  badSeed: ({ value, largest }: ValueParam & { largest: number }) =>
    `a seed is a whole number from 0 to ${largest}, not ${value}`,
});
