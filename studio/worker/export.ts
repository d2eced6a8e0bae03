import {
  type Algorithm,
  type FormatName,
  formatLosses,
  formatMaze,
  generatePuzzles,
  type Maze,
  type Message,
  type PuzzleOptions,
  type Route,
  solveMaze,
  Trace,
} from 'mazewright';
import { drawWorksheets, type PictureFormat, pictureFormats, type WorksheetOptions } from 'mazewright/render';
import { isPicture, toMaze } from '../model/document.js';
import type { ExportFormat } from '../model/export-formats.js';
import { studioMessage } from '../model/messages.js';
import { activeSolvers, solveOptions } from '../model/options.js';
import type { Snapshot } from '../model/snapshot.js';
import { type FileSource, loadSource } from './open.js';
import type { ProgressListener } from './protocol.js';

interface ExportJob extends Snapshot {
  readonly format: ExportFormat;
  /** The file that the maze came from, if any. */
  readonly source?: FileSource;
}

interface WorksheetJob {
  readonly puzzles: PuzzleOptions;
  readonly pages: WorksheetOptions;
  readonly font?: File;
}

export interface ExportResult {
  readonly file: Blob;
  /** What the file does not keep. Each is an item for a list. */
  readonly losses: readonly Message[];
}

export async function exportMaze(job: ExportJob): Promise<ExportResult> {
  const { format } = job;
  const maze = await mazeWithPicture(job);
  if (format.kind === 'maze') return writeMaze(job, maze, format.name);
  const pictureFormat = pictureFormats.find(({ name }) => name === format.name) as PictureFormat;
  return pictureFormat.isAnimated ? drawAnimation(job, maze, pictureFormat) : drawPicture(job, maze, pictureFormat);
}

/** A document does not hold the pixels that it was read from, so the file is read again. */
async function mazeWithPicture({ doc, settings, source }: ExportJob): Promise<Maze> {
  if (!source || !isPicture(doc)) return toMaze(doc);
  const { picture } = await loadSource(source, settings);
  return toMaze(doc, { picture });
}

function writeMaze({ settings }: Snapshot, maze: Maze, format: FormatName): ExportResult {
  const text = formatMaze(maze, format, { wall: settings.wallDigit });
  const losses: Message[] = [];
  formatLosses(maze, format, (loss) => {
    losses.push(loss);
    return loss.text;
  });
  return { file: new Blob([text], { type: 'text/plain' }), losses };
}

function toBlob(content: string | Uint8Array, type: string): Blob {
  return new Blob([content as BlobPart], { type });
}

async function drawPicture(snapshot: Snapshot, maze: Maze, format: PictureFormat): Promise<ExportResult> {
  const { settings } = snapshot;
  const solveWith = (algorithm: Algorithm): Route => solveMaze(maze, solveOptions(snapshot, algorithm));
  // A maze that is being walked or revealed is a puzzle, so its picture gives nothing away.
  const isPuzzle = settings.mode === 'walk' || settings.mode === 'reveal';
  const routes = isPuzzle ? [] : activeSolvers(settings).map(solveWith);
  const content = await format.draw(maze, { routes });
  return { file: toBlob(content, format.mediaType), losses: [] };
}

async function drawAnimation(snapshot: Snapshot, maze: Maze, format: PictureFormat): Promise<ExportResult> {
  const [algorithm] = activeSolvers(snapshot.settings);
  const trace = new Trace();
  const route = solveMaze(maze, { ...solveOptions(snapshot, algorithm), trace });
  const content = await format.draw(maze, { routes: [route], trace });
  const losses = trace.truncated ? [studioMessage('endOfRunLost', 'note', 'the end of the run')] : [];
  return { file: toBlob(content, format.mediaType), losses };
}

export async function exportWorksheets(job: WorksheetJob, onProgress: ProgressListener): Promise<Blob> {
  const { mazes } = generatePuzzles({ ...job.puzzles, onProgress });
  const puzzles = mazes.map((maze) => ({ maze, route: solveMaze(maze) }));
  const font = job.font && new Uint8Array(await job.font.arrayBuffer());
  const pdf = await drawWorksheets(puzzles, { ...job.pages, font });
  return toBlob(pdf, 'application/pdf');
}
