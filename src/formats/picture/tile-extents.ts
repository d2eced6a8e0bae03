// Where a map of tiles ends, if one of its colours is the wall, and how likely that makes the colour.
import { areaOf, type Box, countIn, movedSide, overlapOf, sidesOf, trimmed, withMargin } from './boxes.js';
import { sum } from './histogram.js';
import { sizeOf } from './planes.js';
import { hasGridLines, isFramed } from './tile-checks.js';
import type { TileMap } from './tile-map.js';

export interface Extent {
  readonly box: Box;
  readonly hasBorder: boolean;
  readonly likelihood: number;
}

/** The edge of a map is an outer wall if no more than this share of it is floor. */
const MOST_GAP_SHARE = 0.15;
/** In a smaller map, the colour of the edge may be chance. */
const LEAST_SIDE_WITH_GAPS = 6;
/** A colour that has more of a map than this is more likely its floor. */
const FILLING_SHARE = 0.68;
/** A ring of tiles is unbroken if this share of it has one colour. */
const UNBROKEN = 0.95;

const LIKELIHOODS = {
  walled: 1,
  /** The floor runs to the edge. */
  unwalled: 0.85,
  /** The wall fills the map, as open ground round a few rocks would. */
  solid: 0.6,
  /** The outer wall looks like a margin round the outer wall of the other colour. */
  margin: 0.5,
  /** The floor at the edge looks like an outer wall. */
  ringed: 0.4,
};
/** What is left of a likelihood if plain rows beyond the last wall are taken in. */
const WITH_PLAIN_ROWS = 0.9;

/** Within the outer wall; as far as the walls and marks go; and with the plain rows round that. */
export function extentsOf(map: TileMap, wall: number, isWallLight: boolean): Extent[] {
  const { core, box: whole } = map;
  const shareOf = (kind: number, boxes: readonly Box[]): number =>
    sum(boxes.map((box) => countIn(box, (point) => map.kindAt(point) === kind))) / sum(boxes.map(areaOf));

  function likelihoodOfWalled(box: Box): number {
    const inside = withMargin(box, -1);
    if (isTiny(box)) return LIKELIHOODS.solid;
    const hasRingOfFloor = shareOf(1 - wall, sidesOf(inside)) > UNBROKEN;
    const mayBeMargin = hasRingOfFloor && !hasGridLines(map, sidesOf(box)[0], wall);
    if (mayBeMargin && (isWallLight || shareOf(1 - wall, [inside]) < FILLING_SHARE)) return LIKELIHOODS.margin;
    const hasMargin = areaOf(box) < areaOf(whole) && shareOf(1 - wall, sidesOf(whole)) > UNBROKEN;
    return !hasMargin && shareOf(wall, [inside]) > FILLING_SHARE ? LIKELIHOODS.solid : LIKELIHOODS.walled;
  }

  const walled = walledBox(map, whole, wall) ?? walledBox(map, overlapOf(withMargin(core, 1), whole), wall);
  const walledLikelihood = walled ? likelihoodOfWalled(walled) : 1;
  const hasManyWalls = shareOf(wall, [withMargin(core, -1)]) > 1 - FILLING_SHARE;
  const tight = trimmed(core, (point) => map.kindAt(point) !== 1 - wall);
  function unwalled(box: Box, factor: number): Extent {
    // Grid lines that go on for two rows past the last wall show open ground.
    const isOpenGround =
      areaOf(overlapOf(box, withMargin(tight, 1))) < areaOf(box) && hasGridLines(map, sidesOf(box)[0], 1 - wall);
    const isRinged =
      hasManyWalls && !isOpenGround && !isTiny(tight) && shareOf(wall, sidesOf(box)) < MOST_GAP_SHARE / 2;
    return {
      box,
      hasBorder: false,
      likelihood: factor * walledLikelihood * (isRinged ? LIKELIHOODS.ringed : LIKELIHOODS.unwalled),
    };
  }
  const extents = walled ? [{ box: walled, hasBorder: true, likelihood: walledLikelihood }] : [];
  extents.push(unwalled(tight, 1));
  if (!isFramed(map, tight, 1 - wall)) extents.push(unwalled(whole, WITH_PLAIN_ROWS));
  return extents;
}

function shorterSideOf(box: Box): number {
  return Math.min(sizeOf(box).width, sizeOf(box).height);
}

function isTiny(box: Box): boolean {
  return shorterSideOf(box) < LEAST_SIDE_WITH_GAPS;
}

/** The map from its outer wall inwards, without a margin of either colour. Undefined if it has no outer wall. */
function walledBox({ kindAt }: TileMap, within: Box, wall: number): Box | undefined {
  const shareOf = (kind: number, side: Box): number => countIn(side, (point) => kindAt(point) === kind) / areaOf(side);
  function isMargin(box: Box, side: number): boolean {
    const [outer, inner] = [box, movedSide(box, side, 1)].map((each) => shareOf(wall, sidesOf(each)[side]));
    return outer <= 0.1 || (outer === 1 && inner === 1);
  }
  let box = within;
  while (shorterSideOf(box) > 4) {
    const side = [0, 1, 2, 3].find((each) => isMargin(box, each));
    if (side === undefined) break;
    box = movedSide(box, side, 1);
  }
  const gapShares = sidesOf(box).map((side) => shareOf(1 - wall, side));
  const mostGapShare = isTiny(box) ? 0 : MOST_GAP_SHARE;
  return Math.max(...gapShares) <= 2 * mostGapShare && sum(gapShares) <= 4 * mostGapShare ? box : undefined;
}
