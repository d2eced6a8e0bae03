import type { Point } from 'mazewright';
import { plan, settings } from '../state/work.js';
import { moveCamera, Projection, type Viewport } from './camera.js';
import { beginDrag, type Drag, endAt, tool } from './tools.js';

const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;

export function viewportOf({ clientWidth, clientHeight }: HTMLElement): Viewport {
  return { width: clientWidth, height: clientHeight };
}

/** Lets a mouse, a pen or fingers edit, pan and zoom a board, until `signal` is aborted. */
export function followPointers(board: HTMLElement, signal: AbortSignal): void {
  const pointers = new Map<number, Point>();
  let drag: Drag | undefined;
  const project = (): Projection => new Projection(plan.value, viewportOf(board));
  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = board.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (event: HTMLElementEventMap[Name]) => void,
  ): void => board.addEventListener(name, listener, { signal, passive: false });

  on('pointerdown', (event) => {
    board.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
    drag?.abandon?.();
    const pans = pointers.size > 1 || event.button === MIDDLE_BUTTON || event.shiftKey;
    drag = pans ? undefined : beginDrag(pointOf(event), project, event.button === RIGHT_BUTTON);
  });

  on('pointermove', (event) => {
    const from = pointers.get(event.pointerId);
    const to = pointOf(event);
    if (!from) {
      const grabs = tool.value === 'pan' || endAt(to, project()) !== undefined;
      board.style.cursor = settings.value.mode === 'walk' ? 'pointer' : grabs ? 'grab' : 'crosshair';
      return;
    }
    pointers.set(event.pointerId, to);
    if (drag) return drag.move(to);
    // Following the middle of two fingers, and their spread, keeps them on the cells that they touched.
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    const spread = (point: Point): number =>
      other ? Math.max(1, Math.hypot(point.x - other.x, point.y - other.y)) : 1;
    const shift = { x: (to.x - from.x) / pointers.size, y: (to.y - from.y) / pointers.size };
    const middle = other && { x: (from.x + other.x) / 2, y: (from.y + other.y) / 2 };
    moveCamera(plan.value, viewportOf(board), shift, spread(to) / spread(from), middle);
  });

  for (const name of ['pointerup', 'pointercancel'] as const) {
    on(name, (event) => {
      pointers.delete(event.pointerId);
      if (name === 'pointerup') drag?.end?.();
      drag = undefined;
    });
  }
  on('contextmenu', (event) => event.preventDefault());
  on('wheel', (event) => {
    event.preventDefault();
    // A pinch on a touchpad arrives as small turns of the wheel with Ctrl held.
    const turns = event.deltaY / (event.deltaMode > 0 ? 12 : event.ctrlKey ? 70 : 400);
    moveCamera(plan.value, viewportOf(board), { x: 0, y: 0 }, 2 ** -Math.max(-1, Math.min(1, turns)), pointOf(event));
  });
}
