import { defineMessages } from '../../message.js';
import type { ValueParam } from '../../values.js';

const FIELDS = 'start x, start y, goal x, goal y';
const HEADINGS = 'start_x, start_y, goal_x, goal_y';

export const queryFileErrors = /* @__PURE__ */ defineMessages('queryFile', 'error', {
  empty: () => `there are no queries; write ${FIELDS} on each line`,
  notANumber: ({ value }: ValueParam) => `${value} is not a number; a query is ${FIELDS}`,
  tooLargeNumber: ({ value }: ValueParam) => `the number ${value} is too large`,
  missingNumber: () => `a number is missing; a query is ${FIELDS}`,
  shortScenarioLine: () => `a line of a scenario has nine fields: bucket, map, width, height, ${FIELDS} and length`,
  unknownHeadings: () => `cannot tell the columns from these headings; name them ${HEADINGS}`,
  tooManyFields: ({ count }: { count: number }) => `this line has ${count} fields; put headings ${HEADINGS} above`,
});
