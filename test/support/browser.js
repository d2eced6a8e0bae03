import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** The browser named by MAZEWRIGHT_BROWSER, or else one on the PATH, if there is one. */
export const browserPath =
  process.env.MAZEWRIGHT_BROWSER ||
  NAMES.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name))).find(existsSync);

export const launchBrowser = () =>
  chromium.launch({
    executablePath: browserPath,
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
    ],
  });

/** Starts `mazewright studio` on a free port. */
export async function startStudio(...args) {
  const server = spawn(process.execPath, ['dist/cli/main.js', 'studio', ...args, '--port', '0', '--no-open']);
  const [printed] = await once(server.stdout, 'data');
  return { address: String(printed).trim(), stop: () => server.kill() };
}
