// Autosaves, in localStorage. The user's own maze has a slot that nothing else writes to; a maze that came by link or
// from the command line gets another once it is changed. The keys and the fields are a stored format.

export const OWN_SLOT = 'own';
/** Holds an example that was only looked at. */
export const EXAMPLE_SLOT = 'example';

const KEY_PREFIX = 'mazewright.autosave.';
const MAX_OTHER_SLOTS = 12;

export interface SavedMaze {
  readonly slot: string;
  readonly title: string;
  readonly savedAt: number;
  /** The same text as in a link, which carries the version. */
  readonly packed: string;
}

export function newSlot(): string {
  return Date.now().toString(36);
}

export function readSlot(slot: string): SavedMaze {
  const unreadable: SavedMaze = { slot, title: 'Unreadable maze', savedAt: 0, packed: '' };
  try {
    const { title, savedAt, packed } = JSON.parse(localStorage.getItem(KEY_PREFIX + slot) ?? '');
    if (typeof packed !== 'string') return unreadable;
    return { slot, title: String(title), savedAt: Number(savedAt) || 0, packed };
  } catch {
    return unreadable;
  }
}

/** Newest first; empty where the browser forbids storage. */
export function savedMazes(): SavedMaze[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(KEY_PREFIX));
    const mazes = keys.map((key) => readSlot(key.slice(KEY_PREFIX.length)));
    return mazes.sort((a, b) => b.savedAt - a.savedAt);
  } catch {
    return [];
  }
}

/** Returns the time of saving. Throws if storage is full or forbidden. */
export function writeSlot(slot: string, title: string, packed: string): number {
  const savedAt = Date.now();
  localStorage.setItem(KEY_PREFIX + slot, JSON.stringify({ title, savedAt, packed }));
  const others = savedMazes().filter((saved) => saved.slot !== OWN_SLOT);
  for (const old of others.slice(MAX_OTHER_SLOTS)) localStorage.removeItem(KEY_PREFIX + old.slot);
  return savedAt;
}
