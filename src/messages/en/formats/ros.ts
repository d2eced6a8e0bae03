import { defineMessages } from '../../message.js';
import type { ValueParam } from '../../values.js';

/** What each field of a map's YAML should be. */
const EXPECTED = {
  image: 'the name of a picture',
  resolution: 'metres per pixel, such as 0.05',
  origin: '[x, y, yaw]',
  negate: '0 or 1',
  occupied_thresh: 'a number from 0 to 1',
  free_thresh: 'a number from 0 to 1',
  mode: 'trinary, scale or raw',
};

export type RosField = keyof typeof EXPECTED;

export const rosErrors = /* @__PURE__ */ defineMessages('ros', 'error', {
  tooLarge: () => "a ROS map's YAML is over the limit of 100 kB",
  /** `reason` is the YAML parser's own text. */
  notYaml: ({ reason }: { reason: string }) => `this ROS map is not valid YAML: ${reason}`,
  missingField: ({ field }: { field: RosField }) =>
    `"${field}" is missing in this ROS map, and should be ${EXPECTED[field]}`,
  badField: ({ field, value }: ValueParam & { field: RosField }) =>
    `"${field}" is ${value} in this ROS map, and should be ${EXPECTED[field]}`,
  badRadius: ({ value }: ValueParam) => `a radius is metres from 0 up, not ${value}`,
});

export const rosNotes = /* @__PURE__ */ defineMessages('rosNote', 'note', {
  description: ({ resolution, unknown }: { resolution: number; unknown: 'wall' | 'open' }) =>
    `ROS map, ${resolution} m a cell; unknown cells are ${unknown === 'wall' ? 'walls' : 'open'}`,
  onlyFullyOccupied: ({ mode }: { mode: string }) => `In ${mode} mode, only fully occupied cells were read as walls.`,
});
