import type { Command } from 'commander';
import { type FormatName, type GeneratorName, generateMaze, generators } from '../index.js';
import { drawText } from '../render/index.js';
import { parseName, parseNumber, parseSize, wallOption } from './arguments.js';
import { examples, helpSection } from './help.js';
import { addFormatOption, addPictureOptions, checkOutput, type PictureFlags, writeOutput } from './output.js';
import { note, print, screen } from './terminal.js';

interface Flags extends PictureFlags {
  algorithm?: GeneratorName;
  size?: { width: number; height: number };
  seed?: number;
  density?: number;
  solvable?: boolean;
  output?: string;
  format?: FormatName;
  wall?: 0 | 1;
}

export function addGenerate(program: Command): void {
  const command = program
    .command('generate')
    .description('make a maze')
    .optionsGroup('Maze:')
    .option('-a, --algorithm <name>', 'the generator, from the list below (default: backtracker)', parseName)
    .option('--size <WxH>', "width and height, in the generator's unit (default: 15x10)", parseSize)
    .option('--seed <number>', 'the same seed gives the same maze (default: a new one, reported)', parseNumber)
    .option('--density <share>', "for noise, each cell's chance of being a wall (default: 0.3)", parseNumber)
    .option('--solvable', 'open the fewest walls that give a route')
    .optionsGroup('Output:')
    .option('-o, --output <file>', 'write a maze (.in, .txt, .csv, .json) or a picture (.svg, .png)')
    .addOption(wallOption('the digit to write for a wall'));
  addFormatOption(command);
  addPictureOptions(command);
  command
    .optionsGroup('Options:')
    .addHelpText(
      'after',
      helpSection(
        'Generators',
        generators.map(({ name, unit, description }) => [name, `in ${unit}`, description]),
      ),
    )
    .addHelpText(
      'after',
      examples([
        ['generate --size 20x10 --seed 1 -o rooms.json', 'a perfect maze of 20×10 rooms'],
        ['generate --algorithm noise --size 30x20 --density 0.35 --solvable -o field.in', 'a random map with a route'],
      ]),
    )
    .action(run);
}

async function run(flags: Flags): Promise<void> {
  const { algorithm = 'backtracker', size = { width: 15, height: 10 }, seed, density, solvable } = flags;
  const { output = '-', style, cellSize, wall } = flags;
  const format = checkOutput(output, undefined, flags.format);
  const maze = generateMaze({ algorithm, ...size, seed, density, solvable });
  const isForEyes = flags.output === undefined && flags.format === undefined && process.stdout.isTTY;
  if (isForEyes) await print(drawText(maze, screen()) ?? 'The maze is too large to draw here; -o FILE saves it.\n');
  else await writeOutput(output, maze, { format, style, cellSize, wall });
  note(`${algorithm}: ${maze.width}×${maze.height} ${maze.unit}, seed ${maze.seed}`);
}
