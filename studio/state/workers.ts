// Jobs that must not replace one another each have a runner of their own.
import { JobRunner } from '../worker/job-runner.js';

/** Opens, generates and exports. */
export const fileRunner = new JobRunner();
export const solveRunner = new JobRunner();
export const saveRunner = new JobRunner();
export const inspectRunner = new JobRunner();
export const textRunner = new JobRunner();
