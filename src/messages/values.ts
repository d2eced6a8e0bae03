// How values are written in a sentence, whatever its language.

const LONGEST_TEXT = 40;
const MOST_ITEMS = 4;

export interface PointParam {
  readonly x: number;
  readonly y: number;
}

export interface SizeParam {
  readonly width: number;
  readonly height: number;
}

/** What a user gave, already passed through `quote`. */
export interface ValueParam {
  readonly value: string;
}

export function showPoint({ x, y }: PointParam): string {
  return `${x},${y}`;
}

export function showSize({ width, height }: SizeParam): string {
  return `${width}×${height}`;
}

/** A user's value as it goes into a message: short, on one line, with control characters made visible. */
export function quote(value: unknown): string {
  if (!Array.isArray(value)) return quoteItem(value);
  const items = value.slice(0, MOST_ITEMS).map(quoteItem);
  return `[${items.join(', ')}${value.length > MOST_ITEMS ? ', …' : ''}]`;
}

function quoteItem(value: unknown): string {
  if (Array.isArray(value)) return '[…]';
  if (typeof value === 'object' && value !== null) return '{…}';
  if (typeof value !== 'string') return String(value);
  const short = value.length > LONGEST_TEXT ? `${value.slice(0, LONGEST_TEXT)}…` : value;
  const visible = short.replace(/\p{C}/gu, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);
  return `"${visible}"`;
}
