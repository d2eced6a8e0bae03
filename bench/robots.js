import { execFileSync } from 'node:child_process';
import { printTable, verify } from './measure.js';

export default function benchRobots() {
  const rows = [4, 5, 6, 7, 8].map((power) => {
    const printed = execFileSync(process.execPath, ['examples/endless.js', String(10 ** power)], { encoding: 'utf8' });
    verify(printed.startsWith('walking'), printed);
    const [, rate, megabytes] = /([\d.]+) million moves a second, (\d+) MB/.exec(printed);
    return [(10 ** power).toLocaleString('en-US'), rate, `${megabytes} MB`];
  });
  printTable('Tracking through a maze of 10⁶×10⁶ cells', ['Moves', 'Million moves a second', 'Peak memory'], rows);
}
