import type { Point } from 'mazewright';
import { routeStyle } from 'mazewright/render';
import { isShaped } from '../model/document.js';
import { indexOf } from '../model/grid.js';
import { neighboursOf } from '../model/moves.js';
import { type Answer, isFinished, type Run } from '../model/run.js';
import { isRobot } from '../model/solvers.js';
import { eventCountAt, hasStack, KIND_CODE, latestChange, stackAt, type Timeline } from '../model/timeline.js';
import { OPACITY } from './cell-colors.js';
import { mix, solverColor } from './colors.js';
import { LINK_DASH, type Pen } from './pen.js';
import { PlanProjection } from './plan-projection.js';
import { smoothTrail } from './smooth-trail.js';
import { Trail, type TrailPaths } from './trail.js';
import type { View } from './view.js';

const NOT_ON_STACK = -1;

/** In widths of a place. A smooth band is narrower, so that it clears posts and stops short of bridges. */
const BAND_WIDTH = 0.62;
const SMOOTH_BAND_WIDTH = 0.46;

/** A route under numbers is a wide, pale band. Several routes are thin lines side by side. */
export function drawRoute(pen: Pen, view: View, run: Run, isUnderNumbers: boolean): void {
  const { runs, theme, background } = view;
  const { algorithm, answer } = run;
  if (!answer) return;
  const spacing = Math.min(0.26, 0.8 / runs.length);
  const middleIndex = (runs.length - 1) / 2;
  const offset = (runs.indexOf(run) - middleIndex) * spacing;
  const trail = trailOfRun(pen, view, run, answer, offset);

  const color = solverColor(algorithm, theme);
  if (runs.length > 1) {
    pen.strokeTrail(trail, color, spacing * 0.62, routeStyle(algorithm).dash);
  } else if (isUnderNumbers && !answer.smoothed) {
    const paleColor = mix(theme.floor, color, theme.isDark ? 0.5 : OPACITY.route);
    pen.withinMaze(() => pen.stroke(trail.line, paleColor, isShaped(view.doc) ? SMOOTH_BAND_WIDTH : BAND_WIDTH));
    pen.strokeMark(trail.arcs, color, LINK_DASH);
  } else {
    pen.strokeTrail(trail, color, 0.2 * (background?.corridorWidth ?? 1));
  }
}

/** The route once it is found, and before that a robot's walk so far, or the stack of a depth-first search. */
function trailOfRun(pen: Pen, view: View, run: Run, answer: Answer, offset: number): TrailPaths {
  const { projection } = pen;
  if (projection instanceof PlanProjection)
    return smoothTrail(view.doc, projection, roomsOfRun(view, run, answer), offset);
  const trail = new Trail(view.doc, projection, offset);
  addRun(trail, pen, view, run, answer);
  return trail;
}

function roomsOfRun({ step }: View, run: Run, { cells }: Answer): ArrayLike<number> {
  if (isFinished(run, step)) return cells;
  if (isRobot(run.algorithm)) return cells.subarray(0, step + 1);
  return run.timeline && hasStack(run.timeline) ? stackAt(run.timeline, step) : [];
}

function addRun(trail: Trail, pen: Pen, view: View, run: Run, { cells, smoothed }: Answer): void {
  const { step, geometry } = view;
  if (isFinished(run, step)) {
    if (smoothed) addSmoothed(trail, view, smoothed, cells);
    else trail.addSteps(cells);
  } else if (isRobot(run.algorithm)) {
    trail.addSteps(cells.subarray(0, step * geometry.pitch + 1));
  } else if (run.timeline && hasStack(run.timeline)) {
    addStack(trail, pen, view, run.timeline);
  }
}

/** Two waypoints that are one step apart on the route may be the ends of a link, or the sides of a wrapped edge. */
function addSmoothed(trail: Trail, { doc }: View, waypoints: readonly Point[], route: Int32Array): void {
  const cells = waypoints.map((point) => indexOf(doc, point));
  let position = 0;
  for (let index = 1; index < cells.length; index++) {
    const [from, to] = [cells[index - 1], cells[index]];
    position = Math.max(position, route.indexOf(from, position));
    if (route[position] === from && route[position + 1] === to) trail.addStep(from, to);
    else trail.addStraightLine(from, to);
  }
}

/** Joins each cell on the stack to the next deeper one, which is its neighbour or the far end of one of its links. */
function addStack(trail: Trail, pen: Pen, { doc, step }: View, timeline: Timeline): void {
  const eventCount = eventCountAt(timeline, step);
  const depthAt = (cell: number): number => {
    const event = latestChange(timeline, cell, eventCount);
    const isOnStack = event >= 0 && timeline.kinds[event] === KIND_CODE.enter;
    return isOnStack ? timeline.values[event] : NOT_ON_STACK;
  };
  function join(from: number, to: number): void {
    if (depthAt(from) !== NOT_ON_STACK && depthAt(to) === depthAt(from) + 1) trail.addStep(from, to);
  }
  pen.projection.forEachVisibleCell((cell, point) => {
    if (depthAt(cell) === NOT_ON_STACK) return;
    for (const neighbour of neighboursOf(doc, point)) {
      join(indexOf(doc, neighbour), cell);
      join(cell, indexOf(doc, neighbour));
    }
  });
  for (const { from, to, oneWay } of doc.links) {
    join(indexOf(doc, from), indexOf(doc, to));
    if (!oneWay) join(indexOf(doc, to), indexOf(doc, from));
  }
}
