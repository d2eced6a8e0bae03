import { signal } from '@preact/signals';
import type { Frame, GenerateOptions } from 'mazewright';
import type { Example } from '../model/examples.js';
import { LONGEST_LINK } from '../model/packed.js';
import { checkStudioSize, type Plan, sameShape } from '../model/plan.js';
import { solverNamed } from '../model/run.js';
import { DEFAULT_SETTINGS, type Settings } from '../model/settings.js';
import { inStudioWords, list } from '../model/words.js';
import type { ExportFormat } from '../worker/exporting.js';
import { Lane } from '../worker/lane.js';
import type { Opened, Source } from '../worker/opening.js';
import { complain, notice } from './notices.js';
import { recipes } from './runs.js';
import { plan, replace, settings } from './work.js';

export const filing = new Lane();

/** The examples as they were opened. Looking at one must not replace anybody's work. */
export const examples = new WeakSet<Plan>();

/** A map with costs is first shown with a solver that weighs them. */
function settingsFor({ costs, diagonal = 'never' }: Plan): Partial<Settings> {
  const ignoresCosts = costs && solverNamed(settings.value.solver)?.optimal === 'steps';
  return { ...(ignoresCosts && { solver: 'astar' }), ...(diagonal !== 'never' && { diagonal }) };
}

/** How each maze that came from a file was read, by its frame, which edits keep. */
export const readings = new WeakMap<Frame, Opened & { source: Source }>();
/** A Tiled map that could not be opened, kept so that its layer of walls can be named. */
export const unopened = signal<Source | undefined>(undefined);

/** Opens files or pasted text, and says whether it could. Failure leaves the maze alone. */
export async function openSource(source: Source, isReread: boolean = false): Promise<boolean> {
  const name = source.files[0].name || undefined;
  const opened = await filing.run('open', { source, settings: settings.value }, 'Opening').catch((error) => {
    unopened.value = /Layer of walls/.test(error.message) ? source : undefined;
    return complain(`cannot read ${name ?? 'the pasted text'}`)(error);
  });
  if (!opened) return false;
  readings.set(opened.plan.frame, { ...opened, source });
  unopened.value = undefined;
  const { start, goals } = plan.value;
  const keepsEnds = isReread && sameShape(plan.value, opened.plan) && (opened.lacksEnds || !opened.photo);
  replace(
    { ...opened.plan, title: opened.plan.title ?? name, ...(keepsEnds && { start, goals }) },
    settingsFor(opened.plan),
  );
  const notes = [
    ...opened.notes,
    ...(opened.lacksEnds && !keepsEnds ? ['The ends are not clear: drag S and G, or place them under File.'] : []),
  ];
  notice.value = notes.length > 0 ? { text: inStudioWords(notes.join(' ')) } : undefined;
  return true;
}

export async function openFiles(files: readonly File[]): Promise<boolean> {
  // Of a map and the files that it names, the map comes first.
  const isMap = ({ name }: File): number =>
    Number(/\.(ya?ml|tmx|tmj)$/i.test(name)) * 2 + Number(/\.json$/i.test(name));
  const drawn = await Promise.all(files.map(withoutSvg)).catch(complain(`cannot read ${files[0].name}`));
  return drawn !== undefined && openSource({ files: drawn.sort((a, b) => isMap(b) - isMap(a)), options: {} });
}

/** Only a page can draw SVG, so it becomes PNG before a worker gets it. */
export async function withoutSvg(file: File): Promise<File> {
  if (!/^\s*<.*?(?<=<svg)[\s>]/s.test(await file.slice(0, 8000).text())) return file;
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([file], { type: 'image/svg+xml' }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  checkStudioSize(image.width, image.height);
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext('2d')?.drawImage(image, 0, 0, image.width, image.height);
  return new File([await canvas.convertToBlob()], file.name);
}

export async function generate(options: GenerateOptions): Promise<void> {
  const made = await filing.run('generate', options, 'Generating').catch(complain('cannot generate this maze'));
  if (!made) return;
  recipes.set(made.walls, options);
  replace({ ...made, title: `${options.algorithm}, seed ${options.seed}` });
  notice.value = undefined;
}

export async function openExample({ title, source, settings: shown }: Example): Promise<void> {
  const making =
    typeof source === 'string'
      ? filing
          .run('open', { source: { files: [new File([source], '')], options: {} }, settings: DEFAULT_SETTINGS })
          .then((opened) => opened?.plan)
      : filing.run('generate', source, 'Generating');
  const made = await making.catch(complain('cannot open the example'));
  const { wallDigit, legend } = settings.value;
  if (!made) return;
  const example = { ...made, title };
  examples.add(example);
  replace(example, { ...DEFAULT_SETTINGS, wallDigit, legend, ...shown });
}

export function offer(file: Blob, download: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function download(format: ExportFormat, extension: string): Promise<void> {
  const job = { plan: plan.value, settings: settings.value, format, source: readings.get(plan.value.frame)?.source };
  const exported = await filing.run('exportAs', job, 'Exporting').catch(complain('cannot export this maze'));
  if (!exported) return;
  const stem = job.plan.title
    ?.replace(/\.\w{1,4}$/, '')
    .match(/[\p{L}\p{N}]+/gu)
    ?.join('-')
    .slice(0, 60)
    .toLowerCase();
  offer(exported.file, `${stem ?? 'maze'}${extension}`);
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
