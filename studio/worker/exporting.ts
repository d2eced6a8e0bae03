import { type FormatName, formatLosses, formatMaze, Maze, solveMaze, Trace } from 'mazewright';
import { drawGif, drawPng, drawSvg } from 'mazewright/render';
import type { Work } from '../model/packed.js';
import { mazeOf } from '../model/plan.js';
import { read, type Source } from './opening.js';
import { solveOptions, solversOnShow } from './solving.js';

export type ExportFormat = FormatName | 'svg' | 'png' | 'gif';

export interface Exported {
  readonly file: Blob;
  readonly losses: readonly string[];
}

export async function exportAs({
  plan,
  settings,
  format,
  source,
}: Work & { format: ExportFormat; source?: Source }): Promise<Exported> {
  const picture = source && plan.frame.kind === 'pixels' ? (await read(source, settings)).picture : undefined;
  const edited = mazeOf(plan);
  const maze = new Maze(edited.grid, { ...edited, picture });
  if (format !== 'svg' && format !== 'png' && format !== 'gif') {
    const text = formatMaze(maze, format, { wall: settings.wallDigit });
    return { file: new Blob([text], { type: 'text/plain' }), losses: formatLosses(maze, format) };
  }

  const algorithms = solversOnShow(settings);
  if (format === 'gif') {
    const trace = new Trace();
    const routes = [solveMaze(maze, { ...solveOptions(plan, settings, algorithms[0]), trace })];
    const bytes = (await drawGif(maze, { routes, trace })) as Uint8Array<ArrayBuffer>;
    return { file: new Blob([bytes], { type: 'image/gif' }), losses: trace.truncated ? ['the end of the run'] : [] };
  }
  // A maze that is being played or revealed is a puzzle, so its picture gives nothing away.
  const isPuzzle = settings.mode === 'walk' || settings.mode === 'reveal';
  const routes = isPuzzle
    ? []
    : algorithms.map((algorithm) => solveMaze(maze, solveOptions(plan, settings, algorithm)));
  const content =
    format === 'svg' ? drawSvg(maze, { routes }) : ((await drawPng(maze, { routes })) as Uint8Array<ArrayBuffer>);
  return { file: new Blob([content], { type: format === 'svg' ? 'image/svg+xml' : 'image/png' }), losses: [] };
}
