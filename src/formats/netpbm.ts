import { MazeError } from '../core/errors.js';
import { checkGridSize, checkPictureSize } from '../core/limits.js';
import type { Pixels } from '../core/pixels.js';
import { pictureFileErrors } from '../messages/en/formats/picture.js';

const NEWLINE = 0x0a;
const RETURN = 0x0d;
const SPACE = 0x20;
const HASH = 0x23;
const ZERO = 0x30;

function damaged(): MazeError {
  return new MazeError('bad-syntax', pictureFileErrors.damaged());
}

/** Reads the decimal numbers of a header or of a plain picture, between white space and comments. */
class NumberScanner {
  /** It begins after the signature, `P1` to `P6`. */
  position = 2;
  readonly #bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  next(maxDigits: number = 10): number {
    const bytes = this.#bytes;
    let at = this.position;
    while (bytes[at] <= SPACE || bytes[at] === HASH) at = this.#afterSeparator(at);
    const first = at;
    let value = 0;
    while (at - first < maxDigits && bytes[at] >= ZERO && bytes[at] <= ZERO + 9) {
      value = value * 10 + bytes[at++] - ZERO;
    }
    if (at === first) throw damaged();
    this.position = at;
    return value;
  }

  /** Where the pixels begin, once the last number of the header is read. */
  get endOfHeader(): number {
    return this.#afterSeparator(this.position);
  }

  /** A separator is one byte of white space, or a comment with its line end. */
  #afterSeparator(first: number): number {
    const bytes = this.#bytes;
    let at = first;
    if (bytes[at] === HASH) {
      while (at < bytes.length && bytes[at] !== NEWLINE && bytes[at] !== RETURN) at++;
    }
    return at + 1;
  }
}

/** Reads PBM, PGM or PPM, in text or binary. */
export function decodeNetpbm(bytes: Uint8Array): Pixels {
  // P1, P2 and P3 are a bitmap, greys and colours as text. P4, P5 and P6 are the same in binary.
  const kind = bytes[1] - ZERO;
  const isBinary = kind > 3;
  const isBitmap = kind % 3 === 1;
  const channels = kind % 3 === 0 ? 3 : 1;

  const numbers = new NumberScanner(bytes);
  const width = numbers.next();
  const height = numbers.next();
  checkPictureSize(width, height);
  checkGridSize(width, height);
  const white = isBitmap ? 1 : numbers.next();
  const sampleBytes = isBinary && white > 255 ? 2 : 1;
  // A row of text takes at least as many bytes.
  const rowBytes = isBinary && isBitmap ? Math.ceil(width / 8) : width * channels * sampleBytes;
  const firstByte = numbers.endOfHeader;
  if (white === 0 || bytes.length - firstByte < rowBytes * height) throw damaged();

  /** From 0 to `white`. Text is read as it comes, so samples must be asked for in order. */
  function sample(x: number, y: number, channel: number): number {
    if (!isBinary) return isBitmap ? 1 - numbers.next(1) : numbers.next();
    const row = firstByte + y * rowBytes;
    if (isBitmap) {
      const isBlack = (bytes[row + (x >> 3)] >> (7 - (x & 7))) & 1;
      return 1 - isBlack;
    }
    const at = row + (x * channels + channel) * sampleBytes;
    return sampleBytes === 1 ? bytes[at] : 256 * bytes[at] + bytes[at + 1];
  }

  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  for (let y = 0, pixel = 0; y < height; y++) {
    for (let x = 0; x < width; x++, pixel += 4) {
      for (let channel = 0; channel < 3; channel++) {
        // A grey picture repeats its first channel.
        data[pixel + channel] = channel < channels ? (255 * sample(x, y, channel)) / white : data[pixel];
      }
    }
  }
  return { width, height, data };
}
