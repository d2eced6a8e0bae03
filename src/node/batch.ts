import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { formatMaze } from '../formats/formats.js';
import type { RouteQuery } from '../formats/queries.js';
import { checkMaze, type Maze } from '../maze/maze.js';
import { MazeFinder } from '../maze/solve-maze.js';
import { answerOf, type BatchAnswer, type BatchOptions } from './batch-answer.js';

/** Preparing costs about this much on a map of the usual kinds, and makes a query some ten times as fast. */
const PREPARE_MILLISECONDS_PER_CELL = 0.002;
/** Threads are started if more than this much work would be left for them to share, after they have prepared. */
const LEAST_MILLISECONDS_FOR_THREADS = 2000;
const CHUNK_MILLISECONDS = 100;
/** A few queries from all over the file show how long the rest will take. */
const PROBES = 8;
/** Each thread holds its own grid and index. */
const MOST_CELLS_IN_ALL_THREADS = 20_000_000;

type Query = Pick<RouteQuery, 'start' | 'goal'>;

/** Answers many queries on one maze, in order. It prepares, and starts threads, where that would pay. */
export async function* solveBatch(
  maze: Maze,
  queries: readonly Query[],
  { threads, ...options }: BatchOptions & { threads?: number } = {},
): AsyncIterable<BatchAnswer> {
  checkMaze(maze);
  const finder = new MazeFinder(maze, options);
  const answer = (query: Query): BatchAnswer => answerOf(finder, query, options);
  const probes = queries.filter((_, index) => index % Math.ceil(queries.length / PROBES) === 0);
  const timeEach = (): number => timeOf(() => probes.forEach(answer)) / Math.max(1, probes.length);
  const cells = maze.grid.width * maze.grid.height;
  let each = queries.length > 2 * PROBES ? timeEach() : 0;
  const prepares =
    (options.algorithm ?? 'auto') === 'auto' && each * queries.length > 2 * cells * PREPARE_MILLISECONDS_PER_CELL;
  const setUp = prepares ? timeOf(() => finder.prepare()) : 0;
  if (prepares) each = timeEach();

  const pays = each * queries.length > setUp + LEAST_MILLISECONDS_FOR_THREADS;
  const count = threads ?? (pays ? Math.min(availableParallelism(), Math.floor(MOST_CELLS_IN_ALL_THREADS / cells)) : 1);
  const size = Math.max(
    1,
    Math.floor(Math.min(CHUNK_MILLISECONDS / each, 1000, queries.length / (4 * Math.max(1, count)))),
  );
  const chunks = Array.from({ length: Math.ceil(queries.length / size) }, (_, index) =>
    queries.slice(index * size, (index + 1) * size),
  );
  if (count <= 1) for (const chunk of chunks) yield* chunk.map(answer);
  else yield* inThreads(count, { maze: formatMaze(maze, 'json'), options, prepares }, chunks);
}

function timeOf(work: () => unknown): number {
  const began = performance.now();
  work();
  return performance.now() - began;
}

async function* inThreads(count: number, workerData: object, chunks: readonly Query[][]): AsyncIterable<BatchAnswer> {
  const workers = Array.from(
    { length: count },
    () => new Worker(new URL('./batch-worker.js', import.meta.url), { workerData }),
  );
  const results: Promise<BatchAnswer[]>[] = [];
  /** Gives a worker the next chunk now, and another whenever it has answered. */
  const feed = (worker: Worker): void => {
    if (results.length === chunks.length) return;
    worker.postMessage(chunks[results.length]);
    const result = once(worker, 'message').then(([answers]) => {
      feed(worker);
      return answers;
    });
    // A failure is reported when its turn comes.
    result.catch(() => undefined);
    results.push(result);
  };
  try {
    workers.forEach(feed);
    for (const result of results) yield* await result;
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
