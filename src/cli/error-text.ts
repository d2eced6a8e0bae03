// The text of an error, in which only the program's own sentences can begin a line.
import { MazeError } from '../index.js';
import { withoutControls } from './terminal.js';
import { say } from './wording.js';

/** A copy of a message's data, with no control character in any text, however deep. */
function printable<Data>(data: Data): Data {
  if (typeof data === 'string') return withoutControls(data) as Data;
  if (Array.isArray(data)) return data.map(printable) as Data;
  if (typeof data !== 'object' || data === null) return data;
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, printable(value)])) as Data;
}

/** It may have several lines. A `UsageError` must pass the names in it through `withoutControls` itself. */
export function errorText(error: Error): string {
  return error instanceof MazeError ? say(printable(error.detail)) : error.message;
}
