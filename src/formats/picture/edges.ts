// Where the colour of a picture changes, whichever side is the wall.
import type { Channels } from './colors.js';
import { makePlane, type Plane } from './planes.js';

/** For each pixel, the largest difference in any channel between its neighbours on either side. */
export interface Gradients {
  /** From left to right, which shows upright edges. */
  readonly across: Plane;
  readonly down: Plane;
}

export function gradientsOf(channels: Channels): Gradients {
  const { width, height } = channels[0];
  const across = makePlane(channels[0]);
  const down = makePlane(channels[0]);
  for (const { values } of channels) {
    for (let y = 0; y < height; y++) {
      const above = y > 0 ? width : 0;
      const below = y < height - 1 ? width : 0;
      for (let x = 0, at = y * width; x < width; x++, at++) {
        const sideways = Math.abs(values[x < width - 1 ? at + 1 : at] - values[x > 0 ? at - 1 : at]);
        const upright = Math.abs(values[at + below] - values[at - above]);
        if (sideways > across.values[at]) across.values[at] = sideways;
        if (upright > down.values[at]) down.values[at] = upright;
      }
    }
  }
  return { across, down };
}
