import type { Message } from './message.js';

/** A topic that describes the rows of a table, by their names or their kinds. */
export type Phrases = Readonly<Partial<Record<string, () => Message>>>;

/** The English phrase for a row's name, or else for its kind. A row that has neither is described by its name. */
export function phraseFor(phrases: Phrases, name: string, kind: string = name): string {
  const make = phrases[name] ?? phrases[kind];
  return make?.().text ?? name;
}
