import { MazeError } from '../../core/errors.js';
import { thinWallErrors } from '../../messages/en/formats/text.js';
import { ACROSS, armsOf, UPRIGHT } from './box-glyphs.js';
import { charactersOf, isBlank, type Line, placeIn } from './lines.js';

/** Where the corners of the rooms stand in a line drawing: evenly spaced, across and down. */
export interface Lattice {
  readonly lines: readonly Line[];
  /** The index in `lines` and the column of the top-left corner. */
  readonly top: number;
  readonly left: number;
  /** Lines and characters from one corner to the next. */
  readonly rowPitch: number;
  readonly columnPitch: number;
  /** The size in rooms. */
  readonly width: number;
  readonly height: number;
}

function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}

/** The columns of a line that hold anything but a plain horizontal: corners and upright walls. */
function uprightColumns({ text }: Line): number[] {
  const characters = charactersOf(text);
  const columns: number[] = [];
  for (let column = 0; column < characters.length; column++) {
    const arms = armsOf(characters[column]);
    if (arms !== 0 && arms !== ACROSS) columns.push(column);
  }
  return columns;
}

/** Whether a line runs through corners, and not through rooms. The shaft of an arrow does not count. */
function isCornerLine({ text }: Line): boolean {
  for (const character of text.replace(/^\s*<?[-=]+>|<[-=]+\s*$|[-=]{1,9}>\s*$/g, '')) {
    const arms = armsOf(character);
    if (arms !== 0 && arms !== UPRIGHT) return true;
  }
  return false;
}

function cornerRows(lines: readonly Line[]): { rows: number[]; pitch: number } {
  const rows = lines.flatMap((line, index) => (isCornerLine(line) ? [index] : []));
  return { rows, pitch: rows.reduce((pitch, row) => gcd(pitch, row - rows[0]), 0) };
}

export function findLattice(body: readonly Line[]): Lattice {
  // Blank lines are noise, unless one is a row of rooms with no upright wall, which keeps the rest even.
  const filled = body.filter((line) => !isBlank(line));
  const keepsBlanks = filled.length < body.length && cornerRows(filled).pitch === 1 && cornerRows(body).pitch > 1;
  const usesPlus = filled.some(({ text }) => text.includes('+'));
  const lines = keepsBlanks && (usesPlus || filled.length * 2 - 1 > body.length) ? body : filled;
  const { rows, pitch: rowPitch } = cornerRows(lines);
  const top = rows[0];
  const bottom = rows[rows.length - 1];
  const spill = lines.findLast((line, index) => index > bottom && uprightColumns(line).length > 1);
  if (rowPitch === 0 || spill) {
    const place = placeIn(spill ?? lines[lines.length - 1], 0);
    throw new MazeError('ragged-rows', thinWallErrors.noBottom(), place);
  }
  if (rowPitch === 1 && usesPlus) {
    const row = rows.find((each, index) => (each - rows[index - 1]) % 2 === 1) ?? top;
    const message = thinWallErrors.notAlternating();
    throw new MazeError('ragged-rows', message, placeIn(lines[row], 0));
  }

  const drawing = lines.slice(top, bottom + 1);
  let left = Number.MAX_SAFE_INTEGER;
  let right = 0;
  let columnPitch = 0;
  let origin: number | undefined;
  for (const line of drawing) {
    for (const column of uprightColumns(line)) {
      origin ??= column;
      left = Math.min(left, column);
      right = Math.max(right, column);
      columnPitch = gcd(columnPitch, Math.abs(column - origin));
    }
  }
  if (columnPitch === 0) {
    throw new MazeError('ragged-rows', thinWallErrors.oneSide(), placeIn(drawing[0], 0));
  }
  checkAligned(drawing, origin ?? 0, columnPitch, usesPlus);
  const width = (right - left) / columnPitch;
  return { lines, top, left, rowPitch, columnPitch, width, height: (bottom - top) / rowPitch };
}

/** One wall out of line shrinks the common pitch, which would silently split every room. */
function checkAligned(drawing: readonly Line[], origin: number, pitch: number, usesPlus: boolean): void {
  const outOfLine = (line: Line, column: number): MazeError =>
    new MazeError('ragged-rows', thinWallErrors.outOfLine(), placeIn(line, column));

  if (usesPlus) {
    const corners = drawing.filter(({ text }) => text.includes('+')).map(uprightColumns);
    const gaps = corners
      .slice(0, 200)
      .map((columns) => columns.reduce((gap, column) => gcd(gap, column - columns[0]), 0));
    const usual = gaps.toSorted((a, b) => a - b)[gaps.length >> 1];
    const isFullyCornered = gaps.filter((gap) => gap === usual).length * 2 > gaps.length;
    const expected = isFullyCornered && usual > 1 && gaps[0] === usual ? usual : Math.max(pitch, 2);
    for (const line of drawing) {
      const stray = uprightColumns(line).find((column) => (column - origin) % expected !== 0);
      if (stray !== undefined && (pitch === 1 || !hasCornerAt(drawing, stray))) throw outOfLine(line, stray);
    }
    return;
  }
  if (pitch > 1) return;
  // With no room between corners, every upright must join the line above or below it.
  for (const [row, line] of drawing.entries()) {
    const stray = uprightColumns(line).find(
      (column) =>
        armsOf(line.text[column]) === UPRIGHT &&
        [row - 1, row + 1].every((other) => (armsOf(drawing[other]?.text[column]) & UPRIGHT) === 0),
    );
    if (stray !== undefined) throw outOfLine(line, stray);
  }
}

function hasCornerAt(drawing: readonly Line[], column: number): boolean {
  return drawing.filter(({ text }) => text[column] === '+').length > 1;
}
