import type { JsonNode } from '../json-nodes.js';
import type { LoadContext } from '../reader.js';
import { parseDocument } from './document.js';

export type FileKind = 'tileset' | 'template';

/** A file that could not be had. A map can often do without it. */
export interface Failure {
  readonly kind: FileKind;
  readonly path: string;
  readonly error: Error;
}

/** The tilesets and templates that a map names. Each is read once. */
export class NamedFiles {
  readonly failures: Failure[] = [];
  readonly #documents = new Map<string, JsonNode | undefined>();
  readonly #readFile: LoadContext['readFile'];

  constructor(readFile: LoadContext['readFile']) {
    this.#readFile = readFile;
  }

  /** A name is relative to the file that gives it: `owner`, or else the map. */
  async read(kind: FileKind, name: string, owner?: string): Promise<JsonNode | undefined> {
    const path = owner === undefined ? name : resolve(name, owner);
    if (!this.#documents.has(path)) this.#documents.set(path, await this.#load(kind, path));
    return this.#documents.get(path);
  }

  async #load(kind: FileKind, path: string): Promise<JsonNode | undefined> {
    try {
      return parseDocument((await this.#readFile(path)).text, path);
    } catch (error) {
      this.failures.push({ kind, path, error: error as Error });
      return undefined;
    }
  }
}

/** Tiled writes forward slashes on every system. */
function resolve(name: string, owner: string): string {
  if (/^(\/|\w+:)/.test(name)) return name;
  const parts: string[] = [];
  for (const part of [...owner.split('/').slice(0, -1), ...name.split('/')]) {
    const leavesFolder = part === '..' && parts.length > 0 && parts.at(-1) !== '..';
    if (leavesFolder) parts.pop();
    else if (part !== '.') parts.push(part);
  }
  return parts.join('/');
}
