// The size of a page and its margins. Lengths are points, of which an inch has 72.
import { MazeError } from '../../core/errors.js';
import type { Size } from '../../core/point.js';
import { paperErrors } from '../../messages/en/pages.js';
import { quote } from '../../messages/values.js';
import type { Box } from '../../shapes/projection.js';
import { INCH, lengthOf, pointsIn, tidied, unitOf } from '../lengths.js';
import { rounded } from '../svg-text.js';

export interface PaperOptions {
  /** A name such as `letter` or `a5`, or a size such as `6x9in` or `148x210mm`. `a4` unless given. */
  readonly paper?: string;
  /** The blank space on every side, such as `0.5in` or `12mm`. By default it suits the paper. */
  readonly margin?: string;
}

export interface BindingOptions extends PaperOptions {
  /** What is added to the margin on the binding side: the left of odd pages, and the right of even ones. */
  readonly gutter?: string;
}

const NAMED_PAPERS: ReadonlyMap<string, string> = new Map([
  ['a3', '297x420mm'],
  ['a4', '210x297mm'],
  ['a5', '148x210mm'],
  ['a6', '105x148mm'],
  ['letter', '8.5x11in'],
  ['legal', '8.5x14in'],
  ['tabloid', '11x17in'],
]);
const SHORTEST_SIDE = 2 * INCH;
/** PDF readers open no larger page. */
const LONGEST_SIDE = 200 * INCH;
const USUAL_MARGIN = 40;
/** On small paper, the margin is this share of the shorter side. */
const MARGIN_SHARE = 0.08;
/** No maze is printed in less space than this. */
export const LEAST_MAZE_SIDE = INCH;

/** The width and height, in points, of a paper such as `a4`, `6x9in` or `14.8 × 21 cm`. */
export function paperSize(paper: string): Size {
  const text = tidied(paper);
  const sides = (NAMED_PAPERS.get(text) ?? text).split(/ ?(?:[x×*]|by) ?/);
  const [width, height] = sides.map((side) => pointsIn(side, unitOf(sides[1] ?? ''))).map(rounded);
  const value = quote(paper);
  if (sides.length !== 2 || Number.isNaN(width + height)) {
    throw new MazeError('invalid-option', paperErrors.badPaper({ value, names: [...NAMED_PAPERS.keys()] }));
  }
  if (Math.min(width, height) < SHORTEST_SIDE || Math.max(width, height) > LONGEST_SIDE) {
    throw new MazeError('invalid-option', paperErrors.outOfRange({ value }));
  }
  return { width, height };
}

/** A size of paper with its margins. */
export class Paper {
  readonly size: Size;
  /** The size of what lies within the margins. */
  readonly inner: Size;
  private readonly margin: number;
  private readonly gutter: number;

  constructor({ paper = 'a4', margin, gutter }: BindingOptions) {
    this.size = paperSize(paper);
    const { width, height } = this.size;
    this.margin = lengthOf('margin', margin) ?? Math.min(USUAL_MARGIN, MARGIN_SHARE * Math.min(width, height));
    this.gutter = lengthOf('gutter', gutter) ?? 0;
    this.inner = { width: width - 2 * this.margin - this.gutter, height: height - 2 * this.margin };
    if (Math.min(this.inner.width, this.inner.height) < LEAST_MAZE_SIDE) {
      throw new MazeError('invalid-option', paperErrors.marginsTooWide({ hasGutter: this.gutter > 0 }));
    }
  }

  /** What lies within the margins of a page, counting from 1. */
  areaOf(page: number): Box {
    const left = isRightHand(page) ? this.margin + this.gutter : this.margin;
    return [left, this.margin, this.inner.width, this.inner.height];
  }
}

/** A book begins with a right-hand page. */
export function isRightHand(page: number): boolean {
  return page % 2 === 1;
}
