// The queue or the stack of a search, laid out as in a textbook.
import type { Point, SearchTable } from '../index.js';
import { showPoint } from './notation.js';

const HEADINGS = {
  queue: ['step', 'dequeue', 'enqueue', 'queue, front first'],
  stack: ['step', 'pop', 'push', 'stack, top last'],
};

function showList(points: readonly Point[]): string {
  return points.map((point) => `(${showPoint(point)})`).join(' ');
}

/** The contents can be long, so each line is made only when it is wanted. */
export function* tableLines({ structure, rows }: SearchTable): Iterable<string> {
  const headings = HEADINGS[structure];
  const changes = rows.map(({ removed, added }, step) => [
    `${step}`,
    showList(removed ? [removed] : []),
    showList(added),
  ]);
  const widthOf = (column: number): number =>
    changes.reduce((widest, cells) => Math.max(widest, cells[column].length), headings[column].length);
  const widths = [0, 1, 2].map(widthOf);
  const line = ([step, removed, added, contents]: readonly string[]): string =>
    `${step.padStart(widths[0])}  ${removed.padEnd(widths[1])}  ${added.padEnd(widths[2])}  ${contents}\n`;
  yield `\n${line(headings)}`;
  for (const [step, { contents }] of rows.entries()) yield line([...changes[step], showList(contents) || 'empty']);
}
