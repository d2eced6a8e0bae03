// Lines of numbers above or below a map, in which online judges give its size and its ends.
import { isBlank, type Line } from './lines.js';
import type { SizeLine } from './size-line.js';

/** The numbers of the start and of the goals; either may be missing. */
export interface EndLines {
  readonly line: Line;
  readonly start?: readonly number[];
  readonly goals: readonly (readonly number[])[];
  /** Whether the line says that x or the column comes first. */
  readonly isColumnFirst?: boolean;
}

export interface Split {
  readonly size?: SizeLine;
  readonly ends?: EndLines;
  readonly rest: Line[];
}

const START_WORD = /\b(?:start|begin|entry|entrance|source|from)\b|起点|入口/i;
const GOAL_WORD = /\b(?:goal|end|exit|finish|target|destination|to)\b|终点|出口/i;
const WORDS = new RegExp(
  `${START_WORD.source}|${GOAL_WORD.source}|\\b(?:point|position|pos|cell|at|x|y|row|col|column)\\b`,
  'gi',
);
const ONLY_NUMBERS = /^[\s,;:="()[\]]*(?:\d{1,7}[\s,;:="()[\]]+){0,5}\d{1,7}[\s,;:="()[\]]*$/;
const POINTS = /[([]\d+, ?\d+[)\]]/g;
const ROUTE = /^\s*(?:[NESW]+|[UDLR]+)\s*$/;
const MOST_LINES = 6;
const LONGEST_LINE = 100;

/** Whether a line has points in brackets, among words or alone. Such a line is no array literal. */
export function isLonePoint(line: Line): boolean {
  const { text } = line;
  const isAmongWords =
    text.length <= LONGEST_LINE && /[([]/.test(text) && !/[\d()[\]{}=]/.test(text.replace(POINTS, ''));
  return isAmongWords || namesAnEnd(line);
}

/** Whether a line is the name and the numbers of an end, or a sentence such as "Go from (0, 0) to (2, 3)". */
export function namesAnEnd({ text }: Line): boolean {
  if (text.length > LONGEST_LINE || !(START_WORD.test(text) || GOAL_WORD.test(text))) return false;
  return ONLY_NUMBERS.test(text.replace(WORDS, ' ')) || /\bfrom @ to @/i.test(text.replace(POINTS, '@'));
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
export function splitEndLines(lines: readonly Line[]): Split | undefined {
  const filled = lines.filter((line) => !isBlank(line));
  if (filled.length < 2) return undefined;
  const [beforeLast, last] = filled.slice(-2);
  // Some generators write the answer below the ends.
  const hasRoute = filled.length > 3 && ROUTE.test(last.text) && isFewNumbers(beforeLast);
  if (hasRoute) filled.pop();
  const { above: allAbove, below } = linesOfNumbers(filled);
  const body = filled.slice(allAbove.length, filled.length - below.length);
  if (body.length < 2) return undefined;
  // Judges begin with the number of cases.
  const hasCaseCount = allAbove.length > 1 && allAbove[0].text.trim() === '1';
  const above = allAbove.slice(Number(hasCaseCount));

  const numbers = [...above, ...below].flatMap(numbersIn);
  const sizeLength = sizeLengthIn(above, numbers, body);
  const points = numbers.slice(sizeLength);
  const size: SizeLine | undefined =
    sizeLength > 0 ? { line: above[0], sides: [String(numbers[0]), String(numbers[sizeLength - 1])] } : undefined;
  const rest = lines.slice(lines.indexOf(body[0]), lines.indexOf(body[body.length - 1]) + 1);
  if (points.length === 0 && hasCaseCount) return { size, rest };
  const areWallsOfOnes =
    points.every((number) => /^1+$/.test(String(number))) && body.some(({ text }) => text.includes('11'));
  if (areWallsOfOnes) return undefined;
  if (points.length !== 4 && !(points.length === 2 && size)) return undefined;

  const endLines = [...above, ...below].slice(size && numbersIn(above[0]).length <= 2 ? 1 : 0);
  if (!size && endLines.some((line) => mayBeShortRow(line, body[0]))) return undefined;
  const goals = points.length === 4 ? [points.slice(2)] : [];
  return { size, ends: { line: endLines[0], start: points.slice(0, 2), goals }, rest };
}

/** How many of the first numbers are the size: one for a square, or two. Points come in pairs, and a size names the rows. */
function sizeLengthIn(above: readonly Line[], numbers: readonly number[], body: readonly Line[]): number {
  const rowCount = body.length;
  const widths = [fieldCount(body[0]), body[0].text.trim().length];
  const length = numbers.length % 2 === 1 ? 1 : 2;
  const sides = numbers.slice(0, length);
  if (above.length === 0 || !sides.includes(rowCount)) return 0;
  const namesWidth = widths.includes(sides[0] + sides[length - 1] - rowCount);
  return numbers.length === 4 && !namesWidth ? 0 : length;
}

function isFewNumbers({ text }: Line): boolean {
  return text.length <= LONGEST_LINE && ONLY_NUMBERS.test(text);
}

/** A line that is surely a row of the map: one that is more than a few numbers, or else one of the longest run of one shape. */
function typicalRow(filled: readonly Line[]): Line {
  const sample = filled.slice(0, 2 * MOST_LINES + 1);
  let longestRun: Line[] = [];
  let run: Line[] = [];
  for (const line of sample) {
    run = run.length > 0 && fieldCount(run[0]) === fieldCount(line) ? [...run, line] : [line];
    if (run.length >= longestRun.length) longestRun = run;
  }
  return sample.findLast((line) => !isFewNumbers(line)) ?? longestRun[longestRun.length >> 1];
}

/** The lines at the top and the bottom that hold a few numbers, and are not shaped like the rows between them. */
function linesOfNumbers(filled: readonly Line[]): { above: Line[]; below: Line[] } {
  const row = typicalRow(filled);
  const isDrawing = !/\d/.test(row.text) && /[^\s,;]{2}/.test(row.text);
  function isExtra(line: Line): boolean {
    if (!isFewNumbers(line) || isHeader(line, row)) return false;
    const isMuchShorter = fieldCount(row) === 1 && line.text.trim().length < row.text.trim().length - 1;
    const isRowOfDigits = line.text.trim().length === row.text.trim().length && /^[01]+$/.test(line.text.trim());
    return (isDrawing && !isRowOfDigits) || fieldCount(line) !== fieldCount(row) || isMuchShorter;
  }
  function leadingExtras(lines: readonly Line[]): Line[] {
    const firstRow = lines.findIndex((line) => !isExtra(line));
    return lines.slice(0, Math.max(0, firstRow));
  }
  const above = leadingExtras(filled.slice(0, MOST_LINES + 1));
  const below = leadingExtras(filled.slice(-MOST_LINES - 1).reverse()).reverse();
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
  const hasOneRowTooMany = stated.length === 2 && stated.includes(4) && stated[0] + stated[1] - 4 === rowCount - 1;
  if (!hasOneRowTooMany) return { above, below };
  const isEnds = (line: Line): boolean => ONLY_NUMBERS.test(line.text) && numbersIn(line).some((number) => number > 1);
  const [first, last] = [filled[1], filled[rowCount]];
  if (isEnds(first) === isEnds(last)) return { above, below };
  return isEnds(last) ? { above, below: [last] } : { above: [...above, first], below };
}

/** Whether a line could as well be a row of the same matrix, with a cell too few or too many. */
function mayBeShortRow(line: Line, row: Line): boolean {
  if (fieldCount(row) === 1 || !/\d/.test(row.text)) return false;
  const largestInRow = Math.max(1, ...numbersIn(row).slice(0, 100));
  const strangers = numbersIn(line).filter((number) => number > largestInRow);
  const isOffByOne = Math.abs(fieldCount(line) - fieldCount(row)) === 1;
  return isOffByOne ? strangers.length < 2 : strangers.length === 0 && numbersIn(line).length === 4;
}

export function namedEnds(lines: readonly Line[]): EndLines {
  const text = lines.map((line) => line.text).join(' ');
  function pairsAfter(word: RegExp): number[][] {
    const matches = text.matchAll(new RegExp(`(?:${word.source})\\D*(\\d+)\\D+(\\d+)`, 'gi'));
    return Array.from(matches, (match) => match.slice(1).map(Number));
  }
  return {
    line: lines[0],
    start: pairsAfter(START_WORD)[0],
    goals: pairsAfter(GOAL_WORD),
    isColumnFirst: /^\D*?\b(x|col|column)\b/i.test(text.replace(/\b(y|row)\b.*/i, '')),
  };
}
