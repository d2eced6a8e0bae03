// The cells that may be ends: those that say so, and small patches of green or red.
import { MazeError } from '../../core/errors.js';
import type { Point } from '../../core/point.js';
import { workbookErrors } from '../../messages/en/formats/workbook.js';
import { findBlobs } from '../picture/blobs.js';
import { collect, planeOf, wholeOf } from '../picture/boxes.js';
import type { Plane } from '../picture/planes.js';
import { GOAL, START, UNKNOWN } from '../text/legend.js';
import type { Symbols } from '../text/symbols.js';
import type { Canvas } from './canvas.js';
import { type Color, isGreen, isGrey, isRed, nameOf, WHITE } from './colors.js';
import { withPosts } from './lines.js';
import { tally } from './tally.js';
import { type EndName, endNamedBy, isWordy, legendMeaningOf, RANKS, type Role } from './words.js';

export interface Mark extends EndName, Point {
  /** Whether it looks like an entry of a key. It then says nothing about where the maze is. */
  readonly isInKey: boolean;
}

/** A sheet to look at, with what is known before any wall is. */
export interface Scene {
  readonly canvas: Canvas;
  readonly symbols: Symbols;
  /** Every border, whether it is a wall or not. */
  readonly lines: Plane;
  readonly marks: readonly Mark[];
  /** What the legend says of each fill, if anything. */
  readonly colorMeanings: ReadonlyMap<Color, number>;
  isMark(point: Point): boolean;
  /** Whether a cell holds a title, or the words of a key. */
  isCaption(point: Point): boolean;
}

export interface Ends {
  readonly start: Point | undefined;
  readonly goals: readonly Point[];
}

const LARGEST_PATCH = 4;
const MOST_PATCHES = 3;
/** A text or a colour that comes more often than this marks no end. */
const MOST_MARKS = 12;

export function makeScene(canvas: Canvas, symbols: Symbols): Scene {
  const textCounts = tally(canvas.written.map((point) => canvas.textAt(point)));
  const names = new Map<string, EndName>();
  const captions = new Set<string>();
  for (const [text, count] of textCounts) {
    const name = endNamedBy(text, symbols);
    if (name && (count <= MOST_MARKS || name.rank === RANKS.legend)) names.set(text, name);
    else if (count <= 2 && isWordy(text)) captions.add(text);
  }
  const colorCounts = tally(collect(wholeOf(canvas), (point) => canvas.fillAt(point)));
  const colorMeanings = new Map(
    [...colorCounts.keys()].map((color) => [color, legendMeaningOf(nameOf(color), symbols)]),
  );

  const written = canvas.written.flatMap((point) => {
    const name = names.get(canvas.textAt(point));
    return name && !isColumnLabel(canvas, point) ? [{ ...point, ...name }] : [];
  });
  const colored = coloredMarks(canvas, colorCounts, colorMeanings, written);
  const samples = new Set(colored.map((mark) => canvas.fillAt(mark)));
  const marks = [...written, ...colored].map((mark) => ({ ...mark, isInKey: isInKey(canvas, mark, samples) }));
  const marked = new Set(marks.filter(({ rank }) => rank < RANKS.letter).map(({ x, y }) => y * canvas.width + x));
  return {
    canvas,
    symbols,
    lines: withPosts(canvas.pens),
    marks,
    colorMeanings,
    isMark: ({ x, y }) => marked.has(y * canvas.width + x),
    isCaption: (point) => captions.has(canvas.textAt(point)),
  };
}

/** Whether a letter is one of three that follow the alphabet, across or down. */
function isColumnLabel(canvas: Canvas, { x, y }: Point): boolean {
  const codeAt = (point: Point): number =>
    canvas.textAt(point).length === 1 ? canvas.textAt(point).charCodeAt(0) : -9;
  const code = codeAt({ x, y });
  const followsAcross = (step: number): boolean => codeAt({ x: x + step, y }) === code + step;
  const followsDown = (step: number): boolean => codeAt({ x, y: y + step }) === code + step;
  return [followsAcross, followsDown].some((follows) => [-2, -1, 1, 2].filter(follows).length >= 2);
}

/** In a key, a sample stands before its words. */
function isInKey(canvas: Canvas, { x, y }: Point, samples: ReadonlySet<Color>): boolean {
  const [before, own, after] = [-1, 0, 1].map((step) => canvas.textAt({ x: x + step, y }));
  if (!isWordy(own)) return isWordy(after);
  return before.length === 1 || samples.has(canvas.fillAt({ x: x - 1, y }));
}

/** The cells of the colours that the legend or a key gives to an end, and otherwise the green and the red ones. */
function coloredMarks(
  canvas: Canvas,
  counts: ReadonlyMap<Color, number>,
  meanings: ReadonlyMap<Color, number>,
  written: readonly (EndName & Point)[],
): (EndName & Point)[] {
  const keyed = new Map<Color, Role>();
  for (const { x, y, role } of written.filter(({ rank }) => rank === RANKS.word)) {
    const own = canvas.fillAt({ x, y });
    keyed.set(own === WHITE ? canvas.fillAt({ x: x - 1, y }) : own, role);
  }
  // Beside two written ends, green and red cells are obstacles.
  const writtenRoles = new Set(written.filter(({ rank }) => rank < RANKS.color).map(({ role }) => role));
  const roleByHue = (color: Color): Role | undefined => {
    if (writtenRoles.size === 2) return undefined;
    if (isGreen(color)) return 'start';
    return isRed(color) ? 'goal' : undefined;
  };

  const names = new Map<Color, EndName>();
  for (const [color, count] of counts) {
    const meaning = meanings.get(color);
    if (meaning === START) names.set(color, { role: 'start', rank: RANKS.legend });
    if (meaning === GOAL) names.set(color, { role: 'goal', rank: RANKS.legend });
    if (meaning !== UNKNOWN || color === WHITE || isGrey(color) || count > MOST_MARKS) continue;
    const role = keyed.get(color) ?? roleByHue(color);
    if (role) names.set(color, { role, rank: RANKS.color });
  }
  const whole = wholeOf(canvas);
  return [...names].slice(0, MOST_MARKS).flatMap(([color, name]) => {
    const hasColor = (point: Point): boolean => canvas.fillAt(point) === color;
    // A colour of which there are many patches, or a large one, is that of walls or of a route.
    const patches = findBlobs(planeOf(whole, hasColor), 4).list;
    const isSpot = patches.length <= MOST_PATCHES && patches.every(({ area }) => area <= LARGEST_PATCH);
    if (name.rank === RANKS.color && !isSpot) return [];
    return collect(whole, (point) => ({ ...point, ...name }), hasColor);
  });
}

/** The marks that count, of those in the maze. `nearby` ones lie just outside it, and fill in for a missing end. */
export function chooseMarks(inside: readonly Mark[], nearby: readonly Mark[]): Record<Role, Mark[]> {
  const isWritten = (mark: Mark): boolean => mark.rank < RANKS.color;
  const written = inside.filter(isWritten);
  const isTaken = (mark: Mark): boolean => written.some((other) => other.x === mark.x && other.y === mark.y);
  const free = inside.filter((mark) => mark.rank !== RANKS.color || !isTaken(mark));
  function bestFor(role: Role): Mark[] {
    const ofRole = [free, nearby].map((marks) => marks.filter((mark) => mark.role === role));
    const marks = ofRole.find((each) => each.some(({ rank }) => rank < RANKS.letter)) ?? ofRole[0];
    const bestRank = marks.reduce((best, { rank }) => Math.min(best, rank), Number.POSITIVE_INFINITY);
    return marks.filter(({ rank }) => rank === bestRank);
  }
  const start = bestFor('start');
  const goal = bestFor('goal');
  // Colours have no fixed meaning. If one end is missing, a coloured cell that is left over takes its place.
  const colored = free.filter(({ rank }) => rank === RANKS.color);
  const apartFrom = (marks: Mark[]): Mark[] => colored.filter((mark) => !touches(mark, marks[0]));
  if (start.length > 0 && goal.length === 0) {
    const others = apartFrom(start);
    return { start: start.filter((mark) => !others.includes(mark)), goal: others };
  }
  if (start.length === 0 && goal.length > 0) {
    const others = apartFrom(goal.toReversed()).filter((mark, _, [first]) => touches(mark, first));
    return { start: others, goal: goal.filter((mark) => !others.includes(mark)) };
  }
  return { start, goal };
}

/** Whether two marks can be parts of one patch. */
function touches(a: Point, b: Point): boolean {
  return Math.abs(a.x - b.x) <= 1 && Math.abs(a.y - b.y) <= 1;
}

export function checkOneStart(canvas: Canvas, starts: readonly Mark[]): void {
  const patch = starts.slice(0, 1);
  for (const mark of starts.slice(1)) {
    if (!patch.some((other) => touches(mark, other))) {
      const cells = { first: canvas.addressOf(starts[0]), second: canvas.addressOf(mark) };
      throw new MazeError('two-starts', workbookErrors.twoStarts(cells));
    }
    patch.push(mark);
  }
}
