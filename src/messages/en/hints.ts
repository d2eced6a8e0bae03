import { defineMessages, type NoParams, type Speaker } from '../message.js';
import { type PointParam, showPoint } from '../values.js';

interface End {
  readonly role: 'start' | 'goal';
  readonly point: PointParam;
}

interface WallDigit {
  /** The digit that was taken for a wall. */
  readonly wall: 0 | 1;
}

function chooseAnother({ role }: End, say: Speaker): string {
  return `choose an open cell with ${say.option(role === 'start' ? 'from' : 'to')}`;
}

function swapDigits({ wall }: WallDigit, say: Speaker): string {
  return `If ${wall} is a passage in this file, use ${say.option('wall', 1 - wall)}`;
}

export const routeHints = /* @__PURE__ */ defineMessages('route', 'hint', {
  endMoved: ({ role, point, given }: End & { given: PointParam }) =>
    `${showPoint(given)} is not in a passage, so the ${role} was moved to ${showPoint(point)}.`,
  goalsOnWalls: ({ goals }: { goals: readonly PointParam[] }) =>
    `Goals on a wall were left out: ${goals.map(showPoint).join(' ')}.`,
  costsIgnored: ({ algorithm }: { algorithm: string }, say: Speaker) =>
    `${algorithm} cannot weigh cell costs; ${say.option('algorithm', 'auto')} finds the cheapest route.`,
  unitDoesNotFit: ({ role, point, size }: End & { size: number }) =>
    `A unit of ${size}×${size} cells does not fit with its top-left cell at the ${role} ${showPoint(point)}.`,
  overCostLimit: ({ cost }: { cost: number }) =>
    `The cheapest route costs ${Number(cost.toPrecision(8))}, which is over the limit.`,
  tooNarrow: () => 'A route exists, but it is too narrow for this unit.',
  notAlongWall: (_: NoParams, say: Speaker) =>
    `A route exists, but not along the wall that was followed; ${say.option('algorithm', 'bug2')} finds one.`,
  notAlongRoomWalls: (_: NoParams, say: Speaker) =>
    `A route exists, but not along the wall that was followed; ${say.option('algorithm', 'tremaux')} finds one.`,
  noRouteEither: () => 'A full search finds no route either.',
  needsDiagonals: (_: NoParams, say: Speaker) =>
    `A route exists if moves may pass diagonally between walls: try ${say.option('diagonal', 'always')}.`,
  cornerOnWall: (end: End, say: Speaker) =>
    `No ${end.role} is marked, and the corner ${showPoint(end.point)} is a wall; ${chooseAnother(end, say)}.`,
  endOnWall: (end: End, say: Speaker) =>
    `The ${end.role} ${showPoint(end.point)} is on a wall; ${chooseAnother(end, say)}.`,
  endOnWallSwapped: ({ role, point }: End) =>
    `The ${role} ${showPoint(point)} is on a wall. x is the column and y the row: did you mean ${point.y},${point.x}?`,
  endOccupied: ({ role, point }: End, say: Speaker) =>
    `The ${role} ${showPoint(point)} is occupied, unknown or within ${say.option('radius')} of an obstacle.`,
  otherDigitFreesEnds: (digit: WallDigit, say: Speaker) => `${swapDigits(digit, say)}.`,
  otherDigitGivesRoute: (digit: WallDigit, say: Speaker) => `${swapDigits(digit, say)}: there is a route then.`,
});

function checkReading(say: Speaker): string {
  return `Check it with ${say.option('readings')}, and set ${say.option('threshold')} if it was misread.`;
}

export const thresholdWarnings = /* @__PURE__ */ defineMessages('threshold', 'warning', {
  uncertainGap: ({ point }: { point: PointParam }, say: Speaker) =>
    `The route passes an uncertain gap near ${showPoint(point)}, which may be a faint wall. ${checkReading(say)}`,
  uncertainWall: ({ point }: { point: PointParam }, say: Speaker) =>
    `An uncertain wall near ${showPoint(point)} may be a passage, which would change the route. ${checkReading(say)}`,
});
