import { defineMessages } from '../../message.js';
import type { ValueParam } from '../../values.js';

interface Polarity {
  /** Whether the walls are lighter than the paper. */
  readonly isLightOnDark: boolean;
}

export const pictureFileErrors = /* @__PURE__ */ defineMessages('pictureFile', 'error', {
  notPixels: () => 'a picture is { width, height, data }, with four bytes of data for each pixel',
  badThreshold: ({ value }: ValueParam) => `a threshold is a number from 1 to 254, not ${value}`,
  damaged: () => 'this picture is damaged or cut short; save it again',
  /** `reason` is the decoder's own text. */
  undecodable: ({ reason }: { reason: string }) => `this picture cannot be decoded (${reason}); save it again as PNG`,
  os2Bitmap: () => 'this picture cannot be decoded (it is an OS/2 bitmap); save it again as PNG',
  noWalls: () => 'this picture shows no walls',
  noWallsOfPolarity: ({ isLightOnDark }: Polarity) =>
    `this picture shows no walls that are ${isLightOnDark ? 'lighter' : 'darker'} than the paper`,
});

export const pictureFileNotes = /* @__PURE__ */ defineMessages('pictureFileNote', 'note', {
  pixelPerCell: ({ isLightOnDark }: Polarity) =>
    `picture with a pixel for each cell, ${isLightOnDark ? 'light' : 'dark'} for a wall`,
  drawn({ isLightOnDark, corridor, threshold }: Polarity & { corridor: number; threshold: number }) {
    const tones = isLightOnDark ? 'light on dark' : 'dark on light';
    return `drawn maze, ${tones}, with passages of about ${corridor} pixels; threshold ${threshold}`;
  },
  centreIsGoal: () => 'The outline has one opening, so the centre was taken for the goal.',
  otherGaps: () =>
    'The outline has further gaps, which lead only into parts that are cut off; check that these are the ends.',
});
