// A maze whose walls are filled cells.
import type { Point } from '../../core/point.js';
import { findBlobs } from '../picture/blobs.js';
import { UNKNOWN, WALL } from '../text/legend.js';
import {
  areaOf,
  type Box,
  boxAround,
  contains,
  countIn,
  neighboursOf,
  planeOf,
  pointsIn,
  sidesOf,
  wholeOf,
} from './boxes.js';
import { type Color, isDark, isPale, lightnessOf, WHITE } from './colors.js';
import type { Scene } from './marks.js';
import { findOutline, type Outline } from './outline.js';
import { isFramed, type Test } from './pieces.js';
import { tally } from './values.js';
import { RANKS } from './words.js';

export interface FilledMaze extends Outline {
  readonly wallColors: ReadonlySet<Color>;
}

/** Of more colours than this, the rarest are walls without a closer look. */
const MOST_COLORS = 8;

/** The floor is white or pale, unless the ends stand on the walls' colour and only that colour joins them. */
export function findFilledMaze(scene: Scene): FilledMaze | undefined {
  const usual = withFloor(scene, WHITE);
  const written = scene.marks.filter(({ rank, isInKey }) => rank < RANKS.color && !isInKey);
  const [ground, ...others] = new Set(written.map((mark) => scene.canvas.fillAt(mark)));
  if (!usual || written.length < 2 || others.length > 0 || !usual.wallColors.has(ground)) return usual;
  if (scene.colorMeanings.get(ground) !== UNKNOWN) return usual;

  const isWall = wallTest(scene, usual.wallColors);
  const sides = sidesOf(usual.box);
  const isClosed = sides.every((side) => countIn(side, (point) => !isWall(point) && !scene.isMark(point)) === 0);
  const areDoors = isClosed && written.some((mark) => sides.some((side) => contains(side, mark)));
  if (areDoors || joinsEnds(usual, isWall)) return usual;
  return withFloor(scene, ground) ?? usual;
}

/** An end is never a wall, whatever its fill. */
export function wallTest({ canvas, isMark }: Scene, colors: ReadonlySet<Color>): Test {
  return (point) => colors.has(canvas.fillAt(point)) && !isMark(point);
}

function withFloor(scene: Scene, floor: Color): FilledMaze | undefined {
  const { canvas, colorMeanings } = scene;
  const isPainted: Test = (point) => canvas.fillAt(point) !== floor && !scene.isCaption(point);
  const counts = countColors(scene, wholeOf(canvas), isPainted);
  const colors = [...counts.keys()].filter((color) => [UNKNOWN, WALL].includes(colorMeanings.get(color) ?? UNKNOWN));
  const named = [...colorMeanings.keys()].filter((color) => colorMeanings.get(color) === WALL);
  // On a coloured floor, the white round it is no part of the maze.
  const strong = colors.filter((color) => !isPale(color));

  // The walls that give the outline: the fewest colours that make an outer wall, or else all that may be obstacles.
  const darkest = colors.toSorted((a, b) => lightnessOf(a) - lightnessOf(b)).slice(0, 1);
  const likeliest = strong.length > 0 ? strong : darkest;
  const attempts = [likeliest.slice(0, 1), likeliest, ...colors.slice(0, 2).map((color) => [color]), colors];
  let outline: Outline | undefined;
  let outlineColors: readonly Color[] = [];
  const tried = new Set<string>();
  for (const attempt of floor === WHITE ? attempts : [colors.filter((color) => color !== WHITE)]) {
    if (tried.has(attempt.join())) continue;
    tried.add(attempt.join());
    const isWall = wallTest(scene, new Set([...attempt, ...named]));
    const found = findOutline(scene, { unit: 'cells', isWall: (point) => isWall(point) && !scene.isCaption(point) });
    if (!found?.isWalled && attempt.join() !== likeliest.join() && floor === WHITE) continue;
    outline = found;
    outlineColors = attempt;
    if (found?.isWalled) break;
  }
  if (floor !== WHITE && !outline?.isWalled) outline = outlineOfFloor(scene, floor);
  if (!outline) return undefined;
  return { ...outline, wallColors: chooseWallColors(scene, outline, floor, outlineColors) };
}

/** Corridors that are painted on an empty sheet. */
function outlineOfFloor(scene: Scene, floor: Color): Outline | undefined {
  const isFloor: Test = (point) => scene.canvas.fillAt(point) === floor;
  const box = boxAround(pointsIn(wholeOf(scene.canvas), isFloor));
  const outline = findOutline(scene, { unit: 'cells', isWall: (point) => contains(box, point) && !isFloor(point) });
  return outline && { ...outline, box, isWalled: isFramed(box, (point) => !isFloor(point)) };
}

/** How many cells have each fill, the commonest first. Ends do not count. */
export function countColors(scene: Scene, box: Box, isCounted: Test = () => true): Map<Color, number> {
  const cells = pointsIn(box, (point) => isCounted(point) && !scene.isMark(point));
  const counts = tally(Array.from(cells, (point) => scene.canvas.fillAt(point)));
  return new Map([...counts].sort(([, a], [, b]) => b - a));
}

/** Each colour in the maze is a wall, unless it is the floor or there is a sign that it lies on the floor. */
function chooseWallColors(scene: Scene, outline: Outline, paper: Color, outlineColors: readonly Color[]): Set<Color> {
  const { canvas, colorMeanings } = scene;
  const { box, marks } = outline;
  const counts = countColors(scene, box);
  const colors = [...counts.keys()];
  const main = paper === WHITE ? colors.find((color) => outlineColors.includes(color)) : undefined;
  const others = colors.filter((color) => color !== main);
  const isCommon = (color: Color): boolean => 10 * (counts.get(color) ?? 0) >= areaOf(box);
  const lightest = others.filter(isCommon).toSorted((a, b) => lightnessOf(b) - lightnessOf(a))[0];
  const floor = counts.has(paper) && isCommon(paper) ? paper : lightest;
  const grounds = [...marks.start, ...marks.goal].map((mark) => canvas.fillAt(mark));

  const isNamed = (color: Color): boolean => colorMeanings.get(color) !== UNKNOWN;
  const open = new Set([paper, floor].filter((color) => !isNamed(color)));
  for (const color of colors) if (isNamed(color) && colorMeanings.get(color) !== WALL) open.add(color);
  const regionsWith = (extra?: Color): number => {
    const isOpen: Test = (point) =>
      open.has(canvas.fillAt(point)) || canvas.fillAt(point) === extra || scene.isMark(point);
    return findBlobs(planeOf(box, isOpen), 4).list.length;
  };
  for (const color of others.slice(0, MOST_COLORS)) {
    if (open.has(color) || isNamed(color) || isDark(color)) continue;
    const isToken = (counts.get(color) ?? 0) <= 2 && outline.isWalled;
    // A painted route, or painted junctions, leave the rest of the floor in pieces.
    const mendsFloor = (): boolean => regionsWith() - regionsWith(color) >= 2;
    if (isToken || grounds.includes(color) || isRoute(scene, outline, color) || mendsFloor()) open.add(color);
  }
  return new Set(colors.filter((color) => !open.has(color)));
}

/** Whether the cells of a colour make a line, without branches, from the start to a goal. */
function isRoute({ canvas, isMark }: Scene, outline: Outline, color: Color): boolean {
  const isOnLine: Test = (point) => canvas.fillAt(point) === color || isMark(point);
  const isFork: Test = (point) => isOnLine(point) && neighboursOf(point).filter(isOnLine).length > 2;
  return countIn(outline.box, isFork) === 0 && joinsEnds(outline, (point) => !isOnLine(point));
}

function joinsEnds({ box, marks }: Outline, isWall: Test): boolean {
  const floor = planeOf(box, (point) => !isWall(point));
  const { labels } = findBlobs(floor, 4);
  const regionsOf = (points: readonly Point[]): number[] =>
    points
      .filter((point) => contains(box, point))
      .map(({ x, y }) => labels[(y - box.top) * floor.width + x - box.left]);
  const [start = -1] = regionsOf(marks.start);
  return start >= 0 && regionsOf(marks.goal).includes(start);
}
