import { grown } from '../../core/arrays.js';
import { type Box, type Plane, sizeOf } from './planes.js';

/** A connected component: pixels of one value that touch. */
export interface Blob extends Box {
  area: number;
}

export interface Blobs {
  /** For each pixel, its blob's place in the list, or -1 where the value is 0. */
  readonly labels: Int32Array;
  readonly list: readonly Blob[];
}

/** The longer side of a blob's box. */
export function extentOf(blob: Blob): number {
  const { width, height } = sizeOf(blob);
  return Math.max(width, height);
}

export function largestArea({ list }: Blobs): number {
  return list.reduce((area, blob) => Math.max(area, blob.area), 0);
}

/**
 * Labels connected components by scanline flood fill. With a `connectivity` of 8, pixels also join at their corners.
 * Walls do and passages do not, so that a thin slanted line is a wall without gaps.
 */
export function findBlobs({ width, height, values }: Plane, connectivity: 4 | 8): Blobs {
  const labels = new Int32Array(values.length).fill(-1);
  const list: Blob[] = [];
  const overhang = connectivity === 8 ? 1 : 0;
  let stack = new Int32Array(256);
  for (let first = 0; first < values.length; first++) {
    const value = values[first];
    if (value === 0 || labels[first] >= 0) continue;
    const label = list.length;
    const blob = { area: 0, left: width, top: height, right: 0, bottom: 0 };
    list.push(blob);
    stack[0] = first;
    let stackSize = 1;
    // A run of a row is labelled whole. Each unlabelled run that touches a labelled one has a pixel on the stack.
    while (stackSize > 0) {
      const seed = stack[--stackSize];
      if (labels[seed] >= 0) continue;
      const y = (seed / width) | 0;
      const row = y * width;
      let left = seed - row;
      let right = left;
      while (left > 0 && values[row + left - 1] === value) left--;
      while (right < width - 1 && values[row + right + 1] === value) right++;
      labels.fill(label, row + left, row + right + 1);
      addRun(blob, y, left, right);

      for (let nextRow = row - width; nextRow <= row + width; nextRow += 2 * width) {
        if (nextRow < 0 || nextRow >= values.length) continue;
        const from = nextRow + Math.max(0, left - overhang);
        const to = nextRow + Math.min(width - 1, right + overhang);
        for (let at = from; at <= to; at++) {
          if (values[at] !== value || labels[at] >= 0) continue;
          const continuesRun = at > from && values[at - 1] === value;
          if (continuesRun) continue;
          if (stackSize === stack.length) stack = grown(stack);
          stack[stackSize++] = at;
        }
      }
    }
  }
  return { labels, list };
}

function addRun(blob: Blob, y: number, left: number, right: number): void {
  blob.area += right - left + 1;
  blob.left = Math.min(blob.left, left);
  blob.right = Math.max(blob.right, right);
  blob.top = Math.min(blob.top, y);
  blob.bottom = Math.max(blob.bottom, y);
}

/** 1 for each pixel of the blobs that pass a test. */
export function maskOf({ labels, list }: Blobs, isKept: (blob: Blob) => boolean): Uint8Array {
  const kept = Uint8Array.from(list, (blob) => Number(isKept(blob)));
  const mask = new Uint8Array(labels.length);
  for (let at = 0; at < labels.length; at++) {
    if (labels[at] >= 0) mask[at] = kept[labels[at]];
  }
  return mask;
}
