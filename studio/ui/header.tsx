import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { EXAMPLES, type Example } from '../model/examples.js';
import { type ExportFormat, mazeExports, pictureExports } from '../model/export-formats.js';
import { currentSlot, type SaveState, saveState } from '../state/autosave.js';
import { currentDoc } from '../state/editor.js';
import { openExample } from '../state/examples.js';
import { exportAs, share } from '../state/export.js';
import { clearNotice } from '../state/notices.js';
import { openFiles } from '../state/open.js';
import { openSaved } from '../state/startup.js';
import { type SavedMaze, savedMazes } from '../state/storage.js';
import { isDark, switchTheme } from '../state/theme.js';
import { Button } from './controls.js';
import { Menu, type MenuGroup, type MenuItem } from './menu.js';

const SAVE_LABELS: Readonly<Record<SaveState, string>> = {
  untouched: '',
  saving: 'Saving…',
  saved: 'Saved in this browser',
  failed: 'Not saved: export it to keep it',
};

function exampleItem(example: Example): MenuItem {
  return {
    label: example.title,
    run() {
      clearNotice();
      return openExample(example);
    },
  };
}

function savedItem(saved: SavedMaze): MenuItem {
  return {
    label: saved.title,
    detail: new Date(saved.savedAt).toLocaleString(undefined, { dateStyle: 'short', timeStyle: 'short' }),
    run() {
      clearNotice();
      return openSaved(saved);
    },
  };
}

function exampleGroups(): MenuGroup[] {
  const others = savedMazes().filter((saved) => saved.slot !== currentSlot.value);
  return [
    { title: 'Examples', items: EXAMPLES.map(exampleItem) },
    { title: 'Saved in this browser', items: others.map(savedItem) },
  ];
}

function exportItem(format: ExportFormat): MenuItem {
  return { label: format.label, detail: format.extension, run: () => exportAs(format) };
}

function exportGroups(): MenuGroup[] {
  return [
    { title: 'Pictures', items: pictureExports().map(exportItem) },
    { title: 'The maze', items: mazeExports(currentDoc.value).map(exportItem) },
  ];
}

export function Header(): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  function openPicked({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    if (currentTarget.files?.length) void openFiles([...currentTarget.files]);
    currentTarget.value = '';
  }
  return (
    <header>
      <img src="./icon.svg" alt="" width="28" height="28" />
      <h1>Mazewright</h1>
      <p class="title">
        <span>{currentDoc.value.title}</span>
        <small class={saveState.value === 'failed' ? 'error' : undefined}>{SAVE_LABELS[saveState.value]}</small>
      </p>
      <Menu label="Examples" icon="examples" groups={exampleGroups} />
      <Button label="Open" icon="open" look="responsive" onClick={() => picker.current?.click()} />
      <input ref={picker} type="file" multiple hidden onChange={openPicked} />
      <Menu label="Export" icon="download" groups={exportGroups} />
      <Button label="Share" icon="link" look="responsive" onClick={share} />
      <Button
        label={isDark.value ? 'Light theme' : 'Dark theme'}
        icon={isDark.value ? 'sun' : 'moon'}
        look="icon"
        onClick={switchTheme}
      />
    </header>
  );
}
