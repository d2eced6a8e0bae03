import type { Point } from 'mazewright';
import { type Plan, pointAt } from '../model/plan.js';
import type { Projection } from './camera.js';
import { css, type Pixel } from './colors.js';

/** Draws lines, discs and letters on cells. Sizes are shares of a place. */
export class Pen {
  readonly context: CanvasRenderingContext2D;
  readonly projection: Projection;
  private readonly plan: Plan;

  constructor(context: CanvasRenderingContext2D, plan: Plan, projection: Projection) {
    this.context = context;
    this.plan = plan;
    this.projection = projection;
    Object.assign(context, { lineCap: 'round', lineJoin: 'round', textAlign: 'center', textBaseline: 'middle' });
  }

  /** The size of a place in CSS pixels. */
  get placeSize(): number {
    return this.projection.place / this.projection.density;
  }

  centre(cell: number | Point): Point {
    return this.projection.centre(typeof cell === 'number' ? pointAt(this.plan, cell) : cell);
  }

  /** Calls `visit` for each cell in sight. */
  eachCell(visit: (cell: number, point: Point) => void): void {
    const [left, right] = this.projection.span('x', this.plan.width);
    const [top, bottom] = this.projection.span('y', this.plan.height);
    for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) visit(y * this.plan.width + x, { x, y });
  }

  /** The part of a line through cells that is in sight, with each link once, so that dashes stay open. */
  pathThrough(cells: ArrayLike<number>, offset: number = 0): Path2D {
    const { width } = this.plan;
    const [left, right] = this.projection.span('x', width);
    const [top, bottom] = this.projection.span('y', this.plan.height);
    const shift = offset * this.projection.place;
    const path = new Path2D();
    const drawn = new Set<number>();
    let isJoined = false;
    for (let index = 1; index < cells.length; index++) {
      const from = cells[index - 1];
      const to = cells[index];
      const y = (to / width) | 0;
      const x = to - y * width;
      const link = Math.min(from, to) * 4 * width + Math.abs(to - from);
      if (x < left - 2 || x > right + 1 || y < top - 2 || y > bottom + 1 || drawn.has(link)) {
        isJoined = false;
        continue;
      }
      drawn.add(link);
      if (!isJoined) path.moveTo(this.centre(from).x + shift, this.centre(from).y + shift);
      path.lineTo(this.projection.middle('x', x) + shift, this.projection.middle('y', y) + shift);
      isJoined = true;
    }
    return path;
  }

  stroke(path: Path2D, color: Pixel, width: number, dash: readonly number[] = []): void {
    const { context, projection } = this;
    context.lineWidth = Math.max(projection.density * 1.25, width * projection.place);
    context.strokeStyle = css(color);
    context.setLineDash(dash.map((length) => length * context.lineWidth));
    context.stroke(path);
  }

  /** A disc with a rim, never too small to find. */
  disc({ x, y }: Point, color: Pixel, rim: Pixel, radius: number): void {
    const { context, projection } = this;
    const path = new Path2D();
    path.arc(x, y, Math.max(6 * projection.density, radius * projection.place), 0, 2 * Math.PI);
    context.fillStyle = css(color);
    context.fill(path);
    this.stroke(path, rim, 0.03);
  }

  /** Sets the type for `write`. */
  font(color: Pixel, size: number, weight: number = 500): void {
    this.context.font = `${weight} ${size * this.projection.place}px system-ui, sans-serif`;
    this.context.fillStyle = css(color);
  }

  write(text: string, { x, y }: Point): void {
    this.context.fillText(text, x, y + this.projection.place * 0.03, this.projection.place * 0.88);
  }

  polyline(cells: readonly Point[]): Path2D {
    const path = new Path2D();
    for (const { x, y } of cells.map((cell) => this.centre(cell))) path.lineTo(x, y);
    return path;
  }

  box({ x, y }: Point, side: number = 1): Path2D {
    const [left, top] = [this.projection.edge('x', x), this.projection.edge('y', y)];
    const path = new Path2D();
    path.rect(left, top, this.projection.edge('x', x + side) - left, this.projection.edge('y', y + side) - top);
    return path;
  }
}
