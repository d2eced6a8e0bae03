import { type Command, Option } from 'commander';
import { type Difficulty, type GenerateOptions, type GeneratorName, generators, mazeShapes } from '../index.js';
import { readPixels } from '../node/index.js';
import { choice, parseName, parseNumber, parseSize } from './arguments.js';
import { helpSection } from './help.js';
import { inFile } from './input.js';
import { hasRings } from './size-text.js';

/** The flags that `generate` and `worksheets` share. */
export interface GeneratorFlags
  extends Pick<GenerateOptions, 'seed' | 'density' | 'braid' | 'ends' | 'shape' | 'joinPieces'> {
  algorithm?: GeneratorName;
  size?: { width: number; height: number };
  mask?: string;
  difficulty?: Difficulty;
}

const DEFAULT_RINGS = '10';

/** `own` has the flags for which a command takes more values than `generate` does. */
export function addGeneratorOptions(command: Command, defaultSize: string, own: Record<string, Option> = {}): void {
  command
    .optionsGroup('Maze:')
    .option('-a, --algorithm <name>', 'the generator, from the list below (default: backtracker)', parseName)
    .addOption(
      own.shape ??
        new Option('--shape <name>', 'the shape of the rooms, from the list below (default: square)').argParser(
          parseName,
        ),
    )
    .option(
      '--size <WxH>',
      `width and height, in the generator's unit (default: ${defaultSize}); for a circle, rings (${DEFAULT_RINGS})`,
      parseSize,
    )
    .option('--seed <number>', 'the same seed gives the same result (default: a new one, reported)', parseNumber)
    .addOption(
      own.difficulty ??
        choice('--difficulty <band>', 'a third of the scores of such mazes', ['easy', 'medium', 'hard']),
    )
    .addOption(
      choice('--ends <placing>', 'at corners, at the rim and centre, or as far apart as can be', [
        'corners',
        'centre',
        'farthest',
      ]),
    )
    .option('--braid <share>', "each dead end's chance of being opened, from 0 to 1", parseNumber)
    .option('--mask <picture>', 'grow the maze in a silhouette')
    .option('--join-pieces', 'join the pieces of a silhouette, such as letters, with corridors')
    .option('--density <share>', "for noise and caves, each cell's chance of being a wall", parseNumber)
    .addHelpText(
      'after',
      helpSection(
        'Generators',
        generators.map(({ name, unit, description }) => [name, `in ${unit}`, description]),
      ),
    )
    .addHelpText(
      'after',
      helpSection(
        'Shapes',
        mazeShapes.map(({ name, description }) => [name, description]),
      ),
    );
}

export async function generateOptions(flags: GeneratorFlags, defaultSize: string): Promise<GenerateOptions> {
  const { algorithm, shape, joinPieces, seed, density, braid, ends, difficulty } = flags;
  const size = flags.size ?? parseSize(hasRings(shape) ? DEFAULT_RINGS : defaultSize);
  const mask = flags.mask === undefined ? undefined : await readPixels(flags.mask).catch(inFile(flags.mask));
  return { algorithm, shape, ...size, joinPieces, seed, density, braid, ends, difficulty, mask };
}
