// Cuts a line into runs of one font, script and direction, and orders them by Unicode's bidirectional algorithm.
import bidiModule from 'bidi-js';

export interface TextRun<Font> {
  /** In the order of reading. */
  readonly text: string;
  readonly font: Font;
  readonly isRightToLeft: boolean;
}

interface OpenRun<Font> {
  text: string;
  readonly font: Font;
  /** The index of its first character in the line. */
  readonly start: number;
  readonly level: number;
  readonly isLatin: boolean;
}

// The package's types describe an ES module, but Node loads it as CommonJS. Either way the import is the function.
const bidi = (bidiModule as unknown as typeof bidiModule.default)();
const segmenter = new Intl.Segmenter('en');

/** The letters of a text, each with its accents. */
export function graphemesOf(text: string): string[] {
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** The runs of a line, from left to right. */
export function runsOf<Font>(line: string, fontFor: (grapheme: string) => Font): TextRun<Font>[] {
  const embedding = bidi.getEmbeddingLevels(line);
  const runs: OpenRun<Font>[] = [];
  for (const { segment, index: start } of segmenter.segment(line)) {
    const level = embedding.levels[start];
    const text = printedForm(segment, level);
    if (text === '') continue;
    const font = fontFor(text);
    const last = runs.at(-1);
    const isLatin = /\p{L}/u.test(text) ? /\p{sc=Latin}/u.test(text) : (last?.isLatin ?? true);
    if (last && last.font === font && last.level === level && last.isLatin === isLatin) last.text += text;
    else runs.push({ text, font, start, level, isLatin });
  }
  const places = new Map(bidi.getReorderedIndices(line, embedding).map((index, place) => [index, place]));
  runs.sort((a, b) => (places.get(a.start) ?? 0) - (places.get(b.start) ?? 0));
  return runs.map(({ text, font, level }) => ({ text, font, isRightToLeft: isRightToLeft(level) }));
}

function isRightToLeft(level: number): boolean {
  return level % 2 === 1;
}

/** Marks of direction are not printed, and brackets face the other way in right-to-left text. */
function printedForm(grapheme: string, level: number): string {
  const text = grapheme.replace(/\p{Bidi_Control}/gu, '');
  return isRightToLeft(level) && text.length === 1 ? (bidi.getMirroredCharacter(text) ?? text) : text;
}
