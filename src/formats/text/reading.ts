import type { Grid } from '../../core/grid.js';
import type { Point } from '../../core/point.js';
import type { Message } from '../../messages/message.js';

/** A maze as the reader of one text form found it. */
export interface Reading {
  readonly grid: Grid;
  readonly start: Point | undefined;
  readonly goals: readonly Point[];
  readonly format: 'matrix' | 'array' | 'art' | 'thin';
  readonly description: Message;
  readonly notes: readonly Message[];
  /** Whether files of this form give their ends as x and y, from 0. */
  readonly pointsAreXy?: boolean;
  /** The digit for a wall, if walls and floor were written as 0 and 1. */
  readonly wallDigit?: 0 | 1;
}
