import { formatMessage, formatPoint, MazeError, type Message, type Point, type Wording } from '../index.js';
import { currentNotation } from './notation.js';
import { note } from './terminal.js';

/** What to type for an option of the library, where that is more than its name as a flag. */
const USAGES: Readonly<Record<string, string>> = {
  from: '--from X,Y',
  to: '--to X,Y',
  crop: '--crop X,Y,W,H',
  font: '--font FILE',
  readings: 'inspect -o walls.png',
};

export function flagFor(option: string): string {
  return `--${option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

function flagWithValue(option: string, value?: string | number): string {
  if (value === undefined) return flagFor(option);
  const needsQuotes = /[^\w.,=-]/.test(String(value));
  return needsQuotes ? `${flagFor(option)} '${String(value).replaceAll("'", "'\\''")}'` : `${flagFor(option)} ${value}`;
}

function usageOf(option: string, value?: string | number): string {
  const usage = value === undefined ? USAGES[option] : undefined;
  const isRowFirst = currentNotation().coords === 'row,col';
  return (isRowFirst ? usage?.replace('X,Y', 'ROW,COL') : usage) ?? flagWithValue(option, value);
}

/** Sentences to which the command line adds advice of its own. Their points come as the user writes them. */
const sentences: Wording['sentences'] = {
  'route.endOccupied': ({ role, point }: { role: string; point: Point }) =>
    `The ${role} ${formatPoint(point)} is occupied, unknown or within --radius of an obstacle; ${USAGES.readings} shows the free space.`,
};

/** A message of the library, with flags for its options. */
export function say(message: Message): string {
  return formatMessage(message, { ...currentNotation(), option: usageOf, sentences });
}

/** Writes a message to standard error, after its severity. */
export function report(message: Message): void {
  note(`${message.severity}: ${say(message)}`);
}

/** What a reader noted about a file. Programs read these in JSON, so a flag stands without a placeholder. */
export function sayNote(message: Message): string {
  return formatMessage(message, { ...currentNotation(), option: flagWithValue, sentences });
}

export function sayError(error: Error): string {
  return error instanceof MazeError ? say(error.detail) : error.message;
}
