import { signal } from '@preact/signals';
import type { Point } from 'mazewright';
import { hasRooms, type Plan } from '../model/plan.js';

/** The point of the grid in the middle of every board, and CSS pixels per cell. */
export interface Camera extends Point {
  readonly scale: number;
}

export interface Viewport {
  readonly width: number;
  readonly height: number;
}

/** Undefined while the whole maze is fitted to the board. */
export const camera = signal<Camera | undefined>(undefined);

const MARGIN = 14;
const LARGEST_FITTED_PLACE = 84;
const LARGEST_SCALE = 120;
/** A thin wall's share of a cell. */
const THINNESS = 0.22;

function fitted(plan: Plan, viewport: Viewport): Camera {
  const unused = hasRooms(plan) ? 1 - THINNESS : 0;
  const [width, height] = [plan.width - unused, plan.height - unused];
  const room = (pixels: number): number => Math.max(1, pixels - 2 * MARGIN);
  const largest = LARGEST_FITTED_PLACE / (hasRooms(plan) ? 2 : 1);
  return {
    x: width / 2,
    y: height / 2,
    scale: Math.min(room(viewport.width) / width, room(viewport.height) / height, largest),
  };
}

/** Moves the picture by some pixels, and scales it about a point. The maze cannot be lost from sight. */
export function moveCamera(plan: Plan, viewport: Viewport, shift: Point, factor: number = 1, about?: Point): void {
  const fit = fitted(plan, viewport);
  const now = camera.value ?? fit;
  const scale = Math.max(fit.scale / 2, Math.min(LARGEST_SCALE, now.scale * factor));
  const along = (axis: 'x' | 'y', side: 'width' | 'height'): number => {
    const offset = about ? about[axis] - viewport[side] / 2 : 0;
    return Math.max(0, Math.min(plan[side], now[axis] + offset / now.scale - (offset + shift[axis]) / scale));
  };
  camera.value = { x: along('x', 'width'), y: along('y', 'height'), scale };
}

/** Where the cells of a maze fall on a board, in pixels of which `density` make a CSS pixel. */
export class Projection {
  readonly scale: number;
  readonly width: number;
  readonly height: number;
  readonly density: number;
  /** The width of a cell or, with thin walls, of a room. */
  readonly place: number;
  private readonly origin: Point;
  /** The width of thin walls; 0 where walls are blocks. */
  private readonly thin: number;

  constructor(plan: Plan, viewport: Viewport, density: number = 1) {
    const view = camera.value ?? fitted(plan, viewport);
    this.density = density;
    this.scale = view.scale * density;
    this.width = Math.round(viewport.width * density);
    this.height = Math.round(viewport.height * density);
    this.origin = { x: this.width / 2 - view.x * this.scale, y: this.height / 2 - view.y * this.scale };
    this.thin = hasRooms(plan) && view.scale >= 1.5 ? Math.max(1, Math.round(this.scale * THINNESS)) : 0;
    this.place = hasRooms(plan) ? 2 * this.scale - this.thin : this.scale;
  }

  /** The pixel at which a column (x) or a row (y) of the grid begins. */
  edge(axis: 'x' | 'y', index: number): number {
    if (this.thin === 0) return Math.round(this.origin[axis] + index * this.scale);
    return Math.round(this.origin[axis] + (index & ~1) * this.scale) + (index & 1) * this.thin;
  }

  middle(axis: 'x' | 'y', index: number): number {
    return (this.edge(axis, index) + this.edge(axis, index + 1)) / 2;
  }

  centre({ x, y }: Point): Point {
    return { x: this.middle('x', x), y: this.middle('y', y) };
  }

  /** A pixel's position in cells, with fractions, such that the middle of cell n is about n. */
  position({ x, y }: Point): Point {
    const lead = (this.thin || this.scale) / 2;
    return { x: (x - this.origin.x - lead) / this.scale, y: (y - this.origin.y - lead) / this.scale };
  }

  /** The columns or rows, of `count`, that may be in sight: from the first to before the second. */
  span(axis: 'x' | 'y', count: number): [first: number, end: number] {
    const pixels = axis === 'x' ? this.width : this.height;
    const clamp = (index: number): number => Math.max(0, Math.min(count, Math.floor(index)));
    return [clamp(-this.origin[axis] / this.scale - 1), clamp((pixels - this.origin[axis]) / this.scale + 2)];
  }
}

/** Pans just enough to keep a cell in sight. */
export function keepInSight(plan: Plan, viewport: Viewport, cell: Point): void {
  if (!camera.value) return;
  const { x, y } = new Projection(plan, viewport).centre(cell);
  const pull = (at: number, side: number): number => Math.max(side / 5, Math.min((side * 4) / 5, at)) - at;
  moveCamera(plan, viewport, { x: pull(x, viewport.width), y: pull(y, viewport.height) });
}
