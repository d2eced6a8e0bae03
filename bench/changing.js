import { Pathfinder } from 'mazewright';
import { fractions } from '../test/support/fractions.js';
import { verify } from './measure.js';

const QUERIES_PER_WALL = 5;
const MOST_WALLS = 50;
const TIMED_PASSES = 2;

/**
 * Mean microseconds a query on a changing map, edits included: before every fifth query a wall goes up on a cell of the
 * last route, and once there are fifty the oldest comes down. The first pass over the queries only warms up.
 */
export function timeOnChangingMap(original, diagonal, queries) {
  const grid = original.clone();
  const finder = new Pathfinder(grid, { diagonal });
  finder.prepare({ live: true });
  const random = fractions(3);
  const walls = [];
  const log = [];
  let lastPath;
  let milliseconds = 0;
  for (let pass = 0; pass <= TIMED_PASSES; pass++) {
    for (const [index, { start, goal }] of queries.entries()) {
      const isDue = index % QUERIES_PER_WALL === QUERIES_PER_WALL - 1;
      const onRoute = isDue ? lastPath?.at(1 + Math.floor(random() * (lastPath.length - 2))) : undefined;
      const built = onRoute && grid.isOpen(onRoute.x, onRoute.y) ? onRoute : undefined;
      const removed = built && walls.push(built) > MOST_WALLS ? walls.shift() : undefined;
      const began = performance.now();
      applyEdits(grid, built, removed);
      const { path, cost } = finder.find(start, goal);
      path.waypoints();
      if (pass > 0) milliseconds += performance.now() - began;
      if (path.length > 2) lastPath = path;
      log.push({ built, removed, start, goal, cost });
    }
  }
  replay(original.clone(), diagonal, log);
  return (1000 * milliseconds) / (TIMED_PASSES * queries.length);
}

function applyEdits(grid, built, removed) {
  if (built) grid.setWall(built.x, built.y);
  if (removed) grid.setWall(removed.x, removed.y, false);
}

/** Checks every cost against a search without an index. */
function replay(grid, diagonal, log) {
  const finder = new Pathfinder(grid, { diagonal });
  for (const { built, removed, start, goal, cost } of log) {
    applyEdits(grid, built, removed);
    const expected = finder.find(start, goal).cost;
    verify(cost === null ? expected === null : Math.abs(cost - expected) < 1e-6, 'a cost on the changing map is wrong');
  }
}
