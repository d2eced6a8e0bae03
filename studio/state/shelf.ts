/**
 * Autosaves, in localStorage. The user's own maze has a slot that nothing else writes to; a maze that came
 * by link or from the command line gets another once it is changed.
 */
export const OWN_SLOT = 'own';
/** Holds an example that was only looked at. */
export const EXAMPLE_SLOT = 'example';

const PREFIX = 'mazewright.autosave.';
const MOST_GUEST_SLOTS = 12;

export interface Saved {
  readonly slot: string;
  readonly title: string;
  readonly savedAt: number;
  /** The same text as in a link, which carries the version. */
  readonly packed: string;
}

export function newSlot(): string {
  return Date.now().toString(36);
}

export function read(slot: string): Saved {
  const unreadable = { slot, title: 'Unreadable maze', savedAt: 0, packed: '' };
  try {
    const { title, savedAt, packed } = JSON.parse(localStorage.getItem(PREFIX + slot) ?? '');
    return typeof packed === 'string'
      ? { slot, title: String(title), savedAt: Number(savedAt) || 0, packed }
      : unreadable;
  } catch {
    return unreadable;
  }
}

/** Newest first; empty where the browser forbids storage. */
export function savedMazes(): Saved[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => read(key.slice(PREFIX.length))).sort((a, b) => b.savedAt - a.savedAt);
  } catch {
    return [];
  }
}

/** Returns the time of saving. Throws if storage is full or forbidden. */
export function save(slot: string, title: string, packed: string): number {
  const savedAt = Date.now();
  localStorage.setItem(PREFIX + slot, JSON.stringify({ title, savedAt, packed }));
  const guests = savedMazes().filter((saved) => saved.slot !== OWN_SLOT);
  for (const old of guests.slice(MOST_GUEST_SLOTS)) localStorage.removeItem(PREFIX + old.slot);
  return savedAt;
}
