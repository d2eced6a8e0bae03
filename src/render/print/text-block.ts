// Fits text into a width. Lengths are points.
import { graphemesOf } from './text-runs.js';
import type { Line, Typeface } from './typeface.js';

/** Print-on-demand services refuse smaller text. */
export const LEAST_TEXT_SIZE = 7;
/** The space between lines, as a share of their size. */
const LEADING = 0.2;

export interface TextBlock {
  readonly lines: readonly Line[];
  readonly size: number;
  readonly width: number;
  /** It is 0 for an empty text. */
  readonly height: number;
  /** From the top to the first baseline. */
  readonly ascent: number;
  /** From one baseline to the next. */
  readonly lineHeight: number;
}

function blockOf(typeface: Typeface, texts: readonly string[], size: number): TextBlock {
  const lines = texts.filter((text) => text !== '').map((text) => typeface.lineOf(text));
  const most = (measure: 'width' | 'ascent' | 'descent'): number =>
    size * Math.max(0, ...lines.map((line) => line[measure]));
  const lineHeight = most('ascent') + most('descent') + LEADING * size;
  const height = Math.max(0, lines.length * lineHeight - LEADING * size);
  return { lines, size, width: most('width'), height, ascent: most('ascent'), lineHeight };
}

export function singleLine(typeface: Typeface, text: string, size: number): TextBlock {
  return blockOf(typeface, [text], size);
}

/** Breaks a text between words, and within a word that is too long for a line. */
export function wrapped(typeface: Typeface, text: string, size: number, width: number): TextBlock {
  const fits = (line: string): boolean => typeface.lineOf(line.trim()).width * size <= width;
  if (fits(text)) return singleLine(typeface, text, size);
  const pieces = text.split(/(?<= )/).flatMap((word) => (fits(word) ? [word] : graphemesOf(word)));
  const lines = [''];
  for (const piece of pieces) {
    if (fits(lines[lines.length - 1] + piece)) lines[lines.length - 1] += piece;
    else lines.push(piece);
  }
  const trimmed = lines.map((line) => line.trim());
  return blockOf(typeface, trimmed, size);
}

/** One line, which ends in an ellipsis if the text is too long. */
export function shortened(typeface: Typeface, text: string, size: number, width: number): TextBlock {
  const fits = (line: string): boolean => typeface.lineOf(line).width * size <= width;
  if (fits(text)) return singleLine(typeface, text, size);
  let kept = '';
  for (const grapheme of graphemesOf(text)) {
    if (!fits(`${kept}${grapheme}…`)) break;
    kept += grapheme;
  }
  return singleLine(typeface, `${kept.trim()}…`, size);
}
