import { batch, effect, signal } from '@preact/signals';
import { pack, type Work } from '../model/packed.js';
import { Lane } from '../worker/lane.js';
import { examples } from './files.js';
import { EXAMPLE_SLOT, newSlot, OWN_SLOT, read, type Saved, save, savedMazes } from './shelf.js';
import { future, NO_PLAN, past, plan, settings } from './work.js';

const MOST_CELLS_SAVED_AT_ONCE = 100_000;
const PAUSE_MILLISECONDS = 600;

const saving = new Lane();

/** Where the maze on the table was last saved or read. Undefined for one from a link or a file, until it is edited. */
export const slot = signal<string | undefined>(undefined);
export const saveState = signal<'untouched' | 'saving' | 'saved' | 'failed'>('untouched');
/** When this tab last read or wrote its slot. Any other time there means that another tab has written to it. */
let knownSavedAt = 0;
/** The work as it was opened, which needs no saving. Undefined while something is being opened. */
let opened: Work | undefined;
let unsaved: Work | undefined;

/** Runs `open` and, if it succeeds, sends further changes to the slot that it came from, or else to a new one. */
export async function openInto(saved: Saved | undefined, open: () => Promise<boolean>): Promise<boolean> {
  flush();
  const before = opened;
  opened = undefined;
  if (!(await open())) {
    opened = before;
    return false;
  }
  opened = { plan: plan.value, settings: settings.value };
  knownSavedAt = saved?.savedAt ?? 0;
  if (saved?.slot === EXAMPLE_SLOT) examples.add(plan.value);
  batch(() => {
    slot.value = saved?.slot;
    saveState.value = 'untouched';
    past.value = [];
    future.value = [];
  });
  return true;
}

/** A reload of this tab then opens the slot, instead of the link or the file that the maze came from. */
export function rememberSlot(): void {
  if (history.state?.slot === slot.peek() && !location.hash) return;
  history.replaceState({ slot: slot.peek() }, '', location.pathname + location.search);
}

function slotFor(work: Work): string {
  const current = slot.peek();
  if (examples.has(work.plan)) return EXAMPLE_SLOT;
  if (current !== undefined && current !== EXAMPLE_SLOT && read(current).savedAt === knownSavedAt) return current;
  return savedMazes().some((saved) => saved.slot === OWN_SLOT) ? newSlot() : OWN_SLOT;
}

function store(work: Work, packed: () => string): void {
  unsaved = undefined;
  try {
    const target = slotFor(work);
    knownSavedAt = save(target, work.plan.title ?? 'Untitled maze', packed());
    slot.value = target;
    saveState.value = 'saved';
    rememberSlot();
  } catch {
    saveState.value = 'failed';
  }
}

/** Saves here and now what the worker has not saved yet. */
function flush(): void {
  const work = unsaved;
  if (work) store(work, () => pack(work));
}

async function autosave(work: Work): Promise<void> {
  if (examples.has(work.plan) && unsaved && !examples.has(unsaved.plan)) flush();
  unsaved = work;
  saveState.value = 'saving';
  // Packing a large maze at every stroke of a drag would take a core from the drawing.
  if (work.plan.walls.length > MOST_CELLS_SAVED_AT_ONCE)
    await new Promise((wake) => setTimeout(wake, PAUSE_MILLISECONDS));
  if (work !== unsaved) return;
  const packed = await saving.run('pack', work).catch(() => {
    saveState.value = 'failed';
  });
  if (packed && work === unsaved) store(work, () => packed);
}

export function keepSaving(): void {
  for (const leaving of ['beforeunload', 'pagehide']) addEventListener(leaving, flush);
  effect(() => {
    const work = { plan: plan.value, settings: settings.value };
    if (!opened || work.plan === NO_PLAN) return;
    // A link or a file can be opened again, so only an edit of its maze is worth a slot.
    const isKeptElsewhere = slot.peek() === undefined && !examples.has(work.plan);
    const isAsOpened = work.plan === opened.plan && (isKeptElsewhere || work.settings === opened.settings);
    if (!isAsOpened || saveState.peek() !== 'untouched') void autosave(work);
  });
}
