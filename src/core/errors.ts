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

/** Invalid input. The message says what is wrong, where, and how to mend it. */
export class MazeError extends Error {
  override readonly name = 'MazeError';
  readonly code: MazeErrorCode;
  readonly line: number | undefined;
  readonly column: number | undefined;

  constructor(code: MazeErrorCode, message: string, place?: TextPlace) {
    super(place ? `line ${place.line}, column ${place.column}: ${message}` : message);
    this.code = code;
    this.line = place?.line;
    this.column = place?.column;
  }
}

/** A user's value as it goes into a message: short, on one line, with control characters made visible. */
export function quote(value: unknown): string {
  if (typeof value !== 'string') {
    if (Array.isArray(value)) return 'an array';
    return typeof value === 'object' && value !== null ? 'an object' : String(value);
  }
  const short = value.length > 40 ? `${value.slice(0, 40)}…` : value;
  return `"${short.replace(/\p{C}/gu, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`)}"`;
}

/** Returns `value` if it is one of `choices`, and otherwise refuses it with the list. */
export function oneOf<T extends string>(what: string, value: unknown, choices: readonly T[]): T {
  if (choices.includes(value as T)) return value as T;
  throw new MazeError('invalid-option', `unknown ${what} ${quote(value)}; use one of ${choices.join(', ')}`);
}

/** Finds the row of a table by its name, or refuses the name with the list of those that exist. */
export function rowNamed<Row extends { readonly name: string }>(
  what: string,
  name: unknown,
  table: readonly Row[],
): Row {
  for (const row of table) if (row.name === name) return row;
  const names = table.map((row) => row.name).join(', ');
  throw new MazeError('invalid-option', `unknown ${what} ${quote(name)}; use one of ${names}`);
}
