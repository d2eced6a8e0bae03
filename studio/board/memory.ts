import { pitchOf } from '../model/plan.js';
import type { Run } from '../model/run.js';
import { CODE, latestOfKind, type Timeline } from '../model/timeline.js';
import { eventsShown } from './cell-colors.js';
import type { Pen } from './pen.js';
import type { View } from './view.js';

/** Draws what a robot remembers: flood fill's numbers, or Trémaux's marks as a stroke across a passage for each. */
export function drawMemory(
  pen: Pen,
  { plan, step, theme }: View,
  { algorithm, answer }: Run,
  timeline: Timeline,
): void {
  if (algorithm === 'flood') {
    pen.font(theme.ink, Math.max(0.3, Math.min(0.46, 13 / pen.placeSize)));
    pen.eachCell((cell, point) => {
      const steps = timeline.values[latestOfKind(timeline, cell, eventsShown(timeline, step), CODE.flood)];
      if (steps >= 0) pen.write(String(steps), pen.centre(point));
    });
  }
  if (algorithm !== 'tremaux' || !answer) return;
  const { width, height, place } = pen.projection;
  const pitch = pitchOf(plan);
  const marks = new Path2D();
  for (let index = pitch; index < answer.trail.length && index <= step * pitch; index += pitch) {
    const [from, to] = [pen.centre(answer.trail[index - pitch]), pen.centre(answer.trail[index])];
    const [x, y] = [(from.x + to.x) / 2, (from.y + to.y) / 2];
    if (x < 0 || y < 0 || x > width || y > height) continue;
    const length = Math.hypot(to.x - from.x, to.y - from.y) / place;
    const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
    // The two marks of a passage are made from opposite ends, so each falls a little short of the middle.
    marks.moveTo(x - 0.07 * dx - 0.22 * dy, y - 0.07 * dy + 0.22 * dx);
    marks.lineTo(x - 0.07 * dx + 0.22 * dy, y - 0.07 * dy - 0.22 * dx);
  }
  pen.stroke(marks, theme.ink, 0.05);
}
