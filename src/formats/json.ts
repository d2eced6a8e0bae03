import { MazeError } from '../core/errors.js';
import { Grid } from '../core/grid.js';
import { checkGridSize } from '../core/limits.js';
import type { Point } from '../core/point.js';
import type { Diagonal } from '../core/space.js';
import { Maze } from '../maze/maze.js';
import { jsonErrors, jsonNotes } from '../messages/en/formats/json.js';
import type { Message } from '../messages/message.js';
import { quote } from '../messages/values.js';
import type { Frame } from '../shapes/frame.js';
import { MAZEWRIGHT_FIELD } from './signatures.js';
import { makeSource } from './source.js';
import { gridLines } from './text/write.js';

const VERSION = 1;

/** `length` cells of one row, from x,y eastwards, that share a cost. */
type CostRun = [x: number, y: number, length: number, cost: number];

interface MazeFile {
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
  return /^\s*\{/.test(text) && MAZEWRIGHT_FIELD.test(text);
}

function damaged(problem: Message): MazeError {
  return new MazeError('bad-syntax', problem);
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
  const { version, title, frame, diagonal, start, goals = [], rows, costs = [] } = parseJson(text);
  if (typeof version === 'number' && version > VERSION) {
    throw new MazeError('newer-version', jsonErrors.newerVersion({ version, newest: VERSION }));
  }
  if (version !== VERSION) throw damaged(jsonErrors.badVersion({ value: quote(version), expected: VERSION }));
  if (title !== undefined && typeof title !== 'string') throw damaged(jsonErrors.badTitle());
  if (!Array.isArray(goals)) throw damaged(jsonErrors.badGoals());
  const grid = readRows(rows);
  readCosts(grid, costs);
  const source = makeSource('json', jsonNotes.description({ version }));
  return new Maze(grid, { frame, diagonal, start: start ?? undefined, goals, title, source });
}

function readRows(rows: string[] | undefined): Grid {
  if (!Array.isArray(rows) || typeof rows[0] !== 'string') throw damaged(jsonErrors.badRows());
  const width = rows[0].length;
  checkGridSize(width, rows.length);
  const badIndex = rows.findIndex((row) => typeof row !== 'string' || row.length !== width || /[^#.]/.test(row));
  if (badIndex >= 0) throw damaged(jsonErrors.badRow({ index: badIndex, width }));
  const grid = new Grid(width, rows.length);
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

export function* jsonLines(maze: Maze): Iterable<string> {
  const { grid, title, frame, start, goals } = maze;
  const diagonal = maze.diagonal === 'never' ? undefined : maze.diagonal;
  const head = { format: 'mazewright', version: VERSION, title, frame, diagonal, start, goals };
  yield '{';
  for (const [key, value] of Object.entries(head)) {
    if (value !== undefined) yield `  "${key}": ${JSON.stringify(value)},`;
  }
  if (grid.weighted) {
    yield '  "costs": [';
    yield* listLines(costRuns(grid));
    yield '  ],';
  }
  yield '  "rows": [';
  yield* listLines(gridLines(grid, '#', '.'), '"');
  yield '  ]';
  yield '}';
}
