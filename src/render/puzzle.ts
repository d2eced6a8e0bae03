import type { Point } from '../core/point.js';
import type { Route } from '../core/route.js';
import { Maze } from '../maze/maze.js';
import { Layout } from './layout.js';
import { INK, routeStyle } from './palette.js';
import { composePicture } from './picture.js';
import type { Picture, Shape } from './shapes.js';

const CELL = 36;
const [UP, DOWN, LEFT, RIGHT] = [
  { x: 0, y: -1 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 1, y: 0 },
];

/** The first of some ways in which a room has only paper between it and the edge. */
function wayOut({ grid, frame }: Maze, room: Point, ways: readonly Point[]): Point | undefined {
  const pitch = frame.kind === 'rooms' ? 2 : 1;
  return ways.find((way) => {
    for (
      let x = room.x + pitch * way.x, y = room.y + pitch * way.y;
      x >= 0 && y >= 0 && x < grid.width && y < grid.height;
      x += way.x, y += way.y
    ) {
      if (pitch === 1 || grid.isOpen(x, y)) return false;
    }
    return true;
  });
}

/** A maze to be solved in pencil: an end on the rim gets a gap and an arrow, and any other a lettered disc. */
export function composePuzzle(maze: Maze, answer?: Route): Picture {
  const grid = maze.grid.clone();
  const ends = [maze.start, maze.goals[0]].map((cell, index) => {
    const way = cell && wayOut(maze, cell, index === 0 ? [UP, LEFT, RIGHT, DOWN] : [DOWN, RIGHT, LEFT, UP]);
    if (way && maze.frame.kind === 'rooms') grid.setWall(cell.x + way.x, cell.y + way.y, false);
    return { point: cell && maze.toPoint(cell), way };
  });
  const opened = new Maze(grid, { frame: maze.frame });
  const [start, goal] = ends.map(({ point, way }) => (way ? undefined : point));
  const options = {
    cellSize: CELL,
    ends: { start, goals: goal ? [goal] : [] },
    routes: answer && [{ ...answer, algorithm: 'dfs' }],
  };
  const layout = new Layout(opened, options);
  const picture = composePicture(opened, options);
  const length = Math.max(CELL, Math.max(picture.width, picture.height) / 22);

  function* shapes(): Iterable<Shape> {
    yield* picture.shapes;
    for (const [index, { point, way }] of ends.entries()) {
      if (!point || !way) continue;
      const { x, y } = layout.centre(opened.geometry.placeOf(maze.toCell(point)));
      const at = (along: number, across: number = 0): number[] => [
        x + way.x * along + way.y * across,
        y + way.y * along + way.x * across,
      ];
      const [near, far] = [0.75 * CELL, 0.75 * CELL + length];
      const [tip, barb] = index === 0 ? [near, near + length / 3] : [far, far - length / 3];
      const line = { kind: 'line', color: INK, width: length / 9, dash: [] } as const;
      yield { ...line, points: [...at(near), ...at(far)] };
      yield { ...line, points: [...at(barb, -length / 4), ...at(tip), ...at(barb, length / 4)] };
      if (answer)
        yield { ...line, color: routeStyle('dfs').color, width: CELL * 0.26, points: [...at(0), ...at(CELL / 2)] };
    }
  }
  return { ...picture, shapes: shapes(), bleed: length };
}
