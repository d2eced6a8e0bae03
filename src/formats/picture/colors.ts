import type { Pixels } from '../../core/pixels.js';
import { histogramOf, type Plane, planeLike, twoClasses } from './planes.js';

/** Red, green and blue, without transparency. */
export type Channels = readonly [Plane, Plane, Plane];

/** Pictures larger than this are read at a lower resolution, if their passages are wide enough. */
const COMFORTABLE_PIXELS = 2_000_000;
const LEAST_PITCH = 16;

export function lumaOf(red: number, green: number, blue: number): number {
  return (77 * red + 150 * green + 29 * blue + 128) >> 8;
}

/** The grey to put behind transparent pixels: white, unless all that is drawn is light. */
export function backdropFor({ data }: Pixels): number {
  let [opaque, dark] = [0, 0];
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] < 128) continue;
    opaque++;
    if (lumaOf(data[at], data[at + 1], data[at + 2]) < 170) dark++;
  }
  return dark < 0.03 * opaque ? 0 : 255;
}

export function greysOf(pixels: Pixels, backdrop: number): Plane {
  const { data } = pixels;
  const plane = planeLike(pixels);
  for (let at = 0; at < data.length; at += 4) {
    plane.values[at >> 2] = backdrop + ((lumaOf(data[at], data[at + 1], data[at + 2]) - backdrop) * data[at + 3]) / 255;
  }
  return plane;
}

/** How many pixels of a picture to take as one, along each side. */
export function scaleFor({ width, height, values }: Plane): number {
  const wanted = Math.ceil(Math.sqrt(values.length / COMFORTABLE_PIXELS));
  if (wanted === 1) return 1;
  const { low, high } = twoClasses(histogramOf(values));
  const swing = Math.max(24, (high - low) / 3);
  const pitches: number[] = [];
  // The distances from each fall in brightness to the next, along a sample of rows.
  for (let y = height >> 3; y < height - (height >> 3); y += 1 + (height >> 6)) {
    for (let x = 0, extreme = values[y * width], sign = 1, lastFall = -1; x < width; x++) {
      const change = sign * (values[y * width + x] - extreme);
      if (change <= 0 && change > -swing) continue;
      extreme = values[y * width + x];
      if (change > 0) continue;
      if (sign === 1 && lastFall >= 0) pitches.push(x - lastFall);
      if (sign === 1) lastFall = x;
      sign = -sign;
    }
  }
  const pitch = pitches.sort((a, b) => a - b)[pitches.length >> 2] ?? Number.POSITIVE_INFINITY;
  return Math.max(1, Math.min(wanted, Math.floor(pitch / LEAST_PITCH), Math.min(width, height) >> 6));
}

/** The mean of each square of `scale` pixels. */
export function channelsOf({ width, height, data }: Pixels, backdrop: number, scale: number): Channels {
  const size = { width: Math.ceil(width / scale), height: Math.ceil(height / scale) };
  const channel = (offset: number): Plane => {
    const plane = planeLike(size);
    for (let top = 0, cell = 0; top < height; top += scale) {
      for (let left = 0; left < width; left += scale) {
        let sum = 0;
        for (let y = top; y < top + scale; y++) {
          for (let x = left; x < left + scale; x++) {
            const at = 4 * (Math.min(y, height - 1) * width + Math.min(x, width - 1));
            sum += (data[at + offset] - backdrop) * data[at + 3];
          }
        }
        plane.values[cell++] = backdrop + sum / (255 * scale * scale) + 0.5;
      }
    }
    return plane;
  };
  return [channel(0), channel(1), channel(2)];
}

/** Degrees round the colour wheel, from red through green at 120; or -1 for a colour that is nearly grey. */
export function hueOf(red: number, green: number, blue: number): number {
  const [most, least] = [Math.max(red, green, blue), Math.min(red, green, blue)];
  if (most - least < 32 || most - least < 0.36 * most) return -1;
  const sixths =
    most === red
      ? (green - blue) / (most - least)
      : most === green
        ? 2 + (blue - red) / (most - least)
        : 4 + (red - green) / (most - least);
  return (60 * sixths + 360) % 360;
}
