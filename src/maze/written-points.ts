// Points as people write them.
import { MazeError, oneOf } from '../core/errors.js';
import type { Point } from '../core/point.js';
import { notationErrors } from '../messages/en/notation.js';
import { asMeant, asWritten, type Notation } from '../messages/notation.js';
import { quote, showPoint } from '../messages/values.js';

const NUMBER = String.raw`([+-]?(?:\d+(?:\.\d*)?|\.\d+))`;
const PAIR = new RegExp(String.raw`^[([]?\s*${NUMBER}(?:\s*[,;]\s*|\s+)${NUMBER}\s*[)\]]?$`);
const NAMED = new RegExp(String.raw`^(row|col|column|x|y)\s*[=:]\s*${NUMBER}$`, 'i');

/** A notation with nothing left out. */
export function checkedNotation({ coords = 'x,y', base = 0 }: Notation): Required<Notation> {
  if (base !== 0 && base !== 1) throw new MazeError('invalid-option', notationErrors.badBase({ value: quote(base) }));
  return { coords: oneOf('coords', coords, ['x,y', 'row,col']), base };
}

/** Writes a point as two numbers with a comma between. */
export function formatPoint(point: Point, notation: Notation = {}): string {
  return showPoint(asWritten(point, checkedNotation(notation)));
}

/** Reads `3,4`, `(3, 4)` or `row=4,col=3`. Names overrule `coords`, but `base` holds for them too. */
export function parsePoint(text: string, notation: Notation = {}): Point {
  const checked = checkedNotation(notation);
  const plain = String(text).normalize('NFKC').trim();
  const pair = PAIR.exec(plain);
  const point = pair ? asMeant(Number(pair[1]), Number(pair[2]), checked) : namedPoint(plain, checked);
  if (point) return point;
  throw new MazeError('invalid-point', notationErrors.notAPoint({ value: quote(text) }));
}

/** Undefined unless the text is like `row=4,col=3` or `x: 3, y: 4`. */
export function namedPoint(text: string, { base }: Notation): Point | undefined {
  const parts = text.split(/[,;]/).map((part) => NAMED.exec(part.trim()));
  const valueNamed = (name: RegExp): string | undefined => parts.find((part) => part && name.test(part[1]))?.[2];
  const x = valueNamed(/^[cx]/i);
  const y = valueNamed(/^[ry]/i);
  if (parts.length !== 2 || x === undefined || y === undefined) return undefined;
  return asMeant(Number(x), Number(y), { base });
}
