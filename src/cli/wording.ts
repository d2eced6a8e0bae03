import { formatMessage, MazeError, type Message, type Wording } from '../index.js';

/** What to type for an option of the library, where that is more than its name as a flag. */
const USAGES: Readonly<Record<string, string>> = {
  from: '--from X,Y',
  to: '--to X,Y',
  font: '--font FILE',
  readings: 'inspect -o walls.png',
};

function flagFor(option: string): string {
  return `--${option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

const wording: Wording = {
  option(name, value) {
    if (value === undefined) return USAGES[name] ?? flagFor(name);
    const needsQuotes = /[^\w.,=-]/.test(String(value));
    return needsQuotes ? `${flagFor(name)} '${value}'` : `${flagFor(name)} ${value}`;
  },
};

/** A message of the library, with flags for its options. */
export function say(message: Message): string {
  return formatMessage(message, wording);
}

export function sayError(error: Error): string {
  return error instanceof MazeError ? say(error.detail) : error.message;
}
