// Usage: npm run bench [-- SUITE...]
import { cpus } from 'node:os';

const SUITES = ['bfs', 'scale', 'studio'];
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !SUITES.includes(name));
if (unknown) {
  console.error(`unknown suite ${unknown}; use some of ${SUITES.join(', ')}`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of asked.length > 0 ? asked : SUITES) await (await import(`./${name}.js`)).default();
