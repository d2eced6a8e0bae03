import type { Point } from 'mazewright';
import { css } from './colors.js';
import type { HexProjection } from './hex-projection.js';
import { MIN_PLACE_FOR_GRID_LINES } from './projection.js';
import type { Samples } from './sample-cells.js';
import type { View } from './view.js';

/** Draws each sample, which must be that of one cell, as a hexagon. */
export function drawHexagons(
  context: CanvasRenderingContext2D,
  { pixels, columns, rows, left, top }: Samples,
  projection: HexProjection,
  { theme }: View,
): void {
  const hasGridLines = projection.cssPlaceWidth >= MIN_PLACE_FOR_GRID_LINES;
  context.setLineDash([]);
  context.lineWidth = 1;
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      traceOutline(context, projection.cornersOf({ x: left + column, y: top + row }));
      context.fillStyle = css(pixels[row * columns + column]);
      context.fill();
      // Without an outline, the page would show through where the smoothed edges of two hexagons meet.
      context.strokeStyle = context.fillStyle;
      context.stroke();
      if (!hasGridLines) continue;
      context.strokeStyle = theme.gridLine;
      context.stroke();
    }
  }
}

function traceOutline(context: CanvasRenderingContext2D, corners: readonly Point[]): void {
  context.beginPath();
  for (const { x, y } of corners) context.lineTo(x, y);
  context.closePath();
}

/** Hexagons that are too small to show corners are laid like bricks, a line at a time. `image` has the samples. */
export function drawBricks(
  context: CanvasRenderingContext2D,
  image: CanvasImageSource,
  { columns, rows, left, top }: Samples,
  projection: HexProjection,
): void {
  const { shiftsRows, spacing } = projection.honeycomb;
  const brick = { width: spacing.x * projection.scale, height: spacing.y * projection.scale };
  const [across, down] = shiftsRows ? [columns, 1] : [1, rows];
  context.imageSmoothingEnabled = false;
  for (let line = 0; line < (shiftsRows ? rows : columns); line++) {
    const [column, row] = shiftsRows ? [0, line] : [line, 0];
    const centre = projection.centre({ x: left + column, y: top + row });
    const x = Math.floor(centre.x - brick.width / 2);
    const y = Math.floor(centre.y - brick.height / 2);
    const [width, height] = [Math.ceil(across * brick.width), Math.ceil(down * brick.height)];
    context.drawImage(image, column, row, across, down, x, y, width, height);
  }
}
