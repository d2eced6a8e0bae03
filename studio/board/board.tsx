import { effect, signal, untracked } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { hasRooms } from '../model/plan.js';
import { walks } from '../model/run.js';
import { readings } from '../state/files.js';
import { runs, step } from '../state/runs.js';
import { isDark } from '../state/theme.js';
import { isWalkOver, walk, walker } from '../state/walk.js';
import { NO_PLAN, plan, settings } from '../state/work.js';
import { camera, keepInSight, Projection, type Viewport } from './camera.js';
import { paintCells } from './cells.js';
import { DARK, LIGHT } from './colors.js';
import { cursor, handleCameraKey, handleEditKey } from './keys.js';
import { drawMarks } from './marks.js';
import { Pen } from './pen.js';
import { followPointers, viewportOf } from './pointers.js';
import type { View } from './view.js';

/** The size of the boards, which is the same for all that are on show. */
export const viewport = signal<Viewport>({ width: 0, height: 0 });

function currentView(lane: number | undefined): View {
  const shared = {
    plan: plan.value,
    theme: isDark.value ? DARK : LIGHT,
    step: step.value,
    photo: readings.get(plan.value.frame)?.photo,
  };
  if (settings.value.mode !== 'walk') {
    return {
      ...shared,
      runs: lane === undefined ? runs.value : runs.value.slice(lane, lane + 1),
      unitSize: hasRooms(plan.value) ? 1 : settings.value.unitSize,
      fog: settings.value.fog && runs.value.every((run) => walks(run.algorithm) && run.timeline),
      cursor: cursor.value,
    };
  }
  const shortest = isWalkOver.value ? runs.value.map(({ algorithm, answer }) => ({ algorithm, answer })) : [];
  return { ...shared, runs: shortest, walk: walk.value, fog: settings.value.fog && !isWalkOver.value };
}

function draw(canvas: HTMLCanvasElement, view: View): void {
  const projection = new Projection(view.plan, viewportOf(canvas), Math.min(2, devicePixelRatio));
  const { width, height } = projection;
  const context = canvas.getContext('2d');
  if (!context || width === 0 || height === 0 || view.plan === NO_PLAN) return;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  context.clearRect(0, 0, width, height);
  if (view.photo && !view.fog) {
    const [left, top] = [projection.edge('x', 0), projection.edge('y', 0)];
    context.drawImage(
      view.photo.bitmap,
      left,
      top,
      projection.edge('x', view.plan.width) - left,
      projection.edge('y', view.plan.height) - top,
    );
    context.globalAlpha = 0.25;
  }
  paintCells(context, view, projection);
  context.globalAlpha = 1;
  drawMarks(new Pen(context, view.plan, projection), view);
}

/** A canvas with the maze on it. It shows the run in `lane`, or all runs. */
export function Board({ lane, label }: { lane?: number; label: string }): JSX.Element {
  const ref = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const canvas = ref.current as HTMLCanvasElement;
    const listening = new AbortController();
    followPointers(canvas, listening.signal);
    const observer = new ResizeObserver(() => {
      viewport.value = viewportOf(canvas);
    });
    observer.observe(canvas);
    const stopDrawing = effect(() => {
      // Reading a signal here asks for a new frame whenever it changes.
      const [view] = [currentView(lane), camera.value, viewport.value];
      const frame = requestAnimationFrame(() => draw(canvas, view));
      return () => cancelAnimationFrame(frame);
    });
    const stopFollowing = effect(() => {
      if (walk.value.length > 1) untracked(() => keepInSight(plan.value, viewport.value, walker.value));
    });
    return () => {
      listening.abort();
      observer.disconnect();
      stopDrawing();
      stopFollowing();
    };
  }, [lane]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const edits = settings.value.mode !== 'walk';
    if (handleCameraKey(event, viewport.value) || (edits && handleEditKey(event, viewport.value)))
      event.preventDefault();
  }
  const hideCursor = (): void => {
    cursor.value = undefined;
  };
  return (
    // biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: the board takes its own keys
    <canvas
      ref={ref}
      tabIndex={0}
      role="application"
      aria-label={label}
      aria-describedby="board-help"
      onKeyDown={onKeyDown}
      onBlur={hideCursor}
      onPointerDown={hideCursor}
    />
  );
}
