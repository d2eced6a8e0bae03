import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { generateMaze } from 'mazewright';
import { figure, medianTimes, printTable, verify } from './measure.js';

const SIDE = 1024;

/** Runs a program in a process of its own, and gives its seconds and peak memory. */
function alone(program) {
  const began = performance.now();
  const source = `import * as library from 'mazewright'; ${program}; console.log(process.resourceUsage().maxRSS);`;
  const peak = Number(execFileSync(process.execPath, ['--input-type=module', '-e', source], { encoding: 'utf8' }));
  verify(peak > 0, 'the program did not finish');
  return [`${figure((performance.now() - began) / 1000)} s`, `${figure((peak * 1024) / 1e6)} MB`];
}

export default function benchGenerate() {
  const rival = createRequire(import.meta.url)('@sbj42/maze-generator');
  const [theirs, ours] = medianTimes(
    [
      { work: () => rival.generate(SIDE, SIDE, { generator: '@sbj42/maze-generator-backtrack' }) },
      { work: () => generateMaze({ width: SIDE, height: SIDE }) },
    ],
    3,
  );
  printTable(
    'Backtracker, 1024² rooms',
    ['@sbj42/maze-generator', 'Mazewright', 'Ratio'],
    [[`${figure(theirs)} ms`, `${figure(ours)} ms`, `${figure(theirs / ours)}×`]],
  );

  const solved =
    "if (library.solveMaze(library.generateMaze({ width: 16384, height: 16384, seed: 1 })).status !== 'found') process.exit(1)";
  const streamed = (height) =>
    `for (const row of library.streamEller({ width: 1000, height: ${height}, seed: 1 }).rows);`;
  printTable(
    'Scale, whole process',
    ['Work', 'Time', 'Peak memory'],
    [
      ['generate and solve a 32769² grid', ...alone(solved)],
      ['stream 1000×1000 rooms', ...alone(streamed(1000))],
      ['stream 1000×100,000 rooms', ...alone(streamed(100_000))],
    ],
  );
}
