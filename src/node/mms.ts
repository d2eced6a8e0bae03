import { createInterface } from 'node:readline';
import { MazeError } from '../core/errors.js';
import { mouseErrors } from '../messages/en/mouse.js';
import { type MouseOptions, type MouseReport, mouseSession } from '../mouse/mouse.js';
import { needsReply } from '../mouse/protocol.js';

/** Runs the built-in micromouse for an mms simulator on standard input and output. */
export async function speakMms(options: MouseOptions = {}): Promise<MouseReport> {
  const reader = createInterface({ input: process.stdin });
  const replies = reader[Symbol.asyncIterator]();
  const session = mouseSession(options, true);
  try {
    let next = session.next();
    while (!next.done) {
      const command = next.value;
      process.stdout.write(`${command}\n`);
      const reply = needsReply(command) ? await replies.next() : undefined;
      if (reply?.done) throw new MazeError('file-error', mouseErrors.noReply({ command }));
      next = session.next(reply?.value);
    }
    return next.value;
  } finally {
    reader.close();
    process.stdin.destroy();
  }
}
