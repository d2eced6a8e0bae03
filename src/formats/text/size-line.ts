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

const TWO_NUMBERS = /^[\s,;"]*([1-9]\d*)(?:\.0+)?[\s,;"x×*|]+([1-9]\d*)(?:\.0+)?[\s,;"]*$/i;
const ONE_NUMBER = /^\s*([1-9]\d{0,9})[\s,;]*$/;

/** Takes the size off the top of a body: "6 5", "6x5", a number a line, or one number for a square. */
export function splitSizeLine(lines: Line[], symbols: Symbols): { size?: SizeLine; rest: Line[] } {
  const filled = lines.filter((line) => !isBlank(line));
  const [first, second, third] = filled;
  const from = (line: Line): Line[] => lines.slice(lines.indexOf(line));
  if (!second) return { rest: lines };

  const pair = TWO_NUMBERS.exec(first.text);
  if (pair) {
    const sides = [pair[1], pair[2]] as const;
    // "1 1" may be the first row of a matrix two cells wide.
    const isTwoWide = second.text.split(/[\s,;|"]+/, 4).filter(Boolean).length === 2;
    const mayBeRow = isTwoWide && sides.every((side) => symbols.knows(side));
    const fits = sides.includes('2') && sides.includes(String(filled.length - 1));
    // "1x1", "1*1" and "11 11" may be art, if what follows is as wide.
    const mayBeArt = /^[1x* ]+$/i.test(first.text) && first.text.length === second.text.length;
    const isSize = mayBeRow ? fits : !mayBeArt || sides.includes(String(filled.length - 1));
    return isSize ? { size: { line: first, sides }, rest: from(second) } : { rest: lines };
  }

  const side = ONE_NUMBER.exec(first.text)?.[1];
  if (side === undefined) return { rest: lines };
  const isSizeAbove = (row: Line | undefined, number: string): boolean =>
    row !== undefined &&
    (row.text.trim().length > number.length + 1 || [...number].some((each) => !symbols.knows(each)));
  const other = ONE_NUMBER.exec(second.text)?.[1];
  if (other && isSizeAbove(third, side) && [side, other].includes(String(filled.length - 2))) {
    return { size: { line: first, sides: [side, other] }, rest: from(third) };
  }
  if (isSizeAbove(second, side) && side !== '1' && side === String(filled.length - 1)) {
    return { size: { line: first, sides: [side, side] }, rest: from(second) };
  }
  return { rest: lines };
}

export function matchesSize({ sides }: SizeLine, { width, height }: Size): boolean {
  const [a, b] = sides.map(Number);
  return (a === height && b === width) || (a === width && b === height);
}

export function checkSize(size: SizeLine | undefined, found: Size): void {
  if (!size || matchesSize(size, found)) return;

  const stated = size.sides.map((side) => side.slice(0, 20));
  throw new MazeError(
    'size-mismatch',
    textErrors.wrongSizeLine({ stated, width: found.width, height: found.height }),
    placeIn(size.line, 0),
  );
}
