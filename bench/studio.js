import { browserPath, launchBrowser, startStudio } from '../test/support/browser.js';
import { figure, printTable } from './measure.js';

/** Runs in the page: counts frames, and notes every task of 50 ms or more. */
function watchMainThread() {
  window.tasks = [];
  window.frameCount = 0;
  new PerformanceObserver((list) => window.tasks.push(...list.getEntries().map(({ duration }) => duration))).observe({
    type: 'longtask',
  });
  requestAnimationFrame(function tick() {
    window.frameCount++;
    requestAnimationFrame(tick);
  });
}

export default async function benchStudio() {
  if (!browserPath) return console.log('\nSkipped the studio: there is no Chromium on the PATH.');
  const [studio, browser] = await Promise.all([startStudio(), launchBrowser()]);
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await page.addInitScript(watchMainThread);
    await page.goto(studio.address);
    await page.getByText('reached the goal').waitFor();
    const press = (name) => page.getByRole('button', { name }).click();
    const sweep = async () => {
      await page.mouse.move(400, 300);
      await page.mouse.down();
      await page.mouse.move(700, 520, { steps: 60 });
      await page.mouse.move(400, 300, { steps: 60 });
      await page.mouse.up();
    };
    const play = async () => {
      await press(/^Play$/);
      await page.getByRole('button', { name: 'Pause' }).waitFor();
      await page.waitForTimeout(4000);
      await press('To the end');
    };
    const scenarios = {
      'generate, solve, autosave': async () => {
        await press('Examples');
        await press('A million rooms');
        await page.getByText(/in \d+,\d+ steps/).waitFor();
        await page.getByText('Saved in this browser').first().waitFor();
      },
      'record and play': play,
      'pan, whole maze': () => press('Pan').then(sweep),
      'zoom in': async () => {
        for (let turn = 0; turn < 30; turn++) await page.mouse.wheel(0, -50);
      },
      'pan, zoomed in': sweep,
      'paint walls': () => press('Draw').then(sweep),
      'record and play two solvers': async () => {
        await press('Fit the maze');
        await page.getByLabel('Compare').check();
        await page.getByText(/Depth-first (reached|visited)/).waitFor();
        await play();
      },
    };
    const rows = [];
    for (const [name, act] of Object.entries(scenarios)) {
      await page.evaluate(() => Object.assign(window, { tasks: [], frameCount: 0, began: performance.now() }));
      await act();
      const { longest, rate } = await page.evaluate(() => ({
        longest: Math.max(0, ...window.tasks),
        rate: (1000 * window.frameCount) / (performance.now() - window.began),
      }));
      rows.push([name, longest ? `${figure(longest)} ms` : 'under 50 ms', String(Math.round(rate))]);
    }
    printTable('The studio with a 2001² maze', ['Work', 'Longest main-thread task', 'Frames a second'], rows);
  } finally {
    await browser.close();
    studio.stop();
  }
}
