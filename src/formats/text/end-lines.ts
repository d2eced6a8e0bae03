// Lines of numbers above or below a map, in which online judges give its size and its ends.
import { isInside, type Point } from '../../core/point.js';
import { isOpenAt, type Maze } from '../../maze/maze.js';
import { type EndReading, textErrors, textNotes } from '../../messages/en/formats/text.js';
import type { Message } from '../../messages/message.js';
import { isBlank, type Line } from './lines.js';
import type { SizeLine } from './size-line.js';

/** The numbers of the start and then of the goal; either may be missing. */
export interface EndLines {
  readonly line: Line;
  readonly start?: readonly number[];
  readonly goal?: readonly number[];
}

export interface Split {
  readonly size?: SizeLine;
  readonly ends: EndLines;
  readonly rest: Line[];
}

const START_WORD = /\b(?:start|begin|entry|entrance|source|from)\b|起点|入口/i;
const GOAL_WORD = /\b(?:goal|end|exit|finish|target|destination|to)\b|终点|出口/i;
const WORDS = new RegExp(`${START_WORD.source}|${GOAL_WORD.source}|\\b(?:point|position|pos|cell|at)\\b`, 'gi');
const ONLY_NUMBERS = /^[\s,;:="()[\]]*(?:\d{1,7}[\s,;:="()[\]]+){0,5}\d{1,7}[\s,;:="()[\]]*$/;
const ROUTE = /^\s*(?:[NESW]+|[UDLR]+)\s*$/;
const MOST_LINES = 6;
const LONGEST_LINE = 100;

export function namesAnEnd({ text }: Line): boolean {
  return (
    text.length <= LONGEST_LINE &&
    (START_WORD.test(text) || GOAL_WORD.test(text)) &&
    ONLY_NUMBERS.test(text.replace(WORDS, ' '))
  );
}

function numbersIn({ text }: Line): number[] {
  return (text.match(/\d+/g) ?? []).map(Number);
}

function fieldCount({ text }: Line): number {
  return text
    .trim()
    .split(/[\s,;|]+/, 100)
    .filter(Boolean).length;
}

/** Takes the lines of ends, with a size line before them, off a body. Undefined if it has none. */
export function splitEndLines(lines: readonly Line[], named: readonly Line[]): Split | undefined {
  const filled = lines.filter((line) => !isBlank(line));
  if (filled.length < 2) return undefined;
  const hasRoute = filled.length > 3 && ROUTE.test(filled[filled.length - 1].text);
  if (hasRoute) filled.pop();
  const { above, below } = linesOfNumbers(filled);
  const body = filled.slice(above.length, filled.length - below.length);
  if (body.length < 2) return undefined;

  const numbers = [...above, ...below].flatMap(numbersIn);
  const sizeLength = above.length > 0 && numbers.slice(0, 2).includes(body.length) ? 2 - (numbers.length % 2) : 0;
  const isSizeFirst =
    sizeLength > 0 && (numbers.length > 4 || numbers.length % 2 === 1 || numbersIn(above[0]).length <= 2);
  const hasSize = isSizeFirst && !(numbers.length === 4 && below.length === 0 && Math.min(numbers[0], numbers[1]) <= 1);
  const points = numbers.slice(hasSize ? sizeLength : 0);
  const size = hasSize
    ? { line: above[0], sides: [String(numbers[0]), String(numbers[sizeLength - 1])] as const }
    : undefined;
  const rest = lines.slice(lines.indexOf(body[0]), lines.indexOf(body[body.length - 1]) + 1);
  if (points.length === 0 && named.length > 0 && !hasRoute) return { size, ends: namedEnds(named), rest };
  if (points.length !== 4 && !(points.length === 2 && size)) return undefined;

  const endLines = [...above, ...below].slice(size && numbersIn(above[0]).length <= 2 ? 1 : 0);
  if (!size && endLines.some((line) => mayBeShortRow(line, body[0]))) return undefined;
  const goal = points.length === 4 ? points.slice(2) : undefined;
  return { size, ends: { line: endLines[0], start: points.slice(0, 2), goal }, rest };
}

/** The lines at the top and the bottom that hold a few numbers, and are not shaped like the rows between them. */
function linesOfNumbers(filled: readonly Line[]): { above: Line[]; below: Line[] } {
  const isNumbers = ({ text }: Line): boolean => text.length <= LONGEST_LINE && ONLY_NUMBERS.test(text);
  const longest = filled
    .slice(0, 2 * MOST_LINES)
    .reduce((a, b) => (b.text.trim().length > a.text.trim().length ? b : a), filled[0]);
  const sample =
    filled.length > 2 * MOST_LINES || !isNumbers(longest)
      ? filled.slice(0, 2 * MOST_LINES + 1).findLast((line) => !isNumbers(line))
      : undefined;
  const row = sample ?? filled[filled.length >> 1];
  function isExtra(line: Line): boolean {
    if (!isNumbers(line) || isHeader(line, row)) return false;
    if (fieldCount(row) > 1 && !isNumbers(row) && !/\d/.test(row.text)) return true;
    return (
      fieldCount(line) !== fieldCount(row) ||
      (fieldCount(row) === 1 && line.text.trim().length < row.text.trim().length - 1)
    );
  }
  const leading = (lines: readonly Line[]): Line[] =>
    lines.slice(
      0,
      Math.max(
        0,
        lines.findIndex((line) => !isExtra(line)),
      ),
    );
  const above = leading(filled.slice(0, MOST_LINES + 1));
  const below = leading(filled.slice(-MOST_LINES - 1).reverse()).reverse();
  return fitToStatedRows(filled, above, below);
}

/** Whether a line numbers the columns of a row, as in 0 1 2 3. */
function isHeader(line: Line, row: Line): boolean {
  const numbers = numbersIn(line);
  const countsUp =
    numbers.length > 2 && numbers[0] <= 1 && numbers.every((number, index) => number === numbers[0] + index);
  return countsUp && fieldCount(row) === numbers.length + 1;
}

/** A line of four ends looks like a row of a matrix four wide, but the size line shows that it is one too many. */
function fitToStatedRows(filled: readonly Line[], above: Line[], below: Line[]): { above: Line[]; below: Line[] } {
  const stated = above.length === 1 && below.length === 0 ? numbersIn(above[0]) : [];
  const rowCount = filled.length - 1;
  if (stated.length !== 2 || !stated.includes(4) || stated.includes(rowCount) || !stated.includes(rowCount - 1))
    return { above, below };
  const isEnds = (line: Line): boolean => ONLY_NUMBERS.test(line.text) && numbersIn(line).some((number) => number > 1);
  const [first, last] = [filled[1], filled[rowCount]];
  if (isEnds(first) === isEnds(last)) return { above, below };
  return isEnds(last) ? { above, below: [last] } : { above: [...above, first], below };
}

/** Whether a line could as well be a row of the same matrix, with a cell too few or too many. */
function mayBeShortRow(line: Line, row: Line): boolean {
  if (fieldCount(row) === 1 || !/\d/.test(row.text)) return false;
  const largestInRow = Math.max(1, ...numbersIn(row).slice(0, 100));
  const hasRowValues = numbersIn(line).every((number) => number <= largestInRow);
  return (
    (hasRowValues && numbersIn(line).length === 4) ||
    (largestInRow > 1 && Math.abs(fieldCount(line) - fieldCount(row)) === 1)
  );
}

function namedEnds(lines: readonly Line[]): EndLines {
  const text = lines.map((line) => line.text).join(' ');
  function after(word: RegExp): number[] | undefined {
    const match = new RegExp(`(?:${word.source})\\D*(\\d+)\\D+(\\d+)`, 'i').exec(text);
    return match?.slice(1).map(Number);
  }
  return { line: lines[0], start: after(START_WORD), goal: after(GOAL_WORD) };
}

/** What the lines of ends come to on a maze: points in its own coordinates, or a question. */
export interface PlacedEnds {
  readonly start?: Point;
  readonly goal?: Point;
  readonly note: Message;
  readonly question?: Message;
}

/**
 * Numbers are a row and a column, unless `isColumnFirst` or only the other order fits. They count from 0 or from 1,
 * whichever puts them on open places.
 */
export function placeEnds(maze: Maze, ends: EndLines, isColumnFirst: boolean, knownBase?: 0 | 1): PlacedEnds {
  const line = ends.line.number;
  const fits = (point: Point | undefined): boolean =>
    !point || (isInside(maze, point.x, point.y) && isOpenAt(maze, point));
  for (const columnFirst of [isColumnFirst, !isColumnFirst]) {
    const readings = ([0, 1] as const).map((base): EndReading => {
      const pointOf = (pair?: readonly number[]): Point | undefined =>
        pair && { x: pair[columnFirst ? 0 : 1] - base, y: pair[columnFirst ? 1 : 0] - base };
      return { columnFirst, base, start: pointOf(ends.start), goal: pointOf(ends.goal) };
    });
    const fitting = readings.filter(({ start, goal }) => fits(start) && fits(goal));
    const chosen = fitting.length === 1 ? fitting[0] : fitting.find(({ base }) => base === knownBase);
    if (chosen) return { start: chosen.start, goal: chosen.goal, note: textNotes.endsRead({ line, ...chosen }) };
    if (fitting.length > 1)
      return { note: textNotes.endsUnclear({ line }), question: textErrors.whichEnds({ line, readings: fitting }) };
  }
  return { note: textNotes.endsUnclear({ line }), question: textErrors.endsDoNotFit({ line }) };
}
