// What a maze would lose in a format: how the maze that is read back would differ.
import { MazeError } from '../core/errors.js';
import type { Grid } from '../core/grid.js';
import { type Point, samePoint } from '../core/point.js';
import type { Diagonal } from '../core/space.js';
import { findEnds } from '../maze/ends.js';
import { Maze } from '../maze/maze.js';
import { lossPhrases } from '../messages/en/writing.js';
import type { Message } from '../messages/message.js';
import { type Frame, isMicromouse, isPlain, MICROMOUSE_FRAME } from '../shapes/frame.js';
import { exitsIn } from './exits.js';
import { hasSolidRoom } from './solid-rooms.js';

/** What a format holds beside the walls, and how it is read back. */
export interface FormatTraits {
  readonly keeps: readonly ('ends' | 'costs' | 'rooms')[];
  /** Whether every maze comes back the same, with its title, its coordinates and all its moves. */
  readonly isLossless?: boolean;
  /** Whether this maze is read back as a micromouse maze, in which y counts from the bottom. */
  isMicromouse?(maze: Maze): boolean;
  /** The diagonal rule that it is read back with: `never` unless given. */
  readonly diagonal?: Diagonal;
}

/** A start, or none, and goals, as cells of the grid. */
type EndCells = Pick<Maze, 'start' | 'goals'>;

export function* lossesIn(maze: Maze, format: FormatTraits): Iterable<Message> {
  if (maze.picture) yield lossPhrases.picture();
  if (format.isLossless) return;
  const { keeps, diagonal = 'never' } = format;
  const frame = frameReadBack(maze, format);
  if (maze.title) yield lossPhrases.title();
  if (!keepsEnds(maze, frame, keeps.includes('ends'))) yield lossPhrases.ends();
  const keepsCoordinates = isMicromouse(frame) ? isMicromouse(maze.frame) : isPlain(maze.frame);
  if (!keepsCoordinates) yield lossPhrases.coordinates();
  if (maze.grid.weighted && !keeps.includes('costs')) yield lossPhrases.costs();
  if (maze.frame.kind === 'rooms' && frame.kind !== 'rooms') yield lossPhrases.rooms();
  if (frame.kind === 'rooms' && hasSolidRoom(maze.grid)) yield lossPhrases.solidRooms();
  if (maze.diagonal !== diagonal) yield lossPhrases.diagonal({ before: maze.diagonal, after: diagonal });
  yield* lostMoves(maze.grid);
}

function frameReadBack(maze: Maze, format: FormatTraits): Frame {
  if (maze.frame.kind !== 'rooms' || !format.keeps.includes('rooms')) return { kind: 'cells' };
  return format.isMicromouse?.(maze) ? MICROMOUSE_FRAME : { kind: 'rooms' };
}

function* lostMoves(grid: Grid): Iterable<Message> {
  if (grid.hex) yield lossPhrases.hexagons();
  if (grid.wrap) yield lossPhrases.wrapping();
  if (grid.links.length > 0) yield lossPhrases.links();
  const [firstExit] = exitsIn(grid);
  if (firstExit) yield lossPhrases.exits();
}

/** Whether a route would run between the same cells, be they marked or the defaults. */
function keepsEnds(maze: Maze, frame: Frame, canMark: boolean): boolean {
  const before = endCellsOf(maze);
  const after = endCellsOf(new Maze(maze.grid, { frame, ...(canMark && writtenMarks(maze)) }));
  const keepsStart = !before.start || (after.start !== undefined && samePoint(before.start, after.start));
  return keepsStart && (before.goals.length === 0 || keyOf(before.goals) === keyOf(after.goals));
}

/** A letter needs an open cell of its own. */
function writtenMarks({ grid, start, goals }: Maze): EndCells {
  const isOpen = ({ x, y }: Point): boolean => grid.isOpen(x, y);
  return {
    start: start && isOpen(start) ? start : undefined,
    goals: goals.filter((goal) => isOpen(goal) && !(start && samePoint(goal, start))),
  };
}

function endCellsOf(maze: Maze): EndCells {
  try {
    const { start, goals } = findEnds(maze);
    return { start: maze.toCell(start), goals: goals.map((goal) => maze.toCell(goal)) };
  } catch (error) {
    // A picture or a robot's map has no default ends, and so only its marks to lose.
    if (error instanceof MazeError && error.code === 'no-ends') return maze;
    throw error;
  }
}

/** The same for the same cells in any order. */
function keyOf(cells: readonly Point[]): string {
  return [...new Set(cells.map(({ x, y }) => `${x},${y}`))].sort().join(' ');
}
