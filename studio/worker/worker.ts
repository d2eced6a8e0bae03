import { pack, unpack } from '../model/packed.js';
import { exportAs, worksheets } from './exporting.js';
import { generate, inspect, matrixOf, retype } from './making.js';
import { open, pixelsOf } from './opening.js';
import { type Progress, solve } from './solving.js';

const jobs = { solve, open, pixelsOf, inspect, worksheets, generate, matrixOf, retype, exportAs, pack, unpack };

export type Jobs = typeof jobs;
export type Reply = { progress: number } | { result: unknown } | { failure: string };

/** The memory of the arrays in a result, which is handed over instead of copied. */
function buffersIn(value: unknown): ArrayBuffer[] {
  if (ArrayBuffer.isView(value)) return [value.buffer as ArrayBuffer];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(buffersIn) : [];
}

addEventListener('message', async ({ data: { name, input } }: MessageEvent<{ name: keyof Jobs; input: never }>) => {
  const reply = (message: Reply): void => postMessage(message, { transfer: [...new Set(buffersIn(message))] });
  const job: (input: never, progress: Progress) => unknown = jobs[name];
  try {
    reply({ result: await job(input, (progress) => reply({ progress })) });
  } catch (error) {
    reply({ failure: (error as Error).message });
  }
});
