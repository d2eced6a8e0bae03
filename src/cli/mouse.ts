import type { Command } from 'commander';
import { Maze, type MouseFigures, type NavigatorName, runMouse, solveMaze, solvers } from '../index.js';
import { readMaze, scoreProgram, speakMms } from '../node/index.js';
import { nameList, parseNumber } from './arguments.js';
import { examples } from './help.js';
import { inFile } from './input.js';
import { untilInterrupted } from './output.js';
import { ProgressBar } from './progress.js';
import { harmless, note, print, showCost, table, UsageError } from './terminal.js';

interface Flags {
  strategy?: NavigatorName[];
  program?: string;
  timeout?: number;
  mms?: boolean;
  json?: boolean;
}

interface Row extends MouseFigures {
  readonly maze: string;
  readonly strategy: string;
  readonly status: string;
  readonly reason?: string;
  readonly exploration?: number;
  /** The fewest steps that there are; null without a route. */
  readonly shortest: number | null;
}

const STRATEGIES = solvers.filter(({ sees }) => sees === 'neighbours').map(({ name }) => name as NavigatorName);

export function addMouse(program: Command): void {
  program
    .command('mouse')
    .description('run a micromouse through mazes that it has not seen')
    .argument('[mazes...]', 'micromouse mazes, or other mazes with thin walls')
    .option(
      '--strategy <names>',
      `for the first trip: all, or some of ${STRATEGIES.join(', ')} (default: flood)`,
      nameList(STRATEGIES),
    )
    .option('--program <command>', 'score your own mouse, which speaks the mms protocol')
    .option('--timeout <seconds>', 'how long that program may stay silent (default: 5)', parseNumber)
    .option('--mms', 'be a mouse for the mms simulator, on standard input and output')
    .option('--json', 'print a JSON list, with an object for each maze and strategy')
    .addHelpText(
      'after',
      examples([
        ['mouse examples/mouse.txt', 'explore, prove the shortest route, and run it'],
        ['mouse examples/mouse.txt --strategy flood,tremaux,bug2', 'compare navigators'],
      ]),
    )
    .action(run);
}

async function run(files: string[], { strategy: strategies, program, timeout, mms, json }: Flags): Promise<void> {
  if (mms) {
    if (files.length > 0 || program !== undefined || json || (strategies?.length ?? 1) > 1)
      throw new UsageError('--mms takes no maze, and no flag but one --strategy');
    const { status } = await speakMms({ strategy: strategies?.[0] });
    note(
      status === 'found'
        ? 'The speed run is done.'
        : status === 'looped'
          ? 'This strategy went in circles.'
          : 'There is no route to the centre.',
    );
    process.exitCode = status === 'found' ? 0 : 1;
    return;
  }
  if (files.length === 0) throw new UsageError('give one or more mazes, or --mms');
  if (program !== undefined && strategies)
    throw new UsageError('--strategy is for the built-in mouse; leave it out with --program');
  const mazes: Maze[] = [];
  for (const file of files) mazes.push(await openMouseMaze(file, program === undefined));

  const rows: Row[] = [];
  const bar = new ProgressBar('mazes');
  for (const [index, maze] of mazes.entries()) {
    const known = { maze: files[index], shortest: solveMaze(maze).steps };
    if (program === undefined)
      for (const strategy of strategies ?? (['flood'] as const))
        rows.push({ ...known, strategy, ...runMouse(maze, { strategy }) });
    else
      await untilInterrupted(
        async () =>
          void rows.push({ ...known, strategy: 'program', ...(await scoreProgram(maze, program, { timeout })) }),
      );
    bar.update((index + 1) / mazes.length);
  }
  bar.clear();
  await print(json ? `${JSON.stringify(rows)}\n` : harmless(tableOf(rows)));
  for (const { maze, reason } of json ? [] : rows) if (reason) note(`${maze}: the program ${reason}`);
  process.exitCode = rows.every(({ status }) => status === 'found') ? 0 : 1;
}

/** A mouse starts at 0,0. Only the built-in one can be told of goals other than the centre. */
async function openMouseMaze(file: string, keepsGoals: boolean): Promise<Maze> {
  const { grid, frame, start, goals } = await readMaze(file, { micromouse: true }).catch(inFile(file));
  if (frame.kind !== 'rooms') throw new UsageError(`${file}: a micromouse needs a maze of rooms with thin walls`);
  const startsAtHome = !start || (start.x === 1 && start.y === grid.height - 2);
  const maze = new Maze(grid, {
    frame: { kind: 'rooms', yUp: true },
    goals: keepsGoals && startsAtHome && frame.yUp ? goals : [],
  });
  const isOffCentre = goals.some(({ x, y }) => Math.abs(x - maze.width) > 1 || Math.abs(y - maze.height) > 1);
  if (!startsAtHome || (isOffCentre && maze.goals.length === 0))
    note(`note: In ${file} the mouse runs from the bottom left to the centre, not between the marks.`);
  return maze;
}

function tableOf(rows: readonly Row[]): string {
  const columns: [string, (row: Row) => number | null | undefined][] = [
    ['explored', (row) => row.explored],
    ['exploration', (row) => row.exploration],
    ['distance', (row) => row.distance],
    ['turns', (row) => row.turns],
    ['crashes', (row) => row.crashes],
    ['run', (row) => row.run?.distance],
    ['shortest', (row) => row.shortest],
    ['score', (row) => row.score],
  ];
  const shown = columns.filter(([name]) => name !== (rows[0].strategy === 'program' ? 'exploration' : 'crashes'));
  const show = (value: number | null | undefined): string =>
    value == null || Number.isNaN(value) ? '-' : showCost(value);
  const lines = rows.map((row) => [row.maze, row.strategy, row.status, ...shown.map(([, of]) => show(of(row)))]);
  for (const strategy of new Set(rows.map((row) => row.strategy))) {
    const all = rows.filter((row) => row.strategy === strategy);
    const solved = all.filter((row) => row.run !== null);
    const means = shown.map(([, of]) =>
      show(Math.round((10 * solved.reduce((sum, row) => sum + (of(row) ?? 0), 0)) / solved.length) / 10),
    );
    if (all.length > 1) lines.push(['mean of those solved', strategy, `${solved.length} of ${all.length}`, ...means]);
  }
  return table(
    [['maze', 'strategy', 'result', ...shown.map(([name]) => name)], ...lines],
    shown.map((_, index) => index + 3),
  );
}
