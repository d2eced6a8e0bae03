import { CHARACTER_WIDTH, type ShapeOf } from './shapes.js';

/**
 * Just enough lettering for step numbers, S, G and the names of solvers. A glyph is strokes apart by
 * spaces; a stroke is points of two digits, x (0 to 4) and y (0 at the top, 6 on the baseline).
 */
const GLYPHS: Readonly<Record<string, string>> = {
  0: '103041453616050110',
  1: '112026 1636',
  2: '01103041420646',
  3: '01103041423323 334445361605',
  4: '36300444',
  5: '400002324345361605',
  6: '3010010516364544331304',
  7: '004016',
  8: '13020110304142331304051636454433',
  9: '1636454130100102133342',
  S: '413010010213334445361605',
  G: '41301001051636454323',
  a: '12324346 441405163645',
  b: '0006 0312324345361605',
  c: '4332120305163645',
  d: '4046 4332120305163645',
  e: '044443321203051646',
  f: '40302126 1242',
  g: '42473818 4332120305163645',
  h: '0006 0312324346',
  i: '122226 1636 2020',
  j: '2232372818 3030',
  k: '0006 4204 1446',
  l: '10202536',
  m: '0206 03122326 23324346',
  n: '0206 0312324346',
  o: '123243453616050312',
  p: '0208 0312324345361605',
  q: '4248 4332120305163645',
  r: '1216 142342',
  s: '4212031434453606',
  t: '10152636 0232',
  u: '0205163645 4246',
  v: '022642',
  w: '0216233642',
  x: '0246 0642',
  y: '0226 421808',
  z: '02420646',
  '-': '1434',
  ':': '2222 2626',
};

/** The units of a glyph that make up the width of a character, and the size of the text. */
const UNITS_ACROSS = 6.2;
const UNITS_DOWN = 8.8;
const GLYPH_CENTRE = { x: 2, y: 3 };

/** Text as lines, for pictures that have no fonts. */
export function* strokesOf(shape: ShapeOf<'text'>): Iterable<ShapeOf<'line'>> {
  const { text, color, x, y, size, anchor } = shape;
  const advance = size * CHARACTER_WIDTH;
  const left = anchor === 'middle' ? x - (text.length * advance) / 2 : x;
  const width = Math.max(1, size / 10);
  for (const [index, character] of [...text].entries()) {
    for (const stroke of GLYPHS[character]?.split(' ') ?? []) {
      const points: number[] = [];
      for (let at = 0; at < stroke.length; at += 2) {
        const across = Number(stroke[at]) - GLYPH_CENTRE.x;
        const down = Number(stroke[at + 1]) - GLYPH_CENTRE.y;
        points.push(left + advance * (index + 0.5 + across / UNITS_ACROSS), y + (down * size) / UNITS_DOWN);
      }
      yield { kind: 'line', color, width, dash: [], points };
    }
  }
}
