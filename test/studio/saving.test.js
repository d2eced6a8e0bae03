import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, get } from 'node:http';
import { deflateSync } from 'node:zlib';
import { expect, it, onTestFinished } from 'vitest';
import { startStudio } from '../support/browser.js';
import { workspace } from '../support/cli.js';
import {
  choose,
  describeStudio,
  eventually,
  exported,
  openFile,
  press,
  result,
  select,
  textOf,
  type,
  unfold,
} from '../support/studio.js';

const { run } = workspace();
const fixture = (name) => readFileSync(`test/fixtures/${name}`, 'utf8').trim();
const saved = (page) => textOf(page, '.title small').toBe('Saved in this browser');
const addressOf = (page) => page.url().split('#')[0];

describeStudio('saving and sharing', (visit) => {
  it('keeps the maze and its settings across a reload, and in a link', async () => {
    const page = await visit();
    await choose(page, 'Examples', 'Depth-first in eight');
    await result(page).toBe('27 steps');
    await saved(page);
    await page.reload();
    await result(page).toBe('27 steps');
    await press(page, 'Share');
    await result(await visit({ address: await page.getByLabel('Link').inputValue() })).toBe('27 steps');
  });

  it.each([
    [1, /Bug2.*Dijkstra/s],
    [2, /Greedy.*A\*/s],
  ])('opens a link and an autosave of version %i, whole', async (version, rivals) => {
    const page = await visit();
    await page.evaluate(
      (text) => localStorage.setItem('mazewright.autosave.own', text),
      fixture(`autosave-v${version}.json`),
    );
    for (const address of [addressOf(page), `${addressOf(page)}#${fixture(`link-v${version}.txt`)}`]) {
      await page.goto('about:blank');
      await page.goto(address);
      await textOf(page, 'table').toMatch(rivals);
      expect(await page.getByLabel('Overlaid').isChecked()).toBe(true);
      expect(JSON.parse(await exported(page, 'Mazewright file'))).toEqual(JSON.parse(fixture(`maze-v${version}.json`)));
    }
  });

  it('saves and shares version 2 only while the maze needs it', async () => {
    const page = await visit();
    const autosave = () =>
      eventually(() => page.evaluate(() => JSON.parse(localStorage['mazewright.autosave.own'] ?? '{}').packed));
    await openFile(page, 'line.txt', 'S..G');
    await unfold(page, 'Moves');
    await page.getByLabel('Wrapping').selectOption('x');
    await autosave().toMatch(/^v2\./);
    await page.reload();
    await result(page).toBe('1 step');
    await press(page, 'Share');
    const link = await page.getByLabel('Link', { exact: true }).inputValue();
    expect(link).toContain('#v2.');
    await result(await visit({ address: link })).toBe('1 step');
    await unfold(page, 'Moves');
    await page.getByLabel('Wrapping').selectOption('none');
    await autosave().toMatch(/^v1\./);
  });

  it('keeps the autosave when a link is opened and edited', async () => {
    const page = await visit();
    await openFile(page, 'shared.txt', 'S..G');
    await result(page).toBe('3 steps');
    await press(page, 'Share');
    const link = await page.getByLabel('Link').inputValue();
    await openFile(page, 'mine.txt', 'S......G');
    await result(page).toBe('7 steps');
    await saved(page);
    await page.goto(link);
    await result(page).toBe('3 steps');
    await unfold(page, 'Ends and size');
    await type(page, 'Goal column', 2);
    await saved(page);
    await page.reload();
    await result(page).toBe('2 steps');
    await choose(page, 'Examples', 'mine.txt');
    await result(page).toBe('7 steps');
  });

  it('loses nothing to another tab, an example, or a reload straight after an edit', async () => {
    const page = await visit();
    await openFile(page, 'first.txt', 'S..G');
    await saved(page);
    const other = await page.context().newPage();
    await other.goto(addressOf(page));
    await result(other).toBe('3 steps');
    await unfold(page, 'Ends and size');
    await type(page, 'Goal column', 2);
    await page.reload();
    await result(page).toBe('2 steps');
    await select(other, 'Solver', 'dfs');
    await saved(other);
    await page.reload();
    await result(page).toBe('2 steps');
    await choose(page, 'Examples', 'step map');
    await result(page).toBe('13 steps');
    await saved(page);
    await press(page, 'Examples');
    await eventually(() => page.getByRole('button', { name: 'first.txt' }).count()).toBe(2);
  });

  it.each([
    ['cut short', fixture('link-v1.txt').slice(0, -9), 'damaged'],
    ['no link at all', 'hello', 'damaged'],
    ['newer', 'v99.abc', 'newer Mazewright'],
    ['too long', `v1.${'A'.repeat(100_000)}`, '100,000 characters'],
    ['a bomb', `v1.${deflateSync(Buffer.alloc(70e6)).toString('base64url')}`, '64 MB'],
  ])('says what is wrong with a link that is %s', async (_, hash, words) => {
    const page = await visit({ address: `${addressOf(await visit())}#${hash}` });
    await textOf(page, '.failure').toContain(words);
    await result(page).toMatch(/^\d+ steps$/);
  });

  it('leaves an autosave that it cannot read as it is', async () => {
    const page = await visit();
    await page.evaluate(() => localStorage.setItem('mazewright.autosave.own', '{"packed":"v99.abc"}'));
    await page.reload();
    await textOf(page, '.failure').toContain('newer Mazewright');
    await openFile(page, 'new.txt', 'S..G');
    await saved(page);
    expect(await page.evaluate(() => localStorage.getItem('mazewright.autosave.own'))).toContain('v99.abc');
  });

  it('shows the file that the command was given', async () => {
    const studio = await startStudio('examples/steps.in');
    onTestFinished(studio.stop);
    await result(await visit({ address: studio.address })).toBe('13 steps');
  });

  it('works as a static site under a sub-path', async () => {
    const types = { js: 'text/javascript', css: 'text/css', svg: 'image/svg+xml', html: 'text/html' };
    const server = createServer(({ url }, response) => {
      const name = /^\/deep\/down\/(.*)/.exec(url)?.[1];
      if (name === undefined) return response.writeHead(404).end();
      const file = name || 'index.html';
      response
        .writeHead(200, { 'content-type': types[file.split('.').pop()] })
        .end(readFileSync(`dist/studio/${file}`));
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close());
    await result(await visit({ address: `http://127.0.0.1:${server.address().port}/deep/down/` })).toMatch(/steps$/);
  });
});

it('serves nothing but the app and the file, and only under its own name', async () => {
  const { address, stop } = await startStudio('examples/steps.in');
  onTestFinished(stop);
  async function status(path, headers) {
    const [response] = await once(get(address, { path, headers }), 'response');
    response.resume();
    return response.statusCode;
  }
  const paths = ['/', '/file', '/../index.js', '/%2e%2e/index.js', '/package.json'];
  expect(await Promise.all(paths.map((path) => status(path)))).toEqual([200, 200, 404, 404, 404]);
  expect(await status('/file', { host: 'elsewhere.test' })).toBe(403);
  const taken = run(['studio', '--no-open', '--port', new URL(address).port]);
  expect([taken.status, taken.stderr]).toEqual([2, expect.stringContaining('is in use')]);
});
