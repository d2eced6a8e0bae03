import type { Point } from 'mazewright';
import { cellOfPlace, checkStudioSize, contains, hasRooms, isOpen, type Plan, pitchOf, placeAt, same } from './plan.js';

/** In a thin-wall maze only the cells between two rooms can change. The ends are never built on. */
export function canPaint(plan: Plan, cell: Point, wall: boolean): boolean {
  if (!contains(plan, cell) || (hasRooms(plan) && (cell.x + cell.y) % 2 === 0)) return false;
  return !wall || ![plan.start, ...plan.goals].some((end) => same(end, cell));
}

/** Returns the same plan if nothing changes. */
export function withWalls(plan: Plan, cells: readonly Point[], wall: boolean): Plan {
  const changed = cells.filter((cell) => canPaint(plan, cell, wall) && isOpen(plan, cell) === wall);
  if (changed.length === 0) return plan;
  const walls = plan.walls.slice();
  for (const { x, y } of changed) walls[y * plan.width + x] = Number(wall);
  return { ...plan, walls };
}

export function withCost(plan: Plan, cells: readonly Point[], cost: number): Plan {
  const indexes = cells.filter((cell) => contains(plan, cell)).map(({ x, y }) => y * plan.width + x);
  if (indexes.every((cell) => (plan.costs?.[cell] ?? 1) === cost)) return plan;
  const costs = plan.costs?.slice() ?? new Float64Array(plan.walls.length).fill(1);

  for (const cell of indexes) costs[cell] = cost;
  return { ...plan, costs };
}

/** The start, or a goal by its place in the list. */
export type End = 'start' | number;

export function withEnd(plan: Plan, end: End, cell: Point): Plan {
  if (same(end === 'start' ? plan.start : plan.goals[end], cell)) return plan;
  return end === 'start' ? { ...plan, start: cell } : { ...plan, goals: plan.goals.with(end, cell) };
}

/** Every wall becomes a passage and every passage a wall. Rooms become plain cells. */
export function inverted(plan: Plan): Plan {
  return { ...plan, frame: { kind: 'cells' }, walls: plan.walls.map((wall) => wall ^ 1) };
}

export function cleared(plan: Plan): Plan {
  return { ...plan, walls: blankWalls(plan, plan.width, plan.height), costs: undefined };
}

function blankWalls(plan: Plan, width: number, height: number): Uint8Array {
  const walls = new Uint8Array(width * height);
  for (let y = 0; y < height && hasRooms(plan); y++) {
    const row = y * width;
    if (y === 0 || y === height - 1) walls.fill(1, row, row + width);
    for (let x = 0; x < width; x += y % 2 === 0 ? 2 : width - 1) walls[row + x] = 1;
  }
  return walls;
}

/** Cuts off or adds places at the right and the bottom. An end that is cut off moves to the new edge. */
export function resized(plan: Plan, columns: number, rows: number): Plan {
  const border = Number(hasRooms(plan));
  const width = columns * pitchOf(plan) + border;
  const height = rows * pitchOf(plan) + border;
  if (width === plan.width && height === plan.height) return plan;
  checkStudioSize(width, height);
  const walls = blankWalls(plan, width, height);
  const costs = plan.costs && new Float64Array(width * height).fill(1);
  // The old border of a thin-wall maze is left behind where it moves, so that new rooms can be reached.
  const kept = (old: number, now: number): number => (old === now ? old : Math.min(old, now) - border);
  for (let y = 0; y < kept(plan.height, height); y++) {
    const from = y * plan.width;
    const to = from + kept(plan.width, width);
    walls.set(plan.walls.subarray(from, to), y * width);
    if (plan.costs) costs?.set(plan.costs.subarray(from, to), y * width);
  }
  const next = { ...plan, width, height, walls, costs };
  const inside = (end: Point): Point => {
    const cell = cellOfPlace(next, placeAt(next, end));
    if (!same(cell, end)) walls[cell.y * width + cell.x] = 0;
    return cell;
  };
  return { ...next, start: inside(plan.start), goals: plan.goals.map(inside) };
}
