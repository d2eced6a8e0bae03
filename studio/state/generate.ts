// The fields under New maze, which also say what goes on worksheets.
import { computed, signal } from '@preact/signals';
import { type Difficulty, type GenerateOptions, type GeneratorName, generators, type Pixels } from 'mazewright';
import type { MazeDocument } from '../model/document.js';
import { replaceMaze } from './editor.js';
import { clearNotice, reportAs } from './notices.js';
import { rasteriseIfSvg } from './svg.js';
import { fileRunner } from './workers.js';

export interface GeneratorForm {
  readonly algorithm: GeneratorName;
  readonly width: number;
  readonly height: number;
  readonly seed: number;
  readonly density: number;
  readonly solvable: boolean;
  readonly braid: number;
  readonly ends: NonNullable<GenerateOptions['ends']>;
  readonly difficulty: Difficulty | undefined;
  readonly mask: Pixels | undefined;
}

export const generatorForm = signal<GeneratorForm>({
  algorithm: 'backtracker',
  width: 16,
  height: 11,
  seed: 1,
  density: 0.3,
  solvable: true,
  braid: 0,
  ends: 'corners',
  difficulty: undefined,
  mask: undefined,
});

export const chosenGenerator = computed(() => {
  const { algorithm } = generatorForm.value;
  return generators.find(({ name }) => name === algorithm) ?? generators[0];
});

/** The fields that the chosen generator supports. */
export const generateOptions = computed((): GenerateOptions => {
  const { algorithm, width, height, seed, ...optional } = generatorForm.value;
  const supported = Object.entries(optional).filter(([name]) => chosenGenerator.value.options.includes(name));
  return { algorithm, width, height, seed, ...Object.fromEntries(supported) };
});

const optionsByWalls = new WeakMap<Uint8Array, GenerateOptions>();

/** The options that a maze was generated from, as long as its walls have not been edited. */
export function generatedFrom({ walls }: MazeDocument): GenerateOptions | undefined {
  return optionsByWalls.get(walls);
}

export function changeGeneratorForm(changes: Partial<GeneratorForm>): void {
  generatorForm.value = { ...generatorForm.value, ...changes };
}

async function readMask(file: File): Promise<Pixels | undefined> {
  return fileRunner.run('readPixels', await rasteriseIfSvg(file), 'Opening');
}

/** Sets the silhouette that a maze fills. Without a file, it removes it. */
export async function setMask(file?: File): Promise<void> {
  const mask = file && (await readMask(file).catch(reportAs('cannot read the silhouette')));
  changeGeneratorForm({ mask });
}

export async function generate(): Promise<void> {
  const options = generateOptions.value;
  const doc = await fileRunner.run('generate', options, 'Generating').catch(reportAs('cannot generate this maze'));
  if (!doc) return;
  optionsByWalls.set(doc.walls, options);
  replaceMaze({ ...doc, title: `${options.algorithm}, seed ${options.seed}` });
  clearNotice();
}
