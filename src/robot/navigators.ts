import { Bug2 } from './bug2.js';
import { FloodFill } from './flood.js';
import type { Navigator, NavigatorOptions } from './navigator.js';
import { Pledge } from './pledge.js';
import { Tracker } from './tracker.js';
import { Tremaux } from './tremaux.js';

export interface NavigatorRow<Name extends string = string> {
  readonly name: Name;
  /** Whether it finds a route whenever there is one, and otherwise proves that there is none. */
  readonly complete: boolean;
  readonly needsGoal?: boolean;
  readonly needsSize?: boolean;
  create(options: NavigatorOptions): Navigator;
}

const rows = [
  { name: 'track-left', complete: false, create: (options): Navigator => new Tracker('left', options) },
  { name: 'track-right', complete: false, create: (options): Navigator => new Tracker('right', options) },
  { name: 'bug2', complete: true, needsGoal: true, create: (options): Navigator => new Bug2(options) },
  { name: 'tremaux', complete: true, create: (options): Navigator => new Tremaux(options) },
  { name: 'pledge', complete: false, create: (options): Navigator => new Pledge(options) },
  {
    name: 'flood',
    complete: true,
    needsGoal: true,
    needsSize: true,
    create: (options): Navigator => new FloodFill(options),
  },
] as const satisfies readonly NavigatorRow[];

export type NavigatorName = (typeof rows)[number]['name'];

/** The solvers that only feel the walls beside them. Each is also a solver, a robot and a strategy for the mouse. */
export const navigatorTable: readonly NavigatorRow<NavigatorName>[] = rows;
