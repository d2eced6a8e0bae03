// Plays the mms simulator for somebody's own mouse program.
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { MazeError } from '../core/errors.js';
import type { Maze } from '../maze/maze.js';
import { commonErrors } from '../messages/en/common.js';
import { mouseErrors, programFaults } from '../messages/en/mouse.js';
import type { Message } from '../messages/message.js';
import { quote } from '../messages/values.js';
import { figuresOf, type MouseFigures } from '../mouse/run.js';
import { asMouseMaze, Simulator } from '../mouse/simulator.js';
import { cleanUpAtEnd } from './clean-up.js';

export interface ProgramResult extends MouseFigures {
  /** `found` and `gave-up` are for a program that ended by itself with status 0, after reaching the goal or not. */
  readonly status: 'found' | 'gave-up' | 'failed' | 'hung' | 'flooded' | 'unknown-command';
  /** What went wrong, in words. */
  readonly reason?: string;
  /** The reason as data, for `formatMessage`. It is not enumerable, so it stays out of JSON. */
  readonly detail?: Message;
}

const LONGEST_TIMEOUT_SECONDS = 86_400;
const MOST_LINES = 500_000;
const LONGEST_LINE = 10_000;
const MOST_LOG_BYTES = 50_000_000;
const LONGEST_LOG_SHOWN = 200;
/** A program that keeps sending commands may take this many timeouts in all. */
const TIMEOUTS_IN_ALL = 12;
const HAS_PROCESS_GROUPS = process.platform !== 'win32';

/** Runs a shell command as a mouse in a maze, whose goal is the centre as in mms. Nothing of it is left running. */
export function scoreProgram(
  maze: Maze,
  command: string,
  { timeout = 5 }: { timeout?: number } = {},
): Promise<ProgramResult> {
  const simulator = new Simulator(asMouseMaze(maze, false));
  const isValidTimeout = timeout > 0 && timeout <= LONGEST_TIMEOUT_SECONDS;
  if (!isValidTimeout) throw new MazeError('invalid-option', mouseErrors.badTimeout({ value: quote(timeout) }));
  const child = spawn(command, { shell: true, detached: HAS_PROCESS_GROUPS });
  return new Promise((resolve) => new ProgramRun(child, simulator, timeout, resolve));
}

/** Answers a program's commands until it ends or passes a limit. */
class ProgramRun {
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly simulator: Simulator;
  private readonly resolve: (result: ProgramResult) => void;
  private readonly silenceTimer: NodeJS.Timeout;
  private readonly deadlineTimer: NodeJS.Timeout;
  private readonly callOffCleanUp: () => void;
  private lineCount = 0;
  private unfinishedLine = '';
  private logBytes = 0;
  private endOfLog = '';

  constructor(
    child: ChildProcessWithoutNullStreams,
    simulator: Simulator,
    timeout: number,
    resolve: (result: ProgramResult) => void,
  ) {
    this.child = child;
    this.simulator = simulator;
    this.resolve = resolve;
    this.silenceTimer = this.giveUpAfter(timeout, programFaults.silent);
    this.deadlineTimer = this.giveUpAfter(TIMEOUTS_IN_ALL * timeout, programFaults.overtime);
    this.callOffCleanUp = cleanUpAtEnd(this.kill);
    child.stdout.setEncoding('utf8').on('data', (chunk: string) => this.readCommands(chunk));
    child.stderr.setEncoding('utf8').on('data', (chunk: string) => this.readLog(chunk));
    // A program may end without reading its last reply, or leave a child of its own holding the pipes.
    child.stdin.on('error', () => undefined);
    child.on('exit', this.kill);
    child.on('error', (error) => this.finish('failed', commonErrors.verbatim({ text: error.message })));
    child.on('close', (status, signal) => this.judgeExit(status, signal));
  }

  private readonly kill = (): void => {
    try {
      if (HAS_PROCESS_GROUPS && this.child.pid) process.kill(-this.child.pid, 'SIGKILL');
      else this.child.kill('SIGKILL');
    } catch {
      // It has ended already.
    }
  };

  private giveUpAfter(seconds: number, fault: typeof programFaults.silent): NodeJS.Timeout {
    return setTimeout(() => this.finish('hung', fault({ seconds })), 1000 * seconds);
  }

  private readCommands(chunk: string): void {
    const lines = (this.unfinishedLine + chunk).split('\n');
    this.unfinishedLine = lines.pop() ?? '';
    for (const line of lines) {
      const reply = this.simulator.execute(line);
      if (reply === undefined) {
        this.finish('unknown-command', programFaults.unknownCommand({ value: quote(line) }));
        return;
      }
      if (++this.lineCount > MOST_LINES) {
        this.finish('flooded', programFaults.tooManyLines({ lines: MOST_LINES }));
        return;
      }
      if (reply) this.child.stdin.write(`${reply}\n`);
      this.silenceTimer.refresh();
    }
    if (this.unfinishedLine.length > LONGEST_LINE) this.finish('flooded', programFaults.endlessLine());
  }

  private readLog(chunk: string): void {
    this.endOfLog = (this.endOfLog + chunk).slice(-LONGEST_LINE);
    this.logBytes += chunk.length;
    if (this.logBytes > MOST_LOG_BYTES) this.finish('flooded', programFaults.logTooLong());
  }

  private judgeExit(status: number | null, signal: string | null): void {
    if (status === 0) {
      const { stats, goals } = this.simulator;
      const startsAtGoal = goals.some(({ x, y }) => x === 0 && y === 0);
      this.finish(stats.best || startsAtGoal ? 'found' : 'gave-up');
      return;
    }
    const logLines = this.endOfLog.trim().split('\n');
    const log = logLines[logLines.length - 1].slice(0, LONGEST_LOG_SHOWN);
    this.finish('failed', signal ? programFaults.killed({ signal, log }) : programFaults.exited({ status, log }));
  }

  /** Only the first call decides the result. */
  private finish(status: ProgramResult['status'], detail?: Message): void {
    clearTimeout(this.silenceTimer);
    clearTimeout(this.deadlineTimer);
    this.kill();
    this.callOffCleanUp();
    for (const stream of this.child.stdio) stream?.destroy();
    const result = { status, ...(detail && { reason: detail.text }), ...figuresOf(this.simulator) };
    this.resolve(Object.defineProperty(result, 'detail', { value: detail }));
  }
}
