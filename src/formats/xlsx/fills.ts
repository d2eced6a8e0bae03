// A maze whose walls are filled cells.
import type { Point } from '../../core/point.js';
import { findBlobs } from '../picture/blobs.js';
import {
  areaOf,
  type Box,
  collect,
  contains,
  countIn,
  isSet,
  neighboursOf,
  planeOf,
  sidesOf,
  type Test,
  wholeOf,
} from '../picture/boxes.js';
import { UNKNOWN, WALL } from '../text/legend.js';
import { type Color, isDark, isPale, lightnessOf, WHITE } from './colors.js';
import type { Scene } from './marks.js';
import { findOutline, type Outline } from './outline.js';
import { tally } from './tally.js';
import { RANKS } from './words.js';

export interface FilledMaze extends Outline {
  readonly wallColors: ReadonlySet<Color>;
}

/** Of more colours than this, the rarest are walls without a closer look. */
const MOST_COLORS = 8;

/** The floor is white or pale, unless the ends stand on the walls' colour and only that colour joins them. */
export function findFilledMaze(scene: Scene): FilledMaze | undefined {
  const usual = onLightFloor(scene);
  const written = scene.marks.filter(({ rank, isInKey }) => rank < RANKS.color && !isInKey);
  const [ground, ...others] = new Set(written.map((mark) => scene.canvas.fillAt(mark)));
  if (!usual || written.length < 2 || others.length > 0 || !usual.wallColors.has(ground)) return usual;
  if (scene.colorMeanings.get(ground) !== UNKNOWN) return usual;

  const isWall = wallTest(scene, usual.wallColors);
  const sides = sidesOf(usual.box);
  const isClosed = sides.every((side) => countIn(side, (point) => !isWall(point) && !scene.isMark(point)) === 0);
  const areDoors = isClosed && written.some((mark) => sides.some((side) => contains(side, mark)));
  if (areDoors || joinsEnds(usual, isWall)) return usual;
  return onColoredFloor(scene, ground, usual);
}

/** An end is never a wall, whatever its fill. */
export function wallTest({ canvas, isMark }: Scene, colors: ReadonlySet<Color>): Test {
  return (point) => colors.has(canvas.fillAt(point)) && !isMark(point);
}

function onLightFloor(scene: Scene): FilledMaze | undefined {
  const named = [...scene.colorMeanings.keys()].filter((color) => scene.colorMeanings.get(color) === WALL);
  let inTheOpen: FilledMaze | undefined;
  for (const [index, colors] of likelyWallColors(scene).entries()) {
    const outline = outlineOf(scene, new Set([...colors, ...named]));
    if (!outline || (index > 0 && !outline.isWalled)) continue;
    const main = [...countColors(scene, outline.box).keys()].find((color) => colors.includes(color));
    const maze = { ...outline, wallColors: chooseWallColors(scene, outline, WHITE, main) };
    if (maze.isWalled) return maze;
    inTheOpen = maze;
  }
  return inTheOpen;
}

/** Sets of colours that may make an outer wall, in the order to try them. Without one, the first are the obstacles. */
function likelyWallColors(scene: Scene): Color[][] {
  const counts = countColors(scene, wholeOf(scene.canvas), (point) => !scene.isCaption(point));
  const colors = [...counts.keys()].filter((color) => color !== WHITE && scene.colorMeanings.get(color) === UNKNOWN);
  const strong = colors.filter((color) => !isPale(color));
  const darkest = colors.toSorted((a, b) => lightnessOf(a) - lightnessOf(b)).slice(0, 1);
  const likeliest = strong.length > 0 ? strong : darkest;
  // Pale walls may have a few stronger cells beside them, in a title or a key. Among many, the pale colour is floor.
  const fewest = 5 * (counts.get(strong[0]) ?? 0);
  const frequent = colors.slice(0, 2).filter((color) => !isPale(color) || (counts.get(color) ?? 0) > fewest);
  const sets = [likeliest, ...frequent.map((color) => [color]), colors];
  return [...new Map(sets.map((set) => [set.join(), set])).values()];
}

function outlineOf(scene: Scene, colors: ReadonlySet<Color>): Outline | undefined {
  const isWall = wallTest(scene, colors);
  return findOutline(scene, { unit: 'cells', isWall: (point) => isWall(point) && !scene.isCaption(point) });
}

/** Lighter walls on a dark floor, or corridors that are painted on an empty sheet. */
function onColoredFloor(scene: Scene, floor: Color, { box, marks }: Outline): FilledMaze {
  const others = [...scene.colorMeanings.keys()].filter((color) => color !== floor && color !== WHITE);
  const walled = outlineOf(scene, new Set(others));
  const outline = walled?.isWalled ? walled : { box, marks, isWalled: false };
  const main = [...countColors(scene, outline.box).keys()].find((color) => color !== floor);
  return { ...outline, wallColors: chooseWallColors(scene, outline, floor, main) };
}

/** How many cells have each fill, the commonest first. Ends do not count. */
export function countColors(scene: Scene, box: Box, isCounted: Test = () => true): Map<Color, number> {
  const isKept: Test = (point) => isCounted(point) && !scene.isMark(point);
  return tally(collect(box, (point) => scene.canvas.fillAt(point), isKept));
}

/** Each colour in the maze is a wall, unless it is the floor or there is a sign that it lies on the floor. */
function chooseWallColors(scene: Scene, outline: Outline, paper: Color, main: Color | undefined): Set<Color> {
  const { canvas, colorMeanings } = scene;
  const { box, marks } = outline;
  const counts = countColors(scene, box);
  const countOf = (color: Color): number => counts.get(color) ?? 0;
  const others = [...counts.keys()].filter((color) => color !== main);
  const common = others.filter((color) => 10 * countOf(color) >= areaOf(box));
  const [lightest = paper] = common.toSorted((a, b) => lightnessOf(b) - lightnessOf(a));
  const floors = common.includes(paper) ? [paper] : [paper, lightest];
  const underEnds = [...marks.start, ...marks.goal].map((mark) => canvas.fillAt(mark));

  const isNamed = (color: Color): boolean => colorMeanings.get(color) !== UNKNOWN;
  const isOpenAtFirst = (color: Color): boolean =>
    isNamed(color) ? colorMeanings.get(color) !== WALL : floors.includes(color);
  const open = new Set([...counts.keys()].filter(isOpenAtFirst));
  for (const color of others.slice(0, MOST_COLORS)) {
    if (open.has(color) || isNamed(color) || isDark(color)) continue;
    const isToken = countOf(color) <= 2 && outline.isWalled;
    if (isToken || underEnds.includes(color) || isRoute(scene, outline, color) || mendsFloor(scene, box, open, color)) {
      open.add(color);
    }
  }
  return new Set([...counts.keys()].filter((color) => !open.has(color)));
}

/**
 * Whether a colour joins pieces of the floor, as a painted route or painted junctions do. To open a wall may join some
 * too, but it mostly widens corridors, and so makes open squares of 2×2 cells. A pale colour may make more of them.
 */
function mendsFloor(scene: Scene, box: Box, open: ReadonlySet<Color>, color: Color): boolean {
  const [before, after] = [open, new Set([...open, color])].map((colors) => {
    const floor = planeOf(box, (point) => colors.has(scene.canvas.fillAt(point)) || scene.isMark(point));
    const isSquare: Test = ({ x, y }) =>
      isSet(floor, { x, y }) &&
      isSet(floor, { x: x + 1, y }) &&
      isSet(floor, { x, y: y + 1 }) &&
      isSet(floor, { x: x + 1, y: y + 1 });
    return { pieces: findBlobs(floor, 4).list.length, squares: countIn(wholeOf(floor), isSquare) };
  });
  const joined = before.pieces - after.pieces;
  return joined >= 2 && (isPale(color) ? 4 : 1) * joined > after.squares - before.squares;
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
