import type { Placement } from '../../core/pixels.js';
import type { Point } from '../../core/point.js';
import type { FoundEnds } from './ends.js';
import type { Floor } from './floor.js';

/** One way to read a picture. Its points are cells of `floor`, which `placement` lays on the picture. */
export interface Reading extends FoundEnds {
  readonly kind: 'lines' | 'tiles';
  readonly placement: Placement;
  readonly floor: Floor;
  /** The floor within an outer wall, if this reading takes in more than that. */
  readonly inner?: Floor;
  readonly isLightOnDark: boolean;
  readonly threshold: number;
  /** From 0 to 1: how usual it is for a maze to be drawn this way. */
  readonly likelihood: number;
  /** Whether nothing was overlooked to get it: no faint ink, and no narrow gap. */
  readonly isCautious: boolean;
  /** Whether a line at this cell was knowingly taken for no wall, however dark it is. */
  passesOver(cell: Point): boolean;
  /** For each cell, what it was taken for: one of the constants of `core/pixels.ts`. */
  classify(): Uint8Array;
}
