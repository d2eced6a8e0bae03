import { MazeError } from '../../core/errors.js';
import type { Size } from '../../core/point.js';
import { textErrors } from '../../messages/en/formats/text.js';
import { isBlank, type Line, placeIn } from './lines.js';
import type { Symbols } from './symbols.js';

/** A stated size. Which number is the height, only the body can show. */
export interface SizeLine {
  readonly line: Line;
  readonly sides: readonly [string, string];
}

/** A stated size, and the first row below it. */
interface Header {
  readonly sides: SizeLine['sides'];
  readonly firstRow: Line;
}

const TWO_NUMBERS = /^[\s,;"]*([1-9]\d*)(?:\.0+)?[\s,;"x×*|]+([1-9]\d*)(?:\.0+)?[\s,;"]*$/i;
const ONE_NUMBER = /^\s*([1-9]\d{0,9})[\s,;]*$/;

/** Takes the size off the top of a body: "6 5", "6x5", a number a line, or one number for a square. */
export function splitSizeLine(lines: Line[], symbols: Symbols): { size?: SizeLine; rest: Line[] } {
  const filled = lines.filter((line) => !isBlank(line));
  if (filled.length < 2) return { rest: lines };
  const header = twoNumberHeader(filled, symbols) ?? oneNumberHeader(filled, symbols);
  if (!header) return { rest: lines };
  return { size: { line: filled[0], sides: header.sides }, rest: lines.slice(lines.indexOf(header.firstRow)) };
}

function twoNumberHeader(filled: readonly Line[], symbols: Symbols): Header | undefined {
  const [first, second] = filled;
  const match = TWO_NUMBERS.exec(first.text);
  if (!match) return undefined;
  const sides = [match[1], match[2]] as const;
  const header = { sides, firstRow: second };
  const statesRowCount = sides.includes(String(filled.length - 1));

  // "1 1" may be the first row of a matrix two cells wide.
  const isTwoWide = second.text.split(/[\s,;|"]+/, 4).filter(Boolean).length === 2;
  const mayBeMatrixRow = isTwoWide && sides.every((side) => symbols.knows(side));
  if (mayBeMatrixRow) return statesRowCount && sides.includes('2') ? header : undefined;

  // "1x1", "1*1" and "11 11" may be art, if what follows is as wide.
  const mayBeArtRow = /^[1x* ]+$/i.test(first.text) && first.text.length === second.text.length;
  return statesRowCount || !mayBeArtRow ? header : undefined;
}

function oneNumberHeader(filled: readonly Line[], symbols: Symbols): Header | undefined {
  const [first, second, third] = filled;
  const side = ONE_NUMBER.exec(first.text)?.[1];
  if (side === undefined) return undefined;
  const hasUnknownDigit = [...side].some((digit) => !symbols.knows(digit));
  const differsFrom = (row: Line): boolean => hasUnknownDigit || row.text.trim().length > side.length + 1;

  const otherSide = ONE_NUMBER.exec(second.text)?.[1];
  if (otherSide && third && differsFrom(third)) {
    const sides = [side, otherSide] as const;
    if (sides.includes(String(filled.length - 2))) return { sides, firstRow: third };
  }
  const isSquareSide = side !== '1' && side === String(filled.length - 1);
  return isSquareSide && differsFrom(second) ? { sides: [side, side], firstRow: second } : undefined;
}

export function checkSize(size: SizeLine | undefined, { width, height }: Size): void {
  if (!size) return;
  const [first, second] = size.sides.map(Number);
  if ((first === height && second === width) || (first === width && second === height)) return;
  const stated = size.sides.map((side) => side.slice(0, 20));
  throw new MazeError('size-mismatch', textErrors.wrongSizeLine({ stated, width, height }), placeIn(size.line, 0));
}
