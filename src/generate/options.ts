import type { Pixels } from '../core/pixels.js';
import type { Observer } from './carver.js';
import type { EndPlacement } from './end-placement.js';
import type { GeneratorName } from './generators.js';
import type { ShapeName } from './maze-shapes.js';

export const difficulties = ['easy', 'medium', 'hard'] as const;

export type Difficulty = (typeof difficulties)[number];

export interface GenerateOptions extends Observer {
  /** `backtracker` unless given. */
  readonly algorithm?: GeneratorName;
  /** `square` unless given. */
  readonly shape?: ShapeName;
  /** The size, in the generator's own unit: rooms or cells. For a circle, both are its number of rings. */
  readonly width: number;
  readonly height: number;
  /** If it is left out, one is chosen, and the result reports it. */
  readonly seed?: number;
  /** Each cell's chance of being a wall at first, from 0 to 1: 0.3 for `noise` and 0.44 for `caves` unless given. */
  readonly density?: number;
  /** Makes sure that a route joins the ends. */
  readonly solvable?: boolean;
  /** Each dead end's chance of being opened into a loop, from 0 to 1. */
  readonly braid?: number;
  /** A silhouette for the maze to fill. */
  readonly mask?: Pixels;
  /** Joins the pieces of the mask with corridors. Without it, only the largest is filled. */
  readonly joinPieces?: boolean;
  /** `corners` unless given; for a circle, `centre`. */
  readonly ends?: EndPlacement;
  /** The lowest, middle or highest third of the scores of mazes made with these options. */
  readonly difficulty?: Difficulty;
}
