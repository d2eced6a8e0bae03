import { drawCells } from './draw-cells.js';
import { drawOverlay } from './draw-overlay.js';
import { drawRooms } from './draw-rooms.js';
import { Pen } from './pen.js';
import { PlanProjection } from './plan-projection.js';
import { type Camera, viewportOf } from './projection.js';
import { projectionOf } from './projections.js';
import type { View } from './view.js';

const MAX_PIXEL_RATIO = 2;
const CELL_OPACITY_OVER_PICTURE = 0.25;

export function drawBoard(canvas: HTMLCanvasElement, view: View, camera: Camera | undefined): void {
  const projection = projectionOf(view.doc, viewportOf(canvas), camera, Math.min(MAX_PIXEL_RATIO, devicePixelRatio));
  const { width, height } = projection;
  const context = canvas.getContext('2d');
  if (!context || width === 0 || height === 0) return;
  if (canvas.width !== width || canvas.height !== height) {
    canvas.width = width;
    canvas.height = height;
  }
  context.clearRect(0, 0, width, height);
  if (view.background && !view.fog) {
    const area = projection.rectangleOf({ left: 0, top: 0, right: view.doc.width, bottom: view.doc.height });
    context.drawImage(view.background.bitmap, area.x, area.y, area.width, area.height);
    context.globalAlpha = CELL_OPACITY_OVER_PICTURE;
  }
  if (projection instanceof PlanProjection) drawRooms(context, view, projection);
  else drawCells(context, view, projection);
  context.globalAlpha = 1;
  drawOverlay(new Pen(context, view.doc, projection, view.theme.floor), view);
}
