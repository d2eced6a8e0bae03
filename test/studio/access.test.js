import axe from 'axe-core';
import { expect, it } from 'vitest';
import {
  choose,
  describeStudio,
  eventually,
  narration,
  nextFrame,
  openFile,
  pickFiles,
  press,
  result,
  textOf,
  unfold,
} from '../support/studio.js';

const PHONE = { viewport: { width: 320, height: 740 }, isMobile: true, hasTouch: true };

async function violationsOf(page) {
  await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const { violations } = await window.axe.run();
    const overflow = document.documentElement.scrollWidth > document.documentElement.clientWidth;
    return [
      ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      ...(overflow ? ['wider than the screen'] : []),
    ];
  });
}

describeStudio('access', (visit) => {
  it.each([
    ['light, on a desktop', { colorScheme: 'light' }],
    ['dark, on a phone', { colorScheme: 'dark', ...PHONE }],
  ])('passes axe in every mode: %s', async (_, options) => {
    const page = await visit({ ...options, reducedMotion: 'reduce' });
    await choose(page, 'Examples', 'Eight-direction tracking');
    await result(page).toBe('39 steps');
    await unfold(page, 'Ends and size');
    await unfold(page, 'Text');
    await pickFiles(page, { 'bad.txt': '0 1\n0 5' });
    await textOf(page, '.failure').toContain('bad.txt');
    for (const mode of ['Watch', 'Compare', 'Walk it', 'Reveal']) {
      await page.getByLabel(mode, { exact: true }).check();
      await narration(page).not.toBe('');
      expect(await violationsOf(page), mode).toEqual([]);
    }
    await press(page, 'Export');
    expect(await violationsOf(page)).toEqual([]);
  });

  it('zooms on a pinch without painting, and walks on a tap', async () => {
    const page = await visit(PHONE);
    await openFile(page, 'line.txt', 'S...G');
    await result(page).toBe('4 steps');
    const board = page.locator('canvas');
    const { x, y, width, height } = await board.boundingBox();
    await nextFrame(page);
    const before = await board.screenshot();
    const touch = await page.context().newCDPSession(page);
    const fingers = (type, ...offsets) =>
      touch.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: offsets.map((offset, id) => ({ id, x: x + width / 2 + offset, y: y + height / 2 })),
      });
    await fingers('touchStart', -20);
    await fingers('touchStart', -20, 20);
    await fingers('touchMove', -60, 60);
    await fingers('touchEnd');
    await result(page).toBe('4 steps');
    await eventually(async () => before.equals(await board.screenshot())).toBe(false);
    await press(page, 'Fit the maze');
    await page.getByLabel('Walk it').check();
    await board.tap();
    await narration(page).toContain('column 1, after 1 step');
  });
});
