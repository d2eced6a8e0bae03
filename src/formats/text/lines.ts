import type { TextPlace } from '../../core/errors.js';

/** A line of a file, or a part of one, that knows where it came from. */
export interface Line {
  readonly text: string;
  /** Counted from 1. */
  readonly number: number;
  /** How many characters of the file's line stand before `text`. */
  readonly offset: number;
}

const SAMPLE_SIDE = 200;

export function splitLines(text: string): Line[] {
  const lines: Line[] = [];
  const lineEnd = /\r\n?|\n|$/g;
  for (let from = 0, number = 1; from < text.length; number++) {
    const to = lineEnd.exec(text)?.index ?? text.length;
    // Empty lines at the top mean nothing, and are dropped here so that a file of them takes no memory.
    const isEmptyAtTop = to === from && lines.length === 0;
    if (!isEmptyAtTop) lines.push({ text: normalise(text.slice(from, to)), number, offset: 0 });
    from = Math.max(lineEnd.lastIndex, to + 1);
  }
  return lines;
}

/** Turns full-width digits and fancy spaces into plain ones, and drops what cannot be seen. */
export function normalise(text: string): string {
  if (!/[^\t -~]/.test(text)) return text;
  return text.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
}

export function isBlank(line: Line): boolean {
  return !/\S/.test(line.text);
}

export function indentOf({ text }: Line): number {
  return text.length - text.trimStart().length;
}

export function withoutMargins(line: Line, indent: number): Line {
  return { number: line.number, offset: line.offset + indent, text: line.text.slice(indent).trimEnd() };
}

export function placeIn(line: Line, index: number): TextPlace {
  return { line: line.number, column: line.offset + index + 1 };
}

/** A text that can be indexed by character, even where a character takes two code units. */
export function charactersOf(text: string): ArrayLike<string> {
  return /[\ud800-\udfff]/.test(text) ? Array.from(text) : text;
}

/** The value that occurs most often; among equals, the one that came first. */
export function mostCommon<T>(values: Iterable<T>): T | undefined {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  let best: T | undefined;
  let most = 0;
  for (const [value, count] of counts) {
    if (count <= most) continue;
    best = value;
    most = count;
  }
  return best;
}

/** The visible characters that occur more than twice near the top of a text. */
export function repeatedIn(lines: readonly Line[]): string[] {
  const counts = new Map<string, number>();
  for (const { text } of lines.slice(0, SAMPLE_SIDE)) {
    for (const character of text.slice(0, SAMPLE_SIDE)) counts.set(character, (counts.get(character) ?? 0) + 1);
  }
  return [...counts].filter(([character, count]) => count > 2 && /\S/.test(character)).map(([character]) => character);
}
