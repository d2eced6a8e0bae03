import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { MazeError } from '../core/errors.js';
import { formatMaze } from '../formats/formats.js';
import type { RouteQuery } from '../formats/queries.js';
import { checkMaze, type Maze } from '../maze/maze.js';
import { MazeFinder } from '../maze/solve-maze.js';
import { batchErrors } from '../messages/en/writing.js';
import { answerOf, type BatchAnswer, type BatchOptions } from './batch-answer.js';

/** Preparing costs about this much on a map of the usual kinds, and makes a query some ten times as fast. */
const PREPARE_MILLISECONDS_PER_CELL = 0.002;
/** Threads are started if more than this much work would be left for them to share, after they have prepared. */
const LEAST_MILLISECONDS_FOR_THREADS = 2000;
const CHUNK_MILLISECONDS = 100;
const LARGEST_CHUNK = 1000;
const LEAST_CHUNKS_PER_THREAD = 4;
/** A few queries from all over the file show how long the rest will take. */
const SAMPLES = 8;
/** Each thread holds its own grid and index. */
const MOST_CELLS_IN_ALL_THREADS = 20_000_000;

type EndPair = Pick<RouteQuery, 'start' | 'goal'>;

/** What timing a sample showed. Times are milliseconds. */
interface Timing {
  readonly isPrepared: boolean;
  readonly preparing: number;
  readonly perQuery: number;
}

/** Answers many queries on one maze, in order. It prepares, and starts threads, where that would pay. */
export async function* solveBatch(
  maze: Maze,
  queries: readonly EndPair[],
  { threads, ...options }: BatchOptions & { threads?: number } = {},
): AsyncIterable<BatchAnswer> {
  checkMaze(maze);
  const finder = new MazeFinder(maze, options);
  const answer = (query: EndPair): BatchAnswer => answerOf(finder, query, options);
  const timing = prepareIfWorthwhile(finder, queries, options);
  // A function cannot be sent to another thread.
  const threadCount = options.penalty ? 1 : (threads ?? worthwhileThreads(maze, queries.length, timing));
  const chunks = inChunks(queries, threadCount, timing);
  if (threadCount <= 1) {
    for (const chunk of chunks) yield* chunk.map(answer);
  } else {
    const workerData = { maze: formatMaze(maze, 'json'), options, prepares: timing.isPrepared };
    yield* inThreads(threadCount, workerData, chunks);
  }
}

function cellCount({ grid }: Maze): number {
  return grid.width * grid.height;
}

function prepareIfWorthwhile(finder: MazeFinder, queries: readonly EndPair[], options: BatchOptions): Timing {
  const spacing = Math.ceil(queries.length / SAMPLES);
  const sample = queries.filter((_, index) => index % spacing === 0);

  function timePerQuery(): number {
    const total = timeOf(() => {
      for (const query of sample) answerOf(finder, query, options);
    });
    return total / sample.length;
  }

  const perQuery = queries.length > 2 * SAMPLES ? timePerQuery() : 0;
  const usesIndex = (options.algorithm ?? 'auto') === 'auto';
  const expectedPreparing = cellCount(finder.maze) * PREPARE_MILLISECONDS_PER_CELL;
  const isWorthwhile = usesIndex && perQuery * queries.length > 2 * expectedPreparing;
  if (!isWorthwhile) return { isPrepared: false, preparing: 0, perQuery };
  const preparing = timeOf(() => finder.prepare());
  return { isPrepared: true, preparing, perQuery: timePerQuery() };
}

function worthwhileThreads(maze: Maze, queryCount: number, { preparing, perQuery }: Timing): number {
  if (perQuery * queryCount <= preparing + LEAST_MILLISECONDS_FOR_THREADS) return 1;
  return Math.min(availableParallelism(), Math.floor(MOST_CELLS_IN_ALL_THREADS / cellCount(maze)));
}

function inChunks(queries: readonly EndPair[], threadCount: number, { perQuery }: Timing): EndPair[][] {
  const byTime = CHUNK_MILLISECONDS / perQuery;
  const byThreads = queries.length / (LEAST_CHUNKS_PER_THREAD * Math.max(1, threadCount));
  const size = Math.max(1, Math.floor(Math.min(byTime, byThreads, LARGEST_CHUNK)));
  const chunks: EndPair[][] = [];
  for (let first = 0; first < queries.length; first += size) chunks.push(queries.slice(first, first + size));
  return chunks;
}

function timeOf(work: () => unknown): number {
  const began = performance.now();
  work();
  return performance.now() - began;
}

/** Settles, with the reason, when a worker stops. */
function failureOf(worker: Worker): Promise<Error> {
  const stopped = (): Error => new MazeError('unsupported', batchErrors.threadStopped());
  return new Promise((resolve) => {
    worker.on('error', (error: NodeJS.ErrnoException) => {
      resolve(error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? stopped() : error);
    });
    worker.on('exit', () => resolve(stopped()));
  });
}

async function* inThreads(count: number, workerData: object, chunks: readonly EndPair[][]): AsyncIterable<BatchAnswer> {
  const workers = Array.from(
    { length: count },
    () => new Worker(new URL('./batch-worker.js', import.meta.url), { workerData }),
  );
  const results: Promise<BatchAnswer[]>[] = [];
  const failures = new Map(workers.map((worker) => [worker, failureOf(worker)]));
  /** Gives a worker the next chunk now, and another whenever it has answered. */
  const assignChunk = (worker: Worker): void => {
    if (results.length === chunks.length) return;
    worker.postMessage(chunks[results.length]);
    const reply = new Promise<BatchAnswer[]>((resolve, reject) => {
      worker.once('message', resolve);
      failures.get(worker)?.then(reject);
    });
    const result = reply.then((answers) => {
      assignChunk(worker);
      return answers;
    });
    // A failure is reported when its turn comes.
    result.catch(() => undefined);
    results.push(result);
  };
  try {
    workers.forEach(assignChunk);
    for (const result of results) yield* await result;
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
