import { signal } from '@preact/signals';
import type { Point } from 'mazewright';
import { withCost, withEnd, withWalls } from '../model/edits.js';
import { contains, isOpen, isPlace, nameOfPlace } from '../model/plan.js';
import { DX, DY } from '../model/settings.js';
import { edit, plan } from '../state/work.js';
import { camera, keepInSight, moveCamera, type Viewport } from './camera.js';
import { brushCost, groundAt, tool } from './tools.js';

/** The keys for each direction, in the order of chain-code digits. */
const KEYS = ['ArrowRight d', 'PageUp e', 'ArrowUp w', 'Home q', 'ArrowLeft a', 'End z', 'ArrowDown s', 'PageDown c'];
const PAN_PIXELS = 80;
export const ZOOM_FACTOR = 1.5;

/** The cell that the keyboard edits, while a board has the focus. */
export const cursor = signal<Point | undefined>(undefined);

/** -1 for a key that is no direction. */
export function directionOfKey(key: string): number {
  return KEYS.findIndex((keys) => keys.split(' ').includes(key.length === 1 ? key.toLowerCase() : key));
}

export function describeCursor(cell: Point): string {
  const what = isOpen(plan.value, cell) ? 'Open' : 'Wall';
  return `${what}, ${isPlace(plan.value, cell) ? '' : 'beside '}${nameOfPlace(plan.value, cell)}`;
}

/** Acts on a key that pans or zooms, and says whether it was one. */
export function handleCameraKey({ key, shiftKey }: KeyboardEvent, viewport: Viewport): boolean {
  const direction = shiftKey && key.startsWith('Arrow') ? directionOfKey(key) : -1;
  if (direction >= 0)
    moveCamera(plan.value, viewport, { x: -PAN_PIXELS * DX[direction], y: -PAN_PIXELS * DY[direction] });
  else if ('+=-'.includes(key)) moveCamera(plan.value, viewport, { x: 0, y: 0 }, ZOOM_FACTOR ** (key === '-' ? -1 : 1));
  else if (key === '0') camera.value = undefined;
  else return false;
  return true;
}

/** Acts on a key that moves the cursor or edits under it, and says whether it was one. */
export function handleEditKey({ key }: KeyboardEvent, viewport: Viewport): boolean {
  const maze = plan.value;
  const at = cursor.value && contains(maze, cursor.value) ? cursor.value : undefined;
  if (key.startsWith('Arrow')) {
    const from = at ?? maze.start;
    const next = { x: from.x + DX[directionOfKey(key)], y: from.y + DY[directionOfKey(key)] };
    cursor.value = contains(maze, next) ? next : from;
    keepInSight(maze, viewport, cursor.value);
  } else if (!at) return false;
  else if (key === 'Enter' && tool.value === 'terrain') edit(withCost(maze, groundAt(maze, at), brushCost.value));
  else if (key === 'Enter' || key === ' ') edit(withWalls(maze, [at], isOpen(maze, at)));
  else if (/^[sg]$/i.test(key) && isPlace(maze, at))
    edit(withEnd(withWalls(maze, [at], false), /s/i.test(key) ? 'start' : 0, at));
  else if (key === 'Escape') cursor.value = undefined;
  else return false;
  return true;
}
