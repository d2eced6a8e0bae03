import { MazeError } from '../../core/errors.js';
import { thinWallErrors } from '../../messages/en/formats/text.js';
import { armsOf, HORIZONTAL, VERTICAL } from './box-glyphs.js';
import { charactersOf, isBlank, type Line, placeIn } from './lines.js';
import { checkPadding } from './padding.js';

/** Where the corners of the rooms stand in a line drawing: evenly spaced, across and down. */
export interface Lattice {
  readonly lines: readonly Line[];
  /** The index in `lines` and the column of the top-left corner. */
  readonly top: number;
  readonly left: number;
  /** Lines and characters from one corner to the next. */
  readonly rowSpacing: number;
  readonly columnSpacing: number;
  /** The size in rooms. */
  readonly width: number;
  readonly height: number;
}

/** The columns that hold corners and vertical walls. */
interface Columns {
  /** The first that was met, reading from the top. */
  readonly origin: number;
  readonly left: number;
  readonly right: number;
  readonly spacing: number;
}

/** An arrow with a shaft, at either end of a line. */
const ARROW = /^\s*<?[-=]+>|<[-=]+\s*$|[-=]{1,9}>\s*$/g;
const SAMPLE_LINES = 200;

export function findLattice(body: readonly Line[]): Lattice {
  const usesPlus = body.some(({ text }) => text.includes('+'));
  const longest = body.reduce((most, { text }) => Math.max(most, text.length), 0);
  checkPadding(longest, body.length, body);
  const lines = withoutStrayBlanks(body, usesPlus);
  const rows = cornerRows(lines);
  const rowSpacing = spacingOf(rows);
  const top = rows[0];
  const bottom = rows[rows.length - 1];

  const wallsBelow = lines.findLast((line, index) => index > bottom && verticalColumns(line).length > 1);
  if (rowSpacing === 0 || wallsBelow) {
    const place = placeIn(wallsBelow ?? lines[lines.length - 1], 0);
    throw new MazeError('ragged-rows', thinWallErrors.noBottom(), place);
  }
  if (rowSpacing === 1 && usesPlus) {
    const misplaced = rows.find((row, index) => (row - rows[index - 1]) % 2 === 1) ?? top;
    throw new MazeError('ragged-rows', thinWallErrors.notAlternating(), placeIn(lines[misplaced], 0));
  }

  const drawing = lines.slice(top, bottom + 1);
  const columns = findColumns(drawing);
  if (usesPlus) checkAlignedWithPluses(drawing, columns);
  else if (columns.spacing === 1) checkVerticalsJoin(drawing);
  const { left, right, spacing: columnSpacing } = columns;
  const width = (right - left) / columnSpacing;
  const height = (bottom - top) / rowSpacing;
  return { lines, top, left, rowSpacing, columnSpacing, width, height };
}

/** Blank lines are noise, unless one is a row of rooms with no vertical wall, which keeps the rest evenly spaced. */
function withoutStrayBlanks(body: readonly Line[], usesPlus: boolean): readonly Line[] {
  const filled = body.filter((line) => !isBlank(line));
  if (filled.length === body.length) return filled;
  const blanksKeepSpacing = spacingOf(cornerRows(filled)) === 1 && spacingOf(cornerRows(body)) > 1;
  const isDoubleSpaced = body.length >= 2 * filled.length - 1;
  return blanksKeepSpacing && (usesPlus || !isDoubleSpaced) ? body : filled;
}

function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}

/** The longest step that leads from the first of ascending positions to all the others; 0 if there are no others. */
export function spacingOf(positions: readonly number[]): number {
  return positions.reduce((spacing, position) => gcd(spacing, position - positions[0]), 0);
}

/** Whether a line runs through corners, and not through rooms. The shaft of an arrow does not count. */
function isCornerLine({ text }: Line): boolean {
  for (const character of text.replace(ARROW, '')) {
    const arms = armsOf(character);
    if (arms !== 0 && arms !== VERTICAL) return true;
  }
  return false;
}

function cornerRows(lines: readonly Line[]): number[] {
  return lines.flatMap((line, index) => (isCornerLine(line) ? [index] : []));
}

/** The columns of a line that hold a corner or a vertical wall. */
function verticalColumns({ text }: Line): number[] {
  const characters = charactersOf(text);
  const columns: number[] = [];
  for (let column = 0; column < characters.length; column++) {
    const arms = armsOf(characters[column]);
    if (arms !== 0 && arms !== HORIZONTAL) columns.push(column);
  }
  return columns;
}

function findColumns(drawing: readonly Line[]): Columns {
  let origin: number | undefined;
  let left = Number.MAX_SAFE_INTEGER;
  let right = 0;
  let spacing = 0;
  // Every column met so far lies a multiple of `spacing` from `origin`.
  for (const line of drawing) {
    for (const column of verticalColumns(line)) {
      origin ??= column;
      left = Math.min(left, column);
      right = Math.max(right, column);
      spacing = gcd(spacing, Math.abs(column - origin));
    }
  }
  if (origin === undefined || spacing === 0) {
    throw new MazeError('ragged-rows', thinWallErrors.oneSide(), placeIn(drawing[0], 0));
  }
  return { origin, left, right, spacing };
}

function outOfLine(line: Line, column: number): MazeError {
  return new MazeError('ragged-rows', thinWallErrors.outOfLine(), placeIn(line, column));
}

/** One wall out of line shrinks the common spacing, which would silently split every room. */
function checkAlignedWithPluses(drawing: readonly Line[], { origin, spacing }: Columns): void {
  const expected = usualCornerSpacing(drawing) ?? Math.max(spacing, 2);
  for (const line of drawing) {
    const stray = verticalColumns(line).find((column) => (column - origin) % expected !== 0);
    if (stray !== undefined && (spacing === 1 || !hasPlusesAt(drawing, stray))) throw outOfLine(line, stray);
  }
}

/** The spacing of the corners in the top line, if most other lines of corners agree with it. */
function usualCornerSpacing(drawing: readonly Line[]): number | undefined {
  const sample = drawing.filter(({ text }) => text.includes('+')).slice(0, SAMPLE_LINES);
  const spacings = sample.map((line) => spacingOf(verticalColumns(line)));
  const [topSpacing] = spacings;
  const agreeing = spacings.filter((spacing) => spacing === topSpacing);
  return topSpacing > 1 && agreeing.length * 2 > spacings.length ? topSpacing : undefined;
}

function hasPlusesAt(drawing: readonly Line[], column: number): boolean {
  return drawing.filter(({ text }) => text[column] === '+').length > 1;
}

/** With no room between corners, every vertical must join the line above or below it. */
function checkVerticalsJoin(drawing: readonly Line[]): void {
  const armsAt = (row: number, column: number): number => armsOf(drawing[row]?.text[column]);
  for (const [row, line] of drawing.entries()) {
    for (const column of verticalColumns(line)) {
      const isJoined = ((armsAt(row - 1, column) | armsAt(row + 1, column)) & VERTICAL) !== 0;
      if (armsAt(row, column) === VERTICAL && !isJoined) throw outOfLine(line, column);
    }
  }
}
