import { MazeError } from '../core/errors.js';
import { Grid } from '../core/grid.js';
import type { GridOptions } from '../core/layout.js';
import { checkGridSize } from '../core/limits.js';
import type { Point } from '../core/point.js';
import type { Diagonal } from '../core/space.js';
import { Maze } from '../maze/maze.js';
import { jsonErrors, jsonNotes, jsonWarnings } from '../messages/en/formats/json.js';
import type { Message } from '../messages/message.js';
import { quote } from '../messages/values.js';
import type { Frame } from '../shapes/frame.js';
import { damaged, exitItems, linkItems, MOVE_FIELDS, type MoveFields, readLayout, readPassages } from './json-moves.js';
import { MAZEWRIGHT_FIELD } from './signatures.js';
import { makeSource } from './source.js';
import { gridLines } from './text/write.js';

const NEWEST_VERSION = 2;
const VERSION_1_FRAMES: readonly string[] = ['cells', 'rooms', 'pixels', 'metres'];
const VERSION_1_FIELDS = ['format', 'version', 'title', 'frame', 'diagonal', 'start', 'goals', 'rows', 'costs'];
const ALL_FIELDS = /* @__PURE__ */ VERSION_1_FIELDS.concat(MOVE_FIELDS);
const FIELDS_OF_ANY_JSON = ['format', 'version', 'title', 'rows'];

/** `length` cells of one row, from x,y eastwards, that share a cost. */
type CostRun = [x: number, y: number, length: number, cost: number];

interface MazeFile extends MoveFields {
  version?: number;
  title?: string;
  frame?: Frame;
  diagonal?: Diagonal;
  start?: Point;
  goals?: Point[];
  rows?: string[];
  costs?: CostRun[];
}

export function looksLikeMazeJson(text: string): boolean {
  return /^\s*\{/.test(text) && (MAZEWRIGHT_FIELD.test(text) || lacksOnlyFormat(text));
}

/**
 * Whether JSON has no fields but those of a Mazewright file, and says more with them than an array literal can.
 * Bare `rows` are left to the reader of those.
 */
function lacksOnlyFormat(text: string): boolean {
  if (!/"rows"\s*:\s*\[\s*"[#.]+"/.test(text)) return false;
  try {
    const file = JSON.parse(text);
    const fields = Object.keys(file).filter((field) => !FIELDS_OF_ANY_JSON.includes(field));
    // A start that is a list of two numbers is some other program's.
    const isOurs = (field: string): boolean =>
      ALL_FIELDS.includes(field) && !(field === 'start' && Array.isArray(file.start));
    return fields.length > 0 && fields.every(isOurs);
  } catch {
    return false;
  }
}

function parseJson(text: string): MazeFile {
  try {
    return JSON.parse(text);
  } catch (error) {
    const position = /position (\d+)/.exec((error as SyntaxError).message)?.[1];
    if (position === undefined) throw damaged(jsonErrors.incomplete());
    const linesBefore = text.slice(0, Number(position)).split('\n');
    const place = { line: linesBefore.length, column: linesBefore[linesBefore.length - 1].length + 1 };
    throw new MazeError('bad-syntax', jsonErrors.invalidFromHere(), place);
  }
}

export function readJson(text: string): Maze {
  const file = parseJson(text);
  if (!MAZEWRIGHT_FIELD.test(text)) throw damaged(jsonErrors.noFormat());
  const { title, frame, diagonal, start, goals = [], rows, costs = [] } = file;
  const version = checkedVersion(file.version);
  if (title !== undefined && typeof title !== 'string') throw damaged(jsonErrors.badTitle());
  if (!Array.isArray(goals)) throw damaged(jsonErrors.badGoals());
  const moves = version === 1 ? {} : file;
  const grid = readRows(rows, readLayout(moves));
  readCosts(grid, costs);
  const source = makeSource('json', jsonNotes.description({ version }), skippedFieldWarnings(file));
  const maze = new Maze(grid, { frame, diagonal, start: start ?? undefined, goals, title, source });
  readPassages(maze, moves);
  return maze;
}

function checkedVersion(version: unknown): number {
  if (version === 1 || version === 2) return version;
  if (typeof version === 'number' && version > NEWEST_VERSION) {
    throw new MazeError('newer-version', jsonErrors.newerVersion({ version, newest: NEWEST_VERSION }));
  }
  throw damaged(jsonErrors.badVersion({ value: quote(version), newest: NEWEST_VERSION }));
}

/** A field that is skipped may have been meant to change the moves. */
function skippedFieldWarnings(file: MazeFile): Message[] {
  if (file.version === 1) {
    return MOVE_FIELDS.filter((field) => file[field]).map((field) => jsonWarnings.needsVersion2({ field }));
  }
  const unknown = Object.keys(file).filter((field) => !ALL_FIELDS.includes(field));
  return unknown.length > 0 ? [jsonWarnings.unknownFields({ value: quote(unknown) })] : [];
}

function readRows(rows: string[] | undefined, layout: GridOptions): Grid {
  if (!Array.isArray(rows) || typeof rows[0] !== 'string') throw damaged(jsonErrors.badRows());
  const width = rows[0].length;
  checkGridSize(width, rows.length);
  const badIndex = rows.findIndex((row) => typeof row !== 'string' || row.length !== width || /[^#.]/.test(row));
  if (badIndex >= 0) throw damaged(jsonErrors.badRow({ index: badIndex, width }));
  const grid = new Grid(width, rows.length, layout);
  for (const [y, row] of rows.entries()) {
    const first = grid.cellAt(0, y);
    for (let x = 0; x < width; x++) if (row[x] === '#') grid.open[first + x] = 0;
  }
  return grid;
}

function isCostRun(run: unknown): run is CostRun {
  const hasFourNumbers = Array.isArray(run) && run.length === 4 && run.every((each) => typeof each === 'number');
  return hasFourNumbers && Number.isInteger(run[2]) && run[2] >= 1;
}

function readCosts(grid: Grid, runs: CostRun[]): void {
  if (!Array.isArray(runs)) throw damaged(jsonErrors.badCosts());
  let cellsLeft = grid.width * grid.height;
  for (const [index, run] of runs.entries()) {
    if (!isCostRun(run)) throw damaged(jsonErrors.badCostRun({ index }));
    const [x, y, length, cost] = run;
    cellsLeft -= length;
    if (cellsLeft < 0) throw damaged(jsonErrors.tooManyCosts());
    for (let step = 0; step < length; step++) grid.setCost(x + step, y, cost);
  }
}

function* costRuns(grid: Grid): Iterable<string> {
  for (let y = 0; y < grid.height; y++) {
    let x = 0;
    while (x < grid.width) {
      const cost = grid.getCost(x, y);
      let end = x + 1;
      while (end < grid.width && grid.getCost(end, y) === cost) end++;
      if (cost !== 1) yield JSON.stringify([x, y, end - x, cost] satisfies CostRun);
      x = end;
    }
  }
}

/** The items of a JSON list, a line each. */
function* listLines(items: Iterable<string>, quoteMark: string = ''): Iterable<string> {
  let previous: string | undefined;
  for (const item of items) {
    if (previous !== undefined) yield `${previous},`;
    previous = `    ${quoteMark}${item}${quoteMark}`;
  }
  if (previous !== undefined) yield previous;
}

function* listField(name: string, items: Iterable<string>): Iterable<string> {
  yield `  "${name}": [`;
  yield* listLines(items);
  yield '  ],';
}

/** The oldest version that can hold the maze, so that as many releases as possible open the file. */
function versionFor({ grid, frame }: Maze): number {
  return grid.isRegular && VERSION_1_FRAMES.includes(frame.kind) ? 1 : 2;
}

/** JSON leaves some control characters as they are, and a title must not steer the terminal that shows the file. */
function printableJson(value: unknown): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, escaped);
}

export function* jsonLines(maze: Maze): Iterable<string> {
  const { grid, title, frame, start, goals } = maze;
  const { hex, wrap } = grid;
  const diagonal = maze.diagonal === 'never' ? undefined : maze.diagonal;
  const head = { format: 'mazewright', version: versionFor(maze), title, frame, hex, wrap, diagonal, start, goals };
  yield '{';
  for (const [key, value] of Object.entries(head)) {
    if (value !== undefined) yield `  "${key}": ${printableJson(value)},`;
  }
  for (const [name, items] of Object.entries({ links: linkItems(grid), exits: exitItems(grid) })) {
    if (items.length > 0) yield* listField(name, items);
  }
  if (grid.weighted) yield* listField('costs', costRuns(grid));
  yield '  "rows": [';
  yield* listLines(gridLines(grid, '#', '.'), '"');
  yield '  ]';
  yield '}';
}
