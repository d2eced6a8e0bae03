// Tells the strokes of a maze from frames, captions and drawings round it.
import { type Blob, type Blobs, extentOf } from './blobs.js';
import { areaOf, middleOf, overlapOf, type Test, unionOf, wholeOf, withMargin } from './boxes.js';
import { type Box, sizeOf } from './planes.js';
import type { Strokes } from './strokes.js';

/** A large blob, and how it is shaped. */
interface Shape {
  readonly blob: Blob;
  /** How many more times rows and columns cross it than they would cross a frame of its size. */
  readonly branching: number;
  readonly thickness: number;
}

const MAX_LARGE_BLOBS = 40;
/** A row or a column crosses a frame twice at most, and the walls of a maze more often. */
const CROSSINGS_OF_FRAME = 2.15;
/** A stroke that branches this many times less than the main one is a detail, or a backdrop. */
const MINOR = 5;
/** The walls of one maze differ in thickness by no more than this factor. */
const MOST_THICKNESS_RATIO = 2.5;

/** Sets of strokes that may be the maze: the tangle alone, and then with the long strokes round it. */
export function structuresOf({ blobs, walls, corridor }: Strokes, width: number): Set<Blob>[] {
  const long = [...walls].filter((blob) => extentOf(blob) > 3 * corridor);
  const large = [...walls].filter((blob) => extentOf(blob) > 2 * corridor).sort((a, b) => extentOf(b) - extentOf(a));
  const shapes = large.slice(0, MAX_LARGE_BLOBS).map((blob) => shapeOf(blobs, width, blob));
  const whole = wholeOf({ width, height: blobs.labels.length / width });
  // The table under a sheet is a thick mass that reaches the edge of the view.
  const isGround = ({ blob, thickness }: Shape): boolean =>
    thickness > corridor / 2 && surrounds(blob, withMargin(whole, -1));
  const drawn = shapes.filter((shape) => !isGround(shape));
  const plain = drawn.length > 0 && drawn.length < shapes.length ? drawn.map(({ blob }) => blob) : undefined;
  const tangle = tangleAmong(drawn, corridor) ?? plain;
  if (!tangle) return [new Set(walls)];
  const box = withMargin(unionOf(tangle), Math.round(corridor / 3));
  const isBetween = betweenTest(tangle, blobs, width);
  const isInBox = (blob: Blob): boolean => 2 * areaOf(overlapOf(box, blob)) > areaOf(blob) && !surrounds(blob, box);
  // The corners of the box round a slanting maze hold dirt and the table.
  const wallThickness = Math.max(
    ...shapes.filter(({ blob }) => tangle.includes(blob)).map(({ thickness }) => thickness),
  );
  const masses = shapes.filter(
    ({ blob, thickness }) => thickness > MOST_THICKNESS_RATIO * wallThickness && !isBetween(middleOf(blob)),
  );
  const isMass = (blob: Blob): boolean => masses.some((mass) => mass.blob === blob);
  const isInner = (blob: Blob): boolean =>
    tangle.includes(blob) ||
    (isInBox(blob) && !isMass(blob) && (extentOf(blob) > 2 * corridor || isBetween(middleOf(blob))));
  const inner = [...walls].filter(isInner);
  const all = new Set([...inner, ...long]);
  return all.size > inner.length ? [new Set(inner), all] : [all];
}

/** The thin stroke that branches most, and those like it that reach into its box. */
function tangleAmong(shapes: readonly Shape[], corridor: number): Blob[] | undefined {
  const weightOf = ({ branching, thickness }: Shape): number => branching / Math.max(1, thickness / corridor) ** 2;
  const [main, ...others] = shapes.toSorted((a, b) => weightOf(b) - weightOf(a));
  if (!main || main.branching <= 0) return undefined;
  const tangle = [main.blob];
  for (const { blob, branching, thickness } of others) {
    const box = unionOf(tangle);
    const isMinor = branching * MINOR < main.branching;
    const isAlike = Math.max(thickness / main.thickness, main.thickness / thickness) <= MOST_THICKNESS_RATIO;
    const isScribble = branching <= 0 && 3 * extentOf(blob) < extentOf(main.blob);
    if (!isAlike || isScribble || (isMinor && surrounds(blob, withMargin(box, corridor / 3)))) continue;
    const reachesIn = areaOf(overlapOf(box, blob)) > (isMinor ? areaOf(blob) / 6 : 0);
    if (reachesIn || areHalves(box, blob, corridor)) tangle.push(blob);
  }
  return tangle;
}

/** Tells whether a point has some of these strokes on both sides, along its row or its column. */
function betweenTest(strokes: readonly Blob[], { labels, list }: Blobs, width: number): Test {
  const height = labels.length / width;
  const isStroke = Uint8Array.from(list, (blob) => Number(strokes.includes(blob)));
  const [lefts, tops] = [new Int32Array(height).fill(width), new Int32Array(width).fill(height)];
  const [rights, bottoms] = [new Int32Array(height), new Int32Array(width)];
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      if (labels[at] < 0 || isStroke[labels[at]] === 0) continue;
      lefts[y] = Math.min(lefts[y], x);
      tops[x] = Math.min(tops[x], y);
      rights[y] = x;
      bottoms[x] = y;
    }
  }
  return ({ x, y }) => (lefts[y] <= x && x <= rights[y]) || (tops[x] <= y && y <= bottoms[x]);
}

/** Whether two boxes stand flush beside each other, as the walls on each side of a straight passage do. */
function areHalves(a: Box, b: Box, corridor: number): boolean {
  const areFlush = (side: keyof Box): boolean => Math.abs(a[side] - b[side]) < corridor;
  const areNear = areaOf(overlapOf(withMargin(a, 2 * corridor), b)) > 0;
  return areNear && ((areFlush('top') && areFlush('bottom')) || (areFlush('left') && areFlush('right')));
}

/** Whether a box reaches beyond another on three sides or four, as a frame or a piece of one does. */
function surrounds(outer: Box, inner: Box): boolean {
  const margins = [
    inner.left - outer.left,
    inner.top - outer.top,
    outer.right - inner.right,
    outer.bottom - inner.bottom,
  ];
  return margins.filter((margin) => margin > 0).length >= 3;
}

function shapeOf({ labels, list }: Blobs, width: number, blob: Blob): Shape {
  const label = list.indexOf(blob);
  let crossings = 0;
  for (let y = blob.top; y <= blob.bottom; y++) {
    for (let x = blob.left, at = y * width + x; x <= blob.right; x++, at++) {
      if (labels[at] !== label) continue;
      if (x === 0 || labels[at - 1] !== label) crossings++;
      if (y === 0 || labels[at - width] !== label) crossings++;
    }
  }
  const size = sizeOf(blob);
  return {
    blob,
    branching: crossings - CROSSINGS_OF_FRAME * (size.width + size.height),
    thickness: blob.area / crossings,
  };
}
