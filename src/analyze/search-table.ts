import { inOrder } from '../core/directions.js';
import { MazeError } from '../core/errors.js';
import type { Point } from '../core/point.js';
import { Trace, type TraceEvent } from '../core/trace.js';
import type { FindOptions } from '../finder/options.js';
import { checkedOrder } from '../finder/query.js';
import { type Maze, spaceOf } from '../maze/maze.js';
import { spelledOut } from '../maze/move-words.js';
import { createMazeSearch } from '../maze/solve-maze.js';
import { exerciseErrors } from '../messages/en/exercises.js';
import { USUAL_ORDER } from '../search/square/waves.js';
import { checkedLimit, type ExerciseOptions, PlaceGraph } from './place-graph.js';

const SOLVERS = ['bfs', 'dfs', 'random-dfs'] as const;
const USUAL_LIMIT = 500;
const SLICE = 256;

export interface SearchTableOptions extends ExerciseOptions, Pick<FindOptions, 'order' | 'seed'> {
  /** `bfs` unless given. */
  readonly algorithm?: (typeof SOLVERS)[number];
  /** The most rows; 500 unless given. */
  readonly limit?: number;
}

interface Row {
  /** The place that left the queue or the stack, if one did. */
  readonly removed: Point | null;
  readonly added: readonly Point[];
  /** What it holds after this step: a queue from its front, a stack from its bottom. */
  readonly contents: readonly Point[];
}

export interface SearchTable {
  readonly structure: 'queue' | 'stack';
  /** The first row adds the start. There is none if the start or every goal is a wall. */
  readonly rows: readonly Row[];
  /** True if the search went on beyond the limit. */
  readonly truncated: boolean;
}

/** The queue or the stack of a search after each of its steps, in the maze's own coordinates. */
export function searchTable(maze: Maze, options: SearchTableOptions = {}): SearchTable {
  const { algorithm = 'bfs', from, to, diagonal, order, seed } = options;
  if (!SOLVERS.includes(algorithm)) {
    throw new MazeError('invalid-option', exerciseErrors.tableNeedsSolver({ solvers: SOLVERS }));
  }
  const limit = checkedLimit(options.limit ?? USUAL_LIMIT);
  const trace = new Trace({ limit: Number.MAX_SAFE_INTEGER });
  const search = createMazeSearch(maze, { algorithm, from, to, diagonal, order, seed, trace });

  /** The search runs only as far as its events are asked for. Those at doors are left out. */
  function* eventsAtPlaces(): Iterable<TraceEvent> {
    for (let next = 0, isOver = false; !isOver; ) {
      isOver = search.run(SLICE) !== undefined;
      for (; next < trace.length; next++) {
        const event = trace.at(next) as TraceEvent;
        if (maze.geometry.isPlace(event)) yield event;
      }
    }
  }

  const structure = algorithm === 'bfs' ? 'queue' : 'stack';
  const rows: Row[] = [];
  const allRows =
    structure === 'queue' ? queueRows(maze, options, eventsAtPlaces()) : stackRows(maze, eventsAtPlaces());
  for (const row of allRows) {
    if (rows.length === limit) return { structure, rows, truncated: true };
    rows.push(row);
  }
  return { structure, rows, truncated: false };
}

/** Between rooms the search reaches a door first, so what a place adds to the queue is read from the graph. */
function* queueRows(maze: Maze, options: SearchTableOptions, events: Iterable<TraceEvent>): Iterable<Row> {
  const order = spelledOut(options.order);
  const first = order === undefined ? undefined : checkedOrder(spaceOf(maze, options.diagonal), 'bfs', order);
  const graph = new PlaceGraph(maze, options, inOrder(first, USUAL_ORDER));
  const reached = new Set([graph.start]);
  let contents = [graph.pointOf(graph.start)];
  for (const { kind, x, y } of events) {
    if (kind !== 'expand') continue;
    const cell = maze.grid.cellAt(x, y);
    if (cell === graph.start) yield { removed: null, added: contents, contents };
    const neighbours = graph.goals.has(cell) ? [] : graph.steps(cell).map((step) => step.cell);
    const fresh = [...new Set(neighbours)].filter((neighbour) => !reached.has(neighbour));
    for (const neighbour of fresh) reached.add(neighbour);
    const added = fresh.map((neighbour) => graph.pointOf(neighbour));
    contents = [...contents.slice(1), ...added];
    yield { removed: graph.pointOf(cell), added, contents };
  }
}

function* stackRows(maze: Maze, events: Iterable<TraceEvent>): Iterable<Row> {
  let contents: readonly Point[] = [];
  for (const event of events) {
    const point = maze.toPoint(event);
    const isPush = event.kind === 'enter';
    contents = isPush ? [...contents, point] : contents.slice(0, -1);
    yield { removed: isPush ? null : point, added: isPush ? [point] : [], contents };
  }
}
