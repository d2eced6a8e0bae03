// From a drawing to a maze, with the note that says how it was read.
import { Grid } from '../../core/grid.js';
import type { Point } from '../../core/point.js';
import { Maze } from '../../maze/maze.js';
import { workbookNotes } from '../../messages/en/formats/workbook.js';
import type { Message } from '../../messages/message.js';
import { countIn, forEachIn, isSet, neighboursOf, wholeOf } from '../picture/boxes.js';
import { sizeOf } from '../picture/planes.js';
import { makeSource } from '../source.js';
import { OPEN, UNKNOWN, WALL } from '../text/legend.js';
import { isPassage, PassageMarks } from '../text/passage-marks.js';
import { parseAddress } from './addresses.js';
import { middleOf } from './canvas.js';
import { nameOf, WHITE } from './colors.js';
import type { Drawing } from './drawing.js';
import { countColors, wallTest } from './fills.js';
import { isPost } from './lines.js';
import { checkOneStart, type Ends } from './marks.js';
import { cellOfMark, type Walls } from './outline.js';
import { legendMeaningOf } from './words.js';

const MOST_COLORS_SHOWN = 6;

export function buildMaze(drawing: Drawing): Maze {
  const { box, lines } = drawing;
  const ends = endsOf(drawing);
  const toCell = ({ x, y }: Point): Point => {
    const place = { x: x - box.left, y: y - box.top };
    return lines ? middleOf(place) : place;
  };
  const grid = emptyGrid(drawing);
  const passages = new PassageMarks(grid);
  const meaningAt = meanings(drawing);
  forEachIn(box, (point) => {
    const meaning = meaningAt(point);
    const cell = toCell(point);
    if (meaning === WALL) {
      for (const { x, y } of lines ? neighboursOf(cell) : [cell]) grid.setWall(x, y);
    } else if (isPassage(meaning)) {
      const symbol = drawing.scene.canvas.textAt(point) || nameOf(drawing.scene.canvas.fillAt(point));
      const { x, y } = parseAddress(drawing.scene.canvas.addressOf(point));
      passages.add(meaning, symbol, cell, () => ({ line: y + 1, column: x + 1 }));
    } else if (meaning > 0 && meaning !== OPEN && !lines) grid.setCost(cell.x, cell.y, meaning);
  });
  passages.linkPortals();
  return new Maze(grid, {
    frame: { kind: lines ? 'rooms' : 'cells' },
    start: ends.start && toCell(ends.start),
    goals: ends.goals.map(toCell),
    source: makeSource('xlsx', workbookNotes.description(), [describe(drawing, ends)]),
  });
}

/** A grid that has the borders as walls, but not yet the fills. */
function emptyGrid({ box, lines }: Drawing): Grid {
  const { width, height } = sizeOf(box);
  if (!lines) return new Grid(width, height);
  const grid = new Grid(2 * width + 1, 2 * height + 1);
  forEachIn(wholeOf(grid), ({ x, y }) => {
    if (isPost({ x, y }) || isSet(lines, { x: x + 2 * box.left, y: y + 2 * box.top })) grid.setWall(x, y);
  });
  return grid;
}

/** What the legend says of a cell's text; or else what its fill means. */
function meanings({ scene, wallColors, marks }: Drawing): (point: Point) => number {
  const { canvas, symbols, colorMeanings } = scene;
  const isWall = wallTest(scene, wallColors);
  const ends = new Set([...marks.start, ...marks.goal].map(({ x, y }) => y * canvas.width + x));
  return (point) => {
    if (ends.has(point.y * canvas.width + point.x)) return OPEN;
    const text = canvas.textAt(point);
    const written = text === '' ? UNKNOWN : legendMeaningOf(text, symbols);
    if (written !== UNKNOWN) return written;
    if (wallColors.has(canvas.fillAt(point))) return isWall(point) || text !== '' ? WALL : OPEN;
    return colorMeanings.get(canvas.fillAt(point)) || OPEN;
  };
}

function endsOf({ scene, box, lines, wallColors, marks }: Drawing): Ends {
  checkOneStart(scene.canvas, marks.start);
  const walls: Walls = lines
    ? { unit: 'lines', isWall: (point) => isSet(lines, point) }
    : { unit: 'cells', isWall: wallTest(scene, wallColors) };
  const cellsOf = (points: readonly Point[]): Point[] => points.flatMap((mark) => cellOfMark(mark, box, walls) ?? []);
  const goals = new Map(cellsOf(marks.goal).map((goal) => [`${goal.x},${goal.y}`, goal]));
  return { start: cellsOf(marks.start)[0], goals: [...goals.values()] };
}

function describe({ scene, box, lines, wallColors, marks }: Drawing, { start, goals }: Ends): Message {
  const { canvas, symbols } = scene;
  const floorColors = [...countColors(scene, box).keys()].filter((color) => color !== WHITE && !wallColors.has(color));
  const endTexts = new Set([...marks.start, ...marks.goal].map((mark) => canvas.textAt(mark)));
  const isIgnored = (text: string): boolean =>
    text !== '' && !endTexts.has(text) && legendMeaningOf(text, symbols) === UNKNOWN;
  return workbookNotes.drawn({
    first: canvas.addressOf({ x: box.left, y: box.top }),
    last: canvas.addressOf({ x: box.right, y: box.bottom }),
    hasBorders: lines !== undefined,
    walls: [...wallColors].slice(0, MOST_COLORS_SHOWN).map(nameOf),
    floors: floorColors.slice(0, MOST_COLORS_SHOWN).map(nameOf),
    start: start && canvas.addressOf(start),
    goal: goals[0] && canvas.addressOf(goals[0]),
    goalCount: goals.length,
    ignoresText: countIn(box, (point) => isIgnored(canvas.textAt(point))) > 0,
  });
}
