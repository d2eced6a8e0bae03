import type { Size } from '../../core/point.js';

/** One byte for each pixel, row by row. */
export interface Plane extends Size {
  readonly values: Uint8Array;
}

/** A rectangle of pixels. `right` and `bottom` are its last column and row. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function makePlane({ width, height }: Size, values: Uint8Array = new Uint8Array(width * height)): Plane {
  return { width, height, values };
}

export function sizeOf({ left, top, right, bottom }: Box): Size {
  return { width: right - left + 1, height: bottom - top + 1 };
}

/** 1 for each of the values that is above a level. */
export function above(size: Size, values: Uint8Array | Float32Array, level: number): Plane {
  const plane = makePlane(size);
  for (let at = 0; at < values.length; at++) plane.values[at] = Number(values[at] > level);
  return plane;
}

type LineFilter = (line: Uint8Array, result: Uint8Array) => void;

/** Runs a separable filter along every row, and then along every column. */
function filterRowsAndColumns(plane: Plane, filter: LineFilter): Plane {
  const { width, height } = plane;
  const values = plane.values.slice();
  const rows = { count: height, length: width, lineStep: width, pixelStep: 1 };
  const columns = { count: width, length: height, lineStep: 1, pixelStep: width };
  for (const { count, length, lineStep, pixelStep } of [rows, columns]) {
    const line = new Uint8Array(length);
    const result = new Uint8Array(length);
    for (let first = 0; first < count * lineStep; first += lineStep) {
      for (let at = 0; at < length; at++) line[at] = values[first + at * pixelStep];
      filter(line, result);
      for (let at = 0; at < length; at++) values[first + at * pixelStep] = result[at];
    }
  }
  return makePlane(plane, values);
}

/** The greatest (`sign` 1) or least (`sign` -1) value within `radius` of each pixel, in time that does not grow with it. */
function slidingExtreme(plane: Plane, radius: number, sign: 1 | -1): Plane {
  const queue = new Int32Array(Math.max(plane.width, plane.height));
  return filterRowsAndColumns(plane, (line, result) => {
    let head = 0;
    let tail = 0;
    // The queue holds the places in the window that no later value beats, so its head is the extreme.
    for (let next = 0; next < line.length + radius; next++) {
      if (next < line.length) {
        while (tail > head && sign * line[queue[tail - 1]] <= sign * line[next]) tail--;
        queue[tail++] = next;
      }
      if (queue[head] < next - 2 * radius) head++;
      if (next >= radius) result[next - radius] = line[queue[head]];
    }
  });
}

export function dilation(plane: Plane, radius: number): Plane {
  return slidingExtreme(plane, radius, 1);
}

/** A morphological closing, which wipes out dark things narrower than twice `radius`. */
export function closing(plane: Plane, radius: number): Plane {
  return slidingExtreme(dilation(plane, radius), radius, -1);
}

/** A morphological opening, which wipes out light things narrower than twice `radius`. */
export function opening(plane: Plane, radius: number): Plane {
  const eroded = slidingExtreme(plane, radius, -1);
  return slidingExtreme(eroded, radius, 1);
}

/** A blur with the weights 1, 2, 1. */
export function blur(plane: Plane): Plane {
  return filterRowsAndColumns(plane, (line, result) => {
    const last = line.length - 1;
    for (let at = 0; at <= last; at++) {
      const before = line[Math.max(0, at - 1)];
      const after = line[Math.min(last, at + 1)];
      result[at] = (before + 2 * line[at] + after + 2) >> 2;
    }
  });
}

/** A plane without a sixth of its size on each side, where the surroundings of a maze may lie. */
export function middlePart({ width, height, values }: Plane): Plane {
  const [left, top] = [width, height].map((side) => Math.floor(side / 6));
  const part = makePlane({ width: width - 2 * left, height: height - 2 * top });
  for (let y = 0; y < part.height; y++) {
    const first = (top + y) * width + left;
    part.values.set(values.subarray(first, first + part.width), y * part.width);
  }
  return part;
}
