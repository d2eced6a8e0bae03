// Installs the package as users do, outside the checkout, from a packed tarball and from a git URL.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const scratch = mkdtempSync(join(tmpdir(), 'mazewright-package-'));
const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

function checkInstall(name, source) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  writeFileSync(join(folder, 'maze.txt'), 'S.#\n..G\n');
  run(folder, 'npm', 'install', '--silent', source);
  const printed = run(folder, 'npx', '--no', 'mazewright', 'solve', 'maze.txt', '--json', '-o', 'route.png');
  assert.equal(JSON.parse(printed).steps, 3);
  const solving = "console.log(String(library.solveMaze(library.parseMaze('S..G')).steps))";
  assert.equal(run(folder, 'node', '-e', `import('mazewright').then((library) => ${solving})`), '3\n');
  assert.equal(run(folder, 'node', '-e', `const library = require('mazewright'); ${solving}`), '3\n');
  console.log(`installed from ${name}, and solved a maze`);
}

try {
  run('.', 'npm', 'pack', '--silent', '--pack-destination', scratch);
  const tarball = join(scratch, readdirSync(scratch)[0]);
  console.log(run('.', 'npx', '--no', '--', 'publint', '--strict', tarball));
  console.log(run('.', 'npx', '--no', '--', 'attw', '--profile', 'esm-only', '--format', 'ascii', tarball));
  checkInstall('tarball', tarball);
  checkInstall('git', `git+${pathToFileURL('.')}`);
} finally {
  rmSync(scratch, { recursive: true });
}
