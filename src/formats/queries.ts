import Papa from 'papaparse';
import { MazeError } from '../core/errors.js';
import { checkFileSize } from '../core/limits.js';
import type { Point, Size } from '../core/point.js';
import { queryFileErrors } from '../messages/en/formats/queries.js';
import { quote } from '../messages/values.js';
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
const START = '(s|start|from|src|source|origin)';
const GOAL = '(g|goal|to|t|end|e|dst|dest|destination|target)';
const heading = (end: string, axis: string, digit: string): RegExp =>
  new RegExp(`^(${end}${axis}|${axis}${end}|${axis}${digit})$`);
/** The headings of start x, start y, goal x, goal y and the cost, in lower case without punctuation. */
const HEADINGS = [
  heading(START, '(x|col|column)', '1'),
  heading(START, '(y|row)', '1'),
  heading(GOAL, '(x|col|column)', '2'),
  heading(GOAL, '(y|row)', '2'),
  /^(optimal|expected)?(cost|length|distance)?$/,
];

function fieldsOf({ text }: Line): string[] {
  const delimiter = [';', '\t', '|', ','].find((each) => text.trim().includes(each));
  if (delimiter === undefined) return text.trim().split(/\s+/);
  const fields = text.includes('"') ? Papa.parse<string[]>(text, { delimiter }).data[0] : text.split(delimiter);
  return fields.map((field) => field.trim());
}

function numberIn(line: Line, field: string | undefined): number {
  if (field && NUMBER.test(field)) return Number(field.replace(',', '.'));
  const problem = field ? queryFileErrors.notANumber({ value: quote(field) }) : queryFileErrors.missingNumber();
  throw new MazeError('bad-syntax', problem, placeIn(line, field ? line.text.indexOf(field) : 0));
}

function queryAt(line: Line, [x, y, goalX, goalY, cost]: readonly (string | undefined)[]): RouteQuery {
  return {
    start: { x: numberIn(line, x), y: numberIn(line, y) },
    goal: { x: numberIn(line, goalX), y: numberIn(line, goalY) },
    expected: cost ? numberIn(line, cost) : undefined,
    line: line.number,
  };
}

/** The map's name may hold spaces, so a scenario's fields are counted from the end. */
function scenarioQuery(line: Line): RouteQuery {
  const fields = fieldsOf(line)
    .filter(Boolean)
    .flatMap((field) => field.split(/\s+/));
  if (fields.length < 9) {
    throw new MazeError('bad-syntax', queryFileErrors.shortScenarioLine(), placeIn(line, 0));
  }
  const [width, height, ...rest] = fields.slice(-7);
  return { ...queryAt(line, rest), mapSize: { width: numberIn(line, width), height: numberIn(line, height) } };
}

/** Reads a Moving AI scenario, or a sheet of start x, start y, goal x, goal y and perhaps a cost. */
export function parseQueries(input: string | Uint8Array): RouteQuery[] {
  checkFileSize(input.length);
  const text = typeof input === 'string' ? input.replace(/^\ufeff/, '') : new TextDecoder().decode(input);
  if (text.includes('\0')) throw new MazeError('unsupported', queryFileErrors.notUtf8());
  const lines = splitLines(text).filter((line) => !/^[\s,;"]*$|^\s*#(?![A-Z/0]+[!?]?[,;\t])/.test(line.text));
  const countNumbers = (line: Line): number => fieldsOf(line).filter((field) => NUMBER.test(field)).length;
  const first = lines.findIndex((line) => countNumbers(line) >= 3);
  if (first < 0) throw new MazeError('empty-file', queryFileErrors.empty());
  const [above, rows] = [lines.slice(0, first), lines.slice(first)];
  if (above.some((line) => /^\s*version\s+\d/i.test(line.text)) || /\.map\b/i.test(rows[0].text))
    return rows.map(scenarioQuery);

  const names = first > 0 ? fieldsOf(above[first - 1]).map((name) => name.toLowerCase().replace(/[^a-z\d]/g, '')) : [];
  const columns = HEADINGS.map((pattern) => names.findIndex((name) => name !== '' && pattern.test(name)));
  if (!columns.slice(0, 4).includes(-1)) {
    return rows.map((line) =>
      queryAt(
        line,
        columns.map((column) => fieldsOf(line)[column]),
      ),
    );
  }
  // Headings that are not understood might name the columns in another order.
  if (
    names.filter(Boolean).length === fieldsOf(rows[0]).filter(Boolean).length &&
    /[,;\t|]/.test(above[first - 1].text)
  ) {
    throw new MazeError('bad-syntax', queryFileErrors.unknownHeadings(), placeIn(above[first - 1], 0));
  }
  return rows.map((line) => {
    const fields = fieldsOf(line);
    const filled = fields.slice(fields.findIndex(Boolean), fields.findLastIndex(Boolean) + 1);
    if (filled.length <= HEADINGS.length) return queryAt(line, filled);
    throw new MazeError('bad-syntax', queryFileErrors.tooManyFields({ count: filled.length }), placeIn(line, 0));
  });
}
