// Downloads and links.
import type { ExportFormat } from '../model/export-formats.js';
import { MAX_LINK_LENGTH } from '../model/snapshot.js';
import { formatList } from '../model/text.js';
import { say } from '../model/wording.js';
import { currentSnapshot } from './editor.js';
import { clearNotice, notice, reportAs, showError } from './notices.js';
import { currentFile } from './open.js';
import { fileRunner } from './workers.js';

const MAX_FILE_NAME_LENGTH = 60;
const DOWNLOAD_LIFETIME_MILLISECONDS = 60_000;

export function download(file: Blob, fileName: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFETIME_MILLISECONDS);
}

/** The words of a title, in lower case and joined by hyphens. */
function baseNameFor(title: string = ''): string {
  const withoutExtension = title.replace(/\.\w{1,4}$/, '');
  const words = withoutExtension.match(/[\p{L}\p{N}]+/gu) ?? ['maze'];
  return words.join('-').slice(0, MAX_FILE_NAME_LENGTH).toLowerCase();
}

export async function exportAs(format: ExportFormat): Promise<void> {
  const job = { ...currentSnapshot.value, format, source: currentFile()?.source };
  const exported = await fileRunner.run('exportMaze', job, 'Exporting').catch(reportAs('cannot export this maze'));
  if (!exported) return;
  download(exported.file, baseNameFor(job.doc.title) + format.extension);
  if (exported.losses.length === 0) clearNotice();
  else notice.value = { text: `That format does not keep ${formatList(exported.losses.map(say))}.` };
}

async function copyToClipboard(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

export async function share(): Promise<void> {
  const failure = 'cannot make a link';
  const packed = await fileRunner.run('pack', currentSnapshot.value, 'Making a link').catch(reportAs(failure));
  if (packed === undefined) return;
  if (packed.length > MAX_LINK_LENGTH) {
    showError(failure, 'this maze is too large for one; export it as JSON instead');
    return;
  }
  const link = new URL(`#${packed}`, location.href).href;
  const copied = (await copyToClipboard(link)) ? ' It has been copied.' : '';
  notice.value = { text: `This link holds the maze and its settings.${copied}`, link };
}
