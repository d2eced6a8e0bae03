import { batch, computed, effect, signal, untracked } from '@preact/signals';
import type { GenerateOptions } from 'mazewright';
import { type Plan, sameShape } from '../model/plan.js';
import type { Run } from '../model/run.js';
import { Lane } from '../worker/lane.js';
import { complain } from './notices.js';
import { mazeCount, NO_PLAN, plan, settings } from './work.js';

/** Up to this many cells, every solution comes with its timeline. Larger mazes are recorded when played. */
const MOST_CELLS_ALWAYS_RECORDED = 150_000;

/** How the mazes that are still just as generated were made, by their walls. */
export const recipes = new WeakMap<Uint8Array, GenerateOptions>();
/** Whether Reveal plays the making of such a maze, instead of the flood. */
export const showsCarving = signal(true);

export const solving = new Lane();

interface Solved {
  readonly plan: Plan;
  readonly question: string;
  readonly runs: readonly Run[];
}

const solved = signal<Solved | undefined>(undefined);

/** Changes whenever an answer would be about something else, not merely a little behind an edit. */
const question = computed(() => {
  const { speed: _speed, fog: _fog, layout: _layout, legend: _legend, wallDigit: _digit, ...asked } = settings.value;
  return JSON.stringify([mazeCount.value, showsCarving.value, asked]);
});

/** The latest answers. During an edit they may be one stroke behind the maze. */
export const runs = computed(() => {
  const latest = solved.value;
  return latest?.question === question.value && sameShape(latest.plan, plan.value) ? latest.runs : [];
});

export const isCurrent = computed(() => runs.value.length > 0 && solved.value?.plan === plan.value);

/** The step of the common clock; Infinity shows the finished runs. */
export const step = signal(Number.POSITIVE_INFINITY);
export const isPlaying = signal(false);
/** True after solving was cancelled or failed, until it is asked for again. */
export const isStopped = signal(false);
let orders = 0;

export async function solveNow(record: boolean = false): Promise<void> {
  const job = {
    plan: plan.value,
    settings: settings.value,
    recipe: showsCarving.value && settings.value.mode === 'reveal' ? recipes.get(plan.value.walls) : undefined,
    record: record || plan.value.walls.length <= MOST_CELLS_ALWAYS_RECORDED,
  };
  const asked = question.value;
  const order = ++orders;
  isStopped.value = false;
  const label = record ? 'Recording the run' : 'Solving';
  const answers = await solving.run('solve', job, label).catch(complain('cannot solve this maze'));
  if (answers) solved.value = { plan: job.plan, question: asked, runs: answers };
  else if (order === orders) isStopped.value = !isCurrent.value;
}

/** Makes sure that the runs on show have timelines, and says whether they do. */
export async function recorded(): Promise<boolean> {
  const isRecorded = (): boolean => isCurrent.value && runs.value[0].timeline !== undefined;
  if (!isRecorded()) await solveNow(true);
  return isRecorded();
}

export function keepSolved(): void {
  effect(() => {
    if (plan.value === NO_PLAN || !question.value) return;
    untracked(() =>
      batch(() => {
        isPlaying.value = false;
        step.value = Number.POSITIVE_INFINITY;
        void solveNow();
      }),
    );
  });
}
