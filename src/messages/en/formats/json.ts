import { defineMessages } from '../../message.js';
import type { ValueParam } from '../../values.js';

const DAMAGED = 'this Mazewright file is damaged';

export const jsonErrors = /* @__PURE__ */ defineMessages('json', 'error', {
  incomplete: () => `${DAMAGED}: it is not complete, valid JSON; save it again`,
  invalidFromHere: () => 'this Mazewright file is not valid JSON from here on; fix it or save it again',
  newerVersion: ({ version, newest }: { version: number; newest: number }) =>
    `this file has format version ${version}; update Mazewright, which reads up to ${newest}`,
  badVersion: ({ value, expected }: ValueParam & { expected: number }) =>
    `${DAMAGED}: "version" is ${value}, and should be ${expected}`,
  badTitle: () => `${DAMAGED}: "title" should be text`,
  badGoals: () => `${DAMAGED}: "goals" should be a list of points`,
  badRows: () => `${DAMAGED}: "rows" should be a list of texts like "#.#"`,
  badRow: ({ index, width }: { index: number; width: number }) =>
    `${DAMAGED}: rows[${index}] should be ${width} characters, each # or .`,
  badCosts: () => `${DAMAGED}: "costs" should be a list of [x, y, length, cost]`,
  badCostRun: ({ index }: { index: number }) => `${DAMAGED}: costs[${index}] should be [x, y, length, cost]`,
  tooManyCosts: () => `${DAMAGED}: "costs" covers more cells than there are`,
});

export const jsonNotes = /* @__PURE__ */ defineMessages('jsonNote', 'note', {
  description: ({ version }: { version: number }) => `Mazewright JSON, version ${version}`,
});
