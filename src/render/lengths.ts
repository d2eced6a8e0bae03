// Reads lengths as people type them. They come out as points, of which an inch has 72.
import { MazeError } from '../core/errors.js';
import { paperErrors } from '../messages/en/pages.js';
import { quote } from '../messages/values.js';

export const INCH = 72;
export const MILLIMETRE = INCH / 25.4;
const UNITS: readonly (readonly [spelling: RegExp, points: number])[] = [
  [/^(in\.?|inch|inches|["”“]|''|′′)$/, INCH],
  [/^mm$/, MILLIMETRE],
  [/^cm$/, 10 * MILLIMETRE],
  [/^pt$/, 1],
];

/** A decimal, or a fraction with or without a whole number before it, and then the unit. */
const LENGTH = /^(?:(?<decimal>\d*[.,]?\d+)|(?:(?<whole>\d+)[ -])?(?<above>\d+)[/⁄](?<below>\d+)) ?(?<unit>\D*)$/;
const LONGEST_TEXT = 60;

/** In lower case and plain characters, with 8½ as 8 1/2. What is no short text becomes empty. */
export function tidied(text: unknown): string {
  if (typeof text !== 'string' || text.length > LONGEST_TEXT) return '';
  const plain = text.replace(/[¼-¾⅛-⅞]/g, ' $&').normalize('NFKC');
  return plain.toLowerCase().replace(/\s+/g, ' ').trim();
}

export function unitOf(length: string): string {
  return LENGTH.exec(length)?.groups?.unit ?? '';
}

/** Not a number if the text is no length. Only zero needs no unit. */
export function pointsIn(length: string, impliedUnit: string = ''): number {
  const { decimal, whole = 0, above, below, unit } = LENGTH.exec(length)?.groups ?? {};
  const amount = decimal ? Number(decimal.replace(',', '.')) : Number(whole) + Number(above) / Number(below);
  if (amount === 0 && !unit) return 0;
  const [, points = Number.NaN] = UNITS.find(([spelling]) => spelling.test(unit || impliedUnit)) ?? [];
  return amount * points;
}

export function lengthOf(option: string, given: string | undefined): number | undefined {
  if (given === undefined) return undefined;
  const length = pointsIn(tidied(given));
  if (Number.isFinite(length)) return length;
  throw new MazeError('invalid-option', paperErrors.badLength({ option, value: quote(given) }));
}
