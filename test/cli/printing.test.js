import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, watch } from 'node:fs';
import { PDFDocument } from '@cantoo/pdf-lib';
import { expect, it } from 'vitest';
import { program, workspace } from '../support/cli.js';

const { run, path, folder } = workspace();

it('prints puzzles and then answers, the same for the same seed', async () => {
  for (const name of ['a', 'b'])
    run(`worksheets --count 7 --size 6x6 --per-page 4 --paper letter --seed 1 --title Fête -o ${name}.pdf`);
  const document = await PDFDocument.load(readFileSync(path('a.pdf')));
  expect([document.getPageCount(), document.getPage(0).getWidth(), document.getTitle()]).toEqual([4, 612, 'Fête']);
  expect(readFileSync(path('a.pdf')).equals(readFileSync(path('b.pdf')))).toBe(true);
});

it('names the characters that the font lacks', () => {
  expect(run('worksheets --title 迷路 -o c.pdf')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/迷路.*--font/),
  });
});

it.each(['txt', 'in', 'csv', 'pbm'])('streams to .%s what it would write whole', (extension) => {
  run(`generate -a eller --size 9x4 --seed 2 -o streamed.${extension}`);
  run(`generate -a eller --size 9x4 --seed 2 --ends corners -o whole.${extension}`);
  expect(readFileSync(path(`streamed.${extension}`))).toEqual(readFileSync(path(`whole.${extension}`)));
});

it('leaves no file behind when it is interrupted', async ({ onTestFinished }) => {
  const before = readdirSync(folder);
  const watcher = watch(folder);
  const args = 'generate -a eller --size 2000x99999999 -o endless.pbm'.split(' ');
  const child = spawn(process.execPath, [program, ...args], { cwd: folder });
  const exit = once(child, 'exit');
  onTestFinished(() => {
    watcher.close();
    child.kill('SIGKILL');
  });
  const hasBegun = new Promise((resolve) => watcher.on('change', (_, name) => name?.endsWith('.tmp') && resolve()));
  await Promise.race([hasBegun, exit]);
  child.kill('SIGINT');
  const [status] = await exit;
  expect([status, readdirSync(folder)]).toEqual([130, before]);
});
