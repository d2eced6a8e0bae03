import { MazeError } from '../core/errors.js';
import { checkGridSize, checkPictureSize } from '../core/limits.js';
import type { Pixels } from '../core/pixels.js';
import { pictureFileErrors } from '../messages/en/formats/picture.js';

const [HASH, NEWLINE, ZERO] = [...'#\n0'].map((character) => character.charCodeAt(0));

/** Reads PBM, PGM or PPM, in text or binary. */
export function decodeNetpbm(bytes: Uint8Array): Pixels {
  const kind = bytes[1] - ZERO;
  const [isBitmap, channels] = [kind % 3 === 1, kind % 3 === 0 ? 3 : 1];
  const damaged = (): MazeError => new MazeError('bad-syntax', pictureFileErrors.damaged());
  let at = 2;
  function number(mostDigits: number = 10): number {
    for (; bytes[at] <= 32 || bytes[at] === HASH; at++) {
      if (bytes[at] === HASH) while (at < bytes.length && bytes[at] !== NEWLINE) at++;
    }
    let value = 0;
    const first = at;
    for (; at - first < mostDigits && bytes[at] >= ZERO && bytes[at] <= ZERO + 9; at++)
      value = value * 10 + bytes[at] - ZERO;
    if (at === first) throw damaged();
    return value;
  }
  const [width, height] = [number(), number()];
  checkPictureSize(width, height);
  checkGridSize(width, height);
  const white = isBitmap ? 1 : number();
  const sampleBytes = white > 255 ? 2 : 1;
  const rowBytes = kind === 4 ? Math.ceil(width / 8) : width * channels * (kind > 4 ? sampleBytes : 1);
  const first = at + 1;
  if (white === 0 || bytes.length - first < rowBytes * height) throw damaged();

  function sample(x: number, y: number, channel: number): number {
    if (kind <= 3) return isBitmap ? 1 - number(1) : number();
    if (isBitmap) return 1 - ((bytes[first + y * rowBytes + (x >> 3)] >> (7 - (x & 7))) & 1);
    const place = first + y * rowBytes + (x * channels + channel) * sampleBytes;
    return sampleBytes === 1 ? bytes[place] : 256 * bytes[place] + bytes[place + 1];
  }
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  for (let y = 0, pixel = 0; y < height; y++) {
    for (let x = 0; x < width; x++, pixel += 4) {
      for (let channel = 0; channel < 3; channel++) {
        data[pixel + channel] = channel < channels ? (255 * sample(x, y, channel)) / white : data[pixel];
      }
    }
  }
  return { width, height, data };
}
