import type { Point } from '../../core/point.js';
import type { EndSource } from '../../maze/maze.js';
import { findBlobs } from './blobs.js';
import { type Dot, endsByColor, huesApart, inReadingOrder, isGreen, isRed, type Mark } from './dots.js';
import type { Floor } from './floor.js';

export interface FoundEnds {
  /** The start and then the goals; empty if they are not clear. */
  readonly ends: readonly Point[];
  readonly sources?: readonly [EndSource, EndSource];
  readonly candidates: readonly Point[];
  /** How many gaps in the outline were passed over. */
  readonly otherGaps: number;
  /** How well the picture makes sense when read this way. */
  readonly merit: number;
}

export const MERIT = { unclear: 0, apart: 1, centre: 2, joined: 3 };

const apart = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** The ends by the dots, else by the two openings, else by one opening and the centre. */
export function findDoors(floor: Floor, dots: readonly Dot[]): FoundEnds {
  const { width, height } = floor.open;
  const { corridor } = floor.strokes;
  const regions = findBlobs(floor.open, false);
  const regionOf = ({ x, y }: Point): number => regions.labels[y * width + x];
  const areaAt = (point: Point): number => regions.list[regionOf(point)]?.area ?? 0;
  const largest = regions.list.reduce((area, blob) => Math.max(area, blob.area), 0);
  // A dent in the outline also touches the outside, but leads nowhere.
  const all = openingsOf(
    floor,
    (at) => regions.list[regions.labels[at]].area > Math.min(3 * corridor ** 2, largest / 2),
  );
  const main = all.filter((opening) => areaAt(opening) === largest);
  const openings = inReadingOrder(main.length >= 2 ? main : all, corridor / 2);

  const otherGaps = all.length - openings.length;
  const placed = dots.flatMap(({ x, y, hue }): Mark[] => {
    const [nearest] = openings.toSorted((a, b) => apart(a, { x, y }) - apart(b, { x, y }));
    if (!floor.outside[y * width + x]) return [{ hue, ...nearestOpen(floor, { x, y }) }];
    return nearest && apart(nearest, { x, y }) < 3 * corridor ? [{ hue, ...nearest }] : [];
  });
  // The letters of a coloured word by an opening all come to the same place. Two like dots beside two openings are ornament.
  const distinct = placed.filter((mark, index) =>
    placed.slice(0, index).every((other) => apart(mark, other) > corridor / 2),
  );
  const isOrnament =
    openings.length === 2 && distinct.length > 1 && distinct.every(({ hue }) => huesApart(hue, distinct[0].hue) < 20);
  const marks = isOrnament ? [] : distinct;
  const unmarked = openings.filter((opening) => marks.every((mark) => apart(mark, opening) > 1.5 * corridor));
  const candidates = [...marks, ...unmarked].map(({ x, y }) => ({ x, y }));
  const found = (ends: readonly Point[], start: EndSource, goal: EndSource): FoundEnds => {
    const isJoined = regionOf(ends[0]) >= 0 && ends.slice(1).some((end) => regionOf(end) === regionOf(ends[0]));
    const merit = isJoined ? (goal === 'centre' ? MERIT.centre : MERIT.joined) : MERIT.apart;
    return { ends, sources: [start, goal], candidates, otherGaps, merit };
  };

  const byColor = endsByColor(marks);
  if (byColor) return found(byColor, 'mark', 'mark');
  if (marks.length === 1 && unmarked.length === 1) {
    const isStart = !isRed(marks[0]) && (unmarked.length < openings.length || isGreen(marks[0]));
    return isStart
      ? found([marks[0], unmarked[0]], 'mark', 'opening')
      : found([unmarked[0], marks[0]], 'opening', 'mark');
  }
  if (openings.length === 2 && marks.length !== 1) return found(openings, 'opening', 'opening');
  if (openings.length !== 1 || marks.length > 1) return { ends: [], candidates, otherGaps, merit: MERIT.unclear };
  const [body] = findBlobs({ width, height, values: floor.outside.map((value) => value ^ 1) }, true).list;
  const centre = nearestOpen(floor, { x: (body.left + body.right) >> 1, y: (body.top + body.bottom) >> 1 });
  return found([openings[0], centre], 'opening', 'centre');
}

/** Where passages that `leadsOn` takes meet the outside: the middle of each such gap. */
function openingsOf({ open, outside, strokes }: Floor, leadsOn: (at: number) => boolean): Point[] {
  const { width, height, values } = open;
  const contacts = values.map((isOpen, at) => {
    if (!isOpen) return 0;
    const [x, y] = [at % width, Math.floor(at / width)];
    const isAtEdge = x === 0 || y === 0 || x === width - 1 || y === height - 1;
    return Number(
      (isAtEdge || outside[at - 1] + outside[at + 1] + outside[at - width] + outside[at + width] > 0) && leadsOn(at),
    );
  });
  const { labels, list } = findBlobs({ width, height, values: contacts }, true);
  const middles = list.map(() => -1);
  for (let at = 0; at < labels.length; at++) {
    const gap = labels[at];
    if (gap >= 0 && (middles[gap] < 0 || strokes.clearance[at] > strokes.clearance[middles[gap]])) middles[gap] = at;
  }
  const widestFirst = middles.sort((a, b) => strokes.clearance[b] - strokes.clearance[a]).slice(0, 200);
  const points = widestFirst.map((at) => ({ x: at % width, y: Math.floor(at / width) }));
  // An arrow or a letter in an opening splits it in two.
  return points.filter((point, index) =>
    points.slice(0, index).every((other) => apart(point, other) > 0.9 * strokes.corridor),
  );
}

function nearestOpen({ open: { width, height, values }, strokes }: Floor, point: Point): Point {
  const reach = Math.ceil(2 * strokes.corridor);
  let best: Point | undefined;
  for (let y = Math.max(0, point.y - reach); y <= Math.min(height - 1, point.y + reach); y++) {
    for (let x = Math.max(0, point.x - reach); x <= Math.min(width - 1, point.x + reach); x++) {
      if (values[y * width + x] && (!best || apart({ x, y }, point) < apart(best, point))) best = { x, y };
    }
  }
  return best ?? point;
}
