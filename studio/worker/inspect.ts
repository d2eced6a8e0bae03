import { inspectMaze, type MazeFigures } from 'mazewright';
import { toMaze } from '../model/document.js';
import { diagonalRuleOf } from '../model/options.js';
import type { Snapshot } from '../model/snapshot.js';

export function inspect(snapshot: Snapshot): MazeFigures {
  return inspectMaze(toMaze(snapshot.doc), { diagonal: diagonalRuleOf(snapshot) });
}
