import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import { formatMaze } from '../index.js';
import { examples } from './help.js';
import { addReadOptions, FILE_HELP, openMaze, type ReadFlags } from './input.js';
import { type ServedFile, serveStudio } from './studio-server.js';
import { note, print, UsageError } from './terminal.js';

interface Flags extends ReadFlags {
  port?: number;
  open: boolean;
}

/** Browsers keep autosaves by address, so the port stays the same unless it is taken. */
const USUAL_PORT = 6293;

function parsePort(argument: string): number {
  if (/^\d+$/.test(argument) && Number(argument) <= 65_535) return Number(argument);
  throw new InvalidArgumentError('Write a port from 0 to 65535.');
}

export function addStudio(program: Command): void {
  const command = program
    .command('studio')
    .description('draw mazes and watch solvers in your browser')
    .argument('[file]', FILE_HELP)
    .option('--port <number>', `the port on 127.0.0.1; 0 picks a free one (default: ${USUAL_PORT})`, parsePort)
    .option('--no-open', 'only print the address');
  addReadOptions(command);
  command
    .optionsGroup('Options:')
    .addHelpText(
      'after',
      examples([
        ['studio', 'the maze that you last worked on'],
        ['studio maze.txt --port 0 --no-open', 'a file of yours, on any free port'],
      ]),
    )
    .action(run);
}

async function run(file: string | undefined, flags: Flags): Promise<void> {
  let served: ServedFile | undefined;
  if (file !== undefined) {
    const read = async (): Promise<string | Uint8Array> => {
      const maze = await openMaze(file, flags);
      // The studio reads a drawn maze itself, so that it can show the picture and offer a threshold.
      const isSentWhole = maze.picture && file !== '-' && flags.threshold === undefined && flags.invert === undefined;
      return isSentWhole ? readFile(file) : formatMaze(maze, 'json');
    };
    const first = await read();
    served = file === '-' ? { name: 'maze', read: async () => first } : { name: basename(file), read };
  }
  const port = flags.port ?? USUAL_PORT;
  const address = await serveStudio(port, served).catch((error: NodeJS.ErrnoException) => {
    if (error.syscall !== 'listen') throw error;
    const reason = error.code === 'EADDRINUSE' ? 'is in use' : 'is not allowed';
    if (flags.port !== undefined) throw new UsageError(`port ${port} ${reason}; --port 0 picks a free one`);
    note(`note: Port ${port} ${reason}, so this studio has another address, with autosaves of its own.`);
    return serveStudio(0, served);
  });
  await print(`${address}\n`);
  note('The studio is running; Ctrl-C stops it.');
  if (!flags.open) return;
  const { default: open } = await import('open');
  await open(address).catch(() => note('note: No browser could be started; open the address yourself.'));
}
