// Where a drawn maze lies, and where its ends are.
import { distanceBetween, type Point } from '../../core/point.js';
import {
  areaOf,
  type Box,
  boxAround,
  contains,
  countIn,
  isSet,
  overlapOf,
  planeOf,
  pointsIn,
  sidesOf,
  type Test,
  trimmed,
  wholeOf,
  withMargin,
} from '../picture/boxes.js';
import { type Canvas, middleOf } from './canvas.js';
import { WHITE } from './colors.js';
import { linesAround } from './lines.js';
import { chooseMarks, type Mark, type Scene } from './marks.js';
import { findPieces, isFramed, isWalledMaze } from './pieces.js';
import { RANKS, type Role } from './words.js';

/** Walls in a plane that has one point for each cell, or in a plane of lines. */
export interface Walls {
  readonly unit: 'cells' | 'lines';
  readonly isWall: Test;
}

export interface Outline {
  /** In cells. */
  readonly box: Box;
  /** Whether it has an outer wall, and walls inside that. */
  readonly isWalled: boolean;
  readonly marks: Record<Role, readonly Mark[]>;
}

/** How many cells outside the maze a mark may stand. */
const REACH = 2;
const CORRIDOR_WIDTHS = [1, 2, 3];
/** A figure of fewer cells may be an obstacle, so it must hold the written ends to count as the maze. */
const LARGE_AREA = 49;

/**
 * The largest maze with an outer wall. Failing that, the walls are obstacles in the open: on a grid or a coloured floor
 * if there is one, and otherwise in the smallest box round them and the ends.
 */
export function findOutline(scene: Scene, walls: Walls): Outline | undefined {
  const walled = findWalled(scene, walls);
  const outline = walled && { box: walled, isWalled: true, marks: marksFor(scene, walled) };
  if (outline && !mayBeObstacle(outline, walls)) return outline;
  const paper = findPaper(scene, walls);
  if (paper && (!walled || areaOf(walled) < areaOf(paper))) {
    return { box: paper, isWalled: false, marks: marksFor(scene, paper) };
  }
  return outline ?? findOpenField(scene, walls);
}

/** Whether a figure is small, has no start, and is nearly solid. */
function mayBeObstacle({ box, marks }: Outline, { unit, isWall }: Walls): boolean {
  if (unit === 'lines' || areaOf(box) >= LARGE_AREA || marks.start.length > 0) return false;
  const inside = withMargin(box, -1);
  return 2 * countIn(inside, isWall) >= areaOf(inside);
}

function findWalled(scene: Scene, { unit, isWall }: Walls): Box | undefined {
  // An end joins the two halves of a maze that a straight corridor cuts in two.
  const isInk: Test = (point) => isWall(point) || isMarkAt(scene, unit, point);
  const pieces = findPieces(planeOf(planeFor(scene, unit), isInk)).map((piece) => trimmed(piece, isWall));
  const large = pieces.filter((piece) => 4 * areaOf(piece) >= areaOf(pieces[0]));
  const found = large.find((piece) => isWalledMaze(piece, isWall) && mayBeWhole(scene, inCells(piece, unit)));
  if (!found) return undefined;
  const others = large.filter((piece) => isFramed(piece, isWall));
  const isLooseWall: Test = (point) => isWall(point) && !others.some((piece) => contains(piece, point));
  return goesOn(found, isLooseWall) ? undefined : inCells(found, unit);
}

/** Whether two opposite sides of an outer wall go on beyond a corridor that cuts right across the maze. */
function goesOn(box: Box, isWall: Test): boolean {
  const outwards = [
    [0, -1],
    [0, 1],
    [-1, 0],
    [1, 0],
  ];
  return sidesOf(box).some((side, index) => {
    const [dx, dy] = outwards[index];
    const areWallsAt = (distance: number): boolean =>
      cornersOf(side).every(({ x, y }) => isWall({ x: x + distance * dx, y: y + distance * dy }));
    return CORRIDOR_WIDTHS.some((width) => [1, 2, 3].every((step) => areWallsAt(width + step)));
  });
}

function findOpenField(scene: Scene, { unit, isWall }: Walls): Outline | undefined {
  const isInKey: Test = ({ x, y }) => unit === 'cells' && scene.isCaption({ x: x + 1, y });
  const obstacles = trimmed(planeFor(scene, unit), (point) => isWall(point) && !isInKey(point));
  if (areaOf(obstacles) === 0) return undefined;
  const marks = chooseMarks(
    scene.marks.filter((mark) => !mark.isInKey),
    [],
  );
  const box = boxAround([...cornersOf(inCells(obstacles, unit)), ...marks.start, ...marks.goal]);
  return { box, isWalled: false, marks };
}

function planeFor({ canvas }: Scene, unit: Walls['unit']): Box {
  return wholeOf(unit === 'cells' ? canvas : canvas.pens);
}

function mayBeWhole(scene: Scene, box: Box): boolean {
  if (areaOf(box) >= LARGE_AREA) return true;
  const found = marksFor(scene, box);
  return scene.marks.every(({ isInKey, rank, role }) => isInKey || rank >= RANKS.color || found[role].length > 0);
}

function isMarkAt(scene: Scene, unit: Walls['unit'], { x, y }: Point): boolean {
  if (unit === 'cells') return scene.isMark({ x, y });
  return x % 2 === 1 && y % 2 === 1 && scene.isMark({ x: x >> 1, y: y >> 1 });
}

function inCells(box: Box, unit: Walls['unit']): Box {
  if (unit === 'cells') return box;
  return { left: box.left >> 1, top: box.top >> 1, right: (box.right - 1) >> 1, bottom: (box.bottom - 1) >> 1 };
}

function cornersOf({ left, top, right, bottom }: Box): Point[] {
  return [
    { x: left, y: top },
    { x: right, y: bottom },
  ];
}

function marksFor({ marks }: Scene, box: Box): Outline['marks'] {
  const inside = marks.filter((mark) => contains(box, mark));
  const surroundings = withMargin(box, REACH);
  const nearby = marks.filter((mark) => !mark.isInKey && !contains(box, mark) && contains(surroundings, mark));
  return chooseMarks(inside, nearby);
}

/** The ruled, boxed or coloured range that has most walls on it. */
function findPaper(scene: Scene, { unit, isWall }: Walls): Box | undefined {
  const { canvas, lines } = scene;
  const isLine: Test = (point) => isSet(lines, point);
  const isFilled: Test = (point) => canvas.fillAt(point) !== WHITE;
  const ruled = findPieces(lines).filter((piece) => isFramed(piece, isLine));
  const painted = findPieces(planeOf(wholeOf(canvas), isFilled)).filter(
    (piece) => countIn(piece, isFilled) >= 0.9 * areaOf(piece),
  );

  let best: { box: Box; walls: number } | undefined;
  for (const box of [...ruled.map((piece) => inCells(piece, 'lines')), ...painted]) {
    const range = unit === 'cells' ? box : linesAround(box);
    const walls = countIn(range, isWall);
    const hasFloor = walls < 0.75 * areaOf(range);

    if (hasFloor && walls > (best?.walls ?? 0) && mayBeWhole(scene, box)) best = { box, walls };
  }
  return best && withoutLabels(canvas, best.box);
}

/** Takes off a first row and a first column that number the others. */
function withoutLabels(canvas: Canvas, box: Box): Box {
  const isLabelled = (line: Box): boolean => countIn(line, (point) => canvas.textAt(point) !== '') >= areaOf(line) - 1;
  const rest = { ...box, left: box.left + 1, top: box.top + 1 };
  const isRestWritten = countIn(rest, (point) => canvas.textAt(point) !== '') > Math.max(4, areaOf(rest) / 10);
  if (isRestWritten || box.right - box.left < 3 || box.bottom - box.top < 3) return box;
  const [firstRow, , firstColumn] = sidesOf(box);
  return {
    ...box,
    top: isLabelled(firstRow) ? rest.top : box.top,
    left: isLabelled(firstColumn) ? rest.left : box.left,
  };
}

/** The cell that a mark stands for: its own or, from outside the maze, the nearest opening or else the nearest floor. */
export function cellOfMark(mark: Point, box: Box, { unit, isWall }: Walls): Point | undefined {
  if (contains(box, mark)) return { x: mark.x, y: mark.y };
  const near = withMargin(boxAround([mark]), REACH + 1);
  const cells = pointsIn(overlapOf(near, box), (point) => unit === 'lines' || !isWall(point));
  const frame = linesAround(box);
  function isOpening(cell: Point): boolean {
    if (unit === 'cells') return !contains(withMargin(box, -1), cell);
    const around = withMargin(boxAround([middleOf(cell)]), 1);
    return countIn(around, (point) => !contains(withMargin(frame, -1), point) && !isWall(point)) > 0;
  }
  cells.sort((a, b) => distanceBetween(a, mark) - distanceBetween(b, mark));
  return cells.find(isOpening) ?? cells[0];
}
