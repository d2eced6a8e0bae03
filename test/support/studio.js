import { afterAll, afterEach, beforeAll, describe, expect } from 'vitest';
import { browserPath, launchBrowser, startStudio } from './browser.js';

/** Declares tests that drive the studio. `body` gets `visit`; any console error or outside request fails a test. */
export function describeStudio(name, body) {
  if (!browserPath) {
    const reason = 'there is no Chromium on the PATH, and MAZEWRIGHT_BROWSER is not set';
    if (process.env.MAZEWRIGHT_REQUIRE_BROWSER) throw new Error(`the browser tests must run, but ${reason}`);
    process.stderr.write(`Skipped the browser tests of ${name}: ${reason}.\n`);
  }
  describe.skipIf(!browserPath)(name, () => {
    let browser;
    let studio;
    const faults = [];
    beforeAll(async () => {
      [browser, studio] = await Promise.all([launchBrowser(), startStudio()]);
    }, 60_000);
    afterEach(async () => {
      for (const context of browser.contexts()) await context.close();
      expect(faults.splice(0)).toEqual([]);
    });
    afterAll(async () => {
      studio?.stop();
      await browser?.close();
    });
    body(async ({ address = studio.address, ...options } = {}) => {
      const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
      context.setDefaultTimeout(20_000);
      context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
      context.on('weberror', (error) => faults.push(error.error().message));
      context.on(
        'request',
        (request) => /^(blob:|data:|http:\/\/127\.0\.0\.1:)/.test(request.url()) || faults.push(request.url()),
      );
      const page = await context.newPage();
      await page.goto(address);
      await page.locator('.title span:not(:empty)').waitFor({ state: 'attached' });
      return page;
    });
  });
}

export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
export const unfold = (page, title) => page.locator('summary', { hasText: title }).click();
export const textOf = (page, selector) =>
  expect.poll(() => page.locator(selector).first().innerText(), { timeout: 20_000 });
export const result = (page) => textOf(page, '.result b');
export const narration = (page) => textOf(page, '.narration');

export async function choose(page, menu, item) {
  await press(page, menu);
  await page.getByRole('button', { name: item }).click();
}

export async function type(page, label, value) {
  await page.getByLabel(label, { exact: true }).fill(String(value));
  await page.keyboard.press('Enter');
}

export const openFile = (page, name, content) =>
  page
    .locator('header [type=file]')
    .setInputFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });

export async function exported(page, item) {
  const [download] = await Promise.all([page.waitForEvent('download'), choose(page, 'Export', item)]);
  return Buffer.concat(await (await download.createReadStream()).toArray());
}
