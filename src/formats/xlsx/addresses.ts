// The names of cells, such as B3, which is at x 1 and y 2.
import type { Point } from '../../core/point.js';
import { type Box, boxAround } from '../picture/boxes.js';
import { columnNumber } from '../text/labels.js';
import { damaged } from './xml.js';

export const MAX_COLUMNS = 16_384;

export function parseAddress(address: string): Point {
  const match = /^\$?([A-Z]{1,3})\$?([1-9]\d{0,6})$/.exec(address);
  if (!match) throw damaged();
  return { x: columnNumber(match[1]) - 1, y: Number(match[2]) - 1 };
}

export function parseRange(range: string): Box {
  return boxAround(range.split(':').map(parseAddress));
}

export function addressOf({ x, y }: Point): string {
  let letters = '';
  for (let rest = x + 1; rest > 0; rest = Math.floor((rest - 1) / 26)) {
    letters = String.fromCharCode(65 + ((rest - 1) % 26)) + letters;
  }
  return `${letters}${y + 1}`;
}
