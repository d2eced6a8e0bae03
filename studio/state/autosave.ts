import { batch, effect, signal } from '@preact/signals';
import { pack, type Snapshot } from '../model/snapshot.js';
import { clearHistory, currentSnapshot, PLACEHOLDER_DOC } from './editor.js';
import { uneditedExamples } from './examples.js';
import { EXAMPLE_SLOT, newSlot, OWN_SLOT, readSlot, type SavedMaze, savedMazes, writeSlot } from './storage.js';
import { saveRunner } from './workers.js';

export type SaveState = 'untouched' | 'saving' | 'saved' | 'failed';

const MAX_CELLS_SAVED_WITHOUT_DELAY = 100_000;
const DELAY_MILLISECONDS = 600;

/** Where the current maze was last saved or read. Undefined for one from a link or a file, until it is edited. */
export const currentSlot = signal<string | undefined>(undefined);
export const saveState = signal<SaveState>('untouched');

/** When this tab last read or wrote its slot. Any other time there means that another tab has written to it. */
let knownSavedAt = 0;
/** The maze as it was opened, which needs no saving. Undefined while one is being opened. */
let asOpened: Snapshot | undefined;
let unsaved: Snapshot | undefined;

/** Runs `open` and, if it succeeds, saves further changes to the slot that it came from, or else to a new one. */
export async function openWithSlot(saved: SavedMaze | undefined, open: () => Promise<boolean>): Promise<boolean> {
  flush();
  const previous = asOpened;
  asOpened = undefined;
  if (!(await open())) {
    asOpened = previous;
    return false;
  }
  asOpened = currentSnapshot.value;
  knownSavedAt = saved?.savedAt ?? 0;
  if (saved?.slot === EXAMPLE_SLOT) uneditedExamples.add(asOpened.doc);
  batch(() => {
    currentSlot.value = saved?.slot;
    saveState.value = 'untouched';
    clearHistory();
  });
  return true;
}

/** A reload of this tab then opens the slot, instead of the link or the file that the maze came from. */
export function rememberSlot(): void {
  const slot = currentSlot.peek();
  if (history.state?.slot === slot && !location.hash) return;
  history.replaceState({ slot }, '', location.pathname + location.search);
}

export function startAutosave(): void {
  addEventListener('beforeunload', flush);
  addEventListener('pagehide', flush);
  effect(() => {
    const snapshot = currentSnapshot.value;
    if (needsSaving(snapshot)) void saveInBackground(snapshot);
  });
}

function isExample({ doc }: Snapshot): boolean {
  return uneditedExamples.has(doc);
}

function needsSaving(snapshot: Snapshot): boolean {
  if (!asOpened || snapshot.doc === PLACEHOLDER_DOC) return false;
  if (saveState.peek() !== 'untouched' || snapshot.doc !== asOpened.doc) return true;
  // A link or a file can be opened again, so a change of settings alone is not worth a slot.
  const isFromLinkOrFile = currentSlot.peek() === undefined && !isExample(snapshot);
  return !isFromLinkOrFile && snapshot.settings !== asOpened.settings;
}

async function saveInBackground(snapshot: Snapshot): Promise<void> {
  const exampleReplacesEdits = unsaved !== undefined && isExample(snapshot) && !isExample(unsaved);
  if (exampleReplacesEdits) flush();
  unsaved = snapshot;
  saveState.value = 'saving';
  // Packing a large maze at every stroke of a drag would take a core from the drawing.
  if (snapshot.doc.walls.length > MAX_CELLS_SAVED_WITHOUT_DELAY) {
    await new Promise((resolve) => setTimeout(resolve, DELAY_MILLISECONDS));
  }
  if (snapshot !== unsaved) return;
  try {
    const packed = await saveRunner.run('pack', snapshot);
    if (packed && snapshot === unsaved) store(snapshot, packed);
  } catch {
    saveState.value = 'failed';
  }
}

/** Saves at once what the worker has not saved yet. */
function flush(): void {
  if (unsaved) store(unsaved);
}

function store(snapshot: Snapshot, packed?: string): void {
  unsaved = undefined;
  try {
    const slot = chooseSlot(snapshot);
    knownSavedAt = writeSlot(slot, snapshot.doc.title ?? 'Untitled maze', packed ?? pack(snapshot));
    currentSlot.value = slot;
    saveState.value = 'saved';
    rememberSlot();
  } catch {
    saveState.value = 'failed';
  }
}

function chooseSlot(snapshot: Snapshot): string {
  if (isExample(snapshot)) return EXAMPLE_SLOT;
  const slot = currentSlot.peek();
  const hasSlot = slot !== undefined && slot !== EXAMPLE_SLOT;
  if (hasSlot && readSlot(slot).savedAt === knownSavedAt) return slot;
  const isOwnSlotTaken = savedMazes().some((saved) => saved.slot === OWN_SLOT);
  return isOwnSlotTaken ? newSlot() : OWN_SLOT;
}
