import type { GenerateOptions } from 'mazewright';
import type { Example } from '../model/examples.js';
import { LONGEST_LINK } from '../model/packed.js';
import type { Plan } from '../model/plan.js';
import { solverNamed } from '../model/run.js';
import { DEFAULT_SETTINGS, type Settings } from '../model/settings.js';
import { inStudioWords, list } from '../model/words.js';
import type { ExportFormat } from '../worker/exporting.js';
import { Lane } from '../worker/lane.js';
import { complain, notice } from './notices.js';
import { plan, replace, settings } from './work.js';

export const filing = new Lane();

/** The examples as they were opened. Looking at one must not replace anybody's work. */
export const examples = new WeakSet<Plan>();

const MOST_FILE_BYTES = 512_000_000;

/** A map with costs is first shown with a solver that weighs them. */
function settingsFor({ costs, diagonal = 'never' }: Plan): Partial<Settings> {
  const ignoresCosts = costs && solverNamed(settings.value.solver)?.optimal === 'steps';
  return { ...(ignoresCosts && { solver: 'astar' }), ...(diagonal !== 'never' && { diagonal }) };
}

/** Opens a file or pasted text, and says whether it could. Failure leaves the maze alone. */
export async function openContent(content: string | Blob, name?: string): Promise<boolean> {
  const failed = complain(`cannot read ${name ?? 'the pasted text'}`);
  if (content instanceof Blob && content.size > MOST_FILE_BYTES) {
    failed(new Error('the file is over the limit of 512 MB'));
    return false;
  }
  const opened = await filing.run('open', { content, settings: settings.value }, 'Opening').catch(failed);
  if (!opened) return false;
  replace({ ...opened.plan, title: opened.plan.title ?? name }, settingsFor(opened.plan));
  notice.value = opened.notes.length > 0 ? { text: inStudioWords(opened.notes.join(' ')) } : undefined;
  return true;
}

export async function generate(options: GenerateOptions): Promise<void> {
  const made = await filing.run('generate', options, 'Generating').catch(complain('cannot generate this maze'));
  if (!made) return;
  replace({ ...made, title: `${options.algorithm}, seed ${options.seed}` });
  notice.value = undefined;
}

export async function openExample({ title, source, settings: shown }: Example): Promise<void> {
  const making =
    typeof source === 'string'
      ? filing.run('open', { content: source, settings: DEFAULT_SETTINGS }).then((opened) => opened?.plan)
      : filing.run('generate', source, 'Generating');
  const made = await making.catch(complain('cannot open the example'));
  const { wallDigit, legend } = settings.value;
  if (!made) return;
  const example = { ...made, title };
  examples.add(example);
  replace(example, { ...DEFAULT_SETTINGS, wallDigit, legend, ...shown });
}

export async function download(format: ExportFormat, extension: string): Promise<void> {
  const job = { plan: plan.value, settings: settings.value, format };
  const exported = await filing.run('exportAs', job, 'Exporting').catch(complain('cannot export this maze'));
  if (!exported) return;
  const stem = job.plan.title
    ?.replace(/\.\w{1,4}$/, '')
    .match(/[\p{L}\p{N}]+/gu)
    ?.join('-')
    .slice(0, 60)
    .toLowerCase();
  const href = URL.createObjectURL(exported.file);
  Object.assign(document.createElement('a'), { href, download: `${stem ?? 'maze'}${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  notice.value =
    exported.losses.length > 0 ? { text: `That format does not keep ${list(exported.losses)}.` } : undefined;
}

export async function share(): Promise<void> {
  const failed = complain('cannot make a link');
  const packed = await filing
    .run('pack', { plan: plan.value, settings: settings.value }, 'Making a link')
    .catch(failed);
  if (packed === undefined) return;
  if (packed.length > LONGEST_LINK)
    return failed(new Error('this maze is too large for one; export it as JSON instead'));
  const link = new URL(`#${packed}`, location.href).href;
  const isCopied = await navigator.clipboard?.writeText(link).then(
    () => true,
    () => false,
  );
  notice.value = { text: `This link holds the maze and its settings.${isCopied ? ' It has been copied.' : ''}`, link };
}
