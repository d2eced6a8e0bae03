import { mostCommon } from '../text/lines.js';

/** How often each item comes, the commonest first. */
export function tally<Item>(items: Iterable<Item>): Map<Item, number> {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return new Map([...counts].sort(([, a], [, b]) => b - a));
}

export function commonest(texts: Iterable<string>): string {
  return mostCommon(texts) ?? '';
}
