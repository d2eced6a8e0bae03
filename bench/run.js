// Usage: npm run bench [-- SUITE... FOLDER], where FOLDER holds Moving AI maps and scenarios for the suite routes.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { cpus } from 'node:os';

const SUITES = ['routes', 'live', 'moves', 'bundle', 'bfs', 'scale', 'generate', 'robots', 'studio'];
const words = process.argv.slice(2);
const [folder, ...extra] = words.filter((word) => !SUITES.includes(word));
if (extra.length > 0 || (folder && !existsSync(folder))) {
  console.error(`give some of the suites ${SUITES.join(', ')}, and at most one folder of Moving AI maps`);
  process.exit(2);
}

const named = words.filter((word) => SUITES.includes(word));
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
// Each suite gets a process of its own, so that none inherits another's compiled code or garbage.
for (const name of named.length > 0 ? named : folder ? ['routes'] : SUITES) {
  const program = `import('./bench/${name}.js').then((suite) => suite.default(process.argv[1]))`;
  execFileSync(process.execPath, ['-e', program, '--', ...(folder ? [folder] : [])], { stdio: 'inherit' });
}
