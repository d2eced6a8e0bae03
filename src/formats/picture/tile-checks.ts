// Tells a map of tiles from other things that stand on a lattice, such as a maze of thin walls.
import type { Point } from '../../core/point.js';
import { areaOf, type Box, collect, contains, countIn, type Test, withMargin } from './boxes.js';
import { percentile } from './histogram.js';
import { colorDistance } from './tile-colors.js';
import type { TileMap } from './tile-map.js';

/** The middles of most tiles vary by less than this share of the difference between wall and floor. */
const MOST_ROUGHNESS = 0.35;
const SMOOTH = 25;
/** With more odd tiles than this, or less of its rarer colour, a lattice is no map. */
const MOST_ODD_SHARE = 0.15;
const LEAST_COLOR_SHARE = 0.03;
/** The strength of a seam that is a wall, beyond three times that of a grid line. */
const FAINTEST_WALL = 100;
const STEPS: readonly Point[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
];

/** Whether a box has flat tiles, few odd ones, both colours well inside it, and no walls between its tiles. */
export function looksLikeTiles(map: TileMap, box: Box, floor: number): boolean {
  const inside = withMargin(box, -1);
  const roughnesses = collect(inside, (point) => map.tileAt(point).roughness);
  const isFlat = percentile(roughnesses, 0.6) < MOST_ROUGHNESS * colorDistance(...map.palette.colors);
  const [odd, first, second] = ['odd', 0, 1].map((kind) => countIn(inside, (point) => map.kindAt(point) === kind));
  const isMixed = Math.min(first, second) >= Math.max(2, LEAST_COLOR_SHARE * areaOf(inside));
  if (!isFlat || !isMixed || odd > 2 + MOST_ODD_SHARE * areaOf(inside) || isSolidBlock(map)) return false;
  const commoner = first > second ? 0 : 1;
  // A texture on the walls has seams of any strength.
  const isTextured = percentile(roughnesses, 0.75) > SMOOTH;
  return !hasThinWalls(map, box, floor) && (isTextured || !hasThinWalls(map, box, commoner));
}

/** Whether the two colours meet only along the outline of one large block, which is then a window or a sheet. */
function isSolidBlock({ core, kindAt }: TileMap): boolean {
  const inside = withMargin(core, -2);
  const counts = [0, 1].map((kind) => countIn(inside, (point) => kindAt(point) === kind));
  return areaOf(inside) >= 25 && Math.min(...counts) < (LEAST_COLOR_SHARE / 2) * areaOf(inside);
}

/** Grid lines stand between all tiles of a colour. Lines that stand between only some of them are walls. */
function hasThinWalls(map: TileMap, box: Box, kind: number): boolean {
  return STEPS.some((step) => {
    const seams = seamsIn(map, box, kind, step);
    return seams.length > 5 && isWall(percentile(seams, 0.88), percentile(seams, 0.2));
  });
}

/** Whether a line runs along the top of a box, between its floor and a margin of the same colour. */
export function isFramed(map: TileMap, box: Box, floor: number): boolean {
  if (box.top <= map.box.top) return false;
  const down = STEPS[1];
  const [outer, inner] = [{ ...box, top: box.top - 1, bottom: box.top }, box].map((each) =>
    seamsIn(map, each, floor, down),
  );
  return isWall(percentile(outer, 0.2), percentile(inner, 0.5));
}

/** Whether lines stand between the tiles of a colour along a row. A margin has none. */
export function hasGridLines(map: TileMap, row: Box, kind: number): boolean {
  return isWall(percentile(seamsIn(map, row, kind, STEPS[0]), 0.5), 0);
}

function isWall(seam: number, gridLine: number): boolean {
  return seam > 3 * gridLine + FAINTEST_WALL;
}

/** The strength of the seam between each two tiles of a colour that are a step apart. */
function seamsIn({ kindAt, seamBetween }: TileMap, box: Box, kind: number, step: Point): number[] {
  const next = ({ x, y }: Point): Point => ({ x: x + step.x, y: y + step.y });
  const isPair: Test = (point) => contains(box, next(point)) && kindAt(point) === kind && kindAt(next(point)) === kind;
  return collect(box, (point) => seamBetween(point, next(point)), isPair);
}
