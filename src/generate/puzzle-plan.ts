// Gives each maze of a set its own options.
import { MazeError } from '../core/errors.js';
import { checkGridSize } from '../core/limits.js';
import type { Size } from '../core/point.js';
import { puzzleErrors } from '../messages/en/pages.js';
import { quote } from '../messages/values.js';
import { roomShapeNamed } from '../shapes/room-shapes.js';
import type { ShapeName } from './maze-shapes.js';
import { type Difficulty, difficulties, type GenerateOptions } from './options.js';

export interface PuzzleOptions extends Omit<GenerateOptions, 'trace' | 'difficulty' | 'shape'> {
  readonly count: number;
  /** Several shapes take turns. The size then counts square rooms, and circles and triangles take one to match. */
  readonly shape?: ShapeName | readonly ShapeName[];
  /** With `rising`, the first third of the set is easy, the second medium and the last hard. */
  readonly difficulty?: Difficulty | 'rising';
  /** The size of the last maze. The sizes go evenly from `width` and `height` to it. */
  readonly lastSize?: Size;
}

/** The options in which the mazes of a set can differ. */
export type Variation = Pick<GenerateOptions, 'shape' | 'width' | 'height' | 'difficulty'>;

const MOST_PUZZLES = 500;
const LONGEST_SIDE = 100;

export function planPuzzles(options: PuzzleOptions): Variation[] {
  const { count, difficulty, lastSize } = options;
  if (!Number.isInteger(count) || count < 1 || count > MOST_PUZZLES) {
    throw new MazeError('invalid-option', puzzleErrors.badCount({ value: quote(count), most: MOST_PUZZLES }));
  }
  const last = lastSize ?? options;
  if (typeof last !== 'object') throw new MazeError('invalid-option', puzzleErrors.badLastSize({ value: quote(last) }));
  for (const size of [options, last]) checkSize(size);
  const shapes = [options.shape].flat();
  const isMixed = new Set(shapes).size > 1;
  // A size that the shape refuses is named as it was given, and not as one on the way there.
  if (!isMixed) for (const size of [options, last]) roomShapeNamed(shapes[0])?.sizeFor?.(size);
  return Array.from({ length: count }, (_, index) => {
    const shape = shapes.at(index % shapes.length);
    const size = sizeBetween(options, last, index / Math.max(1, count - 1));
    return {
      ...(shape && { shape }),
      ...((isMixed && roomShapeNamed(shape)?.sizeLike?.(size)) || size),
      difficulty: difficulty === 'rising' ? difficultyAt((index + 0.5) / count) : difficulty,
    };
  });
}

function checkSize({ width, height }: Size): void {
  if (Math.max(width, height) > LONGEST_SIDE) {
    throw new MazeError('too-large', puzzleErrors.tooLarge({ side: LONGEST_SIDE }));
  }
  checkGridSize(width, height);
}

function sizeBetween(first: Size, last: Size, share: number): Size {
  const between = (side: keyof Size): number => Math.round(first[side] + share * (last[side] - first[side]));
  return { width: between('width'), height: between('height') };
}

function difficultyAt(share: number): Difficulty {
  return difficulties[Math.floor(share * difficulties.length)];
}
