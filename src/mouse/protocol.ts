// The mouse's side of the mms protocol.
import { MazeError } from '../core/errors.js';
import { mouseErrors } from '../messages/en/mouse.js';
import { quote } from '../messages/values.js';

/** Yields commands, and is given the replies. A command that only draws gets none. */
export type Exchange<Result> = Generator<string, Result, string | undefined>;

export function needsReply(command: string): boolean {
  return !/^(set|clear)/.test(command);
}

function* request(command: string, validReply: RegExp): Exchange<string> {
  const reply = (yield command)?.trim() ?? '';
  if (validReply.test(reply)) return reply;
  throw new MazeError('bad-syntax', mouseErrors.badReply({ value: quote(reply), command }));
}

/** Sends a command that the simulator must acknowledge. */
export function* perform(command: string): Exchange<void> {
  yield* request(command, /^ack$/);
}

export function* askBoolean(command: string): Exchange<boolean> {
  return (yield* request(command, /^(true|false)$/)) === 'true';
}

export function* askLength(command: string): Exchange<number> {
  return Number(yield* request(command, /^[1-9]\d*$/));
}
