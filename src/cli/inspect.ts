import type { Command } from 'commander';
import { inspectMaze, type MazeFigures } from '../index.js';
import { examples } from './help.js';
import { addEndOptions, addReadOptions, type EndFlags, FILE_HELP, openMaze, type ReadFlags, showEnd } from './input.js';
import { checkOutput, isMazeFormat, writeOutput } from './output.js';
import { count, harmless, print, table, UsageError } from './terminal.js';

interface Flags extends ReadFlags, EndFlags {
  json?: boolean;
  output?: string;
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
    .option('-o, --output <file>', 'write a picture (.svg, .png) of what was taken for wall')
    .addHelpText(
      'after',
      examples([
        ['inspect maze.txt', 'how the file was read, and whether it has a route'],
        ['inspect maze.txt --diagonal always --json', 'its regions under eight moves, for a program'],
      ]),
    )
    .action(run);
}

function structureRows({
  deadEnds,
  junctions,
  loops,
  longestRoute,
  isLongestExact,
  solution,
  unit,
}: MazeFigures): string[][] {
  if (longestRoute === undefined) return [];
  const rows = [
    ['dead ends', `${deadEnds}`],
    ['junctions', `${junctions}`],
    ['loops', `${loops}`],
    ['longest', `${isLongestExact ? '' : 'at least '}${count(longestRoute, 'steps')}`],
  ];
  if (!solution) return rows;
  const { steps, turns, decisions, isUnique, mustPass, difficulty } = solution;
  return [
    ...rows,
    [
      'solution',
      `${count(steps, 'steps')}, ${count(turns, 'turns')}, ${count(decisions, 'decisions')}; ${isUnique ? 'the only one' : 'one of several'}`,
    ],
    ['must pass', count(mustPass.length, unit)],
    ['difficulty', difficulty.toLocaleString('en-US')],
  ];
}

async function run(file: string, flags: Flags): Promise<void> {
  const { output } = flags;
  const format = output === undefined ? undefined : checkOutput(output, file);
  if (format && isMazeFormat(format)) throw new UsageError('inspect writes a picture; end the name in .svg or .png');
  const maze = await openMaze(file, flags);
  if (output !== undefined && format) await writeOutput(output, maze, { format, readings: true });
  const { title, source } = maze;
  const figures = inspectMaze(maze, { from: flags.from, to: flags.to, diagonal: flags.diagonal });
  if (flags.json)
    return print(
      `${JSON.stringify({ format: source?.format, title, ...figures, candidates: source?.candidates, notes: source?.notes })}\n`,
    );

  const { unit, start, goals = [], startSource = 'mark', goalSource = 'mark', regions } = figures;
  const goalList = goals.slice(0, MOST_GOALS_SHOWN).map((goal) => showEnd(goal, goalSource));
  if (goals.length > MOST_GOALS_SHOWN) goalList.push(`and ${count(goals.length - MOST_GOALS_SHOWN, 'more')}`);
  const rows = [
    ['title', title],
    ['read as', source?.description],
    ['size', `${count(figures.width, unit)} wide, ${figures.height.toLocaleString('en-US')} high`],
    ['open', count(figures.open, unit)],
    ['walls', count(figures.walls, unit === 'rooms' ? 'segments' : unit)],
    ['costs', figures.weighted > 0 && !maze.picture ? `other than 1 in ${count(figures.weighted, unit)}` : undefined],
    [
      'regions',
      regions > 1
        ? `${regions.toLocaleString('en-US')}, the largest of ${count(figures.largestRegion, unit)}`
        : `${regions}`,
    ],
    ['start', start ? showEnd(start, startSource) : 'not known; give --from and --to'],
    [goals.length > 1 ? 'goals' : 'goal', goalList.join(', ') || undefined],
    [
      'candidates',
      (!start &&
        source?.candidates
          ?.slice(0, MOST_GOALS_SHOWN)
          .map((point) => showEnd(point, 'given'))
          .join(' ')) ||
        undefined,
    ],
    ['solvable', start && (figures.solvable ? 'yes' : 'no')],
    ...structureRows(figures),
  ];
  return print(harmless(table(rows.filter((row): row is string[] => row[1] !== undefined))));
}
