import type { Route } from '../core/route.js';
import type { Search } from './sliced-search.js';

/** Each search under way holds arrays as large as the map, so the others wait their turn. */
const MOST_UNDER_WAY = 4;

export interface Job {
  readonly search: Search;
  readonly signal: { throwIfAborted(): void } | undefined;
  readonly sliceMilliseconds: number;
  resolve(route: Route): void;
  reject(reason: unknown): void;
}

/** Runs any number of searches within one budget of time for each turn of the event loop. */
export class Scheduler {
  private jobs: Job[] = [];
  /** The milliseconds used in this turn; undefined while no next turn is due. */
  private spent: number | undefined;

  add(job: Job): void {
    this.jobs.push(job);
    // It begins once the caller's code has ended, which may still edit the grid. Earlier jobs already have a turn due.
    if (this.jobs.length === 1) void Promise.resolve().then(() => this.work());
  }

  private work(): void {
    const { jobs } = this;
    if (this.spent === undefined) setTimeout(() => this.nextTurn());
    while (jobs.length > 0 && (this.spent === undefined || this.spent < jobs[0].sliceMilliseconds)) {
      const job = jobs[0];
      const began = performance.now();
      this.spent ??= 0;
      const milliseconds = job.sliceMilliseconds - this.spent;
      const isDone = settles(job, () => job.search.runFor(milliseconds));
      this.spent += performance.now() - began;
      jobs.shift();
      if (!isDone) jobs.splice(MOST_UNDER_WAY - 1, 0, job);
    }
  }

  private nextTurn(): void {
    this.spent = undefined;
    this.jobs = this.jobs.filter((job) => !settles(job));
    if (this.jobs.length > 0) this.work();
  }
}

/** Does some work for a job, and says whether that has settled it: with a route, or by an abort or an error. */
function settles({ signal, resolve, reject }: Job, work?: () => Route | undefined): boolean {
  try {
    signal?.throwIfAborted();
    const route = work?.();
    if (route) resolve(route);
    return route !== undefined;
  } catch (error) {
    reject(error);
    return true;
  }
}
