import { randomUUID } from 'node:crypto';
import { existsSync, rmSync } from 'node:fs';
import { realpath, rename, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { asFileError } from './file-errors.js';

/** The whole of a file, or its pieces in order. */
export type FileContent = string | Uint8Array | Iterable<string | Uint8Array>;

const CHUNK_LENGTH = 1 << 18;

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

/** Writes a file whole or not at all: a temporary file beside it takes its name only when complete. */
export async function writeWhole(path: string, content: FileContent): Promise<void> {
  const data = typeof content === 'string' || content instanceof Uint8Array ? content : inChunks(content);
  const existing = await stat(path).catch(() => undefined);
  let temporary: string | undefined;
  const discard = (): void => {
    if (temporary && existsSync(temporary)) rmSync(temporary);
  };
  process.once('exit', discard);
  try {
    // Renaming would replace a pipe or a device instead of writing to it.
    if (existing && !existing.isFile()) return await writeFile(path, data);
    const target = existing ? await realpath(path) : path;
    temporary = join(dirname(target), `.mazewright-${randomUUID()}.tmp`);
    await writeFile(temporary, data, { mode: existing?.mode });
    await rename(temporary, target);
  } catch (error) {
    discard();
    throw asFileError(error, 'write', path);
  } finally {
    process.off('exit', discard);
  }
}
