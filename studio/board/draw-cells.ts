// Scales the sampled cells up to the size of the board.
import { clamp, type Size } from '../model/grid.js';
import { drawBricks, drawHexagons } from './draw-hexagons.js';
import { HexProjection } from './hex-projection.js';
import type { Axis, Projection } from './projection.js';
import { type Samples, sampleCells } from './sample-cells.js';
import type { View } from './view.js';

// Both are reused from frame to frame.
const sampleCanvas = document.createElement('canvas');
let boardImage: ImageData | undefined;

export function drawCells(context: CanvasRenderingContext2D, view: View, projection: Projection): void {
  const samples = sampleCells(view, projection);
  if (!samples) return;
  const showsSingleCells = samples.blockSize === 1;
  if (showsSingleCells && projection instanceof HexProjection) {
    if (projection.hasRoomForLines) drawHexagons(context, samples, projection, view);
    else drawBricks(context, canvasOf(samples), samples, projection);
  } else if (showsSingleCells && projection.thinWallWidth > 0) {
    scaleUnevenly(context, samples, projection);
  } else {
    scaleEvenly(context, samples, view.doc, projection);
  }
}

function canvasOf({ image, columns, rows }: Samples): HTMLCanvasElement {
  sampleCanvas.width = columns;
  sampleCanvas.height = rows;
  sampleCanvas.getContext('2d', { willReadFrequently: true })?.putImageData(image, 0, 0);
  return sampleCanvas;
}

function scaleEvenly(context: CanvasRenderingContext2D, samples: Samples, grid: Size, projection: Projection): void {
  const { columns, rows, left, top, blockSize } = samples;
  const area = projection.rectangleOf({
    left: left * blockSize,
    top: top * blockSize,
    right: Math.min(grid.width, (left + columns) * blockSize),
    bottom: Math.min(grid.height, (top + rows) * blockSize),
  });
  context.imageSmoothingEnabled = blockSize > 1;
  context.drawImage(canvasOf(samples), area.x, area.y, area.width, area.height);
}

/** The pixels at which `count` columns or rows begin, and then the one at which the last of them ends. */
function edgesOf(projection: Projection, axis: Axis, first: number, count: number): Int32Array {
  const limit = axis === 'x' ? projection.width : projection.height;
  const edges = new Int32Array(count + 1);
  for (let index = 0; index <= count; index++) edges[index] = clamp(projection.edge(axis, first + index), 0, limit);
  return edges;
}

function clearedBoardImage({ width, height }: Size): ImageData {
  if (boardImage?.width === width && boardImage.height === height) boardImage.data.fill(0);
  else boardImage = new ImageData(width, height);
  return boardImage;
}

/** Thin walls are narrower than the places between them, so each sample is spread over its own width and height. */
function scaleUnevenly(context: CanvasRenderingContext2D, samples: Samples, projection: Projection): void {
  const { columns, rows, pixels, left, top } = samples;
  const { width } = projection;
  const xs = edgesOf(projection, 'x', left, columns);
  const ys = edgesOf(projection, 'y', top, rows);
  const image = clearedBoardImage(projection);
  const target = new Int32Array(image.data.buffer);
  for (let row = 0; row < rows; row++) {
    if (ys[row] === ys[row + 1]) continue;
    // The first line of pixels is filled, and then copied to the others of the row.
    const line = ys[row] * width;
    for (let column = 0; column < columns; column++) {
      const color = pixels[row * columns + column];
      for (let x = xs[column]; x < xs[column + 1]; x++) target[line + x] = color;
    }
    for (let y = ys[row] + 1; y < ys[row + 1]; y++) target.copyWithin(y * width, line, line + width);
  }
  context.putImageData(image, 0, 0);
}
