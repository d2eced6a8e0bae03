// Compiled against each installed package, with strict checks and none skipped. PACKAGE stands for its name.
import { Grid, Pathfinder, type Point, type Route, solve } from 'PACKAGE';

export function costOf(route: Route): number {
  if (route.status === 'found') return route.cost + route.steps;
  // @ts-expect-error: without a route there is no cost
  return route.cost;
}

const grid = new Grid(3, 2);
export const routes: Route[] = [
  solve(grid, { x: 0, y: 0 }, { x: 2, y: 1 }, { algorithm: 'track-left' }),
  new Pathfinder(grid, { diagonal: 'always' }).find({ x: 0, y: 0 }, [{ x: 2, y: 1 }]),
  // @ts-expect-error: there is no such solver
  solve(grid, { x: 0, y: 0 }, { x: 2, y: 1 }, { algorithm: 'teleport' }),
];
export const next: Point | undefined = routes[0].path.at(1);
