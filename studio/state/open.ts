// Opens files and pasted text.
import { effect, signal } from '@preact/signals';
import type { Frame, Message } from 'mazewright';
import { type MazeDocument, sameLayout } from '../model/document.js';
import { withMapFirst } from '../model/file-kinds.js';
import { isMissingFile, messageOfError } from '../model/messages.js';
import type { Settings } from '../model/settings.js';
import { solverNamed } from '../model/solvers.js';
import { asksForWallLayer, say, sayError, suggestedHexagons } from '../model/wording.js';
import type { FileSource, OpenResult } from '../worker/open.js';
import { currentDoc, replaceMaze, settings } from './editor.js';
import { type Notice, notice, reportAs, showError } from './notices.js';
import { rasteriseIfSvg } from './svg.js';
import { fileRunner } from './workers.js';

export interface OpenedFile extends OpenResult {
  readonly source: FileSource;
}

/** By the frame of the maze, which edits keep. */
const openedFiles = new WeakMap<Frame, OpenedFile>();

/** A Tiled map or an LDtk project that could not be opened, kept so that its layer of walls can be named. */
export const pendingLevel = signal<FileSource | undefined>(undefined);

/** The file that the current maze came from, and how it was read. */
export function currentFile(): OpenedFile | undefined {
  return openedFiles.get(currentDoc.value.frame);
}

/** Says whether the files could be opened. A failure leaves the current maze alone. */
export async function openFiles(files: readonly File[]): Promise<boolean> {
  const readable = await Promise.all(files.map(rasteriseIfSvg)).catch(reportAs(`cannot read ${files[0].name}`));
  if (!readable) return false;
  return openSource({ files: await withMapFirst(readable), options: {} });
}

/** `isReopening` means that it is the file of the current maze, with other options. */
export async function openSource(source: FileSource, isReopening: boolean = false): Promise<boolean> {
  const fileName = source.files[0].name || undefined;
  const opened = await readSource(source, fileName);
  if (!opened) return false;
  openedFiles.set(opened.doc.frame, { ...opened, source });
  pendingLevel.value = undefined;

  const previous = currentDoc.value;
  const endsComeFromPicture =
    opened.background !== undefined && (!opened.lacksEnds || source.options.from !== undefined);
  const keepsEnds = isReopening && sameLayout(previous, opened.doc) && !endsComeFromPicture;
  const { start, goals } = keepsEnds ? previous : opened.doc;
  replaceMaze({ ...opened.doc, title: opened.doc.title ?? fileName, start, goals }, settingsFor(opened.doc));

  const notes = opened.notes.map(say);
  if (opened.lacksEnds && !keepsEnds && !source.options.from)
    notes.push('The ends are not clear: drag S and G, or place them under File.');
  const action = opened.lacksFiles ? moreFilesOffer(source) : hexagonsOffer(source, opened.notes);
  notice.value = notes.length > 0 ? { text: notes.join(' '), action } : undefined;
  if (opened.background) dismissWhenEndsMove(notice.value);
  return true;
}

/** What is said about a picture is said of the ends that it had when it was read. */
function dismissWhenEndsMove(shown: Notice | undefined): void {
  const { start, goals } = currentDoc.value;
  const stop = effect(() => {
    if (currentDoc.value.start === start && currentDoc.value.goals === goals) return;
    if (notice.peek() === shown) notice.value = undefined;
    stop();
  });
}

async function readSource(source: FileSource, fileName: string | undefined): Promise<OpenResult | undefined> {
  try {
    return await fileRunner.run('open', { source, settings: settings.value }, 'Opening');
  } catch (error) {
    const problem = messageOfError(error);
    const wasPending = pendingLevel.value?.files[0] === source.files[0];
    pendingLevel.value = wasPending || asksForWallLayer(problem) ? source : undefined;
    const offer = isMissingFile(problem) ? moreFilesOffer(source) : hexagonsOffer(source, [problem]);
    showError(`cannot read ${fileName ?? 'the pasted text'}`, sayError(error), offer);
    return undefined;
  }
}

/** A file dialog picks from one folder, and the files that a map names are often in another. */
function moreFilesOffer(source: FileSource): Notice['action'] {
  function run(): void {
    const picker = Object.assign(document.createElement('input'), { type: 'file', multiple: true });
    picker.onchange = () => void openSource({ ...source, files: [...source.files, ...(picker.files ?? [])] });
    picker.click();
  }
  return { label: 'Add files', run };
}

/** Offers to read a text again, if the reader thought that it looked like hexagons. */
function hexagonsOffer(source: FileSource, messages: readonly Message[]): Notice['action'] {
  const hex = messages.map(suggestedHexagons).find(Boolean);
  const run = (): void => void openSource({ ...source, options: { ...source.options, hex } });
  return hex && { label: 'Read as hexagons', run };
}

/** A map is first shown with its own diagonal rule and, if it has costs, with a solver that weighs them. */
function settingsFor({ costs, diagonal = 'never' }: MazeDocument): Partial<Settings> {
  const { solver, diagonal: currentRule } = settings.value;
  const ignoresCosts = costs !== undefined && solverNamed(solver)?.optimal === 'steps';
  return {
    solver: ignoresCosts ? 'astar' : solver,
    diagonal: diagonal === 'never' ? currentRule : diagonal,
  };
}
