// Where a drawn maze lies, and where its ends are.
import { distanceBetween, type Point } from '../../core/point.js';
import {
  areaOf,
  type Box,
  boxAround,
  contains,
  countIn,
  isSet,
  pointsIn,
  sidesOf,
  wholeOf,
  withMargin,
} from './boxes.js';
import { type Canvas, middleOf } from './canvas.js';
import { WHITE } from './colors.js';
import { linesAround, withPosts } from './lines.js';
import { chooseMarks, type Mark, type Scene } from './marks.js';
import { findPieces, isFramed, isWalledMaze, type Test } from './pieces.js';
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

/**
 * The largest maze with an outer wall that accounts for the ends on the sheet. Failing that, the walls are obstacles in
 * the open: on a grid or a coloured floor if there is one, and otherwise in the smallest box round them and the ends.
 */
export function findOutline(scene: Scene, walls: Walls): Outline | undefined {
  const { canvas } = scene;
  const { isWall, unit } = walls;
  const whole = wholeOf(unit === 'cells' ? canvas : canvas.pens);
  const telling = scene.marks.filter(({ isInKey, rank }) => !isInKey && rank < RANKS.letter);
  const writtenRoles = telling.filter(({ rank }) => rank < RANKS.color).map(({ role }) => role);

  // An end joins the two halves of a maze that a straight corridor cuts in two.
  const isInk: Test = (point) => isWall(point) || isMarkAt(scene, unit, point);
  const pieces = findPieces(whole, isInk).map((piece) => boxAround(pointsIn(piece, isWall)));
  for (const piece of pieces) {
    if (4 * areaOf(piece) < areaOf(pieces[0]) || !isWalledMaze(piece, isWall)) continue;
    const box = inCells(piece, unit);
    const marks = marksFor(scene, box);
    if (writtenRoles.every((role) => marks[role].length > 0)) return { box, isWalled: true, marks };
  }

  const isSample: Test = ({ x, y }) => unit === 'cells' && scene.isCaption({ x: x + 1, y }) && !isOnPaper({ x, y });
  const isOnPaper: Test = (point) => paper !== undefined && contains(paper, point);
  const paper = findPaper(scene, walls, telling);
  const obstacles = boxAround(pointsIn(whole, (point) => isWall(point) && !isSample(point)));
  if (areaOf(obstacles) === 0) return undefined;
  const letters = scene.marks.filter(({ isInKey, rank }) => !isInKey && rank === RANKS.letter);
  const ends = telling.length > 0 ? telling : letters;
  const box = paper ?? boxAround([...cornersOf(inCells(obstacles, unit)), ...ends]);
  return { box, isWalled: false, marks: marksFor(scene, box, !paper) };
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

function marksFor({ marks }: Scene, box: Box, mayHoldKey = false): Outline['marks'] {
  const inside = marks.filter((mark) => contains(box, mark) && !(mayHoldKey && mark.isInKey));
  const surroundings = withMargin(box, REACH);
  const nearby = marks.filter((mark) => !mark.isInKey && !contains(box, mark) && contains(surroundings, mark));
  return chooseMarks(inside, nearby);
}

/** The ruled, boxed or coloured range that has most walls on it, if it holds the written ends too. */
function findPaper(scene: Scene, { unit, isWall }: Walls, marks: readonly Mark[]): Box | undefined {
  const { canvas } = scene;
  const lines = withPosts(canvas.pens);
  const isLine: Test = (point) => isSet(lines, point);
  const isFilled: Test = (point) => canvas.fillAt(point) !== WHITE;
  const ruled = findPieces(wholeOf(lines), isLine).filter((piece) => isFramed(piece, isLine));
  const painted = findPieces(wholeOf(canvas), isFilled).filter(
    (piece) => countIn(piece, isFilled) >= 0.9 * areaOf(piece),
  );
  const roles = marks.filter(({ rank }) => rank < RANKS.color).map(({ role }) => role);

  let best: { box: Box; walls: number } | undefined;
  for (const box of [...ruled.map((piece) => inCells(piece, 'lines')), ...painted]) {
    const range = unit === 'cells' ? box : linesAround(box);
    const walls = countIn(range, isWall);
    const hasFloor = walls < 0.75 * areaOf(range);
    const holdsEnds = roles.every((role) => marksFor(scene, box)[role].length > 0);
    if (hasFloor && holdsEnds && walls > (best?.walls ?? 0)) best = { box, walls };
  }
  return best && withoutLabels(canvas, best.box);
}

/** Takes off a first row and a first column that number the others. */
function withoutLabels(canvas: Canvas, box: Box): Box {
  const isLabelled = (line: Box): boolean => countIn(line, (point) => canvas.textAt(point) !== '') >= areaOf(line) - 1;
  const rest = { ...box, left: box.left + 1, top: box.top + 1 };
  const isRestWritten = 2 * countIn(rest, (point) => canvas.textAt(point) !== '') > areaOf(rest);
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
  const cells = [...pointsIn(near, (point) => contains(box, point) && (unit === 'lines' || !isWall(point)))];
  const frame = linesAround(box);
  function isOpening(cell: Point): boolean {
    if (unit === 'cells') return !contains(withMargin(box, -1), cell);
    const around = withMargin(boxAround([middleOf(cell)]), 1);
    return countIn(around, (point) => !contains(withMargin(frame, -1), point) && !isWall(point)) > 0;
  }
  cells.sort((a, b) => distanceBetween(a, mark) - distanceBetween(b, mark));
  return cells.find(isOpening) ?? cells[0];
}
