import { MazeError } from '../core/errors.js';

const REASONS = new Map([
  ['ENOENT', 'no such file or folder'],
  ['ENOTDIR', 'no such file or folder'],
  ['EISDIR', 'it is a folder'],
  ['EACCES', 'permission denied'],
  ['EPERM', 'permission denied'],
  ['EROFS', 'the disk is read-only'],
  ['ENOSPC', 'the disk is full'],
]);

/** Restates a system error in plain words. Any other error is returned as it is. */
export function asFileError(error: unknown, verb: 'read' | 'write', path: string): unknown {
  const { code, syscall, message } = error as NodeJS.ErrnoException;
  if (syscall === undefined) return error;
  return new MazeError('file-error', `cannot ${verb} ${path}: ${REASONS.get(code ?? '') ?? message}`);
}
