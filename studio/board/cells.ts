import { hasRooms, type Plan } from '../model/plan.js';
import { isOver } from '../model/run.js';
import type { Projection } from './camera.js';
import { cellColors } from './cell-colors.js';
import { mix, solverColor } from './colors.js';
import type { View } from './view.js';

/** Below this many CSS pixels a cell, cells are drawn in blocks. */
const LEAST_SCALE_OF_SINGLE_CELLS = 1.5;
/** Below this many CSS pixels a place, a route is coloured cells instead of a line. */
const LEAST_PLACE_FOR_LINES = 7;

export function showsLines({ place, density }: Projection): boolean {
  return place / density >= LEAST_PLACE_FOR_LINES;
}

/** One colour for each block of cells in sight. The work depends on the board's size, not on the maze's. */
interface Samples {
  readonly image: ImageData;
  readonly pixels: Int32Array;
  /** The size of the image, which is slow to ask it for in a loop. */
  readonly columns: number;
  readonly rows: number;
  readonly left: number;
  readonly top: number;
  /** Cells along the side of a block. */
  readonly block: number;
}

export function paintCells(context: CanvasRenderingContext2D, view: View, projection: Projection): void {
  const block = Math.ceil((LEAST_SCALE_OF_SINGLE_CELLS * projection.density) / projection.scale);
  const [left, right] = projection.span('x', view.plan.width).map((x) => x / block);
  const [top, bottom] = projection.span('y', view.plan.height).map((y) => y / block);
  const columns = Math.ceil(right) - Math.floor(left);
  const rows = Math.ceil(bottom) - Math.floor(top);
  if (columns === 0 || rows === 0) return;
  const image = new ImageData(columns, rows);
  const samples = {
    image,
    columns,
    rows,
    pixels: new Int32Array(image.data.buffer),
    left: Math.floor(left),
    top: Math.floor(top),
    block,
  };
  sample(samples, view);
  if (!showsLines(projection)) plotTrails(samples, view);
  if (block === 1 && hasRooms(view.plan)) stretchUnevenly(context, samples, projection);
  else stretch(context, samples, view.plan, projection);
}

function sample({ columns, rows, pixels, left, top, block }: Samples, view: View): void {
  const { plan, theme } = view;
  const { width, height, walls } = plan;
  const colorOf = cellColors(view);
  const shares = block > 1 && !view.fog ? wallShares(plan, block) : undefined;
  const sharesPerRow = Math.ceil(width / block);
  const toRoom = Number(block > 1 && hasRooms(plan));
  for (let row = 0, at = 0; row < rows; row++) {
    const first = Math.min(height - 1 - toRoom, ((top + row) * block) | toRoom) * width;
    for (let column = left; column < left + columns; column++, at++) {
      let cell = first + Math.min(width - 1 - toRoom, (column * block) | toRoom);
      if (shares === undefined) {
        pixels[at] = colorOf(cell);
        continue;
      }
      // A block shows one of its open cells, darkened by its share of walls.
      for (let tries = block - 1; tries > 0 && walls[cell] === 1 && cell < walls.length - width - 1; tries--)
        cell += width + 1;
      const share = shares[(top + row) * sharesPerRow + column];
      pixels[at] = mix(walls[cell] === 1 ? theme.floor : colorOf(cell), theme.wall, share * share);
    }
  }
}

let cached: { walls: Uint8Array; block: number; shares: Float32Array } | undefined;

function wallShares({ walls, width, height }: Plan, block: number): Float32Array {
  if (cached?.walls === walls && cached.block === block) return cached.shares;
  const perRow = Math.ceil(width / block);
  const shares = new Float32Array(perRow * Math.ceil(height / block));
  for (let y = 0; y < height; y++) {
    let at = Math.floor(y / block) * perRow;
    for (let cell = y * width, rowEnd = cell + width; cell < rowEnd; at++) {
      let count = 0;
      for (const end = Math.min(rowEnd, cell + block); cell < end; cell++) count += walls[cell];
      shares[at] += count / (block * block);
    }
  }
  cached = { walls, block, shares };
  return shares;
}

function plotTrails({ columns, rows, pixels, left, top, block }: Samples, { plan, runs, step, theme }: View): void {
  const { width } = plan;
  for (const run of runs) {
    if (!run.answer || !isOver(run, step)) continue;
    const { trail } = run.answer;
    const color = solverColor(run.algorithm, theme);
    for (let index = 0; index < trail.length; index++) {
      const y = (trail[index] / width) | 0;
      const column = (((trail[index] - y * width) / block) | 0) - left;
      const row = ((y / block) | 0) - top;
      if (column >= 0 && row >= 0 && column < columns && row < rows) pixels[row * columns + column] = color;
    }
  }
}

const scratch = document.createElement('canvas');

function stretch(
  context: CanvasRenderingContext2D,
  { image, columns, rows, left, top, block }: Samples,
  plan: Plan,
  projection: Projection,
): void {
  Object.assign(scratch, { width: columns, height: rows });
  scratch.getContext('2d', { willReadFrequently: true })?.putImageData(image, 0, 0);
  const x = projection.edge('x', left * block);
  const y = projection.edge('y', top * block);
  const right = projection.edge('x', Math.min(plan.width, (left + columns) * block));
  const bottom = projection.edge('y', Math.min(plan.height, (top + rows) * block));
  context.imageSmoothingEnabled = block > 1;
  context.drawImage(scratch, x, y, right - x, bottom - y);
}

let board: ImageData | undefined;

/** Thin walls are narrower than rooms, so each sample is spread over its own width and height. */
function stretchUnevenly(
  context: CanvasRenderingContext2D,
  { columns, rows, pixels, left, top }: Samples,
  projection: Projection,
): void {
  const { width, height } = projection;
  const edges = (axis: 'x' | 'y', first: number, count: number, most: number): Int32Array =>
    Int32Array.from({ length: count + 1 }, (_, index) =>
      Math.max(0, Math.min(most, projection.edge(axis, first + index))),
    );
  const xs = edges('x', left, columns, width);
  const ys = edges('y', top, rows, height);
  if (board?.width === width && board.height === height) board.data.fill(0);
  else board = new ImageData(width, height);
  const target = new Int32Array(board.data.buffer);
  for (let row = 0; row < rows; row++) {
    if (ys[row] === ys[row + 1]) continue;
    const line = ys[row] * width;
    for (let column = 0; column < columns; column++) {
      const color = pixels[row * columns + column];
      for (let x = xs[column]; x < xs[column + 1]; x++) target[line + x] = color;
    }
    for (let y = ys[row] + 1; y < ys[row + 1]; y++) target.copyWithin(y * width, line, line + width);
  }
  context.putImageData(board, 0, 0);
}
