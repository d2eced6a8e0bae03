import { randomUUID } from 'node:crypto';
import { constants, existsSync, rmSync, type Stats, writeFileSync } from 'node:fs';
import { access, chmod, chown, readlink, realpath, rename, stat, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { MazeError } from '../core/errors.js';
import { diskErrors } from '../messages/en/writing.js';
import { cleanUpAtEnd } from './clean-up.js';
import { asFileError } from './file-errors.js';

/** The whole of a file, or its pieces in order. */
export type FileContent = string | Uint8Array | Iterable<string | Uint8Array>;

const CHUNK_LENGTH = 1 << 18;
const PERMISSION_BITS = 0o777;
const WRITE_BITS = 0o222;
const OWNER_ONLY = 0o600;

/** Joins short pieces, because each costs a system call. */
function* inChunks(pieces: Iterable<string | Uint8Array>): Iterable<Uint8Array> {
  const held: Uint8Array[] = [];
  let length = 0;
  for (const piece of pieces) {
    held.push(typeof piece === 'string' ? Buffer.from(piece) : piece);
    length += piece.length;
    if (length < CHUNK_LENGTH) continue;
    yield Buffer.concat(held.splice(0));
    length = 0;
  }
  yield Buffer.concat(held);
}

/**
 * Writes a file whole or not at all: a temporary file beside it takes its name only when complete. A file that is
 * replaced keeps its permissions, and one that is read-only is refused.
 */
export async function writeWhole(path: string, content: FileContent): Promise<void> {
  const data = typeof content === 'string' || content instanceof Uint8Array ? content : inChunks(content);
  try {
    const existing = await stat(path).catch(ignoreIfMissing);
    // Renaming would replace a pipe or a device instead of writing to it.
    if (existing && !existing.isFile()) return await writeFile(path, data);
    if (existing) await checkWritable(path, existing);
    await writeBeside(await endOfLinks(path), data, existing);
  } catch (error) {
    throw asFileError(error, 'write', path);
  }
}

function ignoreIfMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error;
}

/** Renaming asks only for the folder's permission, and the superuser needs none, so both are checked here. */
async function checkWritable(path: string, { mode }: Stats): Promise<void> {
  if ((mode & WRITE_BITS) === 0) {
    throw new MazeError('file-error', diskErrors.cannotWrite({ path, reason: diskErrors.readOnlyFile() }));
  }
  await access(path, constants.W_OK);
}

/** Where symbolic links lead, even if no file is there yet. `stat` has already refused a circle of them. */
async function endOfLinks(path: string): Promise<string> {
  const real = await realpath(path).catch(ignoreIfMissing);
  if (real !== undefined) return real;
  const link = await readlink(path).catch(() => undefined);
  return link === undefined ? path : endOfLinks(resolve(await realpath(dirname(path)), link));
}

async function writeBeside(target: string, data: FileContent, existing: Stats | undefined): Promise<void> {
  const temporary = join(dirname(target), `.mazewright-${randomUUID()}.tmp`);
  const discard = (): void => rmSync(temporary, { force: true });
  const callOff = cleanUpAtEnd(discard);
  try {
    // It is made at once, so that it cannot appear after a signal has had it removed.
    writeFileSync(temporary, '', { flag: 'wx', mode: existing ? OWNER_ONLY : undefined });
    await writeFile(temporary, data, { flag: 'r+' });
    if (existing) await copyPermissions(existing, temporary);
    await rename(temporary, target);
  } catch (error) {
    if (existsSync(temporary)) discard();
    throw error;
  } finally {
    callOff();
  }
}

/** As far as that is allowed: only the superuser may give a file away, and some disks have no permissions. */
async function copyPermissions({ uid, gid, mode }: Stats, path: string): Promise<void> {
  const sameOwner = -1;
  await chown(path, sameOwner, gid).catch(() => undefined);
  await chmod(path, mode & PERMISSION_BITS).catch(() => undefined);
  await chown(path, uid, gid).catch(() => undefined);
}
