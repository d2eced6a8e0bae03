import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { figure, printTable } from './measure.js';

export default async function benchBundle() {
  const { output } = await build({
    logLevel: 'warn',
    build: { write: false, modulePreload: false, rolldownOptions: { input: 'bench/bundle-entry.js' } },
  });
  const [{ code }] = output;
  printTable(
    'A bundle that imports only Grid and Pathfinder',
    ['Minified', 'Gzipped'],
    [[code.length, gzipSync(code).length].map((bytes) => `${figure(bytes / 1000)} kB`)],
  );
}
