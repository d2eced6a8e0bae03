import { MazeError } from '../core/errors.js';
import { MAX_PIXELS } from '../core/limits.js';
import type { Pixels } from '../core/pixels.js';
import { drawErrors } from '../messages/en/render.js';
import { flattened } from '../shapes/curves.js';
import type { Box, Corners } from '../shapes/projection.js';
import { type Rgb, toRgb } from './palette.js';
import type { Shape, ShapeOf } from './shapes.js';
import { strokesOf } from './stroke-font.js';

/** Strokes are painted in pieces this long, so that a diagonal does not visit its whole bounding box. */
const LONGEST_PIECE = 24;

interface Stroke {
  readonly points: Corners;
  readonly width: number;
  readonly dash?: readonly number[];
}

/** Pixels of red, green and blue, on which shapes are painted with smooth edges. */
export class Raster {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;

  constructor(width: number, height: number) {
    if (width * height > MAX_PIXELS) throw new MazeError('too-large', drawErrors.tooManyPixels({ width, height }));
    this.width = width;
    this.height = height;
    this.data = new Uint8Array(width * height * 3);
  }

  paint(shape: Shape): void {
    if (shape.kind === 'image') {
      this.copy(shape.pixels);
      return;
    }
    const color = toRgb(shape.color);
    if (shape.kind === 'boxes') for (const box of shape.boxes) this.fill(box, color);
    else if (shape.kind === 'polygons') for (const corners of shape.polygons) this.polygon(corners, color);
    else if (shape.kind === 'lines') for (const points of shape.lines) this.line({ points, width: shape.width }, color);
    else if (shape.kind === 'curves') this.curves(shape, color);
    else if (shape.kind === 'line') this.line(shape, color);
    else if (shape.kind === 'disc') this.capsule(shape.x, shape.y, shape.x, shape.y, shape.radius, color);
    else for (const stroke of strokesOf(shape)) this.line(stroke, color);
  }

  /** Copies an opaque image to the top left. */
  private copy({ width, height, data }: Pixels): void {
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const from = (y * width + x) * 4;
        const to = (y * this.width + x) * 3;
        for (let channel = 0; channel < 3; channel++) this.data[to + channel] = data[from + channel];
      }
    }
  }

  private fill([left, top, width, height]: Box, [red, green, blue]: Rgb): void {
    const { data } = this;
    for (let y = top; y < top + height; y++) {
      for (let at = (y * this.width + left) * 3, end = at + width * 3; at < end; at += 3) {
        data[at] = red;
        data[at + 1] = green;
        data[at + 2] = blue;
      }
    }
  }

  /** Paints each pixel whose centre is inside. A centre on an edge goes to just one of the polygons that share it. */
  private polygon(corners: Corners, color: Rgb): void {
    let top = Number.POSITIVE_INFINITY;
    let bottom = 0;
    for (let at = 1; at < corners.length; at += 2) {
      top = Math.min(top, corners[at]);
      bottom = Math.max(bottom, corners[at]);
    }
    for (let y = firstPixelFrom(top, this.height); y < firstPixelFrom(bottom, this.height); y++) {
      const crossings = crossingsOf(corners, y + 0.5);
      for (let at = 0; at < crossings.length; at += 2) {
        const left = firstPixelFrom(crossings[at], this.width);
        this.fill([left, y, firstPixelFrom(crossings[at + 1], this.width) - left, 1], color);
      }
    }
  }

  private curves({ curves, width }: ShapeOf<'curves'>, color: Rgb): void {
    for (const curve of curves) this.line({ points: flattened(curve), width }, color);
  }

  private line({ points, width, dash = [] }: Stroke, color: Rgb): void {
    let phase = 0;
    let leftInPhase = dash.length > 0 ? dash[0] : Number.POSITIVE_INFINITY;
    for (let at = 2; at < points.length; at += 2) {
      const x = points[at - 2];
      const y = points[at - 1];
      const length = Math.hypot(points[at] - x, points[at + 1] - y);
      const dx = length > 0 ? (points[at] - x) / length : 0;
      const dy = length > 0 ? (points[at + 1] - y) / length : 0;
      // Even phases of the dash pattern are strokes and odd ones gaps; the pattern runs on round corners.
      let done = 0;
      do {
        const piece = Math.min(LONGEST_PIECE, leftInPhase, length - done);
        const end = done + piece;
        if (phase % 2 === 0) this.capsule(x + dx * done, y + dy * done, x + dx * end, y + dy * end, width / 2, color);
        done = end;
        leftInPhase -= piece;
        if (leftInPhase <= 0) {
          phase = (phase + 1) % dash.length;
          leftInPhase = dash[phase];
        }
      } while (done < length - 1e-9);
    }
  }

  /** Paints all that is within `radius` of a segment. A pixel on the rim gets a share of the colour. */
  private capsule(x1: number, y1: number, x2: number, y2: number, radius: number, color: Rgb): void {
    const { data, width, height } = this;
    const dx = x2 - x1;
    const dy = y2 - y1;
    const squaredLength = dx * dx + dy * dy || 1;
    const left = Math.max(0, Math.floor(Math.min(x1, x2) - radius));
    const right = Math.min(width - 1, Math.floor(Math.max(x1, x2) + radius));
    const top = Math.max(0, Math.floor(Math.min(y1, y2) - radius));
    const bottom = Math.min(height - 1, Math.floor(Math.max(y1, y2) + radius));
    // The point of the segment that is nearest to a pixel's centre is always the share `along` of the way from its start.
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) {
        const along = Math.max(0, Math.min(1, ((x + 0.5 - x1) * dx + (y + 0.5 - y1) * dy) / squaredLength));
        const offX = x + 0.5 - x1 - along * dx;
        const offY = y + 0.5 - y1 - along * dy;
        const coverage = Math.min(1, radius + 0.5 - Math.sqrt(offX * offX + offY * offY));
        if (coverage <= 0) continue;
        const at = (y * width + x) * 3;
        for (let channel = 0; channel < 3; channel++) {
          data[at + channel] = Math.round(data[at + channel] + (color[channel] - data[at + channel]) * coverage);
        }
      }
    }
  }
}

/** The first of `count` pixels whose centre is not before a position. */
function firstPixelFrom(position: number, count: number): number {
  return Math.max(0, Math.min(count, Math.ceil(position - 0.5)));
}

/** The x of each point where the edges of a polygon cross the level `y`, from left to right. */
function crossingsOf(corners: Corners, y: number): number[] {
  const crossings: number[] = [];
  // An edge is always measured from its upper end, so that it gives the same x in both polygons that share it.
  for (let at = 0, before = corners.length - 2; at < corners.length; before = at, at += 2) {
    const upper = corners[at + 1] < corners[before + 1] ? at : before;
    const lower = at + before - upper;
    if (y < corners[upper + 1] || y >= corners[lower + 1]) continue;
    const share = (y - corners[upper + 1]) / (corners[lower + 1] - corners[upper + 1]);
    crossings.push(corners[upper] + share * (corners[lower] - corners[upper]));
  }
  return crossings.sort((a, b) => a - b);
}
