import { Grid } from '../core/grid.js';
import { Maze } from '../core/maze.js';
import { DOUBTFUL_PASSAGE, DOUBTFUL_WALL, PASSAGE } from '../core/pixels.js';
import { type Point, showPoint } from '../core/point.js';
import type { Ends } from '../search/ends.js';
import { stepMap } from '../search/step-map.js';
import { solve } from './search.js';

/** Walls that grow or shrink by a pixel change a route by a little at each bend. More than this is another route. */
const LEAST_JUMP_IN_CORRIDORS = 6;

/** For a drawn maze, warnings about gaps and walls at which a slightly different threshold changes the route. */
export function doubtsAbout(maze: Maze, ends: Ends): string[] {
  const { picture, grid } = maze;
  if (!picture) return [];
  const start = maze.toCell(ends.start);
  const goals = ends.goals.map((goal) => maze.toCell(goal));
  const corridor = (picture.corridor * grid.width) / picture.pixels.width;
  const gridUpTo = (reading: number): Grid => {
    const other = Grid.fromFlat(
      grid.width,
      grid.height,
      picture.readings.map((each) => Number(each > reading)),
    );
    // The ends themselves may stand on doubtful ground.
    const reach = Math.ceil(corridor / 4);
    for (const end of [start, ...goals]) {
      for (let y = end.y - reach; y <= end.y + reach; y++) {
        for (let x = end.x - reach; x <= end.x + reach; x++) if (grid.isOpen(x, y)) other.setWall(x, y, false);
      }
    }
    return other;
  };
  const [strict, usual, loose] = [PASSAGE, DOUBTFUL_PASSAGE, DOUBTFUL_WALL].map(gridUpTo);
  const gap = shortCut(strict, usual, start, goals, corridor);
  const wall = shortCut(usual, loose, start, goals, corridor);
  const check = 'Check it with inspect -o walls.png, and set --threshold if it was misread.';
  return [
    gap && `The route passes a doubtful gap near ${showPoint(maze.toPoint(gap))}, which may be a faint wall. ${check}`,
    wall &&
      `A doubtful wall near ${showPoint(maze.toPoint(wall))} may be a passage, which would change the route. ${check}`,
  ].filter((sentence) => sentence !== undefined);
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
