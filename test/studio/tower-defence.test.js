// Plays the example game, served as `npm run tower-defence` serves it.
import { createServer } from 'vite';
import { expect, it, onTestFinished } from 'vitest';
import { BASE, ENTRANCE, Game, HEIGHT, WIDTH } from '../../examples/tower-defence/game.js';
import { browserPath, launchBrowser } from '../support/browser.js';

const hasNoBrowser = !browserPath && !process.env.MAZEWRIGHT_REQUIRE_BROWSER;

it.skipIf(hasNoBrowser)('builds, refuses and sells towers, and the route follows', { timeout: 120_000 }, async () => {
  const server = await createServer({
    root: 'examples/tower-defence',
    logLevel: 'silent',
    server: { host: '127.0.0.1', port: 0, watch: null },
  });
  onTestFinished(() => server.close());
  await server.listen();
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.goto(server.resolvedUrls.local[0]);

  const shows = (id, text) => page.locator(`#${id}:text-is("${text}")`).waitFor();
  const { width, height } = await page.locator('canvas').boundingBox();
  const click = (x, y) =>
    page.click('canvas', { position: { x: ((x + 0.5) * width) / WIDTH, y: ((y + 0.5) * height) / HEIGHT } });

  // The ridge has two gaps. The first may be closed, and then the second may not.
  await shows('route', 24);
  await click(12, 7);
  await shows('money', 90);
  expect(await page.textContent('#route')).not.toBe('24');
  await click(12, 12);
  await shows('hint', 'A tower here would block the route.');
  expect(await page.textContent('#money')).toBe('90');

  await click(12, 7);
  await shows('money', 97);
  await shows('route', 24);

  await page.click('#next');
  await shows('wave', 1);
  await page.locator('#pathfinding', { hasText: /\d/ }).waitFor();
  expect(errors).toEqual([]);
});

it('refuses a tower that would wall a creep in', () => {
  const game = new Game();
  const corner = { x: 0, y: 0 };
  game.creeps.push({ ...corner, from: corner, to: corner });
  game.build({ x: 1, y: 0 });
  expect(game.refusal({ x: 0, y: 1 })).toBe('A tower here would wall a creep in.');
  for (const end of [ENTRANCE, BASE]) expect(game.refusal(end)).toBe('This cell is taken.');
});

it('is lost without towers, and pays for the creeps that towers stop', () => {
  const play = (game) => {
    game.sendWave();
    while (game.isWaveUnderWay && !game.isOver) game.update(1 / 60);
  };
  const undefended = new Game();
  play(undefended);
  play(undefended);
  expect(undefended.isOver).toBe(true);

  const defended = new Game();
  for (let x = 2; x < 8; x++) defended.build({ x, y: 6 });
  const { money } = defended;
  play(defended);
  expect([defended.lives, defended.money]).toEqual([10, money + 8 * 3]);
});
