import type { Command } from 'commander';
import type { ReadOptions } from '../formats/index.js';
import { type Diagonal, type EndSource, type Ends, type Maze, MazeError, type Point } from '../index.js';
import { readMaze } from '../node/index.js';
import { choice, diagonalOption, parseNumber, parsePoint, wallOption } from './arguments.js';
import { note, UsageError } from './terminal.js';
import { sayError } from './wording.js';

export type ReadFlags = ReadOptions;

export interface EndFlags {
  from?: Point;
  to?: Point[];
  diagonal?: Diagonal;
}

export const FILE_HELP = 'the maze, or - for standard input';

export function addReadOptions(command: Command): void {
  command
    .optionsGroup('Reading:')
    .addOption(wallOption('the digit that is a wall in a 0/1 matrix'))
    .option(
      '--legend <list>',
      "what other symbols mean, like '2=start,3=goal,r=0.25,~=wall'",
      (list, earlier?: string) => (earlier ? `${earlier},${list}` : list),
    )
    .option('--threshold <level>', 'in a picture, how far from the paper a wall is in tone: 1 to 254', parseNumber)
    .option('--invert', 'in a picture, the walls are lighter than the paper')
    .option('--no-invert', 'in a picture, the walls are darker than the paper')
    .option('--radius <metres>', 'in a ROS map, keep a round robot clear of obstacles', parseNumber)
    .addOption(choice('--unknown <cells>', 'in a ROS map, what unknown cells are; wall unless given', ['wall', 'open']))
    .option('--wall-layer <name>', 'in a Tiled map, the layer whose tiles are walls')
    .option('--micromouse', 'a drawing of thin walls is a micromouse maze');
}

export function addEndOptions(command: Command): void {
  command
    .optionsGroup('Route:')
    .option('--from <point>', 'the start: X,Y or row=R,col=C, counting from 0', parsePoint)
    .option('--to <point>', 'a goal; repeat it for several', (point, earlier: Point[] = []) => [
      ...earlier,
      parsePoint(point),
    ])
    .addOption(diagonalOption());
}

/** A handler that names the file in an error about its content. */
export function inFile(file: string): (error: unknown) => never {
  return (error) => {
    const isAboutContent =
      error instanceof MazeError && !['file-error', 'invalid-option', 'invalid-cost'].includes(error.code);
    throw isAboutContent ? new UsageError(`${file === '-' ? 'standard input' : file}: ${sayError(error)}`) : error;
  };
}

/** Reads the maze that a command works on, and passes on what the reader had to say. */
export async function openMaze(file: string, flags: ReadFlags): Promise<Maze> {
  const { wall, legend, threshold, invert, radius, unknown, wallLayer, micromouse } = flags;
  if (file === '-' && process.stdin.isTTY) note('Type or paste the maze, then press Ctrl-D.');
  const maze = await readMaze(file, { wall, legend, threshold, invert, radius, unknown, wallLayer, micromouse }).catch(
    inFile(file),
  );
  for (const each of maze.source?.notes ?? []) note(`note: ${each}`);
  if (wall !== undefined && maze.source?.wall === undefined)
    note('note: --wall has no effect, because this is no 0/1 matrix.');
  const forFormats = { picture: { threshold, invert }, ros: { radius, unknown }, tiled: { 'wall-layer': wallLayer } };
  for (const [format, given] of Object.entries(forFormats)) {
    for (const [flag, value] of format === maze.source?.format ? [] : Object.entries(given)) {
      if (value !== undefined) note(`note: --${flag} has no effect on this kind of file.`);
    }
  }
  return maze;
}

const SOURCE_WORDS: Readonly<Record<EndSource, string>> = {
  given: '',
  mark: ' (marked)',
  opening: ' (opening)',
  corner: ' (corner)',
  centre: ' (centre)',
};

export function showEnd({ x, y }: Point, source: EndSource): string {
  return `${x},${y}${SOURCE_WORDS[source]}`;
}

/** "from 0,0 (corner) to 4,5 (corner)". Of several goals it names the one reached, if any was. */
export function showEnds({ start, goals, startSource, goalSource }: Ends, reached?: Point): string {
  const goal =
    reached || goals.length === 1 ? showEnd(reached ?? goals[0], goalSource) : `any of ${goals.length} goals`;
  return `from ${showEnd(start, startSource)} to ${goal}`;
}
