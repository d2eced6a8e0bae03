// Straightens a rectangle that was photographed at an angle.
import type { Point } from '../../core/point.js';

/** Top left, top right, bottom right and bottom left. */
export type Corners = readonly [Point, Point, Point, Point];

/** Gives the point of a picture that lies at a share `u` of a rectangle's width, and `v` of its height. */
export type Perspective = (u: number, v: number) => Point;

/** The homography that takes the unit square to four corners. */
export function perspectiveOf([a, b, c, d]: Corners): Perspective {
  const skew = { x: a.x - b.x + c.x - d.x, y: a.y - b.y + c.y - d.y };
  const right = { x: b.x - c.x, y: b.y - c.y };
  const bottom = { x: d.x - c.x, y: d.y - c.y };
  const cross = (p: Point, q: Point): number => p.x * q.y - p.y * q.x;
  // How much farther from the camera the right and the bottom side are than those opposite.
  const depthAcross = cross(skew, bottom) / cross(right, bottom);
  const depthDown = cross(right, skew) / cross(right, bottom);
  return (u, v) => {
    const depth = 1 + depthAcross * u + depthDown * v;
    const along = (axis: 'x' | 'y'): number =>
      (a[axis] * (1 - u - v) + b[axis] * (1 + depthAcross) * u + d[axis] * (1 + depthDown) * v) / depth;
    return { x: along('x'), y: along('y') };
  };
}
