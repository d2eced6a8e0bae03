import { directionOfKey } from '../board/keys.js';
import { openFiles } from '../state/files.js';
import { playOrPause, seek } from '../state/playback.js';
import { tryMove } from '../state/walk.js';
import { redo, settings, undo } from '../state/work.js';

function isIn({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

const TYPING = 'textarea, select, input:not([type=radio], [type=checkbox], [type=range])';

function actionOfKey(event: KeyboardEvent): (() => unknown) | undefined {
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    if (key === 'z') return event.shiftKey ? redo : undo;
    return key === 'y' ? redo : undefined;
  }
  if (settings.value.mode === 'walk') {
    const direction = directionOfKey(event.key);

    return direction < 0 || (key.startsWith('arrow') && isIn(event, '[type=radio]'))
      ? undefined
      : () => tryMove(direction);
  }
  if (key === ' ' && !isIn(event, 'button, summary, [type=radio], [type=checkbox]')) return playOrPause;
  return key === ',' || key === '.' ? () => seek((now) => now + (key === '.' ? 1 : -1)) : undefined;
}

function openTransferred(data: DataTransfer | null): void {
  const file = data?.files[0];
  const text = data?.getData('text/plain');
  // A spreadsheet copies cells both as text and as a picture of them.
  if (file && (!text || text.includes(file.name))) void openFiles([...(data?.files ?? [])]);
  else if (text) void openFiles([new File([text], '')]);
}

/** Shortcuts, dropping and pasting, anywhere on the page but in a text field. */
export function listenToPage(): void {
  // After a click on a radio button, arrow keys belong to the player and not to the button.
  addEventListener('click', ({ target, detail }) => {
    if (detail > 0 && target instanceof HTMLInputElement && target.type === 'radio') setTimeout(() => target.blur());
  });
  addEventListener('keydown', (event) => {
    const action = event.defaultPrevented || event.altKey || isIn(event, TYPING) ? undefined : actionOfKey(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
  addEventListener('paste', (event) => {
    if (!isIn(event, TYPING)) openTransferred(event.clipboardData);
  });
  for (const name of ['dragover', 'dragleave', 'drop'] as const) {
    addEventListener(name, (event) => {
      if (isIn(event, TYPING) && !event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      document.body.classList.toggle('dropping', name === 'dragover');
      if (name === 'drop') openTransferred(event.dataTransfer);
    });
  }
}
