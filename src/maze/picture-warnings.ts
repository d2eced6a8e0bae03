import { Grid } from '../core/grid.js';
import { PASSAGE, UNCERTAIN_PASSAGE, UNCERTAIN_WALL } from '../core/pixels.js';
import type { Point } from '../core/point.js';
import { solve } from '../finder/solve.js';
import { thresholdWarnings } from '../messages/en/hints.js';
import type { Message } from '../messages/message.js';
import type { Ends } from './ends.js';
import { Maze } from './maze.js';
import { stepMap } from './step-map.js';

/** Walls that grow or shrink by a pixel change a route by a little at each bend. More than this is another route. */
const LEAST_JUMP_IN_CORRIDORS = 6;

/** For a drawn maze, warnings about gaps and walls at which a slightly different threshold changes the route. */
export function* pictureWarnings(maze: Maze, ends: Ends): Iterable<Message> {
  const { picture, grid } = maze;
  if (!picture) return;
  const start = maze.toCell(ends.start);
  const goals = ends.goals.map((goal) => maze.toCell(goal));
  const corridor = (picture.corridor * grid.width) / picture.pixels.width;
  const gridUpTo = (reading: number): Grid => {
    const walls = picture.readings.map((each) => Number(each > reading));
    const other = Grid.fromFlat(grid.width, grid.height, walls);
    // The ends themselves may stand on uncertain ground.
    const reach = Math.ceil(corridor / 4);
    for (const end of [start, ...goals]) {
      for (let y = end.y - reach; y <= end.y + reach; y++) {
        for (let x = end.x - reach; x <= end.x + reach; x++) if (grid.isOpen(x, y)) other.setWall(x, y, false);
      }
    }
    return other;
  };
  const [strict, usual, loose] = [PASSAGE, UNCERTAIN_PASSAGE, UNCERTAIN_WALL].map(gridUpTo);
  const gap = shortCut(strict, usual, start, goals, corridor);
  const wall = shortCut(usual, loose, start, goals, corridor);
  if (gap) yield thresholdWarnings.uncertainGap({ point: maze.toPoint(gap) });
  if (wall) yield thresholdWarnings.uncertainWall({ point: maze.toPoint(wall) });
}

/** Where the shortest route on the `freer` grid does what the `tighter` one allows only by a long way round, or not at all. */
function shortCut(
  tighter: Grid,
  freer: Grid,
  start: Point,
  goals: readonly Point[],
  corridor: number,
): Point | undefined {
  const steps = stepMap(new Maze(tighter), { from: start });
  let last = { cell: start, steps: 0, index: 0 };
  let index = 0;
  for (const cell of solve(freer, start, goals, { algorithm: 'bfs' }).path) {
    const here = steps.at(cell.x, cell.y);
    if (here !== null) {
      if (here - last.steps > 1.5 * (index - last.index) + LEAST_JUMP_IN_CORRIDORS * corridor) return last.cell;
      last = { cell, steps: here, index };
    }
    index++;
  }
  return last.index < index - 1 ? last.cell : undefined;
}
