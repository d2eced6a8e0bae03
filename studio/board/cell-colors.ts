import { hasRooms, pitchOf } from '../model/plan.js';
import type { Run } from '../model/run.js';
import { CODE, KINDS, latestAt, latestOfKind, type Timeline } from '../model/timeline.js';
import { mix, type Pixel, solverColor } from './colors.js';
import type { View } from './view.js';

export type CellColors = (cell: number) => Pixel;

export function eventsShown({ eventsAfter, steps }: Timeline, step: number): number {
  return eventsAfter[Math.min(step, steps)];
}

/** The colour of each cell: the ground, then what each solver has done there. */
export function cellColors(view: View): CellColors {
  const { plan, theme, runs, walk } = view;
  const { walls, costs, width } = plan;
  const ground: CellColors = (cell) => {
    if (costs === undefined || costs[cell] === 1 || plan.frame.kind === 'pixels') return theme.floor;
    return costs[cell] < 1
      ? theme.easy
      : mix(theme.floor, theme.rough, Math.min(0.9, 0.1 + Math.log2(costs[cell]) / 5));
  };
  if (runs[0]?.isCarving && runs[0].timeline) return carved(view, runs[0].timeline);
  if (runs[0]?.regions !== undefined && runs[0].timeline) return revealed(view, runs[0].timeline);
  const floor = runs.reduce((below, run) => washed(view, run, below), ground);
  // Routes in lanes cross the corners of blocks, and show better on pale ones.
  const wall =
    runs.length > 1 && !hasRooms(plan) ? mix(theme.floor, theme.wall, theme.isDark ? 0.7 : 0.45) : theme.wall;
  const plain: CellColors = (cell) => (walls[cell] === 1 ? wall : floor(cell));
  const player = walk?.at(-1);
  if (!view.fog) return plain;
  if (!player) return sensedOnly(view, plain);
  const reach = pitchOf(plan);
  return (cell) =>
    Math.abs((cell % width) - player.x) <= reach && Math.abs(Math.floor(cell / width) - player.y) <= reach
      ? plain(cell)
      : theme.unknown;
}

/** A robot's-eye view: what it has felt or stood on, and the posts at the ends of the walls that it has felt. */
function sensedOnly({ plan, runs, step, theme }: View, plain: CellColors): CellColors {
  const { width, walls, start } = plan;
  const isSensed = (cell: number): boolean =>
    runs.some(
      ({ timeline }) =>
        timeline &&
        [CODE.probe, CODE.move].some((kind) => latestOfKind(timeline, cell, eventsShown(timeline, step), kind) >= 0),
    );
  return (cell) => {
    const isPost = hasRooms(plan) && ((cell % width) | Math.floor(cell / width)) % 2 === 0;
    const isSeen = isPost
      ? [...(cell % width > 0 ? [-1] : []), ...(cell % width < width - 1 ? [1] : []), -width, width].some(
          (offset) => walls[cell + offset] === 1 && isSensed(cell + offset),
        )
      : isSensed(cell);
    return isSeen || cell === start.y * width + start.x ? plain(cell) : theme.unknown;
  };
}

function washed({ theme, step, runs, plan }: View, { algorithm, timeline }: Run, below: CellColors): CellColors {
  if (!timeline) return below;
  const color = solverColor(algorithm, theme);
  const isAlone = runs.length === 1;
  const isRunning = step < timeline.steps;
  // Overlaid runs wash lightly, so that each shows through the others.
  const washes = KINDS.map((kind): readonly [Pixel, number] => {
    if (kind === 'reach') return isAlone ? [theme.frontier, isRunning ? 1 : 0.5] : [color, isRunning ? 0.45 : 0.08];
    if (kind === 'backtrack' && isAlone) return [theme.deadEnd, plan.costs ? 0.5 : 1];
    if (kind === 'enter') return [color, isAlone || isRunning ? 0.24 : 0.08];
    return [color, isAlone || isRunning ? 0.16 : 0.08];
  });
  const shown = eventsShown(timeline, step);
  const { kinds } = timeline;
  return (cell) => {
    const event = latestAt(timeline, cell, shown);
    if (event < 0) return below(cell);
    const wash = washes[kinds[event]];
    return mix(below(cell), wash[0], wash[1]);
  };
}

/** Every event turns a cell over, so a cell is now the opposite of what its next event makes it. */
function carved({ plan: { walls }, theme, step }: View, timeline: Timeline): CellColors {
  const shown = eventsShown(timeline, step);
  const { last, earlier, kinds } = timeline;
  return (cell) => {
    let isWall = walls[cell] === 1;
    for (let event = last[cell]; event >= shown; event = earlier[event]) isWall = kinds[event] === CODE.carve;
    return isWall ? theme.wall : theme.floor;
  };
}

/** Only what the flood has reached is drawn, with the walls that touch it. */
function revealed({ plan: { walls, width }, theme, step }: View, timeline: Timeline): CellColors {
  const shown = eventsShown(timeline, step);
  const { last, kinds, values } = timeline;
  const isOver = step >= timeline.steps;
  const isFilled = (cell: number): boolean => last[cell] >= 0 && last[cell] < shown && kinds[last[cell]] === CODE.fill;
  const columnIsFilled = (cell: number): boolean => isFilled(cell - width) || isFilled(cell) || isFilled(cell + width);
  return (cell) => {
    if (isFilled(cell)) return theme.regions[values[last[cell]] % theme.regions.length];
    if (walls[cell] === 0) return isOver ? theme.floor : theme.unknown;
    const x = cell % width;
    const isTouched =
      isOver ||
      columnIsFilled(cell) ||
      (x > 0 && columnIsFilled(cell - 1)) ||
      (x < width - 1 && columnIsFilled(cell + 1));
    return isTouched ? theme.wall : theme.unknown;
  };
}
