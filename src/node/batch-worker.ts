import { parentPort, workerData } from 'node:worker_threads';
import { parseMaze } from '../formats/parse.js';
import type { RouteQuery } from '../formats/queries.js';
import { MazeFinder } from '../maze/solve-maze.js';
import { answerOf } from './batch-answer.js';

const { maze, options, prepares } = workerData;
const finder = new MazeFinder(parseMaze(maze), options);
if (prepares) finder.prepare();
parentPort?.on('message', (queries: RouteQuery[]) => {
  parentPort?.postMessage(queries.map((query) => answerOf(finder, query, options)));
});
