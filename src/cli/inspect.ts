import type { Command } from 'commander';
import { inspectMaze } from '../index.js';
import { examples } from './help.js';
import { addEndOptions, addReadOptions, type EndFlags, FILE_HELP, openMaze, type ReadFlags, showEnd } from './input.js';
import { count, harmless, print, table } from './terminal.js';

interface Flags extends ReadFlags, EndFlags {
  json?: boolean;
}

const MOST_GOALS_SHOWN = 8;

export function addInspect(program: Command): void {
  const command = program
    .command('inspect')
    .description('say how a file was read, and give its regions and figures')
    .argument('<file>', FILE_HELP);
  addEndOptions(command);
  addReadOptions(command);
  command
    .optionsGroup('Options:')
    .option('--json', 'print one JSON object')
    .addHelpText(
      'after',
      examples([
        ['inspect maze.txt', 'how the file was read, and whether it has a route'],
        ['inspect maze.txt --diagonal always --json', 'its regions under eight moves, for a program'],
      ]),
    )
    .action(run);
}

async function run(file: string, flags: Flags): Promise<void> {
  const maze = await openMaze(file, flags);
  const { title, source } = maze;
  const figures = inspectMaze(maze, { from: flags.from, to: flags.to, diagonal: flags.diagonal });
  if (flags.json)
    return print(`${JSON.stringify({ format: source?.format, title, ...figures, notes: source?.notes })}\n`);

  const { unit, goals, regions } = figures;
  const goalList = goals.slice(0, MOST_GOALS_SHOWN).map((goal) => showEnd(goal, figures.goalSource));
  if (goals.length > MOST_GOALS_SHOWN) goalList.push(`and ${count(goals.length - MOST_GOALS_SHOWN, 'more')}`);
  const rows = [
    ['title', title],
    ['read as', source?.description],
    ['size', `${count(figures.width, unit)} wide, ${figures.height.toLocaleString('en-US')} high`],
    ['open', count(figures.open, unit)],
    ['walls', count(figures.walls, unit === 'rooms' ? 'segments' : unit)],
    ['costs', figures.weighted > 0 ? `other than 1 in ${count(figures.weighted, unit)}` : undefined],
    [
      'regions',
      regions > 1
        ? `${regions.toLocaleString('en-US')}, the largest of ${count(figures.largestRegion, unit)}`
        : `${regions}`,
    ],
    ['start', showEnd(figures.start, figures.startSource)],
    [goals.length > 1 ? 'goals' : 'goal', goalList.join(', ')],
    ['solvable', figures.solvable ? 'yes' : 'no'],
  ];
  return print(harmless(table(rows.filter((row): row is string[] => row[1] !== undefined))));
}
