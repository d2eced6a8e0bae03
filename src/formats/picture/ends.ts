import { distanceBetween, type Point } from '../../core/point.js';
import type { EndSource } from '../../maze/maze.js';
import { findBlobs, largestArea } from './blobs.js';
import { hueDistance } from './colors.js';
import type { Floor } from './floor.js';
import { endsByColor, inReadingOrder, isGreen, isRed, type Mark } from './marks.js';
import { makePlane } from './planes.js';

interface Ends {
  /** The start and then the goals; empty if they are not clear. */
  readonly ends: readonly Point[];
  readonly sources?: readonly [EndSource, EndSource];
}

export interface FoundEnds extends Ends {
  readonly candidates: readonly Point[];
  /** How many gaps in the outline were passed over. */
  readonly otherGaps: number;
  /** How well the picture makes sense when read this way: one of `SCORE`. */
  readonly score: number;
}

export const SCORE = { noEnds: 0, notJoined: 1, joinedToCentre: 2, joined: 3 };

const MAX_OPENINGS = 200;

/** Finds the ends of a drawn maze, and scores them. */
export function findDrawnEnds(floor: Floor, dots: readonly Mark[]): FoundEnds {
  const { corridor } = floor.strokes;
  const regions = findBlobs(floor.open, 4);
  const regionOf = ({ x, y }: Point): number => regions.labels[y * floor.open.width + x];
  const largest = largestArea(regions);

  // A dent in the outline also touches the outside, but leads nowhere.
  const maxDentArea = Math.min(3 * corridor ** 2, largest / 2);
  const gaps = findGaps(floor, (at) => regions.list[regions.labels[at]].area > maxDentArea);
  const gapsOfLargest = gaps.filter((gap) => regions.list[regionOf(gap)].area === largest);
  const openings = inReadingOrder(gapsOfLargest.length >= 2 ? gapsOfLargest : gaps, corridor / 2);

  const marks = marksOf(dots, floor, openings);
  const unmarked = openings.filter((opening) => isFarFromAll(opening, marks, 1.5 * corridor));
  const chosen = chooseEnds(floor, marks, openings, unmarked);
  return {
    ...chosen,
    candidates: [...marks, ...unmarked].map(({ x, y }) => ({ x, y })),
    otherGaps: gaps.length - openings.length,
    score: scoreOf(chosen, regionOf),
  };
}

/** The ends by the marks, else by the two openings, else by one opening and the centre. */
function chooseEnds(
  floor: Floor,
  marks: readonly Mark[],
  openings: readonly Point[],
  unmarked: readonly Point[],
): Ends {
  const byColor = endsByColor(marks);
  if (byColor) return { ends: byColor, sources: ['mark', 'mark'] };
  if (marks.length === 1 && unmarked.length === 1) {
    const [mark] = marks;
    const [opening] = unmarked;
    const marksAnOpening = unmarked.length < openings.length;
    const marksStart = !isRed(mark) && (marksAnOpening || isGreen(mark));
    if (marksStart) return { ends: [mark, opening], sources: ['mark', 'opening'] };
    return { ends: [opening, mark], sources: ['opening', 'mark'] };
  }
  if (openings.length === 2 && marks.length !== 1) return { ends: openings, sources: ['opening', 'opening'] };
  if (openings.length === 1 && marks.length <= 1) {
    return { ends: [openings[0], centreOf(floor)], sources: ['opening', 'centre'] };
  }
  return { ends: [] };
}

function scoreOf({ ends, sources }: Ends, regionOf: (point: Point) => number): number {
  if (!sources) return SCORE.noEnds;
  const [startRegion, ...goalRegions] = ends.map(regionOf);
  const isJoined = startRegion >= 0 && goalRegions.includes(startRegion);
  if (!isJoined) return SCORE.notJoined;
  return sources[1] === 'centre' ? SCORE.joinedToCentre : SCORE.joined;
}

/** Moves each dot to where a route can reach it, and drops those that mark nothing. */
function marksOf(dots: readonly Mark[], floor: Floor, openings: readonly Point[]): Mark[] {
  const placed: Mark[] = [];
  for (const { x, y, hue } of dots) {
    const point = placeOfDot({ x, y }, floor, openings);
    if (point) placed.push({ ...point, hue });
  }
  // The letters of a coloured word by an opening all come to the same place.
  const marks = withoutNearDuplicates(placed, floor.strokes.corridor / 2);
  // Dots of one colour beside two openings are ornament.
  const areAlike = marks.length > 1 && marks.every(({ hue }) => hueDistance(hue, marks[0].hue) < 20);
  return areAlike && openings.length === 2 ? [] : marks;
}

/** A dot outside the maze stands for the nearest opening, if that is near. */
function placeOfDot(dot: Point, floor: Floor, openings: readonly Point[]): Point | undefined {
  const isOutside = floor.outside[dot.y * floor.open.width + dot.x] === 1;
  if (!isOutside) return nearestOpen(floor, dot);
  const [nearest] = openings.toSorted((a, b) => distanceBetween(a, dot) - distanceBetween(b, dot));
  return nearest && distanceBetween(nearest, dot) < 3 * floor.strokes.corridor ? nearest : undefined;
}

function isFarFromAll(point: Point, others: readonly Point[], distance: number): boolean {
  return others.every((other) => distanceBetween(point, other) > distance);
}

/** Drops each point that is within `distance` of an earlier one. */
function withoutNearDuplicates<Each extends Point>(points: readonly Each[], distance: number): Each[] {
  return points.filter((point, index) => isFarFromAll(point, points.slice(0, index), distance));
}

/** The middle of each gap where a passage meets the outside. `leadsOn` says whether an open pixel counts. */
function findGaps(floor: Floor, leadsOn: (at: number) => boolean): Point[] {
  const { open } = floor;
  const { clearance, corridor } = floor.strokes;
  const contacts = open.values.map((isOpen, at) => Number(isOpen === 1 && touchesOutside(floor, at) && leadsOn(at)));
  const { labels, list } = findBlobs(makePlane(open, contacts), 8);
  const middles = list.map(() => -1);
  // The middle of each gap is, of its pixels before `at`, the one farthest from a wall.
  for (let at = 0; at < labels.length; at++) {
    const gap = labels[at];
    if (gap < 0) continue;
    if (middles[gap] < 0 || clearance[at] > clearance[middles[gap]]) middles[gap] = at;
  }
  const widestFirst = middles.sort((a, b) => clearance[b] - clearance[a]).slice(0, MAX_OPENINGS);
  const points = widestFirst.map((at) => ({ x: at % open.width, y: Math.floor(at / open.width) }));
  // An arrow or a letter in an opening splits it in two.
  return withoutNearDuplicates(points, 0.9 * corridor);
}

function touchesOutside({ open, outside }: Floor, at: number): boolean {
  const { width, height } = open;
  const x = at % width;
  const y = Math.floor(at / width);
  const isAtEdge = x === 0 || y === 0 || x === width - 1 || y === height - 1;
  return isAtEdge || outside[at - 1] + outside[at + 1] + outside[at - width] + outside[at + width] > 0;
}

function centreOf(floor: Floor): Point {
  const inside = floor.outside.map((isOutside) => isOutside ^ 1);
  const [maze] = findBlobs(makePlane(floor.open, inside), 8).list;
  return nearestOpen(floor, { x: (maze.left + maze.right) >> 1, y: (maze.top + maze.bottom) >> 1 });
}

/** The nearest open pixel within two corridors, or else the point itself. */
function nearestOpen({ open, strokes }: Floor, point: Point): Point {
  const { width, height, values } = open;
  const radius = Math.ceil(2 * strokes.corridor);
  let nearest = point;
  let nearestDistance = Number.POSITIVE_INFINITY;
  for (let y = Math.max(0, point.y - radius); y <= Math.min(height - 1, point.y + radius); y++) {
    for (let x = Math.max(0, point.x - radius); x <= Math.min(width - 1, point.x + radius); x++) {
      if (!values[y * width + x]) continue;
      const distance = distanceBetween({ x, y }, point);
      if (distance >= nearestDistance) continue;
      nearest = { x, y };
      nearestDistance = distance;
    }
  }
  return nearest;
}
