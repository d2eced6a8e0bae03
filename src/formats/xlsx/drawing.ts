// Whether a sheet has a maze that is drawn with fills, with borders or with both.

import { areaOf, countIn, isSet, overlapOf, planeOf, type Test, wholeOf, withMargin } from '../picture/boxes.js';
import type { Plane } from '../picture/planes.js';
import { UNKNOWN, WALL } from '../text/legend.js';
import type { Symbols } from '../text/symbols.js';
import { Canvas, drawnRange, hasStyles } from './canvas.js';
import { type Color, isDark } from './colors.js';
import { countColors, type FilledMaze, findFilledMaze, wallTest } from './fills.js';
import { isDivider, isPost, linesAround, linesAt, wallLines } from './lines.js';
import { makeScene, type Scene } from './marks.js';
import { findOutline, type Outline } from './outline.js';
import type { Sheet } from './sheet.js';

export interface Drawing extends FilledMaze {
  readonly scene: Scene;
  /** The borders that are walls, if any are. */
  readonly lines?: Plane;
}

export function findDrawing(sheet: Sheet, symbols: Symbols): Drawing | undefined {
  const range = hasStyles(sheet) ? drawnRange(sheet) : undefined;
  if (!range) return undefined;
  const scene = makeScene(new Canvas(sheet, range), symbols);
  const lines = wallLines(scene.canvas);
  const filled = findFilledMaze(scene);
  const cells = filled && looksLikeFilledMaze(scene, filled) ? filled : undefined;
  const darkWalls = new Set([...(cells?.wallColors ?? [])].filter(isDark));
  const isOnFloor: Test = ({ x, y }) => !darkWalls.has(scene.canvas.fillAt({ x: x >> 1, y: y >> 1 }));
  const dividers = planeOf(wholeOf(lines), (point) => isDivider(scene.canvas, lines, point) && isOnFloor(point));

  const rooms = dividers.values.includes(1) ? findRooms(scene, lines, dividers) : undefined;
  if (rooms && !(cells && fillsPrevail(scene, cells, rooms, dividers))) {
    return { ...rooms, scene, lines, wallColors: blockedColors(scene, rooms) };
  }
  if (!cells) return undefined;
  const isWall = wallTest(scene, cells.wallColors);
  const inside = withMargin(linesAround(cells.box), -1);
  const onFloor = countIn(inside, (point) => isSet(dividers, point) && !isWall({ x: point.x >> 1, y: point.y >> 1 }));
  return { ...cells, scene, lines: onFloor > 0 ? dividers : undefined };
}

function hasBothEnds({ marks }: Outline): boolean {
  return marks.start.length > 0 && marks.goal.length > 0;
}

/** A table with a coloured heading, or with striped rows, is no maze. */
function looksLikeFilledMaze(scene: Scene, maze: FilledMaze): boolean {
  const { box, wallColors } = maze;
  const walls = countIn(box, wallTest(scene, wallColors));
  if (walls === 0 || walls + countIn(box, scene.isMark) === areaOf(box)) return false;
  if (hasBothEnds(maze)) return true;
  const captions = countIn(box, scene.isCaption);
  if (maze.isWalled) return 10 * captions < areaOf(box);
  const hasTexts = countIn(box, (point) => scene.canvas.textAt(point) !== '') > 0;
  const isFlat = box.left === box.right || box.top === box.bottom;
  return !isFlat && captions === 0 && (!hasTexts || [...wallColors].some(isDark));
}

function findRooms(scene: Scene, lines: Plane, dividers: Plane): Outline | undefined {
  const outline = findOutline(scene, { unit: 'lines', isWall: (point) => isSet(lines, point) });
  if (!outline || innerCount(outline, dividers) === 0) return undefined;
  if (hasBothEnds(outline)) return outline;
  return hasLooseEnds(outline, lines) && 10 * countIn(outline.box, scene.isCaption) < areaOf(outline.box)
    ? outline
    : undefined;
}

/** Whether a wall stops in the open. The rules of a table never do. */
export function hasLooseEnds({ box }: Outline, lines: Plane): boolean {
  return countIn(withMargin(linesAround(box), -1), (point) => isPost(point) && linesAt(lines, point) === 1) > 0;
}

function innerCount({ box }: Outline, dividers: Plane): number {
  return countIn(withMargin(linesAround(box), -1), (point) => isSet(dividers, point));
}

/** Whether the fills make the larger maze, or make most of the walls where the two overlap. */
function fillsPrevail(scene: Scene, cells: FilledMaze, rooms: Outline, dividers: Plane): boolean {
  const isBackdrop = rooms.isWalled && !cells.isWalled;
  if (!isBackdrop && areaOf(cells.box) > 2 * areaOf(rooms.box) && !hasBothEnds(rooms)) return true;
  const filledWalls = countIn(overlapOf(cells.box, rooms.box), wallTest(scene, cells.wallColors));
  return filledWalls > (rooms.isWalled ? 4 : 1) * innerCount(rooms, dividers);
}

/** Between borders, colour is mostly floor or a route. Only dark rooms are blocked, unless most rooms are dark. */
function blockedColors(scene: Scene, { box }: Outline): Set<Color> {
  const blocked = [...countColors(scene, box)].filter(([color, count]) => {
    const meaning = scene.colorMeanings.get(color);
    return meaning === UNKNOWN ? isDark(color) && 2 * count < areaOf(box) : meaning === WALL;
  });
  return new Set(blocked.map(([color]) => color));
}
