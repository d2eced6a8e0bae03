// Remembers the files that a map named and that were read with it, so that nothing is saved over them.
import { fstatSync, statSync } from 'node:fs';
import type { Grid } from '../core/grid.js';
import type { Maze } from '../maze/maze.js';

/** By grid, which a maze with other ends still shares. */
const namedFiles = new WeakMap<Grid, readonly string[]>();

export function rememberNamedFiles({ grid }: Maze, paths: readonly string[]): void {
  namedFiles.set(grid, paths);
}

/** The full paths of the other files that `readMaze` read for a maze: a ROS map's image, tilesets and the like. */
export function namedFilesOf(maze: Maze): readonly string[] {
  return namedFiles.get(maze?.grid) ?? [];
}

/** Whether writing to `output` would replace `input`, under whatever name or link. `-` is standard input. */
export function wouldReplace(output: string, input: string): boolean {
  try {
    const target = statSync(output, { bigint: true });
    const source = input === '-' ? fstatSync(0, { bigint: true }) : statSync(input, { bigint: true });
    return target.isFile() && target.dev === source.dev && target.ino === source.ino;
  } catch {
    return false;
  }
}
