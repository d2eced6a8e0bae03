import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { commonErrors } from '../messages/en/common.js';
import { quote } from '../messages/values.js';
import { MazeError } from './errors.js';

const SEED_COUNT = 2 ** 32;

/** Checks a seed, or chooses one that is short enough to type. */
export function resolveSeed(seed: number | undefined): number {
  if (seed === undefined) return Math.floor(Math.random() * 1_000_000);
  if (Number.isInteger(seed) && seed >= 0 && seed < SEED_COUNT) return seed;
  throw new MazeError('invalid-option', commonErrors.badSeed({ value: quote(seed), largest: SEED_COUNT - 1 }));
}

/** Seeded random numbers. Users keep seeds, so the sequence and its use must never change. */
export class Random {
  private readonly generator: ReturnType<typeof xoroshiro128plus>;

  constructor(seed: number) {
    this.generator = xoroshiro128plus(seed | 0);
    // Without a jump, near seeds start with near numbers.
    this.generator.jump();
  }

  /** 32 random bits. */
  bits(): number {
    return this.generator.next();
  }

  /** A number from 0 up to, but not including, 1. */
  fraction(): number {
    return (this.generator.next() >>> 0) / SEED_COUNT;
  }

  /** A whole number from 0 up to, but not including, `count`. */
  below(count: number): number {
    return (this.fraction() * count) | 0;
  }
}
