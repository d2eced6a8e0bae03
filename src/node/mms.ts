import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { MazeError } from '../core/errors.js';
import type { Maze } from '../maze/maze.js';
import { quote } from '../messages/values.js';
import { needsReply } from '../mouse/body.js';
import { type MouseOptions, type MouseReport, mouseSession } from '../mouse/mouse.js';
import { figuresOf, type MouseFigures } from '../mouse/run.js';
import { asMouseMaze, Simulator } from '../mouse/simulator.js';

/** Runs the built-in micromouse for an mms simulator on standard input and output. */
export async function speakMms(options: MouseOptions = {}): Promise<MouseReport> {
  const reader = createInterface({ input: process.stdin });
  const replies = reader[Symbol.asyncIterator]();
  const session = mouseSession(options, true);
  try {
    let next = session.next();
    while (!next.done) {
      process.stdout.write(`${next.value}\n`);
      const reply = needsReply(next.value) ? await replies.next() : undefined;
      if (reply?.done) throw new MazeError('file-error', `the simulator went away without answering ${next.value}`);
      next = session.next(reply?.value);
    }
    return next.value;
  } finally {
    reader.close();
    process.stdin.destroy();
  }
}

export interface ProgramResult extends MouseFigures {
  /** `found` and `gave-up` are for a program that ended by itself with status 0, after reaching the goal or not. */
  readonly status: 'found' | 'gave-up' | 'failed' | 'hung' | 'flooded' | 'unknown-command';
  /** What went wrong, in words. */
  readonly reason?: string;
}

const MOST_LINES = 500_000;
const LONGEST_LINE = 10_000;
const MOST_LOG_BYTES = 50_000_000;
/** A program that keeps talking may take this many timeouts in all. */
const TIMEOUTS_IN_ALL = 12;

/** Runs a shell command as a mouse in a maze, whose goal is the centre as in mms. Nothing of it is left running. */
export function scoreProgram(
  maze: Maze,
  command: string,
  { timeout = 5 }: { timeout?: number } = {},
): Promise<ProgramResult> {
  const simulator = new Simulator(asMouseMaze(maze, false));
  if (!(timeout > 0 && timeout <= 86_400))
    throw new MazeError('invalid-option', `a timeout is seconds above 0, up to a day, not ${quote(timeout)}`);
  const hasGroups = process.platform !== 'win32';
  const child = spawn(command, { shell: true, detached: hasGroups });
  function kill(): void {
    try {
      if (hasGroups && child.pid) process.kill(-child.pid, 'SIGKILL');
      else child.kill('SIGKILL');
    } catch {
      // It has ended already.
    }
  }
  process.once('exit', kill);

  return new Promise((resolve) => {
    let [lines, logBytes, unfinished, log] = [0, 0, '', ''];
    const silence = setTimeout(
      () => end('hung', `sent no command for ${timeout} s; does it flush its output after each line?`),
      1000 * timeout,
    );
    const deadline = setTimeout(
      () => end('hung', `was still running after ${TIMEOUTS_IN_ALL * timeout} s`),
      1000 * TIMEOUTS_IN_ALL * timeout,
    );
    function end(status: ProgramResult['status'], reason?: string): void {
      clearTimeout(silence);
      clearTimeout(deadline);
      kill();
      process.off('exit', kill);
      for (const stream of child.stdio) stream?.destroy();
      resolve({ status, ...(reason && { reason }), ...figuresOf(simulator) });
    }

    child.stdout.setEncoding('utf8').on('data', (chunk: string) => {
      const received = (unfinished + chunk).split('\n');
      unfinished = received.pop() ?? '';
      for (const line of received) {
        const reply = simulator.execute(line);
        if (reply === undefined)
          return end('unknown-command', `sent ${quote(line)}, which is no mms command; logs belong on standard error`);
        if (++lines > MOST_LINES)
          return end('flooded', `sent over ${MOST_LINES.toLocaleString('en-US')} lines without ending`);
        if (reply) child.stdin.write(`${reply}\n`);
        silence.refresh();
      }
      if (unfinished.length > LONGEST_LINE) end('flooded', 'sent a line that does not end');
    });
    child.stderr.setEncoding('utf8').on('data', (chunk: string) => {
      log = (log + chunk).slice(-LONGEST_LINE);
      logBytes += chunk.length;
      if (logBytes > MOST_LOG_BYTES) end('flooded', 'wrote over 50 MB to standard error');
    });
    // A program may end without reading its last reply, or leave a child of its own holding the pipes.
    child.stdin.on('error', () => undefined);
    child.on('exit', kill);
    child.on('error', (error) => end('failed', error.message));
    child.on('close', (code, signal) => {
      const lastWords = log.trim().split('\n').at(-1)?.slice(0, 200);
      if (code === 0)
        end(simulator.stats.best || simulator.goals.some(({ x, y }) => x + y === 0) ? 'found' : 'gave-up');
      else end('failed', `ended with ${signal ?? `status ${code}`}${lastWords ? `: ${lastWords}` : ''}`);
    });
  });
}
