import { geometryOf } from '../geometry/geometry.js';
import { isShaped, type MazeDocument } from '../model/document.js';
import type { Size } from '../model/grid.js';
import { HexProjection } from './hex-projection.js';
import { PlanProjection } from './plan-projection.js';
import { type Camera, Projection } from './projection.js';

/** The projection that suits a document's places. */
export function projectionOf(doc: MazeDocument, viewport: Size, camera?: Camera, pixelRatio?: number): Projection {
  if (isShaped(doc)) return new PlanProjection(doc, viewport, camera, pixelRatio);
  const { honeycomb } = geometryOf(doc);
  if (honeycomb) return new HexProjection(honeycomb, doc, viewport, camera, pixelRatio);
  return new Projection(doc, viewport, camera, pixelRatio);
}
