import { EXAMPLES } from '../model/examples.js';
import { LONGEST_LINK } from '../model/packed.js';
import { keepSaving, openInto, rememberSlot, slot } from './autosave.js';
import { filing, openExample, openFiles } from './files.js';
import { complain, notice } from './notices.js';
import { OWN_SLOT, type Saved, savedMazes } from './shelf.js';
import { replace } from './work.js';

async function unpackInto(saved: Saved | undefined, packed: string, what: string): Promise<boolean> {
  return openInto(saved, async () => {
    const work = await filing.run('unpack', packed, 'Opening').catch(complain(`cannot open ${what}`));
    if (work) replace(work.plan, work.settings);
    return work !== undefined;
  });
}

export async function openSaved(saved: Saved): Promise<boolean> {
  const isOpen = await unpackInto(saved, saved.packed, 'the autosaved maze');
  if (isOpen) rememberSlot();
  return isOpen;
}

async function openLink(): Promise<boolean> {
  const packed = location.hash.slice(1);
  if (packed.length > LONGEST_LINK) {
    complain('cannot open this link')(new Error('it is over the limit of 100,000 characters'));
    return false;
  }
  const shelf = savedMazes();
  const latest =
    [slot.value, OWN_SLOT].map((name) => shelf.find((saved) => saved.slot === name)).find(Boolean) ?? shelf[0];
  if (!(await unpackInto(undefined, packed, 'this link'))) return false;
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
  return openInto(undefined, async () => {
    const refuse = async (response: Response): Promise<never> => Promise.reject(new Error(await response.text()));
    const file = await fetch('./file')
      .then((response) => (response.ok ? response.blob() : refuse(response)))
      .catch(complain(`cannot read ${name}`));
    return file !== undefined && openFiles([new File([file], name)]);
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
  await openInto(undefined, async () => {
    await openExample(EXAMPLES[0]);
    return true;
  });
}

export function openAndKeepSaving(): void {
  void openFirstMaze();
  addEventListener('hashchange', () => location.hash.length > 1 && void openLink());
  keepSaving();
}
