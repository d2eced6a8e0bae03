import type { Point } from 'mazewright';
import { routeStyle } from 'mazewright/render';
import { probesOf } from '../model/narrate.js';
import { hasRooms, isOpen, isPlace, pitchOf, pointAt } from '../model/plan.js';
import { focusOf, isOver, type Run, walks } from '../model/run.js';
import { DX, DY } from '../model/settings.js';
import { CODE, eventsOfStep, latestAt, type Timeline } from '../model/timeline.js';
import { eventsShown } from './cell-colors.js';
import { showsLines } from './cells.js';
import { mix, pixel, solverColor } from './colors.js';
import { drawMemory } from './memory.js';
import type { Pen } from './pen.js';
import type { View } from './view.js';

const WHITE = pixel('#ffffff');
const LEAST_PLACE_FOR_NUMBERS = 22;

/** Draws all that lies on top of the cells, from back to front. */
export function drawMarks(pen: Pen, view: View): void {
  const { plan, runs, step, theme, cursor } = view;
  if (!hasRooms(plan)) drawGridLines(pen, view);
  const numbered = runs.length === 1 && pen.placeSize >= LEAST_PLACE_FOR_NUMBERS ? runs[0].timeline : undefined;
  const hasNumbers = numbered?.kinds[0] === CODE.reach && numbered.kinds.length > 0;
  if (showsLines(pen.projection) || (view.photo && runs.every((run) => isOver(run, step))))
    for (const run of runs)
      drawTrail(pen, view, run, hasNumbers || (numbered !== undefined && run.algorithm === 'flood'));
  if (numbered && hasNumbers) drawNumbers(pen, view, numbered);
  if (numbered) drawMemory(pen, view, runs[0], numbered);
  if (view.walk) {
    const cells = view.walk.map(({ x, y }) => y * plan.width + x);
    if (!view.fog) pen.stroke(pen.pathThrough(cells, runs.length > 0 ? 0.2 : 0), theme.player, 0.12, [0, 1.8]);
  }
  const { unitSize = 1 } = view;
  for (const end of unitSize > 1 ? [plan.start, ...plan.goals] : [])
    pen.stroke(pen.box(end, unitSize), theme.start, 0.08, [2, 2]);
  for (const goal of plan.goals) drawEnd(pen, view, goal, 'G');
  drawEnd(pen, view, plan.start, 'S');
  for (const run of runs) if (run.timeline && !isOver(run, step)) drawFocus(pen, view, run, run.timeline);
  const player = view.walk?.at(-1);
  if (player) pen.disc(pen.centre(player), theme.player, WHITE, 0.28);
  if (cursor) {
    pen.stroke(pen.box(cursor), theme.floor, 0.14);
    pen.stroke(pen.box(cursor), theme.player, 0.08);
  }
}

function drawGridLines(pen: Pen, { plan, theme }: View): void {
  const { projection, context } = pen;
  const [left, right] = projection.span('x', plan.width);
  const [top, bottom] = projection.span('y', plan.height);
  const [x, y] = [projection.edge('x', left), projection.edge('y', top)];
  const [width, height] = [projection.edge('x', right) - x, projection.edge('y', bottom) - y];
  const isClose = pen.placeSize >= 10;
  context.fillStyle = theme.isDark ? '#8f9bb02e' : '#27324424';
  for (let column = left; column <= right; column++) {
    if (isClose || column % plan.width === 0) context.fillRect(projection.edge('x', column), y, 1, height);
  }
  for (let row = top; row <= bottom; row++) {
    if (isClose || row % plan.height === 0) context.fillRect(x, projection.edge('y', row), width, 1);
  }
}

/** The route once it is found, and before that a robot's walk so far, or the stack of a depth-first search. */
function drawTrail(pen: Pen, view: View, run: Run, underNumbers: boolean): void {
  const { plan, runs, step, theme } = view;
  if (!run.answer) return;
  const color = solverColor(run.algorithm, theme);
  const laneWidth = Math.min(0.26, 0.8 / runs.length);
  const offset = (runs.indexOf(run) - (runs.length - 1) / 2) * laneWidth;
  let path: Path2D;
  if (isOver(run, step) && run.answer.smoothed) path = pen.polyline(run.answer.smoothed);
  else if (isOver(run, step)) path = pen.pathThrough(run.answer.trail, offset);
  else if (walks(run.algorithm)) path = pen.pathThrough(run.answer.trail.subarray(0, step * pitchOf(plan) + 1), offset);
  else if (run.timeline?.kinds[0] === CODE.enter) path = stackPath(pen, view, run.timeline, offset);
  else return;
  if (runs.length > 1) pen.stroke(path, color, laneWidth * 0.62, routeStyle(run.algorithm).dash);
  else if (underNumbers && !run.answer.smoothed)
    pen.stroke(path, mix(theme.floor, color, theme.isDark ? 0.5 : 0.58), 0.62);
  else pen.stroke(path, color, 0.2 * (view.photo?.corridor ?? 1));
}

/** Joins each cell on the stack to the neighbour that is one less deep. */
function stackPath(pen: Pen, { plan, step }: View, timeline: Timeline, offset: number): Path2D {
  const shown = eventsShown(timeline, step);
  const depthAt = (cell: number): number => {
    const event = latestAt(timeline, cell, shown);
    return event >= 0 && timeline.kinds[event] === CODE.enter ? timeline.values[event] : -2;
  };
  const path = new Path2D();
  const shift = offset * pen.projection.place;
  pen.eachCell((cell, point) => {
    const depth = depthAt(cell);
    for (let direction = 0; depth > 0 && direction < 8; direction++) {
      const below = { x: point.x + DX[direction], y: point.y + DY[direction] };
      if (!isOpen(plan, below) || depthAt(below.y * plan.width + below.x) !== depth - 1) continue;
      const [from, to] = [pen.centre(below), pen.centre(point)];
      path.moveTo(from.x + shift, from.y + shift);
      path.lineTo(to.x + shift, to.y + shift);
    }
  });
  return path;
}

function drawNumbers(pen: Pen, { plan, step, theme }: View, timeline: Timeline): void {
  const shown = eventsShown(timeline, step);
  pen.font(theme.ink, Math.max(0.3, Math.min(0.46, 13 / pen.placeSize)));
  pen.eachCell((cell, point) => {
    const event = isPlace(plan, point) && plan.walls[cell] === 0 ? latestAt(timeline, cell, shown) : -1;
    if (event < 0) return;
    const value = timeline.values[event] / pitchOf(plan);
    pen.write(String(value < 100 ? Math.round(value * 10) / 10 : Math.round(value)), pen.centre(point));
  });
}

function drawEnd(pen: Pen, { theme }: View, cell: Point, letter: 'S' | 'G'): void {
  pen.disc(pen.centre(cell), letter === 'S' ? theme.start : theme.goal, WHITE, 0.42);
  if (pen.placeSize < 12) return;
  pen.font(WHITE, 0.52, 700);
  pen.write(letter, pen.centre(cell));
}

/** A ring on the cell being worked on, or a robot with the cells that it felt before its last move. */
function drawFocus(pen: Pen, { plan, step, theme, runs }: View, run: Run, timeline: Timeline): void {
  const color = run.answer ? solverColor(run.algorithm, theme) : theme.ink;
  const { cell, heading } = focusOf(plan, timeline, step);
  if (!walks(run.algorithm)) {
    if (step === 0) return;
    if (showsLines(pen.projection)) pen.stroke(pen.box(pointAt(plan, cell)), color, 0.09);
    else pen.disc(pen.centre(cell), color, WHITE, 0);
    return;
  }
  const { place } = pen.projection;
  if (step > 0 && runs.length === 1 && showsLines(pen.projection)) {
    const from = pointAt(plan, focusOf(plan, timeline, step - 1).cell);
    for (const { value } of probesOf(eventsOfStep(timeline, step))) {
      const felt = { x: from.x + DX[value], y: from.y + DY[value] };
      if (isOpen(plan, felt)) continue;
      const { x, y } = pen.centre(felt);
      const arm = place * 0.16;
      const cross = new Path2D(`M${x - arm} ${y - arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`);
      pen.stroke(cross, WHITE, 0.15);
      pen.stroke(cross, pixel('#dc2626'), 0.08);
    }
  }
  const centre = pen.centre(cell);
  pen.disc(centre, color, WHITE, 0.38);
  if (heading === undefined || pen.placeSize < 12) return;
  const arrow = new Path2D();
  const turned = new DOMMatrix()
    .translate(centre.x, centre.y)
    .rotate(-45 * heading)
    .scale(place);
  arrow.addPath(new Path2D('M-.2 0H.2M.04 -.16L.2 0L.04 .16'), turned);
  pen.stroke(arrow, WHITE, 0.08);
}
