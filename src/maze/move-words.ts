// Moves as people write them: letters, words and arrows.
import { type Direction, DX, DY, directionNames, directionOf, EAST, NORTH, SOUTH, WEST } from '../core/directions.js';
import { MazeError } from '../core/errors.js';
import { LINK, type Path } from '../core/path.js';
import { exerciseErrors } from '../messages/en/exercises.js';
import { quote } from '../messages/values.js';

const SPELLINGS: readonly [heading: number, spellings: string][] = [
  [EAST, 'R E RIGHT EAST 右 东 東'],
  [NORTH, 'U N UP NORTH 上 北'],
  [WEST, 'L W LEFT WEST 左 西'],
  [SOUTH, 'D S DOWN SOUTH 下 南'],
  [LINK, '*'],
];
const HEADINGS = /* @__PURE__ */ new Map(
  SPELLINGS.flatMap(([heading, spellings]) => spellings.split(' ').map((spelling) => [spelling, heading] as const)),
);

/** Each of these is indexed by the heading. */
const LETTERS = 'R U L D';
const COMPASS = ['E', 'NE', 'N', 'NW', 'W', 'SW', 'S', 'SE', '*'];
const ARROWS = '→↗↑↖←↙↓↘';
const EMOJI_ARROWS = '➡↗⬆↖⬅↙⬇↘';
const TYPED_ARROWS = '> ^ < V';

const WORD = /[\p{L}\p{N}]+|\*/gu;
const SPELLING = /RIGHT|EAST|UP|NORTH|LEFT|WEST|DOWN|SOUTH|./gu;
const COMPASS_DIAGONAL = /^(N|S|NORTH|SOUTH)(E|W|EAST|WEST)$/;
const HYPHENATED_DIAGONAL = /(?<!-)\b(NORTH|SOUTH)-(EAST|WEST)\b(?!-)/g;
/** Chinese puts these before a direction. */
const TOWARDS = /[向往]/g;

/**
 * A path as the letters U, D, L and R. If it has other moves, they are all points of the compass, with spaces between
 * and `*` for a link: `E SE * S`.
 */
export function formatMoves(path: Path): string {
  const code = path.chainCode();
  const digits = new TextEncoder().encode(code);
  const zero = '0'.charCodeAt(0);
  if (/[^0246]/.test(code)) return Array.from(digits, (digit) => COMPASS[digit - zero] ?? COMPASS[LINK]).join(' ');
  return new TextDecoder().decode(digits.map((digit) => LETTERS.charCodeAt(digit - zero)));
}

/**
 * The heading of each move in a text. What is no letter or digit only separates moves. Two letters are one diagonal
 * move only where every move stands apart, as in `E SE S`.
 */
export function readMoves(text: string, hasDiagonals: boolean): number[] {
  const plain = text.normalize('NFKC').toUpperCase().replace(TOWARDS, '').replace(HYPHENATED_DIAGONAL, '$1$2');
  const words = plain.match(WORD) ?? [];
  if (words.every((word) => /^V+$/.test(word))) return readArrows(plain);
  // `SE` is nearly always meant as a diagonal, while `DR` is as often two moves.
  const mayBeDiagonal = (word: string): boolean =>
    COMPASS_DIAGONAL.test(word) ? hasDiagonals || words.length > 1 : hasDiagonals && words.length > 1;
  const byWord = words.map(headingsIn);
  const apart = byWord.map((headings, index) => {
    if (headings.length === 1) return headings[0];
    return mayBeDiagonal(words[index]) ? diagonalOf(headings) : undefined;
  });
  return apart.every((heading) => heading !== undefined) ? apart : byWord.flat();
}

function headingsIn(word: string): number[] {
  return Array.from(word.matchAll(SPELLING), ([spelling]) => {
    const heading = HEADINGS.get(spelling);
    if (heading !== undefined) return heading;
    throw new MazeError('unknown-symbol', exerciseErrors.unknownMove({ value: quote(spelling), word: quote(word) }));
  });
}

/** Undefined unless there are two headings, at a right angle. */
function diagonalOf([first, second, ...more]: readonly number[]): number | undefined {
  const dx = DX[first] + DX[second];
  const dy = DY[first] + DY[second];
  return more.length === 0 && dx !== 0 && dy !== 0 ? directionOf(dx, dy) : undefined;
}

function readArrows(written: string): number[] {
  const text = written.replace(/[➡⬆⬅⬇]/g, (arrow) => ARROWS[EMOJI_ARROWS.indexOf(arrow)]);
  const arrows = [...ARROWS].some((arrow) => text.includes(arrow)) ? ARROWS : TYPED_ARROWS;
  return Array.from(text.replaceAll(' ', ''), (symbol) => arrows.indexOf(symbol)).filter((heading) => heading >= 0);
}

/** An order of moves in any spelling, as directions. What is no order is left as it is, for the query to refuse. */
export function spelledOut(order: string | readonly Direction[] | undefined): typeof order {
  if (typeof order !== 'string') return order;
  try {
    const headings = readMoves(order, true);
    const isEachOnce = new Set(headings).size === headings.length && !headings.includes(LINK);
    return isEachOnce && headings.length >= 4 ? headings.map((heading) => directionNames[heading]) : order;
  } catch (error) {
    if (error instanceof MazeError) return order;
    throw error;
  }
}
