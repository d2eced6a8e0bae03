import { defineMessages } from '../message.js';
import type { ValueParam } from '../values.js';

export const robotErrors = /* @__PURE__ */ defineMessages('robot', 'error', {
  badPoints: () => 'the start and the goals are points of whole numbers, like { x: 0, y: 0 }',
  needsGoal: ({ name }: { name: string }) => `${name} needs a goal`,
  needsSize: ({ name }: { name: string }) =>
    `${name} needs the maze's width and height, with the start and the goals inside them`,
  diagonalHeading: ({ heading }: { heading: string }) => `the heading ${heading} needs the option diagonals`,
  badSides: ({ value }: ValueParam) => `next takes the open sides, like ['north', 'east'], not ${value}`,
  asyncSensor: () => 'await the sensors first, and give next the open sides',
});
