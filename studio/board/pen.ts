import type { Point } from 'mazewright';
import { pointAt, type Size } from '../model/grid.js';
import { css, type Pixel, WHITE } from './colors.js';
import type { Projection } from './projection.js';
import type { TrailPaths } from './trail.js';

// In CSS pixels.
const MIN_LINE_WIDTH = 1.25;
const MIN_MARK_WIDTH = 2;
const HALO_WIDTH = 1;
const MIN_DISC_RADIUS = 6;

const MARK_WIDTH = 0.06;
export const LINK_DASH: readonly number[] = [2, 2.5];

/** Draws lines, discs and text on cells. Sizes and offsets are shares of a place's width. */
export class Pen {
  readonly context: CanvasRenderingContext2D;
  readonly projection: Projection;
  private readonly grid: Size;
  private readonly haloColor: Pixel;

  constructor(context: CanvasRenderingContext2D, grid: Size, projection: Projection, haloColor: Pixel) {
    this.context = context;
    this.haloColor = haloColor;
    this.grid = grid;
    this.projection = projection;
    context.lineCap = 'round';
    context.lineJoin = 'round';
    context.textAlign = 'center';
    context.textBaseline = 'middle';
  }

  /** The pixel in the middle of a cell, given as an index or a point. */
  centre(cell: number | Point): Point {
    return this.projection.centre(typeof cell === 'number' ? pointAt(this.grid, cell) : cell);
  }

  /** The outline of a square of cells, given its top left. */
  square({ x, y }: Point, side: number): Path2D {
    const area = this.projection.rectangleOf({ left: x, top: y, right: x + side, bottom: y + side });
    const path = new Path2D();
    path.rect(area.x, area.y, area.width, area.height);
    return path;
  }

  /** The lengths in `dash` are in widths of the line. */
  stroke(path: Path2D, color: Pixel, width: number, dash: readonly number[] = []): void {
    const { context, projection } = this;
    context.lineWidth = Math.max(MIN_LINE_WIDTH * projection.pixelRatio, width * projection.placeWidth);
    context.strokeStyle = css(color);
    context.setLineDash(dash.map((length) => length * context.lineWidth));
    context.stroke(path);
  }

  /** Cuts off what `draw` puts outside the maze, such as the round end of a wide line at a wrapped edge. */
  withinMaze(draw: () => void): void {
    const { x, y, width, height } = this.projection.bounds;
    const area = new Path2D();
    area.rect(x, y, width, height);
    this.context.save();
    this.context.clip(area);
    draw();
    this.context.restore();
  }

  /** Draws a link or an arrow. A halo sets it off from the walls and the routes that it crosses. */
  strokeMark(path: Path2D, color: Pixel, dash: readonly number[] = []): void {
    const { context, projection } = this;
    const width = Math.max(MIN_MARK_WIDTH * projection.pixelRatio, MARK_WIDTH * projection.placeWidth);
    context.setLineDash(dash.map((length) => length * width));
    context.lineWidth = width + 2 * HALO_WIDTH * projection.pixelRatio;
    context.strokeStyle = css(this.haloColor);
    context.stroke(path);
    context.lineWidth = width;
    context.strokeStyle = css(color);
    context.stroke(path);
  }

  /** The links that a trail takes keep their own width and dashes, and only change colour. */
  strokeTrail({ line, arcs }: TrailPaths, color: Pixel, width: number, dash?: readonly number[]): void {
    this.stroke(line, color, width, dash);
    this.strokeMark(arcs, color, LINK_DASH);
  }

  /** A disc with a white rim, never too small to find. */
  disc({ x, y }: Point, color: Pixel, radius: number): void {
    const { context, projection } = this;
    const path = new Path2D();
    path.arc(x, y, Math.max(MIN_DISC_RADIUS * projection.pixelRatio, radius * projection.placeWidth), 0, 2 * Math.PI);
    context.fillStyle = css(color);
    context.fill(path);
    this.stroke(path, WHITE, 0.03);
  }

  setFont(color: Pixel, size: number, weight: number = 500): void {
    this.context.font = `${weight} ${size * this.projection.placeWidth}px system-ui, sans-serif`;
    this.context.fillStyle = css(color);
  }

  write(text: string, { x, y }: Point): void {
    const { placeWidth } = this.projection;
    const maxWidth = placeWidth * 0.88;
    this.context.fillText(text, x, y + placeWidth * 0.03, maxWidth);
  }
}
