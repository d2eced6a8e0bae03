import type { MouseFigures } from '../index.js';
import { showCost, table } from './terminal.js';

/** What stands for the strategy of a user's own program. */
export const PROGRAM_STRATEGY = 'program';

/** One mouse in one maze. */
export interface MouseRow extends MouseFigures {
  readonly maze: string;
  readonly strategy: string;
  readonly status: string;
  readonly reason?: string;
  readonly exploration?: number;
  /** The fewest steps that there are; null without a route. */
  readonly shortest: number | null;
}

interface Column {
  readonly heading: string;
  figureOf(row: MouseRow): number | null | undefined;
}

const TEXT_HEADINGS = ['maze', 'strategy', 'result'];
const COLUMNS: readonly Column[] = [
  { heading: 'explored', figureOf: (row) => row.explored },
  { heading: 'exploration', figureOf: (row) => row.exploration },
  { heading: 'distance', figureOf: (row) => row.distance },
  { heading: 'turns', figureOf: (row) => row.turns },
  { heading: 'crashes', figureOf: (row) => row.crashes },
  { heading: 'run', figureOf: (row) => row.run?.distance },
  { heading: 'shortest', figureOf: (row) => row.shortest },
  { heading: 'score', figureOf: (row) => row.score },
];

/** A line for each row, and then the means of each strategy that ran in several mazes. */
export function mouseTable(rows: readonly MouseRow[]): string {
  // A program does not say when it stops exploring, and the built-in mouse never crashes.
  const leftOut = rows[0].strategy === PROGRAM_STRATEGY ? 'exploration' : 'crashes';
  const columns = COLUMNS.filter(({ heading }) => heading !== leftOut);
  const lines = [[...TEXT_HEADINGS, ...columns.map(({ heading }) => heading)]];
  for (const row of rows) {
    const figures = columns.map((column) => showFigure(column.figureOf(row)));
    lines.push([row.maze, row.strategy, row.status, ...figures]);
  }
  for (const strategy of new Set(rows.map((row) => row.strategy))) {
    const all = rows.filter((row) => row.strategy === strategy);
    if (all.length === 1) continue;
    const solved = all.filter((row) => row.run !== null);
    const means = columns.map((column) => showFigure(meanOf(column, solved)));
    lines.push(['mean of those solved', strategy, `${solved.length} of ${all.length}`, ...means]);
  }
  const rightAligned = columns.map((_, index) => TEXT_HEADINGS.length + index);
  return table(lines, rightAligned);
}

/** To one decimal. */
function meanOf(column: Column, rows: readonly MouseRow[]): number | undefined {
  if (rows.length === 0) return undefined;
  const total = rows.reduce((sum, row) => sum + (column.figureOf(row) ?? 0), 0);
  return Math.round((10 * total) / rows.length) / 10;
}

function showFigure(figure: number | null | undefined): string {
  return figure == null ? '-' : showCost(figure);
}
