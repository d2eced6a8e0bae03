#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command, CommanderError } from 'commander';
import { MazeError } from '../index.js';
import { commands } from './commands.js';
import { examples } from './help.js';
import { note, UsageError } from './terminal.js';
import { sayError } from './wording.js';

const { version } = createRequire(import.meta.url)('../../package.json') as { version: string };

const program = new Command('mazewright')
  .description('Open any maze or grid map, find the way through, and see how it was found.')
  .version(version)
  .exitOverride()
  .addHelpText(
    'after',
    `${examples([
      ['solve maze.txt', 'draw the cheapest route'],
      ['compare maze.txt -o routes.png', 'run several solvers'],
      ['generate --size 20x10 -o maze.txt', 'make a maze'],
      ['solve --help', "see a command's options"],
    ])}\n\nExit status: 0 done, 1 no route, 2 bad input or usage.`,
  );
for (const addCommand of commands) addCommand(program);

// A reader that has seen enough, such as `head`, is no failure.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE' && stream === process.stdout) {
      note(`error: cannot write the output: ${error.message}`);
      process.exitCode = 2;
    }
    process.exit();
  });
}

program.parseAsync().catch((error: Error) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
    return;
  }
  const isExpected = error instanceof MazeError || error instanceof UsageError;
  note(`${isExpected ? 'error' : 'internal error'}: ${sayError(error)}`);
  process.exitCode = 2;
});
