// Which sheet holds the maze, and whether its values or its styles do.
import { MazeError } from '../../core/errors.js';
import type { Maze } from '../../maze/maze.js';
import { workbookErrors, workbookNotes } from '../../messages/en/formats/workbook.js';
import {
  areaOf,
  type Box,
  boxAround,
  collect,
  countIn,
  sidesOf,
  type Test,
  wholeOf,
  withMargin,
} from '../picture/boxes.js';
import type { LoadContext } from '../reader.js';
import { withNotes } from '../source.js';
import type { Symbols } from '../text/symbols.js';
import { buildMaze } from './build.js';
import { hasStyles } from './canvas.js';
import { isDark } from './colors.js';
import { type Drawing, findDrawing, hasLooseEnds } from './drawing.js';
import { wallTest } from './fills.js';
import type { Sheet } from './sheet.js';
import { isVisible } from './styles.js';
import { commonest } from './tally.js';
import { readMainBlock, readValues, surveyValues, type Values } from './values.js';

export interface Candidate {
  readonly sheet: Sheet;
  readonly values: Values;
  /** Looks for a drawing, the first time that it is called. */
  drawing(): Drawing | undefined;
}

/** Looking for a drawing takes up to a tenth of a second, however small the file. */
const MOST_SHEETS_SEARCHED = 16;

/** The matrix with most 0s and 1s; or else the first sheet with a walled drawing, with symbols, or with any drawing. */
export function chooseSheet(sheets: readonly Sheet[], symbols: Symbols): Candidate {
  const candidates = sheets.map((sheet, index): Candidate => {
    let found: { drawing: Drawing | undefined } | undefined;
    function drawing(): Drawing | undefined {
      found ??= { drawing: index < MOST_SHEETS_SEARCHED ? findDrawing(sheet, symbols) : undefined };
      return found.drawing;
    }
    return { sheet, values: surveyValues(sheet, symbols), drawing };
  });
  const [numeric] = candidates.toSorted((a, b) => b.values.digitCount - a.values.digitCount);
  const isTyped = ({ values }: Candidate): boolean => values.spellMaze && values.symbolCount >= 4;
  if (candidates.length === 1 || (isTyped(numeric) && numeric.values.digitCount > 0)) return numeric;
  return (
    candidates.find((each) => isTyped(each) || each.drawing()?.isWalled) ??
    candidates.find((each) => each.drawing()) ??
    numeric
  );
}

/** Values that spell a maze go before styles, which then only adorn them. */
export function readCandidate(candidate: Candidate, context: LoadContext): Maze {
  const { sheet, values } = candidate;
  if (!values.spellMaze) {
    const drawing = candidate.drawing();
    return drawing ? buildMaze(drawing) : readUndrawn(candidate, context);
  }
  const isMatrix = values.symbols.size > 1 && !hasBlanks(values) && !hasStyledBlanks(sheet);
  const drawing = isMatrix ? undefined : candidate.drawing();
  const hasOwnWalls = drawing !== undefined && hasUntypedWalls(drawing, values);
  if (drawing && hasOwnWalls && holdsValues(drawing, values)) return buildMaze(drawing);
  try {
    const maze = readValues(values, context);
    const missed = hasWalls(maze) ? undefined : candidate.drawing();
    // Numbers may pass for costs. Only a legend makes that likelier than the walls that are drawn round them.
    if (missed && isClear(missed) && !context.options.legend) return buildMaze(missed);
    return withNotes(maze, hasOwnWalls || missed ? [workbookNotes.stylesIgnored()] : []);
  } catch (error) {
    // A matrix with one wrong cell has a typo, which its author should hear of.
    const hasTypo = isMatrix && values.symbolCount - values.digitCount <= 1;
    if (!(error instanceof MazeError) || error.code === 'too-large' || hasTypo) throw error;
    const fallback = candidate.drawing();
    const maze = fallback?.isWalled && agreesWithValues(fallback) ? buildMaze(fallback) : tryMainBlock(values, context);
    if (!maze) throw error;
    return maze;
  }
}

/** An error is dropped, because its line and column would not be those of the sheet. */
function tryMainBlock(values: Values, context: LoadContext): Maze | undefined {
  try {
    return readMainBlock(values, context);
  } catch (error) {
    if (error instanceof MazeError) return undefined;
    throw error;
  }
}

function hasBlanks({ cells }: Values): boolean {
  return cells.length < areaOf(boxAround(cells));
}

function hasStyledBlanks({ cells }: Sheet): boolean {
  return cells.some(({ text, style }) => text === '' && isVisible(style));
}

/** A sheet on which neither the values nor the styles make walls. It may be an open floor, or no maze at all. */
function readUndrawn({ sheet, values }: Candidate, context: LoadContext): Maze {
  const hasLooks = sheet.hasUnreadArt || hasStyles(sheet);
  if (hasLooks && values.cells.length === 0) throw new MazeError('empty-file', workbookErrors.noMaze());
  const maze = readValues(values, context);
  return withNotes(maze, hasLooks && !hasWalls(maze) ? [workbookNotes.noWalls()] : []);
}

function hasWalls({ grid }: Maze): boolean {
  return countIn(wholeOf(grid), ({ x, y }) => !grid.isOpen(x, y)) > 0;
}

/** Whether nobody would take the drawing for the colours of a table. */
function isClear({ isWalled, wallColors }: Drawing): boolean {
  return isWalled || [...wallColors].some(isDark);
}

/** Whether the drawing has walls that the values know nothing of. */
function hasUntypedWalls(drawing: Drawing, { symbols }: Values): boolean {
  const { scene, box, lines, wallColors } = drawing;
  const isBlank: Test = (point) => scene.canvas.textAt(point) === '';
  const isWall = wallTest(scene, wallColors);
  if (lines && hasLooseEnds(drawing, lines)) return symbols.size === 1 || countIn(box, isBlank) > 0;
  const isAllAlike = symbols.size === 1 && countIn(box, isBlank) === 0;
  return isAllAlike || countIn(box, (point) => isWall(point) && isBlank(point)) > 0;
}

/** Whether the values lie within the drawing, as a route that was typed into it does. */
function holdsValues(drawing: Drawing, values: Values): boolean {
  const { scene, box, isWalled } = drawing;
  const isSymbol: Test = (point) => values.symbols.has(scene.canvas.textAt(point));
  const inside = countIn(box, isSymbol);
  const all = scene.canvas.written.filter(isSymbol).length;
  if (all <= 2) return isClear(drawing);
  return isWalled && 2 * inside > all;
}

/** Whether the fills are the walls that were typed: the walls' text is rare on the floor, and none surrounds them. */
function agreesWithValues({ scene, box, wallColors, lines }: Drawing): boolean {
  if (lines) return false;
  const isWall = wallTest(scene, wallColors);
  const textsOn = (range: Box, test?: Test): string[] => collect(range, (point) => scene.canvas.textAt(point), test);
  const onFloor = textsOn(box, (point) => !isWall(point));
  const [wallText, floorText] = [commonest(textsOn(box, isWall)), commonest(onFloor)];
  const outside = commonest(sidesOf(withMargin(box, 1)).flatMap((side) => textsOn(side)));
  if (outside !== '' && outside === floorText) return false;
  return wallText === '' || 10 * onFloor.filter((text) => text === wallText).length < onFloor.length;
}
