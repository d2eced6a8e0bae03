import {
  type FormatName,
  formatLosses,
  formatMaze,
  generatePuzzles,
  Maze,
  type PuzzleOptions,
  solveMaze,
  Trace,
} from 'mazewright';
import { drawGif, drawPdf, drawPng, drawSvg, drawWorksheets, type WorksheetOptions } from 'mazewright/render';
import type { Work } from '../model/packed.js';
import { mazeOf } from '../model/plan.js';
import { read, type Source } from './opening.js';
import { type Progress, solveOptions, solversOnShow } from './solving.js';

export type ExportFormat = FormatName | 'svg' | 'png' | 'gif' | 'pdf';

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
  if (format !== 'svg' && format !== 'png' && format !== 'gif' && format !== 'pdf') {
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
  const content = await { svg: drawSvg, png: drawPng, pdf: drawPdf }[format](maze, { routes });
  const type = { svg: 'image/svg+xml', png: 'image/png', pdf: 'application/pdf' }[format];
  return { file: new Blob([content as BlobPart], { type }), losses: [] };
}

export async function worksheets(
  job: { set: PuzzleOptions; pages: WorksheetOptions; font?: File },
  onProgress: Progress,
): Promise<Blob> {
  const puzzles = generatePuzzles({ ...job.set, onProgress }).mazes.map((maze) => ({ maze, route: solveMaze(maze) }));
  const font = job.font && new Uint8Array(await job.font.arrayBuffer());
  return new Blob([(await drawWorksheets(puzzles, { ...job.pages, font })) as BlobPart], { type: 'application/pdf' });
}
