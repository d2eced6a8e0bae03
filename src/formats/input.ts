// Turns whatever `fetch`, a game engine or a bundler hands over into the content of a file.
import { bytesOf, Content } from './content.js';

/**
 * A file as text, as bytes or as parsed JSON. It may be wrapped in a module, `{ default }`, or in an entry of Phaser's
 * tilemap cache, `{ format, data }`.
 */
export type MazeInput = string | ArrayBufferLike | ArrayBufferView | object;

export interface CheckedInput {
  readonly content: Content;
  /** What it was given as. */
  readonly kind: 'text' | 'bytes' | 'rows' | 'object';
}

/** Undefined if the input is none of the things that `MazeInput` names. */
export function checkInput(input: unknown): CheckedInput | undefined {
  const value = unwrap(input);
  if (typeof value === 'string') return { kind: 'text', content: new Content(value) };
  if (ArrayBuffer.isView(value)) return { kind: 'bytes', content: new Content(bytesOf(value)) };
  if (isBuffer(value)) return { kind: 'bytes', content: new Content(new Uint8Array(value)) };
  if (!isRows(value) && typeNameOf(value) !== 'Object') return undefined;
  const json = toJson(value);
  if (json === undefined) return undefined;
  return { kind: Array.isArray(value) ? 'rows' : 'object', content: new Content(json) };
}

/** `Object`, `Promise`, `ArrayBuffer` and so on. Unlike `instanceof`, it also knows values from another frame. */
export function typeNameOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice('[object '.length, -1);
}

function unwrap(input: unknown): unknown {
  if (typeof input !== 'object' || input === null) return input;
  if ('default' in input) return input.default;
  const isPhaserEntry = 'data' in input && 'format' in input && typeof input.format === 'number';
  return isPhaserEntry ? input.data : input;
}

function isBuffer(value: unknown): value is ArrayBufferLike {
  return ['ArrayBuffer', 'SharedArrayBuffer'].includes(typeNameOf(value));
}

function isRows(value: unknown): boolean {
  const isRow = (row: unknown): boolean => typeof row === 'string' || Array.isArray(row) || ArrayBuffer.isView(row);
  return Array.isArray(value) && value.length > 0 && value.every(isRow);
}

/** Undefined if JSON cannot hold the value. Rows get a line each, so that the line in an error names the row. */
function toJson(value: unknown): string | undefined {
  const stringify = (part: unknown): string => JSON.stringify(part, typedArrayAsList);
  try {
    return Array.isArray(value) ? `[${value.map(stringify).join(',\n')}]` : stringify(value);
  } catch {
    return undefined;
  }
}

/** Reads `this[key]` and not the value that is passed, which for a Buffer has already been made an object. */
function typedArrayAsList(this: Record<string, unknown>, key: string, value: unknown): unknown {
  const original = this[key];
  return ArrayBuffer.isView(original) ? Array.from(original as Uint8Array) : value;
}
