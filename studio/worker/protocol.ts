// What passes between the page and a worker.
import type { Message } from 'mazewright';
import type { Jobs } from './worker.js';

export type JobName = keyof Jobs;
export type JobInput<Name extends JobName> = Parameters<Jobs[Name]>[0];
export type JobResult<Name extends JobName> = Awaited<ReturnType<Jobs[Name]>>;

/** Takes the share of a job that is done, from 0 to 1. */
export type ProgressListener = (share: number) => void;

export interface JobRequest {
  readonly name: JobName;
  readonly input: unknown;
}

export type JobReply =
  | { readonly type: 'progress'; readonly share: number }
  | { readonly type: 'result'; readonly result: unknown }
  | { readonly type: 'error'; readonly detail: Message };
