import { computed, signal } from '@preact/signals';
import { type Difficulty, type GenerateOptions, type GeneratorName, generators, type Pixels } from 'mazewright';

/** The fields under New maze. They also say what goes on worksheets. */
export const form = signal({
  algorithm: 'backtracker' as GeneratorName,
  width: 16,
  height: 11,
  seed: 1,
  density: 0.3,
  solvable: true,
  braid: 0,
  ends: 'corners' as NonNullable<GenerateOptions['ends']>,
  difficulty: undefined as Difficulty | undefined,
  mask: undefined as Pixels | undefined,
});

export function fillIn(changes: Partial<typeof form.value>): void {
  form.value = { ...form.value, ...changes };
}

export const generator = computed(() => generators.find(({ name }) => name === form.value.algorithm) ?? generators[0]);

/** The fields that the chosen generator honours. */
export const recipe = computed((): GenerateOptions => {
  const { algorithm, width, height, seed, ...rest } = form.value;
  const honoured = Object.entries(rest).filter(([option]) => generator.value.options.includes(option));
  return { algorithm, width, height, seed, ...Object.fromEntries(honoured) };
});
