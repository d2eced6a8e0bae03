import { commonErrors } from '../messages/en/common.js';
import type { Message } from '../messages/message.js';
import { quote } from '../messages/values.js';

/** What kind of input was refused. Codes are stable; the wording of messages is not. */
export type MazeErrorCode =
  | 'invalid-option'
  | 'invalid-point'
  | 'invalid-cost'
  | 'invalid-grid'
  | 'outside-grid'
  | 'no-ends'
  | 'too-large'
  | 'empty-file'
  | 'unknown-symbol'
  | 'ragged-rows'
  | 'size-mismatch'
  | 'two-starts'
  | 'bad-syntax'
  | 'newer-version'
  | 'unsupported'
  | 'file-error';

/** A place in a text, counted from 1 as editors do. */
export interface TextPlace {
  readonly line: number;
  readonly column: number;
}

/** Invalid input. The message says what is wrong, where, and how to fix it. */
export class MazeError extends Error {
  override readonly name = 'MazeError';
  readonly code: MazeErrorCode;
  readonly line: number | undefined;
  readonly column: number | undefined;
  /** The message as data, for `formatMessage`. */
  readonly detail: Message;

  constructor(code: MazeErrorCode, message: Message | string, place?: TextPlace) {
    const cause = typeof message === 'object' ? message : commonErrors.verbatim({ text: message });
    const detail = place ? commonErrors.atLine({ line: place.line, column: place.column, cause }) : cause;
    super(detail.text);
    this.code = code;
    this.line = place?.line;
    this.column = place?.column;
    this.detail = detail;
  }
}

/** Returns `value` if it is one of `choices`, and otherwise refuses it with the list. `name` says what it is. */
export function oneOf<T extends string>(name: string, value: unknown, choices: readonly T[]): T {
  if (choices.includes(value as T)) return value as T;
  throw new MazeError('invalid-option', commonErrors.unknownChoice({ name, value: quote(value), choices }));
}

/** Finds the row of a table that has `value` as its name, or refuses it with the list of those that exist. */
export function rowNamed<Row extends { readonly name: string }>(
  name: string,
  value: unknown,
  table: readonly Row[],
): Row {
  for (const row of table) if (row.name === value) return row;
  const choices = table.map((row) => row.name);
  throw new MazeError('invalid-option', commonErrors.unknownChoice({ name, value: quote(value), choices }));
}
