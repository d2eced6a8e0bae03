import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { filing, offer } from '../state/files.js';
import { complain } from '../state/notices.js';
import { recipe } from '../state/recipe.js';
import { Button, FileField, NumberField, Select } from './controls.js';

const form = signal({
  count: 10,
  perPage: 1,
  paper: 'a4' as 'a4' | 'letter',
  title: 'Mazes',
  font: undefined as File | undefined,
});

function fillIn(changes: Partial<typeof form.value>): void {
  form.value = { ...form.value, ...changes };
}

async function print(): Promise<void> {
  const { count, font, ...pages } = form.value;
  const job = { set: { ...recipe.value, count }, pages, font };
  const file = await filing.run('worksheets', job, 'Making worksheets').catch(complain('cannot make the worksheets'));
  if (file) offer(file, 'worksheets.pdf');
}

export function WorksheetPanel(): JSX.Element {
  const { count, perPage, paper, title } = form.value;
  return (
    <>
      <p class="quiet">Different mazes of about one length, made as set under New maze, with answers at the back.</p>
      <div class="columns">
        <NumberField label="Mazes" value={count} min={1} max={500} onChange={(value) => fillIn({ count: value })} />
        <Select
          label="On a page"
          value={`${perPage}`}
          choices={['1', '2', '4', '6'].map((each) => [each, each])}
          onChange={(value) => fillIn({ perPage: Number(value) })}
        />
        <Select
          label="Paper"
          value={paper}
          choices={[
            ['a4', 'A4'],
            ['letter', 'Letter'],
          ]}
          onChange={(value) => fillIn({ paper: value })}
        />
        <label class="field">
          Title
          <input value={title} onInput={(event) => fillIn({ title: event.currentTarget.value })} />
        </label>
      </div>
      <FileField label="Font, for other scripts" accept=".ttf,.otf" onChange={(font) => fillIn({ font })} />
      <Button label="Make the PDF" onClick={print} />
    </>
  );
}
