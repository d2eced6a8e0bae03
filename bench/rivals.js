// One adapter for each rival. It takes a grid, and gives `ask(query)`, which returns the milliseconds that the
// rival took and the cost of its route.
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

const rowsOf = (grid, valueAt) =>
  Array.from({ length: grid.height }, (_, y) => Array.from({ length: grid.width }, (_, x) => valueAt(x, y)));

function timed(work) {
  const began = performance.now();
  const result = work();
  return [performance.now() - began, result];
}

export function l1(grid) {
  const planner = require('l1-path-finder')(
    require('ndarray')(grid.toFlat(), [grid.width, grid.height], [1, grid.width]),
  );
  return ({ start, goal }) => {
    const flat = [];
    const [milliseconds, cost] = timed(() => planner.search(start.x, start.y, goal.x, goal.y, flat));
    return { milliseconds, cost };
  };
}

/** `finder` is JumpPointFinder or AStarFinder. Both get the octile heuristic, without which they are not optimal. */
export function pathFindingJs(grid, finder) {
  const PF = require('pathfinding');
  const map = new PF.Grid(rowsOf(grid, (x, y) => +!grid.isOpen(x, y)));
  const search = new PF[finder]({
    diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
    heuristic: PF.Heuristic.octile,
  });
  return ({ start, goal }) => {
    const fresh = map.clone();
    const [milliseconds, path] = timed(() => search.findPath(start.x, start.y, goal.x, goal.y, fresh));
    return { milliseconds, cost: PF.Util.pathLength(path) };
  };
}

export function easyStar(grid) {
  const finder = new (require('easystarjs').js)();
  const rows = rowsOf(grid, (x, y) => (grid.isOpen(x, y) ? grid.getCost(x, y) : 0));
  const costs = [...new Set(rows.flat())].filter(Boolean);
  finder.setGrid(rows);
  finder.setAcceptableTiles(costs);
  for (const cost of costs) finder.setTileCost(cost, cost);
  finder.enableSync();
  return ({ start, goal }) => {
    let path;
    const [milliseconds] = timed(() => {
      finder.findPath(start.x, start.y, goal.x, goal.y, (found) => {
        path = found;
      });
      finder.calculate();
    });
    return { milliseconds, cost: path.slice(1).reduce((sum, { x, y }) => sum + rows[y][x], 0) };
  };
}
