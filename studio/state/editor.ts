// The current maze and its settings, with undo and redo.
import { batch, computed, type Signal, signal } from '@preact/signals';
import { geometryOf } from '../geometry/geometry.js';
import type { MazeDocument } from '../model/document.js';
import { diagonalRuleOf } from '../model/options.js';
import { DEFAULT_SETTINGS, type Settings } from '../model/settings.js';
import type { Snapshot } from '../model/snapshot.js';

type History = readonly MazeDocument[];

/** Any object that identifies a drag or a spell of typing. All edits of one gesture are undone together. */
export type Gesture = object;

const MAX_UNDO_STEPS = 200;
const MAX_UNDO_BYTES = 200_000_000;
const BYTES_PER_LINK = 100;

/** Stands in until the first maze has been opened. */
export const PLACEHOLDER_DOC: MazeDocument = {
  title: undefined,
  frame: { kind: 'cells' },
  width: 1,
  height: 1,
  walls: new Uint8Array(1),
  costs: undefined,
  links: [],
  closedSides: undefined,
  start: { x: 0, y: 0 },
  goals: [{ x: 0, y: 0 }],
};

export const currentDoc = signal(PLACEHOLDER_DOC);
export const settings = signal(DEFAULT_SETTINGS);
export const undoStack = signal<History>([]);
export const redoStack = signal<History>([]);
/** Changes when the maze is replaced by another, but not when it is edited. */
export const mazeId = signal(0);

export const currentSnapshot = computed((): Snapshot => ({ doc: currentDoc.value, settings: settings.value }));
export const currentGeometry = computed(() => geometryOf(currentDoc.value));
/** The rule in force, which is not that of the settings if the maze has no diagonal moves. */
export const diagonalRule = computed(() => diagonalRuleOf(currentSnapshot.value));

let lastGesture: Gesture | undefined;

/** The settings just before and just after a maze was replaced, which undo and redo bring back with it. */
const settingsAtReplacement = new WeakMap<MazeDocument, Settings>();

export function changeSettings(changes: Partial<Settings>): void {
  settings.value = { ...settings.value, ...changes };
}

export function edit(next: MazeDocument, gesture?: Gesture): void {
  const previous = currentDoc.value;
  if (next === previous) return;
  const continuesGesture = gesture !== undefined && gesture === lastGesture;
  batch(() => {
    if (previous !== PLACEHOLDER_DOC && !continuesGesture) undoStack.value = trimmed([...undoStack.value, previous]);
    redoStack.value = [];
    currentDoc.value = next;
  });
  lastGesture = gesture;
}

/** Shows another maze. Undo brings back the one before. */
export function replaceMaze(next: MazeDocument, changes: Partial<Settings> = {}): void {
  batch(() => {
    settingsAtReplacement.set(currentDoc.value, settings.value);
    changeSettings(changes);
    settingsAtReplacement.set(next, settings.value);
    edit(next);
    mazeId.value++;
  });
}

/** Shows another form of the current maze for a while. Undo knows nothing of it. */
export function showInstead(next: MazeDocument, changes: Partial<Settings>): void {
  batch(() => {
    changeSettings(changes);
    currentDoc.value = next;
    mazeId.value++;
  });
}

/** Takes back all that a gesture did, leaving nothing to redo. */
export function cancelGesture(gesture: Gesture): void {
  if (gesture !== lastGesture) return;
  undo();
  redoStack.value = [];
}

export function undo(): void {
  restore(undoStack, redoStack);
}

export function redo(): void {
  restore(redoStack, undoStack);
}

export function clearHistory(): void {
  undoStack.value = [];
  redoStack.value = [];
}

function restore(from: Signal<History>, to: Signal<History>): void {
  const current = currentDoc.value;
  const next = from.value.at(-1);
  if (!next) return;
  lastGesture = undefined;
  batch(() => {
    if (settingsAtReplacement.has(current)) settings.value = settingsAtReplacement.get(next) ?? settings.value;
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, current];
    currentDoc.value = next;
  });
}

/** The memory of the arrays that a document does not share with the next one. */
function unsharedBytes({ walls, costs, closedSides, links }: MazeDocument, next: MazeDocument | undefined): number {
  let bytes = 0;
  if (walls !== next?.walls) bytes += walls.byteLength;
  if (costs && costs !== next?.costs) bytes += costs.byteLength;
  if (closedSides && closedSides !== next?.closedSides) bytes += closedSides.byteLength;
  if (links !== next?.links) bytes += links.length * BYTES_PER_LINK;
  return bytes;
}

/** Drops the oldest documents that are over the limits. The newest is always kept. */
function trimmed(history: History): History {
  const newest = history.length - 1;
  let bytes = unsharedBytes(history[newest], undefined);
  for (let index = newest - 1; index >= 0; index--) {
    bytes += unsharedBytes(history[index], history[index + 1]);
    const steps = history.length - index;
    if (bytes > MAX_UNDO_BYTES || steps > MAX_UNDO_STEPS) return history.slice(index + 1);
  }
  return history;
}
