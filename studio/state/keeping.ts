import { batch, effect, signal } from '@preact/signals';
import { EXAMPLES } from '../model/examples.js';
import { LONGEST_LINK, type Work } from '../model/packed.js';
import { Lane } from '../worker/lane.js';
import { filing, openContent, openExample } from './files.js';
import { complain, notice } from './notices.js';
import { newSlot, OWN_SLOT, type Saved, save, savedMazes } from './shelf.js';
import { future, NO_PLAN, past, plan, replace, settings } from './work.js';

const MOST_CELLS_SAVED_AT_ONCE = 100_000;
const PAUSE_MILLISECONDS = 600;

const saving = new Lane();

/** Where changes are saved. */
export const slot = signal(OWN_SLOT);
export const saveState = signal<'untouched' | 'saving' | 'saved' | 'failed'>('untouched');
/** The work as it was opened, which needs no saving. Undefined while something is being opened. */
let opened: Work | undefined;

/** Runs `open` and, if it succeeds, sends further changes to another slot. */
async function openInto(target: string, open: () => Promise<boolean>): Promise<boolean> {
  const before = opened;
  opened = undefined;
  if (!(await open())) {
    opened = before;
    return false;
  }
  opened = { plan: plan.value, settings: settings.value };
  batch(() => {
    slot.value = target;
    saveState.value = 'untouched';
    past.value = [];
    future.value = [];
  });
  return true;
}

async function unpackInto(target: string, packed: string, what: string): Promise<boolean> {
  return openInto(target, async () => {
    const work = await filing.run('unpack', packed, 'Opening').catch(complain(`cannot open ${what}`));
    if (work) replace(work.plan, work.settings);
    return work !== undefined;
  });
}

/** A reload of this tab then opens the slot, instead of the link or the file that the maze came from. */
function rememberSlot(): void {
  if (history.state?.slot === slot.peek() && !location.hash) return;
  history.replaceState({ slot: slot.peek() }, '', location.pathname + location.search);
}

export async function openSaved(saved: Saved): Promise<boolean> {
  const isOpen = await unpackInto(saved.slot, saved.packed, 'the autosaved maze');
  if (isOpen) rememberSlot();
  return isOpen;
}

async function openLink(): Promise<boolean> {
  const packed = location.hash.slice(1);
  if (packed.length > LONGEST_LINK) {
    complain('cannot open this link')(new Error('it is over the limit of 100,000 characters'));
    return false;
  }
  if (!(await unpackInto(newSlot(), packed, 'this link'))) return false;
  const [latest] = savedMazes();
  const goBack = (): void => {
    notice.value = undefined;
    void openSaved(latest);
  };
  notice.value = latest && {
    text: 'This maze came from a link. Yours is still saved.',
    action: { label: 'Back to my maze', run: goBack },
  };
  return true;
}

function openServedFile(name: string): Promise<boolean> {
  return openInto(newSlot(), async () => {
    const file = await fetch('./file').then((response) => response.blob(), complain(`cannot read ${name}`));
    return file !== undefined && openContent(file, name);
  });
}

/** Opens the first that works of: a link, this tab's autosave, the served file, the latest autosave, an example. */
async function openFirstMaze(): Promise<void> {
  if (location.hash.length > 1 && (await openLink())) return;
  const shelf = savedMazes();
  const ofThisTab = shelf.find((saved) => saved.slot === history.state?.slot);
  const served = document.querySelector<HTMLMetaElement>('meta[name="mazewright-file"]')?.content;
  if (!ofThisTab && served !== undefined && (await openServedFile(decodeURIComponent(served)))) return;
  const saved = ofThisTab ?? shelf[0];
  if (saved && (await openSaved(saved))) return;
  // An autosave that cannot be read is left as it is: a newer release may have made it.
  await openInto(shelf.some((each) => each.slot === OWN_SLOT) ? newSlot() : OWN_SLOT, async () => {
    await openExample(EXAMPLES[0]);
    return true;
  });
}

let latestWork: Work | undefined;

async function autosave(work: Work, target: string): Promise<void> {
  latestWork = work;
  saveState.value = 'saving';
  // Packing a large maze at every stroke of a drag would take a core from the drawing.
  if (work.plan.walls.length > MOST_CELLS_SAVED_AT_ONCE)
    await new Promise((wake) => setTimeout(wake, PAUSE_MILLISECONDS));
  if (work !== latestWork && target === slot.value) return;
  try {
    const packed = await saving.run('pack', work);
    if (packed === undefined) return;
    save(target, work.plan.title ?? 'Untitled maze', packed);
    if (target === slot.value) rememberSlot();
    if (work === latestWork) saveState.value = 'saved';
  } catch {
    saveState.value = 'failed';
  }
}

export function openAndKeepSaving(): void {
  void openFirstMaze();
  addEventListener('hashchange', () => location.hash.length > 1 && void openLink());
  effect(() => {
    const work = { plan: plan.value, settings: settings.value };
    if (!opened || work.plan === NO_PLAN) return;
    const isAsOpened = work.plan === opened.plan && work.settings === opened.settings;
    if (!isAsOpened || saveState.peek() !== 'untouched') void autosave(work, slot.peek());
  });
}
