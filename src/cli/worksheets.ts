import { readFile } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import type { Command } from 'commander';
import { generatePuzzles, solveMaze } from '../index.js';
import { drawWorksheets } from '../render/index.js';
import { parseNumber } from './arguments.js';
import { addGeneratorOptions, type GeneratorFlags, generateOptions } from './generator-flags.js';
import { examples } from './help.js';
import { checkOutput, type PictureFlags, paperOption, writeFile } from './output.js';
import { ProgressBar } from './progress.js';
import { count, note, UsageError, withoutControls } from './terminal.js';

interface Flags extends GeneratorFlags, Pick<PictureFlags, 'paper'> {
  count?: number;
  perPage?: number;
  title?: string;
  font?: string;
  output: string;
}

const DEFAULT_SIZE = '15x15';

export function addWorksheets(program: Command): void {
  const command = program.command('worksheets').description('print a set of equally hard mazes, with answer keys');
  addGeneratorOptions(command, DEFAULT_SIZE);
  command
    .optionsGroup('Pages:')
    .requiredOption('-o, --output <file>', 'the PDF to write')
    .option('--count <number>', 'how many mazes (default: 10)', parseNumber)
    .option('--per-page <number>', '1, 2, 4 or 6 (default: 1)', parseNumber)
    .addOption(paperOption())
    .option('--title <text>', 'the heading of each page (default: Mazes)')
    .option('--font <file>', 'a .ttf or .otf font, for a title in other letters than Western European')
    .optionsGroup('Options:')
    .addHelpText(
      'after',
      examples([
        ['worksheets --count 30 --size 15x15 --difficulty medium --seed 1 -o class.pdf', 'one for each pupil'],
        ['worksheets --count 12 --size 8x8 --per-page 6 --paper letter --title Warm-up -o small.pdf', 'six to a page'],
      ]),
    )
    .action(run);
}

/** The command that makes a maze of the set again. */
function generateCommand({ algorithm, size, difficulty, ends, braid, density, mask }: Flags): string {
  const values = {
    algorithm,
    size: size ? `${size.width}x${size.height}` : DEFAULT_SIZE,
    difficulty,
    ends,
    braid,
    density,
    mask: mask && printableName(mask),
  };
  const words = ['mazewright generate'];
  for (const [flag, value] of Object.entries(values)) {
    if (value !== undefined) words.push(`--${flag} ${value}`);
  }
  if (algorithm === 'noise') words.push('--solvable');
  return `${words.join(' ')} --seed SEED`;
}

/** A file's name, if the built-in font can print it and a shell takes it without quotes. */
function printableName(path: string): string {
  const name = basename(path);
  return /^[\w.-]+$/.test(name) ? name : 'PICTURE';
}

async function readFont(path: string): Promise<Uint8Array> {
  try {
    return await readFile(path);
  } catch {
    throw new UsageError(`cannot read the font ${withoutControls(path)}`);
  }
}

async function run(flags: Flags): Promise<void> {
  const { output, perPage, paper, title } = flags;
  if (!/\.pdf$/i.test(output)) throw new UsageError('worksheets writes a PDF; end the name in .pdf');
  // A font is never standard input, even if its name is `-`.
  for (const input of [flags.mask, flags.font && resolve(flags.font)]) checkOutput(output, input);
  const font = flags.font === undefined ? undefined : await readFont(flags.font);
  const options = await generateOptions(flags, DEFAULT_SIZE);

  const bar = new ProgressBar('choosing mazes');
  const onProgress = (share: number): void => bar.update(share);
  const { seed, mazes } = generatePuzzles({ ...options, count: flags.count ?? 10, onProgress });
  bar.clear();

  const puzzles = mazes.map((maze) => ({ maze, route: solveMaze(maze) }));
  const bytes = await drawWorksheets(puzzles, { title, font, paper, perPage, footer: generateCommand(flags) });
  await writeFile(output, bytes);
  const lengths = puzzles.map(({ route }) => route.steps ?? 0);
  const range = `${Math.min(...lengths)} to ${Math.max(...lengths)} steps`;
  note(`${output}: ${count(mazes.length, 'mazes')} with solutions of ${range}, seed ${seed}`);
}
