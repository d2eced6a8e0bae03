import { defineMessages, type Message, type Speaker } from '../message.js';
import type { ValueParam } from '../values.js';

export const commonErrors = /* @__PURE__ */ defineMessages('common', 'error', {
  /** Text that a caller gave to `new MazeError`. */
  verbatim: ({ text }: { text: string }) => text,
  atLine: ({ line, column, cause }: { line: number; column: number; cause: Message }, say: Speaker) =>
    `line ${line}, column ${column}: ${say.message(cause)}`,
  /** `name` is an identifier for what was chosen, such as `diagonalRule`. */
  unknownChoice: ({ name, value, choices }: ValueParam & { name: string; choices: readonly string[] }) =>
    `unknown ${name.replace(/[A-Z]/g, ' $&').toLowerCase()} ${value}; use one of ${choices.join(', ')}`,
  badSeed: ({ value, largest }: ValueParam & { largest: number }) =>
    `a seed is a whole number from 0 to ${largest}, not ${value}`,
});
