// The lines that describe a route under its drawing.
import {
  type Direction,
  type Ends,
  formatMoves,
  type Maze,
  type Path,
  type Point,
  type Route,
  solvers,
} from '../index.js';
import { showEnds } from './ends.js';
import { jumpsOf } from './jumps.js';
import { showPoint } from './notation.js';
import { count, showCost, showSolver } from './terminal.js';

const LONGEST_CHAIN_CODE_SHOWN = 2000;

export function summaryLine(maze: Maze, ends: Ends, route: Route): string {
  return `${showSolver(route)}: ${outcomeOf(maze, ends, route)}; ${count(route.visited, maze.unit)} visited\n`;
}

function outcomeOf(maze: Maze, ends: Ends, route: Route): string {
  if (route.steps === null) {
    const failure = route.status === 'looped' ? 'looped on the way' : 'no route';
    return `${failure} ${showEnds(ends)}`;
  }
  const length = count(route.steps, 'steps') + costClause(maze, route.steps, route.cost);
  return `${length} ${showEnds(ends, route.goal)}${stopClause(route)}`;
}

/** Empty if the cost says no more than the steps do, or, in a picture, only keeps the route off the walls. */
function costClause(maze: Maze, steps: number, cost: number): string {
  if (cost === steps || maze.picture) return '';
  return maze.frame.kind === 'metres' ? `, ${showCost(cost)} m,` : `, cost ${showCost(cost)},`;
}

/** Empty if the route ends on its goal. */
function stopClause({ path, goal, status }: Route): string {
  const waypoints = path.waypoints();
  const end = waypoints[waypoints.length - 1];
  if (end.x === goal.x && end.y === goal.y) return '';
  const stop = `, stopping at ${showPoint(end)}`;
  return status === 'partial' ? `${stop}, which is as near as it can get` : stop;
}

/** Empty unless the solver walks, or a direction was chosen for the code's zero. */
export function chainCodeLine({ algorithm, path, steps }: Route, zero: Direction | undefined): string {
  const isWalk = solvers.some(({ name, sees }) => name === algorithm && sees === 'neighbours');
  if (!steps || !(isWalk || zero)) return '';
  const code = steps > LONGEST_CHAIN_CODE_SHOWN ? 'too long to show; --json has it' : path.chainCode(zero);
  return `chain code (0 is ${zero ?? 'east'}${code.includes('*') ? ', * is a link' : ''}): ${code}\n`;
}

/** Empty without a route. */
export function movesLine({ path, steps }: Route): string {
  return steps === null ? '' : `${`moves: ${formatMoves(path)}`.trimEnd()}\n`;
}

/** A word stands between two waypoints that no straight line joins. */
export function waypointsLine(maze: Maze, path: Path, waypoints: readonly Point[]): string {
  const jumps = [...jumpsOf(maze, path).values()];
  const words = waypoints.map(showPoint);
  let next = 0;
  const marked = words.map((word, index) => {
    const jump = jumps.at(next);
    if (!jump || word !== showPoint(jump.to) || words[index - 1] !== showPoint(jump.from)) return word;
    next++;
    return `${jump.kind === 'link' ? '(link)' : '(edge)'} ${word}`;
  });
  return `waypoints: ${marked.join(' ')}\n`;
}
