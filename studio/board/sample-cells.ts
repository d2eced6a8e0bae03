// One colour for each block of cells in sight, so that drawing costs what the board's size does, and not the maze's.
import type { WallGrid } from '../model/grid.js';
import { isFinished } from '../model/run.js';
import { cellColors } from './cell-colors.js';
import { mix, solverColor } from './colors.js';
import { MIN_SCALE_FOR_SINGLE_CELLS, type Projection } from './projection.js';
import type { View } from './view.js';

export interface Samples {
  readonly image: ImageData;
  readonly pixels: Int32Array;
  /** The size of the image, which is slow to ask it for in a loop. */
  readonly columns: number;
  readonly rows: number;
  /** The first block that is in sight. */
  readonly left: number;
  readonly top: number;
  /** Cells along the side of a block. */
  readonly blockSize: number;
}

let cachedShares: { walls: Uint8Array; blockSize: number; shares: Float32Array } | undefined;

/** Undefined if no cell is in sight. */
export function sampleCells(view: View, projection: Projection): Samples | undefined {
  const samples = emptySamples(projection);
  if (!samples) return undefined;
  fillSamples(samples, view);
  if (!projection.hasRoomForLines) plotRoutes(samples, view);
  return samples;
}

function emptySamples(projection: Projection): Samples | undefined {
  const blockSize = Math.ceil((MIN_SCALE_FOR_SINGLE_CELLS * projection.pixelRatio) / projection.scale);
  const visible = projection.visibleCells();
  const left = Math.floor(visible.left / blockSize);
  const top = Math.floor(visible.top / blockSize);
  const columns = Math.ceil(visible.right / blockSize) - left;
  const rows = Math.ceil(visible.bottom / blockSize) - top;
  if (columns === 0 || rows === 0) return undefined;
  const image = new ImageData(columns, rows);
  return { image, pixels: new Int32Array(image.data.buffer), columns, rows, left, top, blockSize };
}

/** For each block along one side, the column or the row of the cell that stands for it. */
function sampledLines(view: View, samples: Samples, side: 'width' | 'height'): Int32Array {
  const { blockSize } = samples;
  const firstBlock = side === 'width' ? samples.left : samples.top;
  const lines = new Int32Array(side === 'width' ? samples.columns : samples.rows);
  const { pitch, border } = view.geometry;
  const lastPlace = view.doc[side] - 1 - border;
  for (let index = 0; index < lines.length; index++) {
    const firstCell = (firstBlock + index) * blockSize;
    const firstPlace = firstCell - (firstCell % pitch) + border;
    lines[index] = blockSize === 1 ? firstCell : Math.min(firstPlace, lastPlace);
  }
  return lines;
}

function fillSamples(samples: Samples, view: View): void {
  const { columns, rows, pixels, left, top, blockSize } = samples;
  const { doc, theme } = view;
  const { width, walls } = doc;
  const colorOf = cellColors(view);
  const xs = sampledLines(view, samples, 'width');
  const ys = sampledLines(view, samples, 'height');
  const shares = blockSize > 1 && !view.fog ? wallShares(doc, blockSize) : undefined;
  const blocksPerRow = Math.ceil(width / blockSize);

  for (let row = 0; row < rows; row++) {
    const firstCell = ys[row] * width;
    const firstPixel = row * columns;
    const firstBlock = (top + row) * blocksPerRow + left;
    for (let column = 0; column < columns; column++) {
      const cell = firstCell + xs[column];
      if (shares === undefined) {
        pixels[firstPixel + column] = colorOf(cell);
        continue;
      }
      // A block shows one of its open cells, darkened by its share of walls.
      const openCell = openCellOnDiagonal(walls, width, cell, blockSize);
      const floor = walls[openCell] === 1 ? theme.floor : colorOf(openCell);
      const share = shares[firstBlock + column];
      pixels[firstPixel + column] = mix(floor, theme.wall, share * share);
    }
  }
}

/** The first open cell among `count` going down and right, or else the last of them. */
function openCellOnDiagonal(walls: Uint8Array, width: number, first: number, count: number): number {
  const stride = width + 1;
  let cell = first;
  for (let tried = 1; tried < count && walls[cell] === 1 && cell + stride < walls.length; tried++) cell += stride;
  return cell;
}

/** For each block of the whole maze, the share of its cells that are walls. */
function wallShares({ walls, width, height }: WallGrid, blockSize: number): Float32Array {
  if (cachedShares?.walls === walls && cachedShares.blockSize === blockSize) return cachedShares.shares;
  const blocksPerRow = Math.ceil(width / blockSize);
  const shares = new Float32Array(blocksPerRow * Math.ceil(height / blockSize));
  for (let y = 0; y < height; y++) {
    const rowEnd = (y + 1) * width;
    let block = Math.floor(y / blockSize) * blocksPerRow;
    for (let blockStart = y * width; blockStart < rowEnd; blockStart += blockSize) {
      const blockEnd = Math.min(rowEnd, blockStart + blockSize);
      let count = 0;
      for (let cell = blockStart; cell < blockEnd; cell++) count += walls[cell];
      shares[block++] += count / (blockSize * blockSize);
    }
  }
  cachedShares = { walls, blockSize, shares };
  return shares;
}

function plotRoutes({ columns, rows, pixels, left, top, blockSize }: Samples, { doc, runs, step, theme }: View): void {
  const { width } = doc;
  for (const run of runs) {
    if (!run.answer || !isFinished(run, step)) continue;
    const { cells } = run.answer;
    const color = solverColor(run.algorithm, theme);
    for (let index = 0; index < cells.length; index++) {
      const y = (cells[index] / width) | 0;
      const x = cells[index] - y * width;
      const column = ((x / blockSize) | 0) - left;
      const row = ((y / blockSize) | 0) - top;
      if (column >= 0 && row >= 0 && column < columns && row < rows) pixels[row * columns + column] = color;
    }
  }
}
