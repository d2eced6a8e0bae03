import { checkFileSize } from '../core/limits.js';

/** How much of a file is looked at to find its signature. */
const HEAD_LENGTH = 8000;

/** What a file holds, as bytes or as text. It is converted from one to the other only if a reader asks. */
export class Content {
  readonly firstBytes: Uint8Array;
  /** `firstBytes` with one character for each byte, and without a byte-order mark. */
  readonly head: string;
  /** As it was given. */
  readonly data: string | Uint8Array;
  #text: string | undefined;

  constructor(data: string | Uint8Array) {
    checkFileSize(data.length);
    this.data = data;
    this.firstBytes = typeof data === 'string' ? encode(data.slice(0, HEAD_LENGTH)) : data.subarray(0, HEAD_LENGTH);
    this.head = String.fromCharCode(...this.firstBytes).replace(/^\xef\xbb\xbf/, '');
  }

  get bytes(): Uint8Array {
    return typeof this.data === 'string' ? encode(this.data) : this.data;
  }

  get text(): string {
    this.#text ??= textOf(this.data);
    return this.#text;
  }
}

function encode(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

/** Text or UTF-8 bytes as text, without a byte-order mark. */
export function textOf(data: string | Uint8Array): string {
  return typeof data === 'string' ? data.replace(/^\ufeff/, '') : new TextDecoder().decode(data);
}

/** The bytes under any typed array or DataView. They are not copied. */
export function bytesOf(view: ArrayBufferView): Uint8Array {
  return view instanceof Uint8Array ? view : new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
}
