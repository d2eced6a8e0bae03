// Puts the numbers from lines of ends on a maze.
import { isInside, type Point } from '../../core/point.js';
import { isOpenAt, Maze } from '../../maze/maze.js';
import { type EndReading, textErrors, textNotes } from '../../messages/en/formats/text.js';
import type { Message } from '../../messages/message.js';
import { withNotes } from '../source.js';
import type { EndLines } from './end-lines.js';

/** What the form of a file tells about how it writes points. */
export interface Convention {
  readonly isColumnFirst?: boolean;
  readonly base?: 0 | 1;
}

/** Marks in the map come before lines of numbers. */
export function withEndLines(maze: Maze, ends: EndLines, convention: Convention): Maze {
  if (maze.start && maze.goals.length > 0) return withNotes(maze, [textNotes.endsMarked({ line: ends.line.number })]);
  const { start, goals = [], note, question } = placeEnds(maze, ends, convention);
  const { source } = withNotes(maze, [note]);
  return new Maze(maze.grid, {
    ...maze,
    start: maze.start ?? (start && maze.toCell(start)),
    goals: maze.goals.length > 0 ? maze.goals : goals.map((goal) => maze.toCell(goal)),
    source: source && { ...source, ...(question && { unclearEnds: question }) },
  });
}

/** What the lines of ends come to on a maze: points in its own coordinates, or a question. */
interface PlacedEnds {
  readonly start?: Point;
  readonly goals?: readonly Point[];
  readonly note: Message;
  readonly question?: Message;
}

/**
 * Numbers are a row and a column, unless `isColumnFirst` or only the other order fits. They count from 0 or from 1,
 * whichever puts them on open places.
 */
function placeEnds(maze: Maze, ends: EndLines, { isColumnFirst = false, base: knownBase }: Convention): PlacedEnds {
  const line = ends.line.number;
  const fits = (point: Point | undefined): boolean =>
    !point || (isInside(maze, point.x, point.y) && isOpenAt(maze, point));
  for (const columnFirst of ends.isColumnFirst ? [true] : [isColumnFirst, !isColumnFirst]) {
    const readings = ([0, 1] as const).map((base): EndReading => {
      const pointOf = (pair: readonly number[]): Point => ({
        x: pair[columnFirst ? 0 : 1] - base,
        y: pair[columnFirst ? 1 : 0] - base,
      });
      return { columnFirst, base, start: ends.start && pointOf(ends.start), goals: ends.goals.map(pointOf) };
    });
    const fitting = readings.filter(({ start, goals }) => fits(start) && goals.every(fits));
    const chosen = fitting.length === 1 ? fitting[0] : fitting.find(({ base }) => base === knownBase);
    if (chosen) return { start: chosen.start, goals: chosen.goals, note: textNotes.endsRead({ line, ...chosen }) };
    if (fitting.length > 1)
      return { note: textNotes.endsUnclear({ line }), question: textErrors.whichEnds({ line, readings: fitting }) };
  }
  return { note: textNotes.endsUnclear({ line }), question: textErrors.endsDoNotFit({ line }) };
}
