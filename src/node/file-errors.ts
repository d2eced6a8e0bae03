import { MazeError } from '../core/errors.js';
import { commonErrors } from '../messages/en/common.js';
import { diskErrors } from '../messages/en/writing.js';
import type { Message } from '../messages/message.js';

const REASONS = new Map<string | undefined, () => Message>([
  ['ENOENT', diskErrors.missing],
  ['ENOTDIR', diskErrors.missing],
  ['EISDIR', diskErrors.isFolder],
  ['EACCES', diskErrors.denied],
  ['EPERM', diskErrors.denied],
  ['EROFS', diskErrors.readOnly],
  ['ENOSPC', diskErrors.full],
]);

/** Restates a system error in plain words. Any other error is returned as it is. */
export function asFileError(error: unknown, access: 'read' | 'write', path: string): unknown {
  const { code, syscall, message } = error as NodeJS.ErrnoException;
  if (syscall === undefined) return error;
  const reason = REASONS.get(code)?.() ?? commonErrors.verbatim({ text: message });
  const failure = access === 'read' ? diskErrors.cannotRead : diskErrors.cannotWrite;
  return new MazeError('file-error', failure({ path, reason }));
}
