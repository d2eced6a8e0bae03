import { defineMessages } from '../../message.js';
import { type PointParam, type SizeParam, showPoint, showSize, type ValueParam } from '../../values.js';

const DAMAGED = 'this Mazewright file is damaged';

/** Where in the file the fault is, as in `wrap` or `links[2]`. */
interface Field {
  readonly field: string;
}

interface BadChoice extends Field, ValueParam {
  readonly choices: readonly string[];
}

export const jsonErrors = /* @__PURE__ */ defineMessages('json', 'error', {
  incomplete: () => `${DAMAGED}: it is not complete, valid JSON; save it again`,
  invalidFromHere: () => 'this Mazewright file is not valid JSON from here on; fix it or save it again',
  newerVersion: ({ version, newest }: { version: number; newest: number }) =>
    `this file has format version ${version}; update Mazewright, which reads up to ${newest}`,
  badVersion: ({ value, newest }: ValueParam & { newest: number }) =>
    `${DAMAGED}: "version" is ${value}, and should be a whole number from 1 to ${newest}`,
  noFormat: () => 'this looks like a Mazewright file, but does not say so; give it "format": "mazewright"',
  badTitle: () => `${DAMAGED}: "title" should be text`,
  badGoals: () => `${DAMAGED}: "goals" should be a list of points`,
  badRows: () => `${DAMAGED}: "rows" should be a list of texts like "#.#"`,
  badRow: ({ index, width }: { index: number; width: number }) =>
    `${DAMAGED}: rows[${index}] should be ${width} characters, each # or .`,
  badCosts: () => `${DAMAGED}: "costs" should be a list of [x, y, length, cost]`,
  badCostRun: ({ index }: { index: number }) => `${DAMAGED}: costs[${index}] should be [x, y, length, cost]`,
  tooManyCosts: () => `${DAMAGED}: "costs" covers more cells than there are`,
  badChoice: ({ field, value, choices }: BadChoice) =>
    `${DAMAGED}: "${field}" is ${value}, and should be one of ${choices.join(', ')}`,
  notAList: ({ field }: Field) => `${DAMAGED}: "${field}" should be a list`,
  badLink: ({ field }: Field) => `${DAMAGED}: ${field} should be like {"from":{"x":0,"y":0},"to":{"x":4,"y":2}}`,
  badLinkCost: ({ field, value }: Field & ValueParam) =>
    `${DAMAGED}: the "cost" of ${field} is ${value}, and should be a number from 0 up`,
  badOneWay: ({ field, value }: Field & ValueParam) =>
    `${DAMAGED}: "oneWay" in ${field} is ${value}, and should be true or false`,
  badExits: ({ field }: Field) => `${DAMAGED}: ${field} should be like {"x":4,"y":2,"directions":["east"]}`,
  badDirection: ({ field, value, choices }: BadChoice) =>
    `${DAMAGED}: ${field} has the direction ${value}, but these cells have ${choices.join(', ')}`,
  outsideRows: ({ field, point, ...size }: Field & SizeParam & { point: PointParam }) =>
    `${DAMAGED}: ${field} names ${showPoint(point)}, which is outside the ${showSize(size)} cells of "rows"`,
  betweenRooms: ({ field, point }: Field & { point: PointParam }) =>
    `${DAMAGED}: ${field} names the cell ${showPoint(point)}, which lies between rooms; room x,y is cell 2x+1,2y+1`,
});

export const jsonWarnings = /* @__PURE__ */ defineMessages('jsonWarning', 'warning', {
  needsVersion2: ({ field }: Field) => `The field "${field}" was skipped, because it needs "version": 2.`,
  unknownFields: ({ value }: ValueParam) => `These fields are not known, and were skipped: ${value}.`,
});

export const jsonNotes = /* @__PURE__ */ defineMessages('jsonNote', 'note', {
  description: ({ version }: { version: number }) => `Mazewright JSON, version ${version}`,
});
