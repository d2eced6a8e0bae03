// Reads a route as a student hands it in: as moves, as points, or as a chain code.
import { type Direction, directionNamed, turn } from '../core/directions.js';
import { MazeError } from '../core/errors.js';
import { LINK } from '../core/path.js';
import { type Point, samePoint } from '../core/point.js';
import { readMoves } from '../maze/move-words.js';
import { namedPoint } from '../maze/written-points.js';
import { exerciseErrors } from '../messages/en/exercises.js';
import { gridErrors } from '../messages/en/grid.js';
import { asMeant, type Notation } from '../messages/notation.js';
import { quote } from '../messages/values.js';
import type { PlaceGraph } from './place-graph.js';

export type WrittenRoute =
  | { readonly form: 'moves' | 'chain-code'; readonly headings: readonly number[] }
  | { readonly form: 'points'; readonly points: readonly Point[] };

export interface ReadingOptions extends Notation {
  /** The direction that is 0 in a chain code; `east` unless given. If it is given, bare digits are never points. */
  readonly chainZero?: Direction;
}

/** A dash that follows a number or another dash only separates. */
const NUMBER = /(?:(?<![\d-])-)?\d+(?:\.\d+)?/g;
const BRACKETED = /[([{<【]([^()[\]{}<>【】]*)[)\]}>】]/g;
/** As in `maze[2][3]`. */
const TWO_INDEXES = /\[(\d+)\]\[(\d+)\]/g;
const LABEL = /^[^:\n]*:/gm;
const LETTER = /\p{L}/u;
/** What answers hold beside the route: whose they are, a verdict, a code fence, the ends, and remarks like "(4 steps)". */
const ASIDES = [
  /^\s*(?:name|student|class|id|date|姓名|学号|班级)\s*:.*$/gim,
  /^\s*(?:yes\s*$|```.*$)/gim,
  /\bfrom \([^()]*\) to \([^()]*\)/gi,
  /\((?:\d+ (?:steps|moves)|\p{L}{3,} \d+)\)/giu,
];

export function readRoute(graph: PlaceGraph, route: string | Iterable<Point>, options: ReadingOptions): WrittenRoute {
  const zero = directionNamed('chainCodeZero', options.chainZero ?? 'east');
  if (typeof route !== 'string') return { form: 'points', points: checkedPoints(route) };
  const text = ASIDES.reduce((rest, aside) => rest.replace(aside, ''), route.normalize('NFKC')).trim();
  const marked = pointsInJson(text) ?? pointsInBrackets(text, options);
  if (marked) return { form: 'points', points: marked };
  const body = withoutStepCount(text.replace(LABEL, (label) => (isLabel(label) ? '' : label))).trim();
  if (LETTER.test(body) || !/\d/.test(body)) {
    const named = body.split(/\s+/).map((word) => namedPoint(word, options));
    if (named.every((point) => point !== undefined)) return { form: 'points', points: named };
    const { grid, hasDiagonals } = graph.space;
    const moves = grid.links.length > 0 ? body : body.replaceAll('*', ' ');
    return { form: 'moves', headings: readMoves(moves, hasDiagonals || grid.hex !== undefined) };
  }
  const points = options.chainZero === undefined ? barePoints(graph, body, options) : undefined;
  return points ? { form: 'points', points } : { form: 'chain-code', headings: chainCodeIn(body, zero) };
}

function checkedPoints(route: Iterable<Point>): Point[] {
  if (!(Symbol.iterator in Object(route))) {
    throw new MazeError('invalid-option', exerciseErrors.notARoute({ value: quote(route) }));
  }
  return Array.from(route, (point) => {
    if (Number.isFinite(point?.x) && Number.isFinite(point.y)) return { x: point.x, y: point.y };
    throw new MazeError('invalid-point', gridErrors.notAPoint({ role: 'point', value: quote(point) }));
  });
}

/** A list of `{"x":…,"y":…}`, or an object with one as its `path`. As in all our JSON, these count from 0. */
function pointsInJson(text: string): Point[] | undefined {
  if (!/^(\[\s*)?\{\s*"/.test(text)) return undefined;
  let json: { path?: Iterable<Point> } & Iterable<Point>;
  try {
    json = JSON.parse(text);
  } catch {
    return undefined;
  }
  return checkedPoints(json.path ?? json);
}

/** Words outside the brackets are passed over. So is a third value, which textbooks use for the direction. */
function pointsInBrackets(text: string, notation: Notation): Point[] | undefined {
  const points: Point[] = [];
  const strays: string[] = [];
  const plain = text.replace(TWO_INDEXES, '($1,$2)');
  for (const [bracketed, inside] of plain.matchAll(BRACKETED)) {
    const named = namedPoint(inside.replace(/["']/g, ''), notation);
    const numbers = numbersIn(inside);
    if (numbers.length === 0) continue;
    if (!named && numbers.length !== 2 && numbers.length !== 3) strays.push(bracketed);
    else points.push(named ?? asMeant(numbers[0], numbers[1], notation));
  }
  if (points.length === 0) return undefined;
  const stray = strays[0] ?? /\d+,\d+/.exec(plain.replace(BRACKETED, ' '))?.[0];
  if (stray !== undefined) throw new MazeError('bad-syntax', exerciseErrors.strayPoint({ value: quote(stray) }));
  return points;
}

/** Text before a colon, such as `Path:`, that is not itself moves. */
function isLabel(text: string): boolean {
  if (!/\p{L}{2}/u.test(text)) return false;
  try {
    readMoves(text.replace(/\d/g, ''), false);
    return false;
  } catch {
    return true;
  }
}

/** Online judges ask for the number of steps on a line of its own, above or below the moves or the points. */
function withoutStepCount(text: string): string {
  const lines = text.trim().split('\n');
  const isCount = (line: string): boolean => /^\d+$/.test(line.trim());
  const isRoute = (line: string): boolean => LETTER.test(line) || numbersIn(line).length === 2;
  const rest = isCount(lines[0]) ? lines.slice(1) : lines.slice(0, -1);
  const hasCount = isCount(lines[0]) || isCount(lines[lines.length - 1]);
  return hasCount && rest.length > 0 && rest.every(isRoute) ? rest.join('\n') : text;
}

function numbersIn(text: string): number[] {
  return (text.match(NUMBER) ?? []).map(Number);
}

/**
 * Numbers without brackets are points if they stand in pairs, if they cannot be a chain code, or if they lead from the
 * start through neighbours. Otherwise this gives undefined.
 */
function barePoints(graph: PlaceGraph, text: string, notation: Notation): Point[] | undefined {
  const numbers = numbersIn(text);
  if (numbers.length < 2 || text.includes('*')) return undefined;
  const points: Point[] = [];
  for (let index = 1; index < numbers.length; index += 2)
    points.push(asMeant(numbers[index - 1], numbers[index], notation));
  const gaps = text.split(NUMBER).slice(1, -1);
  const isInside = (gap: string): boolean => /^[ \t]*[,;]?[ \t]*$/.test(gap);
  const standInPairs =
    gaps.length > 1 && gaps.every((gap, index) => (index % 2 === 0 ? isInside(gap) : gap !== gaps[0]));
  const isEven = numbers.length % 2 === 0;
  if (!standInPairs && !/[89]/.test(text) && !(isEven && leadsFromStart(graph, points))) return undefined;
  if (isEven) return points;
  throw new MazeError('bad-syntax', exerciseErrors.halfAPoint({ count: numbers.length }));
}

/** A single point is a route only if the start is a goal. */
function leadsFromStart(graph: PlaceGraph, points: readonly Point[]): boolean {
  if (!samePoint(points[0], graph.pointOf(graph.start))) return false;
  if (points.length === 1) return graph.goals.has(graph.start);
  const isBeside = (a: Point, b: Point): boolean => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) === 1;
  return points.slice(1).every((point, index) => isBeside(points[index], point));
}

function chainCodeIn(text: string, zero: number): number[] {
  return (text.match(/^-\d|[\d*]/g) ?? []).map((symbol) => {
    if (symbol === '*') return LINK;
    if (/^[0-7]$/.test(symbol)) return turn(Number(symbol), zero);
    throw new MazeError('unknown-symbol', exerciseErrors.badChainCode({ value: quote(symbol) }));
  });
}
