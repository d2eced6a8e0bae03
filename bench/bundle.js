import { gzipSync } from 'node:zlib';
import { bundle } from '../test/support/bundle.js';
import { figure, printTable } from './measure.js';

export default async function benchBundle() {
  const code = await bundle('bench/bundle-entry.js');
  printTable(
    'A bundle that imports only Grid and Pathfinder',
    ['Minified', 'Gzipped'],
    [[code.length, gzipSync(code).length].map((bytes) => `${figure(bytes / 1000)} kB`)],
  );
}
