// Reads a map of tiles, with or without grid lines: one colour is wall, one is floor, and odd tiles may be the ends.
import { INK, PASSAGE } from '../../core/pixels.js';
import { type Point, samePoint } from '../../core/point.js';
import type { PictureReadOptions } from '../options.js';
import { areaOf, type Box, collect, contains, countIn, movedSide, overlapOf, planeOf, pointsIn, sidesOf, type Test, withMargin } from './boxes.js';
import { hueOf, lumaOf } from './colors.js';
import { findDrawnEnds } from './ends.js';
import { floorOf } from './floor.js';
import { sum } from './histogram.js';
import { endsByColor, type Mark } from './marks.js';
import { makePlane, sizeOf } from './planes.js';
import type { Reading } from './reading.js';
import { colorDistance, percentile } from './tile-colors.js';
import { findTileMap, type TileMap } from './tile-map.js';
import { cellOf, type View } from './view.js';

/** The edge of a map is an outer wall if no more than this share of it is floor. */
const MOST_GAP_SHARE = 0.15;
const LEAST_SIDE_WITH_GAPS = 6;
/** The middles of most tiles vary by less than this share of the difference between wall and floor. */
const MOST_ROUGHNESS = 0.35;
const FILLING_SHARE = 0.68;
const FAINTEST_WALL = 100;
/** With more odd tiles than this, or less of its rarer colour, a lattice is no map. */
const MOST_ODD_SHARE = 0.25;
const LEAST_COLOR_SHARE = 0.03;
/** Two odd tiles are the ends if they stand out this many times more than any other. */
const STANDING_OUT = 1.8;

/** Readings with each of the two colours as the wall. `given` are the ends that the user gave, in pixels. */
export function* tileReadings(view: View, { invert }: PictureReadOptions, given: readonly Point[]): Iterable<Reading> {
  const map = findTileMap(view);
  if (!map) return;
  const lumas = map.palette.colors.map(([red, green, blue]) => lumaOf(red, green, blue));
  for (const wall of lumas[0] < lumas[1] ? [0, 1] : [1, 0]) {
    const isLightOnDark = lumas[wall] > lumas[1 - wall];
    if (invert !== undefined && invert !== isLightOnDark) continue;
    const threshold = Math.max(1, Math.abs(lumas[0] - lumas[1]) >> 1);
    for (const reading of readingsWithWall(map, wall, given.map((pixel) => cellOf(map.placement, pixel)))) {
      yield { ...reading, isLightOnDark, threshold, likelihood: reading.likelihood * (isLightOnDark ? 0.9 : 1) };
    }
  }
}

/** Whether a box has few odd tiles, both colours well inside it, and no walls between its tiles. */
function looksLikeTiles(map: TileMap, box: Box, wall: number): boolean {
  const inside = withMargin(box, -1);
  const difference = colorDistance(...map.palette.colors);
  const isFlat = percentile(collect(inside, (point) => map.tileAt(point).roughness), 0.6) < MOST_ROUGHNESS * difference;
  if (!isFlat || isSolidBlock(map)) return false;
  const [odd, first, second] = ['odd', 0, 1].map((kind) => countIn(inside, (point) => map.kindAt(point) === kind));
  const isMixed = Math.min(first, second) >= Math.max(2, LEAST_COLOR_SHARE * areaOf(inside));
  if (!isMixed || odd > 2 + MOST_ODD_SHARE * areaOf(inside)) return false;
  return [1 - wall, first > second ? 0 : 1].every((kind) => !hasThinWalls(map, box, kind));
}

/** Whether the two colours meet only along the outline of one large block, which is then a window or a sheet. */
function isSolidBlock({ core, kindAt }: TileMap): boolean {
  const inside = withMargin(core, -2);
  const counts = [0, 1].map((kind) => countIn(inside, (point) => kindAt(point) === kind));
  return areaOf(inside) >= 25 && Math.min(...counts) < (LEAST_COLOR_SHARE / 2) * areaOf(inside);
}

/** Grid lines stand between all tiles of a colour. Lines that stand between only some of them are walls. */
function hasThinWalls({ kindAt, seamBetween }: TileMap, box: Box, kind: number): boolean {
  return [{ x: 1, y: 0 }, { x: 0, y: 1 }].some((step) => {
    const next = ({ x, y }: Point): Point => ({ x: x + step.x, y: y + step.y });
    const isPair: Test = (point) => contains(box, next(point)) && kindAt(point) === kind && kindAt(next(point)) === kind;
    const seams = collect(box, (point) => seamBetween(point, next(point)), isPair);
    return seams.length > 5 && percentile(seams, 0.88) > 3 * percentile(seams, 0.2) + FAINTEST_WALL;
  });
}

type TileReading = Omit<Reading, 'isLightOnDark' | 'threshold'>;

/** Within the outer wall, and then with the floor round it. Odd tiles go by the nearer colour, and then are all floor. */
function* readingsWithWall(map: TileMap, wall: number, given: readonly Point[]): Iterable<TileReading> {
  const distanceTo = (point: Point, kind: number): number => colorDistance(map.tileAt(point).color, map.palette.colors[kind]);
  const isGiven: Test = (point) => map.kindAt(point) === 'odd' && given.some((end) => samePoint(end, point));
  const looksLikeWall: Test = (point) => distanceTo(point, wall) < distanceTo(point, 1 - wall) && !isGiven(point);
  const isPlainWall: Test = (point) => map.kindAt(point) === wall;
  const walled = walledBox(map, map.box, wall) ?? walledBox(map, overlapOf(withMargin(map.core, 1), map.box), wall);
  const shareOfWall = (boxes: Box[]): number => sum(boxes.map((box) => countIn(box, isPlainWall))) / sum(boxes.map(areaOf));
  // A ring of one colour is an outer wall, unless that colour fills the map too, as open ground round a few rocks does.
  const isSolid = walled && shareOfWall([withMargin(walled, -1)]) > FILLING_SHARE;
  const isRinged = shareOfWall(sidesOf(map.box)) < MOST_GAP_SHARE / 2 && shareOfWall([withMargin(map.core, -1)]) > 1 - FILLING_SHARE;
  const unwalled = isRinged ? 0.4 : 0.85;
  const extents = [
    ...(walled ? [{ box: walled, hasBorder: true, likelihood: isSolid ? 0.6 : 1 }] : []),
    { box: map.core, hasBorder: false, likelihood: unwalled },
    { box: map.box, hasBorder: false, likelihood: 0.9 * unwalled },
  ];
  for (const { box, hasBorder, likelihood } of extents) {
    if (!looksLikeTiles(map, box, wall)) continue;
    yield readingOf(map, box, looksLikeWall, hasBorder, likelihood);
    yield readingOf(map, box, isPlainWall, hasBorder, 0.8 * likelihood);
  }
}

function readingOf(map: TileMap, box: Box, isWall: Test, hasBorder: boolean, likelihood: number): TileReading {
  const odd = pointsIn(box, (point) => map.kindAt(point) === 'odd');
  const marks = marksAmong(odd, map).map((mark) => ({ ...mark, x: mark.x - box.left, y: mark.y - box.top }));
  const walls = planeOf(box, isWall);
  for (const { x, y } of marks) walls.values[y * walls.width + x] = 0;

  const floor = floorOf(makePlane(walls), Float32Array.from(walls.values, (value) => 1 - value), 1, 0);
  const { left, top, stepX, stepY } = map.placement;
  return {
    ...findDrawnEnds(floor, marks, hasBorder),
    kind: 'tiles',
    placement: { left: left + box.left * stepX, top: top + box.top * stepY, stepX, stepY },
    floor,
    likelihood,
    isCautious: true,
    passesOverLines: true,
    classify: () => walls.values.map((value) => (value ? INK : PASSAGE)),
  };
}

/** The map from its outer wall inwards, without a margin of either colour. Undefined if it has no outer wall. */
function walledBox({ kindAt }: TileMap, within: Box, wall: number): Box | undefined {
  const count = (side: Box, kind: number): number => countIn(side, (point) => kindAt(point) === kind);
  const isAllWall = (side: Box): boolean => count(side, wall) === areaOf(side);
  function isMargin(box: Box, side: number): boolean {
    const [outer, inner] = [box, movedSide(box, side, 1)].map((each) => sidesOf(each)[side]);
    return count(outer, wall) <= areaOf(outer) / 10 || (isAllWall(outer) && isAllWall(inner));
  }
  let box = within;
  while (Math.min(sizeOf(box).width, sizeOf(box).height) > 4) {
    const side = [0, 1, 2, 3].find((each) => isMargin(box, each));
    if (side === undefined) break;
    box = movedSide(box, side, 1);
  }
  const sides = sidesOf(box);
  const floorShares = sides.map((side) => count(side, 1 - wall) / areaOf(side));
  // In a small map, a few walls at the edge may be there by chance.
  if (Math.min(sizeOf(box).width, sizeOf(box).height) < LEAST_SIDE_WITH_GAPS && sum(floorShares) > 0) return undefined;
  const isWalled = Math.max(...floorShares) <= 2 * MOST_GAP_SHARE && sum(floorShares) <= 4 * MOST_GAP_SHARE;
  return isWalled ? box : undefined;
}

/** The odd tiles that are meant as marks, and are not just stained. */
function marksAmong(odd: readonly Point[], { tileAt, palette }: TileMap): Mark[] {
  const marks = odd.map((point) => {
    const { color, roughness } = tileAt(point);
    const oddness = roughness + Math.min(...palette.colors.map((other) => colorDistance(color, other)));
    return { ...point, hue: hueOf(color[0], color[1], color[2]), oddness };
  });
  const [first, second, third] = marks.sort((a, b) => b.oddness - a.oddness);
  if (!third || second.oddness > STANDING_OUT * third.oddness) return marks.slice(0, 2);
  const strong = marks.filter(({ oddness }) => 3 * oddness > first.oddness);
  const byColor = endsByColor(strong);
  return byColor?.length === 2 ? byColor : strong.filter(({ oddness }) => oddness > 2 * palette.tolerance);
}
