// Opens links, autosaves and the file that the command line serves.
import { EXAMPLES } from '../model/examples.js';
import { MAX_LINK_LENGTH } from '../model/snapshot.js';
import { currentSlot, openWithSlot, rememberSlot } from './autosave.js';
import { replaceMaze } from './editor.js';
import { openExample } from './examples.js';
import { clearNotice, type Notice, notice, reportAs, showError } from './notices.js';
import { openFiles } from './open.js';
import { OWN_SLOT, type SavedMaze, savedMazes } from './storage.js';
import { fileRunner } from './workers.js';

/** Opens the first that works of: a link, this tab's autosave, the served file, the latest autosave, an example. */
export async function openFirstMaze(): Promise<void> {
  if (await openLink()) return;
  const mazes = savedMazes();
  const ofThisTab = mazes.find((saved) => saved.slot === history.state?.slot);
  if (!ofThisTab && (await openServedFile())) return;
  const saved = ofThisTab ?? mazes[0];
  if (saved && (await openSaved(saved))) return;
  await openWithSlot(undefined, async () => {
    await openExample(EXAMPLES[0]);
    return true;
  });
}

export async function openSaved(saved: SavedMaze): Promise<boolean> {
  const isOpened = await openWithSlot(saved, () => openPacked(saved.packed, 'cannot open the autosaved maze'));
  if (isOpened) rememberSlot();
  return isOpened;
}

/** Opens the maze in the page's address, if there is one. */
export async function openLink(): Promise<boolean> {
  const failure = 'cannot open this link';
  const packed = location.hash.slice(1);
  if (packed === '') return false;
  if (packed.length > MAX_LINK_LENGTH) {
    showError(failure, 'it is over the limit of 100,000 characters');
    return false;
  }
  const ownMaze = findOwnMaze();
  const isOpened = await openWithSlot(undefined, () => openPacked(packed, failure));
  if (isOpened) notice.value = ownMaze && noticeWithWayBack(ownMaze);
  return isOpened;
}

async function openPacked(packed: string, failure: string): Promise<boolean> {
  const snapshot = await fileRunner.run('unpack', packed, 'Opening').catch(reportAs(failure));
  if (!snapshot) return false;
  replaceMaze(snapshot.doc, snapshot.settings);
  return true;
}

function findOwnMaze(): SavedMaze | undefined {
  const mazes = savedMazes();
  const inSlot = (slot: string | undefined): SavedMaze | undefined => mazes.find((saved) => saved.slot === slot);
  return inSlot(currentSlot.value) ?? inSlot(OWN_SLOT) ?? mazes[0];
}

function noticeWithWayBack(ownMaze: SavedMaze): Notice {
  const goBack = (): void => {
    clearNotice();
    void openSaved(ownMaze);
  };
  return {
    text: 'This maze came from a link. Yours is still saved.',
    action: { label: 'Back to my maze', run: goBack },
  };
}

async function fetchServedFile(name: string): Promise<File> {
  const response = await fetch('./file');
  if (!response.ok) throw new Error(await response.text());
  return new File([await response.blob()], name);
}

/** The server adds a tag to the page if it has a file. */
async function openServedFile(): Promise<boolean> {
  const tag = document.querySelector<HTMLMetaElement>('meta[name="mazewright-file"]');
  if (!tag) return false;
  const name = decodeURIComponent(tag.content);
  return openWithSlot(undefined, async () => {
    const file = await fetchServedFile(name).catch(reportAs(`cannot read ${name}`));
    return file !== undefined && openFiles([file]);
  });
}
