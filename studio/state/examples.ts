import type { MazeDocument } from '../model/document.js';
import type { Example } from '../model/examples.js';
import { DEFAULT_SETTINGS } from '../model/settings.js';
import { replaceMaze, settings } from './editor.js';
import { reportAs } from './notices.js';
import { fileRunner } from './workers.js';

/** Looking at an example must not overwrite the autosave of the user's own maze. */
export const uneditedExamples = new WeakSet<MazeDocument>();

async function loadExample({ source }: Example): Promise<MazeDocument | undefined> {
  if (typeof source !== 'string') return (await fileRunner.run('generate', source, 'Generating'))?.doc;
  const files = [new File([source], '')];
  const opened = await fileRunner.run('open', { source: { files, options: {} }, settings: DEFAULT_SETTINGS });
  return opened?.doc;
}

export async function openExample(example: Example): Promise<void> {
  const loaded = await loadExample(example).catch(reportAs('cannot open the example'));
  if (!loaded) return;
  const doc = { ...loaded, title: example.title };
  uneditedExamples.add(doc);
  const { wallDigit, legend } = settings.value;
  replaceMaze(doc, { ...DEFAULT_SETTINGS, wallDigit, legend, ...example.settings });
}
