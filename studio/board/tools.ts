import { signal } from '@preact/signals';
import type { Point } from 'mazewright';
import { canPaint, type End, withCost, withEnd, withWalls } from '../model/edits.js';
import { cellOfPlace, hasRooms, isOpen, type Plan, placeAt } from '../model/plan.js';
import { DX, DY } from '../model/settings.js';
import { diagonal, tryMove, walker } from '../state/walk.js';
import { abandon, edit, plan, settings } from '../state/work.js';
import type { Projection } from './camera.js';

export type Tool = 'draw' | 'erase' | 'terrain' | 'pan' | 'start' | 'goal';

export const tool = signal<Tool>('draw');

/** The cost that the terrain brush paints. */
export const brushCost = signal(5);

/** What one pointer does between going down and coming up. Points are CSS pixels on the board. */
export interface Drag {
  move(to: Point): void;
  end?(): void;
  /** A second finger came down: this was the beginning of a pinch. */
  abandon?(): void;
}

const LEAST_GRAB_RADIUS = 12;
const SWIPE = 26;

/** The drag that begins at a point, or undefined if it should pan. */
export function beginDrag(at: Point, project: () => Projection, erases: boolean): Drag | undefined {
  if (settings.value.mode === 'walk') return steer(at, project);
  if (tool.value === 'start' || tool.value === 'goal') {
    const drag = carry(tool.value === 'start' ? 'start' : 0, project);
    drag.move(at);
    return drag;
  }
  const end = endAt(at, project());
  if (end !== undefined && !erases) return carry(end, project);
  return tool.value === 'pan' ? undefined : paint(at, project, erases || tool.value === 'erase');
}

export function endAt(at: Point, projection: Projection): End | undefined {
  const { start, goals } = plan.value;
  const isUnder = (cell: Point): boolean => {
    const { x, y } = projection.centre(cell);
    return Math.hypot(x - at.x, y - at.y) <= Math.max(LEAST_GRAB_RADIUS, projection.place / 2);
  };
  if (isUnder(start)) return 'start';
  const goal = goals.findIndex(isUnder);
  return goal < 0 ? undefined : goal;
}

function carry(end: End, project: () => Projection): Drag {
  const drag: Drag = {
    move(to) {
      const { x, y } = project().position(to);
      const nearest = hasRooms(plan.value) ? { x, y } : { x: Math.round(x), y: Math.round(y) };
      const aimedAt = cellOfPlace(plan.value, placeAt(plan.value, nearest));
      // In a picture a pointer covers several cells, and should not have to miss the ink.
      const reaches = plan.value.frame.kind === 'pixels' ? [0, 1, 2, 4, 8, 16] : [0];
      const around = reaches.flatMap((reach) =>
        DX.map((dx, side) => ({ x: aimedAt.x + reach * dx, y: aimedAt.y + reach * DY[side] })),
      );
      const cell = around.find((each) => isOpen(plan.value, each));
      if (cell) edit(withEnd(plan.value, end, cell), drag);
    },
    abandon: () => abandon(drag),
  };
  return drag;
}

/** The cell under a position or, in a thin-wall maze, the nearest wall if it is within `reach` cells of its middle. */
function targetAt(maze: Plan, { x, y }: Point, reach: number): Point | undefined {
  if (!hasRooms(maze)) return { x: Math.round(x), y: Math.round(y) };
  // Turned by 45°, the middles of the walls form a square lattice.
  const odd = (value: number): number => 2 * Math.floor(value / 2) + 1;
  const [sum, difference] = [odd(x + y), odd(x - y)];
  const wall = { x: (sum + difference) / 2, y: (sum - difference) / 2 };
  return Math.hypot(wall.x - x, wall.y - y) <= reach ? wall : undefined;
}

/** The cell under a position or, in a thin-wall maze, the room with its doorways. */
export function groundAt(maze: Plan, { x, y }: Point): Point[] {
  if (!hasRooms(maze)) return [{ x: Math.round(x), y: Math.round(y) }];
  const room = cellOfPlace(maze, placeAt(maze, { x, y }));
  return [room, ...[0, 2, 4, 6].map((side) => ({ x: room.x + DX[side], y: room.y + DY[side] }))];
}

function paint(at: Point, project: () => Projection, erases: boolean): Drag {
  let last = project().position(at);
  const first = targetAt(plan.value, last, 1) as Point;
  // A stroke that begins on a wall erases, so that one tool can do both.
  const wall = !erases && !(canPaint(plan.value, first, false) && !isOpen(plan.value, first));
  const apply = (positions: readonly Point[], reach: number): void => {
    const targets = positions
      .map((position) => targetAt(plan.value, position, reach))
      .filter((cell) => cell !== undefined);
    const ground = positions.flatMap((position) => groundAt(plan.value, position));
    if (tool.value === 'terrain' && !erases) edit(withCost(plan.value, ground, brushCost.value), drag);
    else edit(withWalls(erases ? withCost(plan.value, ground, 1) : plan.value, targets, wall), drag);
  };
  const drag: Drag = {
    move(to) {
      const from = last;
      last = project().position(to);
      const length = Math.ceil(3 * Math.hypot(last.x - from.x, last.y - from.y));
      const between = (share: number): Point => ({
        x: from.x + (last.x - from.x) * share,
        y: from.y + (last.y - from.y) * share,
      });
      apply(
        Array.from({ length }, (_, index) => between((index + 1) / length)),
        0.55,
      );
    },
    abandon: () => abandon(drag),
  };
  apply([last], 1);
  return drag;
}

/** A swipe moves the player along it, and a tap one step towards the tap. */
function steer(at: Point, project: () => Projection): Drag {
  const moveAlong = (from: Point, to: Point): void => {
    const eighths = diagonal.value === 'never' ? 2 : 1;
    const angle = Math.atan2(from.y - to.y, to.x - from.x) / (Math.PI / 4);
    tryMove((Math.round(angle / eighths) * eighths) & 7);
  };
  let last = at;
  return {
    move(to) {
      if (Math.hypot(to.x - last.x, to.y - last.y) < Math.max(SWIPE, project().place)) return;
      moveAlong(last, to);
      last = to;
    },
    end() {
      if (last === at) moveAlong(project().centre(walker.value), at);
    },
  };
}
