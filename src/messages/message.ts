export type Severity = 'error' | 'warning' | 'note' | 'hint';

/** Something to tell a user, as plain data. `formatMessage` says it in the terms of a command line or a page. */
export interface Message {
  /** Names the sentence, as in `grid.outside`. */
  readonly id: string;
  /** The facts that the sentence is made from. One may be another message. */
  readonly params: Readonly<Record<string, unknown>>;
  readonly severity: Severity;
  /** The sentence in English, with options under their names in the library. */
  readonly text: string;
}

/** Says the parts of a sentence that depend on who reads it. */
export interface Speaker {
  /** How the reader sets an option of the library: to this value, if one is given. */
  option(name: string, value?: string | number): string;
  /** A message inside this one. */
  message(message: Message): string;
}

/** Makes the text of a message from its parameters. */
export type Sentence = (params: never, say: Speaker) => string;

/** For each sentence, a function that takes its parameters and makes its message. */
export type MessageMakers<Sentences extends Record<string, Sentence>> = {
  readonly [Name in keyof Sentences]: {
    (...params: Parameters<Sentences[Name]> extends [] ? [] : [Parameters<Sentences[Name]>[0]]): Message;
    readonly id: string;
    readonly sentence: Sentence;
  };
};

/** The parameters of a sentence that has none, but names an option. */
// biome-ignore lint/suspicious/noConfusingVoidType: it lets the caller leave the argument out
export type NoParams = void;

export const librarySpeaker: Speaker = {
  option(name, value) {
    if (value === undefined) return `\`${name}\``;
    return typeof value === 'string' ? `\`${name}: '${value}'\`` : `\`${name}: ${value}\``;
  },
  message: ({ text }) => text,
};

/**
 * Turns one topic of the English catalogue into functions that make its messages. A bundler keeps or drops a topic
 * whole, so mark the call as pure, and put together only sentences that are raised by the same code.
 */
export function defineMessages<Sentences extends Record<string, Sentence>>(
  topic: string,
  severity: Severity,
  sentences: Sentences,
): MessageMakers<Sentences> {
  const makers: Record<string, unknown> = {};
  for (const [name, sentence] of Object.entries(sentences)) {
    const id = `${topic}.${name}`;
    const make = (params: Message['params'] = {}): Message => {
      return { id, params, severity, text: sentence(params as never, librarySpeaker) };
    };
    makers[name] = Object.assign(make, { id, sentence });
  }
  return makers as MessageMakers<Sentences>;
}
