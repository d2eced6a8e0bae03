import Papa from 'papaparse';
import { MazeError } from '../core/errors.js';
import { checkFileSize } from '../core/limits.js';
import type { Point, Size } from '../core/point.js';
import { encodingErrors } from '../messages/en/formats/load.js';
import { queryFileErrors } from '../messages/en/formats/queries.js';
import { quote } from '../messages/values.js';
import { textOf } from './content.js';
import { decoderFor, withEncodingAdvice } from './encoding.js';
import { FENCE_LINE } from './fence.js';
import type { ParseOptions } from './options.js';
import { type Line, placeIn, splitLines } from './text/lines.js';

/** One line of a file of queries. */
export interface RouteQuery {
  readonly start: Point;
  readonly goal: Point;
  /** The cost of a cheapest route, if the file states it. */
  readonly expected?: number;
  /** The size of the map that a scenario was written for. */
  readonly mapSize?: Size;
  readonly line: number;
}

const NUMBER = /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i;
/** A spreadsheet's `#REF!` or `#N/A` is no comment. */
const BLANK_OR_COMMENT = /^[\s,;"]*$|^\s*#(?![A-Z/0]+[!?]?[,;\t])/;
const SCENARIO_FIELDS = 9;

const START = '(s|start|from|src|source|origin)';
const GOAL = '(g|goal|to|t|end|e|dst|dest|destination|target)';
const X = '(x|col|column)';
const Y = '(y|row)';

/** The headings of start x, start y, goal x, goal y and the cost, in lower case without punctuation. */
const HEADINGS = [
  headingPattern(START, X, '1'),
  headingPattern(START, Y, '1'),
  headingPattern(GOAL, X, '2'),
  headingPattern(GOAL, Y, '2'),
  /^(optimal|expected)?(cost|length|distance)?$/,
];

/** Matches headings such as `startx`, `xstart` and `x1`. */
function headingPattern(end: string, axis: string, digit: string): RegExp {
  return new RegExp(`^(${end}${axis}|${axis}${end}|${axis}${digit})$`);
}

/** Reads a Moving AI scenario, or a table of start x, start y, goal x, goal y and perhaps a cost. */
export function parseQueries(
  input: string | Uint8Array,
  { encoding }: Pick<ParseOptions, 'encoding'> = {},
): RouteQuery[] {
  checkFileSize(input.length);
  const decode = decoderFor(encoding);
  const data = decode && typeof input !== 'string' ? decode(input) : input;
  try {
    return queriesIn(textOf(data));
  } catch (error) {
    throw withEncodingAdvice(error, data);
  }
}

/** Drops the lines of a code fence, and the words after its end. */
function withoutFences(lines: readonly Line[]): Line[] {
  const isFence = ({ text }: Line): boolean => FENCE_LINE.test(text);
  const lastFence = lines.findLastIndex(isFence);
  const isClosed = lastFence > lines.findIndex(isFence);
  const isAfterword = (line: Line, index: number): boolean => isClosed && index > lastFence && countNumbers(line) < 3;
  return lines.filter((line, index) => !isFence(line) && !isAfterword(line, index));
}

function queriesIn(text: string): RouteQuery[] {
  if (text.includes('\0')) throw new MazeError('unsupported', encodingErrors.queriesNotUtf8());
  const lines = withoutFences(splitLines(text).filter((line) => !BLANK_OR_COMMENT.test(line.text)));
  const firstRow = lines.findIndex((line) => countNumbers(line) >= 3);
  if (firstRow < 0) throw new MazeError('empty-file', queryFileErrors.empty());
  const header = lines.slice(0, firstRow);
  const rows = lines.slice(firstRow);

  const hasVersionLine = header.some((line) => /^\s*version\s+\d/i.test(line.text));
  if (hasVersionLine || /\.map\b/i.test(rows[0].text)) return rows.map(scenarioQuery);

  const headingLine = header.at(-1);
  const columns = headingLine && findColumns(headingLine, rows[0]);
  return rows.map((row) => (columns ? queryInColumns(row, columns) : queryInUsualOrder(row)));
}

/** The column of each of `HEADINGS`, or undefined if the line is only a title. */
function findColumns(headingLine: Line, firstRow: Line): number[] | undefined {
  const names = fieldsOf(headingLine).map((name) => name.toLowerCase().replace(/[^a-z\d]/g, ''));
  const columns = HEADINGS.map((pattern) => names.findIndex((name) => name !== '' && pattern.test(name)));
  const namesBothEnds = !columns.slice(0, 4).includes(-1);
  if (namesBothEnds) return columns;

  // Headings that are not understood might name the columns in another order.
  const namesEveryColumn = names.filter(Boolean).length === fieldsOf(firstRow).filter(Boolean).length;
  if (namesEveryColumn && /[,;\t|]/.test(headingLine.text)) {
    throw new MazeError('bad-syntax', queryFileErrors.unknownHeadings(), placeIn(headingLine, 0));
  }
  return undefined;
}

function queryInColumns(line: Line, columns: readonly number[]): RouteQuery {
  const fields = fieldsOf(line);
  const ordered = columns.map((column) => fields[column]);
  return queryOf(line, ordered);
}

function queryInUsualOrder(line: Line): RouteQuery {
  const fields = fieldsOf(line);
  const filled = fields.slice(fields.findIndex(Boolean), fields.findLastIndex(Boolean) + 1);
  if (filled.length <= HEADINGS.length) return queryOf(line, filled);
  throw new MazeError('bad-syntax', queryFileErrors.tooManyFields({ count: filled.length }), placeIn(line, 0));
}

function scenarioQuery(line: Line): RouteQuery {
  const filled = fieldsOf(line).filter(Boolean);
  const words = filled.flatMap((field) => field.split(/\s+/));
  if (words.length < SCENARIO_FIELDS) {
    throw new MazeError('bad-syntax', queryFileErrors.shortScenarioLine(), placeIn(line, 0));
  }
  // The map's name may hold spaces, so the numbers after it are counted from the end.
  const [width, height, ...queryFields] = words.slice(-7);
  const query = queryOf(line, queryFields);
  return { ...query, mapSize: { width: numberIn(line, width), height: numberIn(line, height) } };
}

function queryOf(line: Line, fields: readonly (string | undefined)[]): RouteQuery {
  const [startX, startY, goalX, goalY, cost] = fields;
  return {
    start: { x: numberIn(line, startX), y: numberIn(line, startY) },
    goal: { x: numberIn(line, goalX), y: numberIn(line, goalY) },
    expected: cost ? numberIn(line, cost) : undefined,
    line: line.number,
  };
}

function fieldsOf({ text }: Line): string[] {
  const trimmed = text.trim();
  const delimiter = [';', '\t', '|', ','].find((each) => trimmed.includes(each));
  if (delimiter === undefined) return trimmed.split(/\s+/);
  const fields = text.includes('"') ? Papa.parse<string[]>(text, { delimiter }).data[0] : text.split(delimiter);
  return fields.map((field) => field.trim());
}

function countNumbers(line: Line): number {
  return fieldsOf(line).filter((field) => NUMBER.test(field)).length;
}

function numberIn(line: Line, field: string | undefined): number {
  if (!field) throw new MazeError('bad-syntax', queryFileErrors.missingNumber(), placeIn(line, 0));
  const number = NUMBER.test(field) ? Number(field.replace(',', '.')) : Number.NaN;
  if (Number.isFinite(number)) return number;
  const refusal = Number.isNaN(number) ? queryFileErrors.notANumber : queryFileErrors.tooLargeNumber;
  throw new MazeError('bad-syntax', refusal({ value: quote(field) }), placeIn(line, line.text.indexOf(field)));
}
