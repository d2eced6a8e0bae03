import { strFromU8, strToU8, zlibSync } from 'fflate';
import { formatMaze, MazeError, parseMaze } from 'mazewright';
import { mazeOf, type Plan, planOf } from './plan.js';
import { type Settings, settingsFrom } from './settings.js';

/** What a link or an autosave holds. */
export interface Work {
  readonly plan: Plan;
  readonly settings: Settings;
}

const VERSION = 1;
const MOST_UNPACKED_BYTES = 64_000_000;
export const LONGEST_LINK = 100_000;

/** `v1.`, then in base64url the zlib form of: the settings as one line of JSON, and the maze as Mazewright JSON. */
export function pack({ plan, settings }: Work): string {
  const text = strToU8(`${JSON.stringify(settings)}\n${formatMaze(mazeOf(plan), 'json')}`);
  if (text.length > MOST_UNPACKED_BYTES) throw new MazeError('too-large', 'it would be over the limit of 64 MB');
  const base64 = btoa(strFromU8(zlibSync(text, { level: text.length > 1e6 ? 1 : 6 }), true));
  return `v${VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

export async function unpack(packed: string): Promise<Work> {
  const [, version, body] = /^v(\d+)\.(.*)$/.exec(packed) ?? [];
  if (Number(version) > VERSION) throw new MazeError('newer-version', 'it was made by a newer Mazewright');
  try {
    const text = await inflated(body);
    const lineEnd = text.indexOf('\n');
    const settings = settingsFrom(JSON.parse(text.slice(0, lineEnd)));
    return { plan: planOf(parseMaze(text.slice(lineEnd + 1))), settings };
  } catch (error) {
    throw error instanceof MazeError ? error : new MazeError('bad-syntax', 'it is damaged, or was cut short');
  }
}

function inflated(base64url: string): Promise<string> {
  const binary = atob(base64url.replaceAll('-', '+').replaceAll('_', '/'));
  let length = 0;
  let refusal: MazeError | undefined;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller): void {
      length += chunk.length;
      if (length <= MOST_UNPACKED_BYTES) controller.enqueue(chunk);
      else {
        refusal = new MazeError('too-large', 'it unpacks to more than the limit of 64 MB');
        controller.error(refusal);
      }
    },
  });
  const zipped = new Blob([Uint8Array.from(binary, (character) => character.charCodeAt(0))]).stream();
  // Browsers replace a stream's error with one of their own.
  return new Response(zipped.pipeThrough(new DecompressionStream('deflate')).pipeThrough(limit))
    .text()
    .catch((error) => Promise.reject(refusal ?? error));
}
