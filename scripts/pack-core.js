// Builds mazewright-core from the same source as mazewright, and packs it. Usage: npm run pack:core [-- FOLDER]
import { execSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build } from 'rolldown';
import { propertiesToShorten } from './internal-names.js';

const destination = resolve(process.argv[2] ?? '.');
const { version, license, engines, dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const manifest = {
  name: 'mazewright-core',
  version,
  description: 'A fast grid pathfinder for games, whose routes are always the cheapest.',
  keywords: ['pathfinding', 'grid', 'astar', 'jump-point-search', 'flow-field', 'game'],
  license,
  type: 'module',
  sideEffects: false,
  engines,
  main: './cjs/finder/index.js',
  module: './esm/finder/index.js',
  types: './cjs/finder/index.d.ts',
  exports: {
    '.': { import: './esm/finder/index.js', require: './cjs/finder/index.js' },
    './package.json': './package.json',
  },
  dependencies: { 'pure-rand': dependencies['pure-rand'] },
};

const folder = mkdtempSync(join(tmpdir(), 'mazewright-core-'));
const writeJson = (name, value) => writeFileSync(join(folder, name), `${JSON.stringify(value, undefined, 2)}\n`);
try {
  for (const format of ['esm', 'cjs']) {
    const outDir = join(folder, format);
    execSync(`tsc -p tsconfig.core.json --outDir "${outDir}"`, { stdio: 'inherit' });
    const mangleProps = propertiesToShorten(outDir);
    await build({
      input: 'src/finder/index.ts',
      external: [/^pure-rand/],
      output: {
        file: join(outDir, 'finder/index.js'),
        format,
        minify: { compress: true, mangle: true, mangleProps },
        sourcemap: true,
        sourcemapPathTransform: (path) => path.slice(path.lastIndexOf('src')),
      },
    });
  }
  writeJson('package.json', manifest);
  writeJson('cjs/package.json', { type: 'commonjs', sideEffects: false });
  copyFileSync('LICENSE', join(folder, 'LICENSE'));
  copyFileSync('docs/core-package.md', join(folder, 'README.md'));
  execSync(`npm pack --loglevel warn "${folder}"`, { cwd: destination, stdio: 'inherit' });
} finally {
  rmSync(folder, { recursive: true });
}
