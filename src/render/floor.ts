// Colours places by their distance or their cost.
import type { StepMap } from '../core/route.js';
import type { Maze } from '../maze/maze.js';
import type { Block } from '../shapes/projection.js';
import type { Layout } from './layout.js';
import { heatColor } from './palette.js';
import type { Shape } from './shapes.js';

const BLANK = -1;
const HEAT_LEVELS = 32;
/** For costs below 1, up to 3, up to 6, and above. */
const COST_COLORS = ['#dbeafe', '#f1e6d0', '#e0caa0', '#c9a972'];

export function heatShapes(maze: Maze, layout: Layout, heat: StepMap): Iterable<Shape> {
  const colors = Array.from({ length: HEAT_LEVELS }, (_, level) => heatColor(level / (HEAT_LEVELS - 1)));
  const farthest = Math.max(1, heat.farthest);
  return levelShapes(maze, layout, colors, (x, y) => {
    const steps = heat.at(x, y);
    return steps === null ? BLANK : Math.round((steps / farthest) * (HEAT_LEVELS - 1));
  });
}

export function costShapes(maze: Maze, layout: Layout): Iterable<Shape> {
  return levelShapes(maze, layout, COST_COLORS, (x, y) => {
    const cell = maze.toCell({ x, y });
    return costLevel(maze.grid.getCost(cell.x, cell.y));
  });
}

function costLevel(cost: number): number {
  if (cost === 1) return BLANK;
  if (cost < 1) return 0;
  if (cost <= 3) return 1;
  return cost <= 6 ? 2 : 3;
}

/** One shape for each colour. `levelAt` gives the index of a place's colour, or `BLANK`. */
function* levelShapes(
  { width, height }: Maze,
  layout: Layout,
  colors: readonly string[],
  levelAt: (x: number, y: number) => number,
): Iterable<Shape> {
  const levels = new Int8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) levels[y * width + x] = levelAt(x, y);
  }

  /** One block for each run of the level in a row. */
  function* blocks(level: number): Iterable<Block> {
    let first = levels.indexOf(level);
    while (first >= 0) {
      const y = Math.floor(first / width);
      let end = first + 1;
      while (end < (y + 1) * width && levels[end] === level) end++;
      yield layout.blockOfPlaces({ x: first - y * width, y }, end - first);
      first = levels.indexOf(level, end);
    }
  }
  for (const [level, color] of colors.entries()) yield { ...layout.projection.areaOf(blocks(level)), color };
}
