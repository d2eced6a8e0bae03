import { routeStyle } from 'mazewright/render';
import { DIRECTIONS, indexOf, isOpen, moved } from '../model/grid.js';
import { type Answer, isFinished, type Run } from '../model/run.js';
import { isRobot } from '../model/solvers.js';
import { eventCountAt, hasStack, KIND_CODE, latestChange, type Timeline } from '../model/timeline.js';
import { OPACITY } from './cell-colors.js';
import { mix, solverColor } from './colors.js';
import type { Pen } from './pen.js';
import type { View } from './view.js';

const NOT_ON_STACK = -1;

/** A route under numbers is a wide, pale band. Several routes are thin lines side by side. */
export function drawRoute(pen: Pen, view: View, run: Run, isUnderNumbers: boolean): void {
  const { runs, theme, background } = view;
  const { algorithm, answer } = run;
  if (!answer) return;
  const spacing = Math.min(0.26, 0.8 / runs.length);
  const middleIndex = (runs.length - 1) / 2;
  const offset = (runs.indexOf(run) - middleIndex) * spacing;
  const path = pathOfRun(pen, view, run, answer, offset);
  if (!path) return;

  const color = solverColor(algorithm, theme);
  if (runs.length > 1) {
    pen.stroke(path, color, spacing * 0.62, routeStyle(algorithm).dash);
  } else if (isUnderNumbers && !answer.smoothed) {
    const paleColor = mix(theme.floor, color, theme.isDark ? 0.5 : OPACITY.route);
    pen.stroke(path, paleColor, 0.62);
  } else {
    pen.stroke(path, color, 0.2 * (background?.corridorWidth ?? 1));
  }
}

/** The route once it is found, and before that a robot's walk so far, or the stack of a depth-first search. */
function pathOfRun(pen: Pen, view: View, run: Run, answer: Answer, offset: number): Path2D | undefined {
  const { step, geometry } = view;
  if (isFinished(run, step)) {
    return answer.smoothed ? pen.polyline(answer.smoothed) : pen.pathThrough(answer.cells, offset);
  }
  if (isRobot(run.algorithm)) {
    const walked = answer.cells.subarray(0, step * geometry.pitch + 1);
    return pen.pathThrough(walked, offset);
  }
  if (run.timeline && hasStack(run.timeline)) return pathOfStack(pen, view, run.timeline, offset);
  return undefined;
}

/** Joins each cell on the stack to the neighbour that is one less deep. */
function pathOfStack(pen: Pen, { doc, step }: View, timeline: Timeline, offset: number): Path2D {
  const eventCount = eventCountAt(timeline, step);
  const depthAt = (cell: number): number => {
    const event = latestChange(timeline, cell, eventCount);
    const isOnStack = event >= 0 && timeline.kinds[event] === KIND_CODE.enter;
    return isOnStack ? timeline.values[event] : NOT_ON_STACK;
  };
  const path = new Path2D();
  const shift = offset * pen.projection.placeWidth;
  pen.forEachVisibleCell((cell, point) => {
    const depth = depthAt(cell);
    if (depth <= 0) return;
    for (const direction of DIRECTIONS.keys()) {
      const neighbour = moved(point, direction);
      if (!isOpen(doc, neighbour) || depthAt(indexOf(doc, neighbour)) !== depth - 1) continue;
      const from = pen.centre(neighbour);
      const to = pen.centre(point);
      path.moveTo(from.x + shift, from.y + shift);
      path.lineTo(to.x + shift, to.y + shift);
    }
  });
  return path;
}
