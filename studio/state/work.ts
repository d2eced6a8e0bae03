import { batch, signal } from '@preact/signals';
import type { Plan } from '../model/plan.js';
import { DEFAULT_SETTINGS, type Settings } from '../model/settings.js';

const MOST_UNDO_STEPS = 200;
const MOST_UNDO_BYTES = 200_000_000;

const origin = { x: 0, y: 0 };
/** Stands in until the first maze has been opened. */
export const NO_PLAN: Plan = {
  title: undefined,
  frame: { kind: 'cells' },
  width: 1,
  height: 1,
  walls: new Uint8Array(1),
  costs: undefined,
  start: origin,
  goals: [origin],
};

export const plan = signal(NO_PLAN);
export const settings = signal(DEFAULT_SETTINGS);
export const past = signal<readonly Plan[]>([]);
export const future = signal<readonly Plan[]>([]);
/** Rises whenever another maze is put on the table, as against an edit of the same one. */
export const mazeCount = signal(0);

/** The gesture that made the last edit. Its further edits undo with it as one. */
let lastGesture: object | undefined;

/** The settings on either side of a change of maze, which undo and redo bring back with it. */
const settingsOf = new WeakMap<Plan, Settings>();

export function change(changes: Partial<Settings>): void {
  settings.value = { ...settings.value, ...changes };
}

export function edit(next: Plan, gesture?: object): void {
  const previous = plan.value;
  if (next === previous) return;
  batch(() => {
    if (previous !== NO_PLAN && (!gesture || gesture !== lastGesture))
      past.value = affordable([...past.value, previous]);
    future.value = [];
    plan.value = next;
  });
  lastGesture = gesture;
}

/** Puts another maze on the table. Undo brings back the one before. */
export function replace(next: Plan, changes: Partial<Settings> = {}): void {
  batch(() => {
    settingsOf.set(plan.value, settings.value);
    change(changes);
    settingsOf.set(next, settings.value);
    edit(next);
    mazeCount.value++;
  });
}

/** Takes back all that a gesture did, leaving nothing to redo. */
export function abandon(gesture: object): void {
  if (gesture !== lastGesture) return;
  undo();
  future.value = [];
}

function affordable(plans: readonly Plan[]): readonly Plan[] {
  let bytes = 0;
  const fits = ({ walls, costs }: Plan, index: number): boolean => {
    const later = plans[index + 1];
    bytes += (walls === later?.walls ? 0 : walls.byteLength) + (costs === later?.costs ? 0 : (costs?.byteLength ?? 0));
    return !later || (bytes <= MOST_UNDO_BYTES && plans.length - index <= MOST_UNDO_STEPS);
  };
  return plans.slice(plans.findLastIndex((each, index) => !fits(each, index)) + 1);
}

function travel(from: typeof past, to: typeof past): void {
  const next = from.value.at(-1);
  if (!next) return;
  lastGesture = undefined;
  batch(() => {
    if (settingsOf.has(plan.value)) settings.value = settingsOf.get(next) ?? settings.value;
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, plan.value];
    plan.value = next;
  });
}

export function undo(): void {
  travel(past, future);
}

export function redo(): void {
  travel(future, past);
}
