import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { figure, printTable, verify } from './measure.js';

/** Runs the command line as a user would, and gives the time and peak memory of the whole process. */
function command(...args) {
  const began = performance.now();
  const { status, stderr } = spawnSync(
    process.execPath,
    ['--import', './bench/report-memory.js', 'dist/cli/main.js', ...args],
    {
      encoding: 'utf8',
      stdio: ['ignore', 'ignore', 'pipe'],
    },
  );
  verify(status === 0, stderr);
  return {
    seconds: (performance.now() - began) / 1000,
    megabytes: (Number(/peak (\d+)/.exec(stderr)[1]) * 1024) / 1e6,
  };
}

export default function benchScale() {
  const folder = mkdtempSync(join(tmpdir(), 'mazewright-bench-'));
  const solveFile = (rooms, extension, flags) => {
    const file = join(folder, `${rooms}${extension}`);
    command('generate', '--size', String(rooms), '--seed', '1', '-o', file);
    const runs = [0, 1, 2].map(() => command('solve', file, ...flags));
    return {
      seconds: Math.min(...runs.map((run) => run.seconds)),
      megabytes: Math.max(...runs.map((run) => run.megabytes)),
    };
  };
  try {
    const startUp = solveFile(2, '.txt', []).seconds;
    const cases = [['.txt'], ['.in'], ['.txt', '--json'], ['.in', '--json', '--algorithm', 'astar']];
    const rows = cases.map(([extension, ...flags]) => {
      // 1295² is a tenth of the cells of 4097².
      const [small, large] = [647, 2048].map((rooms) => solveFile(rooms, extension, flags));
      const growth = (large.seconds - startUp) / (small.seconds - startUp);
      const name = `\`${['solve', `maze${extension}`, ...flags].join(' ')}\``;
      return [
        name,
        `${figure(small.seconds)} s`,
        `${figure(large.seconds)} s`,
        `${figure(growth)}×`,
        `${figure(large.megabytes)} MB`,
      ];
    });
    printTable(
      'Solving a text maze, whole process',
      ['Command', '1295²', '4097²', 'Growth, less start-up', 'Peak memory'],
      rows,
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}
