import { randomUUID } from 'node:crypto';
import { existsSync, rmSync } from 'node:fs';
import { realpath, rename, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { asFileError } from './file-errors.js';

const CHUNK_LENGTH = 1 << 18;

/** Joins short lines, because each piece costs a system call. */
function* inChunks(lines: Iterable<string>): Iterable<string> {
  let chunk = '';
  for (const line of lines) {
    chunk += line;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = '';
  }
  yield chunk;
}

/** Writes a file whole or not at all: a draft beside it takes its name only when complete. */
export async function writeWhole(path: string, content: string | Uint8Array | Iterable<string>): Promise<void> {
  const data = typeof content === 'string' || content instanceof Uint8Array ? content : inChunks(content);
  const existing = await stat(path).catch(() => undefined);
  let draft: string | undefined;
  const discard = (): void => {
    if (draft && existsSync(draft)) rmSync(draft);
  };
  process.once('exit', discard);
  try {
    // Renaming would replace a pipe or a device instead of writing to it.
    if (existing && !existing.isFile()) return await writeFile(path, data);
    const target = existing ? await realpath(path) : path;
    draft = join(dirname(target), `.mazewright-${randomUUID()}.tmp`);
    await writeFile(draft, data, { mode: existing?.mode });
    await rename(draft, target);
  } catch (error) {
    discard();
    throw asFileError(error, 'write', path);
  } finally {
    process.off('exit', discard);
  }
}
