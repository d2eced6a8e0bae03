import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll } from 'vitest';

export const program = resolve('dist/cli/main.js');

/** A scratch folder that holds the examples, and a way to run the built command line in it. */
export function workspace() {
  const folder = mkdtempSync(join(tmpdir(), 'mazewright-test-'));
  cpSync('examples', join(folder, 'examples'), { recursive: true });
  afterAll(() => rmSync(folder, { recursive: true }));
  const run = (args, input) =>
    spawnSync(process.execPath, [program, ...(typeof args === 'string' ? args.split(' ') : args)], {
      cwd: folder,
      encoding: 'utf8',
      input,
      maxBuffer: 1 << 28,
      env: { ...process.env, COLUMNS: '100' },
    });
  return { folder, run, path: (name) => join(folder, name) };
}
