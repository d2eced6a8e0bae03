// Redraws thin walls that have no posts, or have underscores for floors, with `+`, `-` and `|`.

import { spacingOf } from './lattice.js';
import { indentOf, isBlank, type Line } from './lines.js';
import { checkPadding } from './padding.js';

/** Where the bars of a drawing stand. */
interface Bars {
  readonly left: number;
  readonly right: number;
  readonly spacing: number;
}

/** Dashes or underscores, with gaps or with posts of any kind between them. */
const LINE_OF_WALLS = /^[\s_.:*#o-]*$/;
const MOST_SPACING = 8;

/** The same drawing with posts, or undefined if the lines are no such drawing. Lines and columns keep their numbers. */
export function withPosts(body: readonly Line[]): Line[] | undefined {
  const filled = body.filter((line) => !isBlank(line));
  if (filled.length < 2 || !/[_-].*[_-]/.test(filled[0].text) || /\||##/.test(filled[0].text)) return undefined;
  const bars = barsIn(filled);
  if (!bars) return undefined;
  checkPadding(bars.right + 1, body.length, body);
  const alternating = [filled, body].find(isAlternating);
  if (alternating) return alternating.map((line, index) => (index % 2 === 0 ? wallLine(line, bars) : line));
  if (!/^[\s_.]*$/.test(filled[0].text.replace(/\p{L}/u, '')) || !filled[filled.length - 1].text.includes('_'))
    return undefined;
  const [top, ...rows] = filled;
  const marksAbove = { ...top, text: top.text.replace(/[_.]/g, ' ') };
  return [marksAbove, wallLine(top, bars), ...rows.flatMap((line) => [roomLine(line), wallLine(line, bars)])];
}

function barsIn(lines: readonly Line[]): Bars | undefined {
  const columns = new Set<number>();
  for (const { text } of lines) {
    for (let at = text.indexOf('|'); at >= 0; at = text.indexOf('|', at + 1)) columns.add(at);
  }
  const sorted = [...columns].sort((a, b) => a - b);
  const spacing = sorted.length === 2 ? spacingWithoutInnerBars(lines, sorted) : spacingOf(sorted);
  const hasLeftWall =
    lines.filter((line) => indentOf(line) === sorted[0] && line.text[sorted[0]] === '|').length * 3 >= lines.length - 1;
  if (spacing < 2 || spacing > MOST_SPACING || !hasLeftWall) return undefined;
  return { left: sorted[0], right: sorted[sorted.length - 1], spacing };
}

/** The posts then show only where the walls that run across begin and end. */
function spacingWithoutInnerBars(lines: readonly Line[], [left, right]: readonly number[]): number {
  const posts = lines.flatMap(({ text }) =>
    [...text.matchAll(/[_-]+/g)].flatMap(({ index, 0: run }) => [index - 1, index + run.length]),
  );
  return spacingOf([left, right, ...posts.filter((post) => post > left && post < right)]);
}

/** Whether lines of walls take turns with lines of rooms, from the first to the last. */
function isAlternating(lines: readonly Line[]): boolean {
  const fits = ({ text }: Line, index: number): boolean =>
    index % 2 === 0 ? LINE_OF_WALLS.test(text) : !/[_-]/.test(text);
  return lines.length % 2 === 1 && lines.every(fits);
}

function wallLine(line: Line, { left, right, spacing }: Bars): Line {
  let text = `${' '.repeat(left)}+`;
  for (let post = left; post < right; post += spacing) {
    const isWall = /[_-]/.test(line.text.slice(post + 1, post + spacing));
    text += `${(isWall ? '-' : ' ').repeat(spacing - 1)}+`;
  }
  return { ...line, text };
}

function roomLine(line: Line): Line {
  return { ...line, text: line.text.replaceAll('_', ' ') };
}
