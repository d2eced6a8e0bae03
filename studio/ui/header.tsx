import { type FormatName, mazeFormats } from 'mazewright';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { EXAMPLES } from '../model/examples.js';
import { hasRooms } from '../model/plan.js';
import { saveState, slot } from '../state/autosave.js';
import { download, openExample, openFiles, share } from '../state/files.js';
import { notice } from '../state/notices.js';
import { openSaved } from '../state/opening.js';
import { savedMazes } from '../state/shelf.js';
import { isDark, switchTheme } from '../state/theme.js';
import { plan } from '../state/work.js';
import { Button } from './controls.js';
import { Menu, type MenuGroup } from './menu.js';

const SAVE_WORDS = {
  untouched: '',
  saving: 'Saving…',
  saved: 'Saved in this browser',
  failed: 'Not saved: export it to keep it',
};
const FORMAT_TITLES: Partial<Record<FormatName, string>> = {
  matrix: '0/1 matrix',
  art: 'Character art',
  csv: 'Spreadsheet',
  json: 'Mazewright file, with everything',
  thin: 'Thin-wall text',
  mouse: 'Micromouse wall text',
  num: 'Micromouse cell list',
  maz: 'Micromouse binary, 16×16',
};

function exampleGroups(): MenuGroup[] {
  const afresh = (open: () => unknown) => (): void => {
    notice.value = undefined;
    open();
  };
  const others = savedMazes().filter((saved) => saved.slot !== slot.value);
  return [
    {
      title: 'Examples',
      items: EXAMPLES.map((example) => ({ label: example.title, run: afresh(() => openExample(example)) })),
    },
    {
      title: 'Saved in this browser',
      items: others.map((saved) => ({
        label: saved.title,
        detail: new Date(saved.savedAt).toLocaleString(undefined, { dateStyle: 'short', timeStyle: 'short' }),
        run: afresh(() => openSaved(saved)),
      })),
    },
  ];
}

function exportGroups(): MenuGroup[] {
  const pictures = [
    ['png', 'Picture'],
    ['svg', 'Vector picture'],
    ['pdf', 'Page to print'],
    ['gif', 'Animation of the run'],
  ] as const;
  const formats = mazeFormats.filter(({ needsRooms }) => !needsRooms || hasRooms(plan.value));
  return [
    {
      title: 'Pictures',
      items: pictures.map(([name, label]) => ({ label, detail: `.${name}`, run: () => download(name, `.${name}`) })),
    },
    {
      title: 'The maze',
      items: formats.map(({ name, extension, description }) => ({
        label: FORMAT_TITLES[name] ?? description,
        detail: extension,
        run: () => download(name, extension),
      })),
    },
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
        <span>{plan.value.title}</span>
        <small class={saveState.value === 'failed' ? 'error' : undefined}>{SAVE_WORDS[saveState.value]}</small>
      </p>
      <Menu label="Examples" icon="examples" groups={exampleGroups} />
      <Button label="Open" icon="open" look="roomy" onClick={() => picker.current?.click()} />
      <input ref={picker} type="file" multiple hidden onChange={openPicked} />
      <Menu label="Export" icon="download" groups={exportGroups} />
      <Button label="Share" icon="link" look="roomy" onClick={share} />
      <Button
        label={isDark.value ? 'Light theme' : 'Dark theme'}
        icon={isDark.value ? 'sun' : 'moon'}
        look="icon"
        onClick={switchTheme}
      />
    </header>
  );
}
