import { grown } from '../../core/arrays.js';
import type { Plane } from './planes.js';

/** Connected pixels of one value. `right` and `bottom` are its last column and row. */
export interface Blob {
  readonly value: number;
  area: number;
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Blobs {
  /** For each pixel, its blob's place in the list, or -1 where the value is 0. */
  readonly labels: Int32Array;
  readonly list: readonly Blob[];
}

export function extentOf({ left, top, right, bottom }: Blob): number {
  return 1 + Math.max(right - left, bottom - top);
}

/** Walls join at corners and passages do not, so that a thin slanted line is a wall without gaps. */
export function findBlobs({ width, height, values }: Plane, joinsAtCorners: boolean): Blobs {
  const labels = new Int32Array(values.length).fill(-1);
  const list: Blob[] = [];
  const reach = Number(joinsAtCorners);
  let pending = new Int32Array(256);
  for (let first = 0; first < values.length; first++) {
    const value = values[first];
    if (value === 0 || labels[first] >= 0) continue;
    const blob = { value, area: 0, left: width, top: height, right: 0, bottom: 0 };
    const label = list.push(blob) - 1;
    pending[0] = first;
    // A pending pixel stands for the whole run of its row that it lies in.
    for (let count = 1; count > 0; ) {
      const seed = pending[--count];
      if (labels[seed] >= 0) continue;
      const y = (seed / width) | 0;
      const row = y * width;
      let [left, right] = [seed - row, seed - row];
      while (left > 0 && values[row + left - 1] === value) left--;
      while (right < width - 1 && values[row + right + 1] === value) right++;
      labels.fill(label, row + left, row + right + 1);
      blob.area += right - left + 1;
      blob.left = Math.min(blob.left, left);
      blob.right = Math.max(blob.right, right);
      blob.top = Math.min(blob.top, y);
      blob.bottom = Math.max(blob.bottom, y);
      for (let other = row - width; other <= row + width; other += 2 * width) {
        if (other < 0 || other >= values.length) continue;
        const from = other + Math.max(0, left - reach);
        for (let at = from, last = other + Math.min(width - 1, right + reach); at <= last; at++) {
          if (values[at] !== value || labels[at] >= 0 || (at > from && values[at - 1] === value)) continue;
          if (count === pending.length) pending = grown(pending);
          pending[count++] = at;
        }
      }
    }
  }
  return { labels, list };
}

/** 1 for each pixel whose blob `keeps` takes. */
export function maskOf({ labels, list }: Blobs, keeps: (blob: Blob, label: number) => boolean): Uint8Array {
  const kept = Uint8Array.from(list, (blob, label) => Number(keeps(blob, label)));
  const mask = new Uint8Array(labels.length);
  for (let at = 0; at < labels.length; at++) if (labels[at] >= 0) mask[at] = kept[labels[at]];
  return mask;
}
