import { computed, effect, untracked } from '@preact/signals';
import { isPlaying, recorded, runs, step } from './runs.js';
import { settings } from './work.js';

const USUAL_SECONDS = 12;
const USUAL_LEAST_RATE = 4;
/** With reduced motion the picture changes in a few clear jumps a second. */
const CALM_MILLISECONDS = 400;

export const lastStep = computed(() => Math.max(0, ...runs.value.map(({ timeline }) => timeline?.steps ?? 0)));
export const shownStep = computed(() => Math.min(step.value, lastStep.value));
export const stepsPerSecond = computed(() =>
  Math.max(1, Math.round(Math.max(USUAL_LEAST_RATE, lastStep.value / USUAL_SECONDS) * 2 ** settings.value.speed)),
);

/** Pauses at the step that `choose` gives, once the run is recorded. */
export async function seek(choose: (now: number) => number): Promise<void> {
  isPlaying.value = false;
  if (await recorded()) step.value = Math.max(0, Math.min(lastStep.value, choose(shownStep.value)));
}

export async function playOrPause(): Promise<void> {
  if (isPlaying.value) isPlaying.value = false;
  else if (await recorded()) {
    if (step.value >= lastStep.value) step.value = 0;
    isPlaying.value = true;
  }
}

export function runClock(): void {
  const prefersCalm = matchMedia('(prefers-reduced-motion: reduce)');
  effect(() => {
    if (!isPlaying.value) return;
    let position = untracked(() => shownStep.value);
    let before = performance.now();
    let frame = requestAnimationFrame(function tick(now: number): void {
      frame = requestAnimationFrame(tick);
      if (now - before < (prefersCalm.matches ? CALM_MILLISECONDS : 0)) return;
      // Time spent in a hidden tab does not count.
      position += (stepsPerSecond.value * Math.min(now - before, 2 * CALM_MILLISECONDS)) / 1000;
      before = now;
      step.value = Math.min(Math.floor(position), lastStep.value);
      if (position >= lastStep.value) isPlaying.value = false;
    });
    return () => cancelAnimationFrame(frame);
  });
}
