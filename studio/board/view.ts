import type { Point } from 'mazewright';
import type { Plan } from '../model/plan.js';
import type { Run } from '../model/run.js';
import type { Theme } from './colors.js';

/** Everything that one board shows. Drawing is a function of this and the camera alone. */
export interface View {
  readonly plan: Plan;
  readonly theme: Theme;
  readonly runs: readonly Run[];
  readonly step: number;
  /** The player's places so far. */
  readonly walk?: readonly Point[];
  /** Whether only the cells beside the player are seen, or only those that the robots have felt. */
  readonly fog?: boolean;
  readonly unitSize?: number;
  /** The picture that the maze was read from, and the width of its passages in cells. */
  readonly photo?: { readonly bitmap: ImageBitmap; readonly corridor: number };
  /** The cell that the keyboard edits. */
  readonly cursor?: Point;
}
