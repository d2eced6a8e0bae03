import type { Command } from 'commander';
import { type HexLayout, inspectMaze, type Maze, type MazeFigures, type Wrap } from '../index.js';
import { addEndOptions, type EndFlags, showEnd } from './ends.js';
import { PICTURE_EXTENSIONS } from './extensions.js';
import { type GridKind, kindOf } from './grid-kind.js';
import { examples } from './help.js';
import { addReadOptions, FILE_HELP, openMaze, type ReadFlags } from './input.js';
import { showPoint } from './notation.js';
import { checkPictureOutput, writeOutput } from './output.js';
import { hasRings } from './size-text.js';
import { count, jsonLine, print, showNumber, table } from './terminal.js';
import { say, sayNote } from './wording.js';

interface Flags extends ReadFlags, EndFlags {
  json?: boolean;
  output?: string;
}

type Row = readonly [label: string, value: string];

const MOST_POINTS_SHOWN = 8;

const HEX_WORDS: Readonly<Record<HexLayout, string>> = {
  'odd-r': 'odd rows are shifted right',
  'even-r': 'even rows are shifted right',
  'odd-q': 'odd columns are shifted down',
  'even-q': 'even columns are shifted down',
};

const WRAP_WORDS: Readonly<Record<Wrap, string>> = {
  x: 'left to right',
  y: 'top to bottom',
  xy: 'left to right, and top to bottom',
};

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
    .option('-o, --output <file>', `write a picture (${PICTURE_EXTENSIONS}) of what was taken for wall`)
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
  const { output, from, to, diagonal } = flags;
  const format = output === undefined ? undefined : checkPictureOutput('inspect', output, file);
  const maze = await openMaze(file, flags);
  if (output !== undefined && format) await writeOutput(output, maze, { format, readings: true });
  const figures = inspectMaze(maze, { from, to, diagonal });
  await print(flags.json ? figuresJson(maze, figures) : figuresTable(maze, figures));
}

function figuresJson(maze: Maze, figures: MazeFigures): string {
  const { title, source } = maze;
  const notes = source?.messages?.notes.map(sayNote);
  const head = { format: source?.format, title, ...kindOf(maze) };
  return jsonLine({ ...head, ...figures, candidates: source?.candidates, notes });
}

function figuresTable(maze: Maze, figures: MazeFigures): string {
  const rows = [
    ...sourceRows(maze),
    ...kindRows(kindOf(maze), maze.unit),
    ...sizeRows(maze, figures),
    ...endRows(maze, figures),
    ...structureRows(figures),
  ];
  return table(rows);
}

function* sourceRows({ title, source }: Maze): Iterable<Row> {
  if (title !== undefined) yield ['title', title];
  if (source?.messages) yield ['read as', say(source.messages.description)];
}

function* kindRows({ shape, hex, wrap, links, oneWayLinks, oneWayCells }: GridKind, unit: string): Iterable<Row> {
  if (shape) yield ['shape', shape];
  if (hex) yield ['hexagons', `${hex}: ${HEX_WORDS[hex]}`];
  if (wrap) yield ['wraps', WRAP_WORDS[wrap]];
  if (links) yield ['links', showNumber(links) + (oneWayLinks ? `, ${showNumber(oneWayLinks)} of them one-way` : '')];
  if (oneWayCells) yield ['one-way', count(oneWayCells, unit)];
}

function* sizeRows(maze: Maze, figures: MazeFigures): Iterable<Row> {
  const { unit, width, height, open, walls, weighted, regions, largestRegion } = figures;
  const isCircle = hasRings(kindOf(maze).shape);
  yield [
    'size',
    isCircle
      ? `${height} rings, the last of ${count(width, unit)}`
      : `${count(width, unit)} wide, ${showNumber(height)} high`,
  ];
  yield ['open', count(open, unit)];
  yield ['walls', count(walls, unit === 'rooms' ? 'segments' : unit)];
  if (weighted > 0 && !maze.picture) yield ['costs', `other than 1 in ${count(weighted, unit)}`];
  const largest = regions > 1 ? `, the largest of ${count(largestRegion, unit)}` : '';
  yield ['regions', showNumber(regions) + largest];
}

function* endRows({ source }: Maze, figures: MazeFigures): Iterable<Row> {
  const { start, goals = [], startSource = 'mark', goalSource = 'mark', solvable } = figures;
  yield ['start', start ? showEnd(start, startSource) : 'not known; give --from and --to'];
  const shownGoals = goals.slice(0, MOST_POINTS_SHOWN).map((goal) => showEnd(goal, goalSource));
  if (goals.length > MOST_POINTS_SHOWN) shownGoals.push(`and ${showNumber(goals.length - MOST_POINTS_SHOWN)} more`);
  if (goals.length > 0) yield [goals.length > 1 ? 'goals' : 'goal', shownGoals.join(', ')];
  const candidates = source?.candidates?.slice(0, MOST_POINTS_SHOWN) ?? [];
  if (start) yield ['solvable', solvable ? 'yes' : 'no'];
  else if (candidates.length > 0) yield ['candidates', candidates.map(showPoint).join(' ')];
}

function* structureRows(figures: MazeFigures): Iterable<Row> {
  const { deadEnds, junctions, loops, longestRoute, isLongestExact, solution, unit } = figures;
  if (longestRoute === undefined) return;
  yield ['dead ends', `${deadEnds}`];
  yield ['junctions', `${junctions}`];
  yield ['loops', `${loops}`];
  const longest = count(longestRoute, 'steps');
  yield ['longest', isLongestExact ? longest : `at least ${longest}`];
  if (!solution) return;
  const { steps, turns, decisions, isUnique, mustPass, difficulty } = solution;
  const counts = `${count(steps, 'steps')}, ${count(turns, 'turns')}, ${count(decisions, 'decisions')}`;
  yield ['solution', `${counts}; ${isUnique ? 'the only one' : 'one of several'}`];
  yield ['must pass', count(mustPass.length, unit)];
  yield ['difficulty', showNumber(difficulty)];
}
