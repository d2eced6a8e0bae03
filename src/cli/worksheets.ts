import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Command } from 'commander';
import { generatePuzzles, solveMaze } from '../index.js';
import { writeWhole } from '../node/index.js';
import { drawWorksheets } from '../render/index.js';
import { parseNumber } from './arguments.js';
import { addMakingOptions, type MakingFlags, makingOptions } from './generator-flags.js';
import { examples } from './help.js';
import { checkOutput, type PictureFlags, paperOption, untilInterrupted } from './output.js';
import { ProgressBar } from './progress.js';
import { count, note, UsageError } from './terminal.js';

interface Flags extends MakingFlags, Pick<PictureFlags, 'paper'> {
  count?: number;
  perPage?: number;
  title?: string;
  font?: string;
  output: string;
}

const USUAL_SIZE = '15x15';

export function addWorksheets(program: Command): void {
  const command = program.command('worksheets').description('print a set of equally hard mazes, with answer keys');
  addMakingOptions(command, USUAL_SIZE);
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
function recipeOf({ algorithm, size, difficulty, ends, braid, density, mask }: Flags): string {
  const given = {
    algorithm,
    size: size ? `${size.width}x${size.height}` : USUAL_SIZE,
    difficulty,
    ends,
    braid,
    density,
    mask: mask && (/^[\w.-]+$/.test(basename(mask)) ? basename(mask) : 'PICTURE'),
  };
  const words = Object.entries(given).flatMap(([flag, value]) => (value === undefined ? [] : [`--${flag} ${value}`]));
  return `mazewright generate ${words.join(' ')}${algorithm === 'noise' ? ' --solvable' : ''} --seed SEED`;
}

async function run(flags: Flags): Promise<void> {
  const { output, perPage, paper, title } = flags;
  if (!/\.pdf$/i.test(output)) throw new UsageError('worksheets writes a PDF; end the name in .pdf');
  for (const input of [flags.mask, flags.font]) checkOutput(output, input);
  const font =
    flags.font === undefined
      ? undefined
      : await readFile(flags.font).catch(() => Promise.reject(new UsageError(`cannot read the font ${flags.font}`)));
  const bar = new ProgressBar('choosing mazes');
  const { seed, mazes } = generatePuzzles({
    ...(await makingOptions(flags, USUAL_SIZE)),
    count: flags.count ?? 10,
    onProgress: (share) => bar.update(share),
  });
  bar.clear();
  const puzzles = mazes.map((maze) => ({ maze, route: solveMaze(maze) }));
  const bytes = await drawWorksheets(puzzles, { title, font, paper, perPage, footer: recipeOf(flags) });
  await untilInterrupted(() => writeWhole(output, bytes));
  const lengths = puzzles.map(({ route }) => route.steps ?? 0);
  note(
    `${output}: ${count(mazes.length, 'mazes')} with solutions of ${Math.min(...lengths)} to ${Math.max(...lengths)} steps, seed ${seed}`,
  );
}
