import { computed, effect } from '@preact/signals';
import { clamp } from '../model/grid.js';
import { settings } from './editor.js';
import { currentRuns, currentStep, ensureRecorded, isPlaying } from './runs.js';

/** At the normal speed a run takes this long, unless it would then go slower than the least rate. */
const NORMAL_SECONDS = 12;
const MIN_NORMAL_STEPS_PER_SECOND = 4;
/** With reduced motion the picture changes in a few clear jumps a second. */
const REDUCED_MOTION_MILLISECONDS = 400;
/** Any more time between two frames was spent in a hidden tab, and does not count. */
const MAX_FRAME_MILLISECONDS = 800;

export const lastStep = computed(() => {
  const lengths = currentRuns.value.map(({ timeline }) => timeline?.steps ?? 0);
  return Math.max(0, ...lengths);
});

export const shownStep = computed(() => Math.min(currentStep.value, lastStep.value));

export const stepsPerSecond = computed(() => {
  const normalRate = Math.max(MIN_NORMAL_STEPS_PER_SECOND, lastStep.value / NORMAL_SECONDS);
  return Math.max(1, Math.round(normalRate * 2 ** settings.value.speed));
});

/** Pauses at the step that `chooseStep` gives, once the run is recorded. */
async function seek(chooseStep: () => number): Promise<void> {
  isPlaying.value = false;
  if (await ensureRecorded()) currentStep.value = clamp(chooseStep(), 0, lastStep.value);
}

export function stepBy(steps: number): Promise<void> {
  return seek(() => shownStep.value + steps);
}

/** 0 is the beginning of the run, and 1 its end. */
export function seekToShare(share: number): Promise<void> {
  return seek(() => Math.round(share * lastStep.value));
}

export async function playOrPause(): Promise<void> {
  if (isPlaying.value) {
    isPlaying.value = false;
    return;
  }
  if (!(await ensureRecorded())) return;
  if (currentStep.value >= lastStep.value) currentStep.value = 0;
  isPlaying.value = true;
}

/** Advances the step on every frame, and returns a function that stops. */
function animate(reducedMotion: MediaQueryList): () => void {
  let position = shownStep.peek();
  let previousTime = performance.now();
  let frame = requestAnimationFrame(onFrame);

  function onFrame(time: number): void {
    frame = requestAnimationFrame(onFrame);
    const elapsed = time - previousTime;
    const minInterval = reducedMotion.matches ? REDUCED_MOTION_MILLISECONDS : 0;
    if (elapsed < minInterval) return;
    previousTime = time;
    position += (stepsPerSecond.value * Math.min(elapsed, MAX_FRAME_MILLISECONDS)) / 1000;
    currentStep.value = Math.min(Math.floor(position), lastStep.value);
    if (position >= lastStep.value) isPlaying.value = false;
  }
  return () => cancelAnimationFrame(frame);
}

export function animateWhilePlaying(): void {
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  effect(() => (isPlaying.value ? animate(reducedMotion) : undefined));
}
