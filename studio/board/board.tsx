import { effect, untracked } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { PLACEHOLDER_DOC } from '../state/editor.js';
import { isWalking, playerCell, playerPath } from '../state/player.js';
import { camera, keepInSight, viewport } from './camera.js';
import { hideCursor } from './cursor.js';
import { drawBoard } from './draw.js';
import { handleCameraKey, handleEditKey } from './keys.js';
import { listenToPointers } from './pointers.js';
import { viewportOf } from './projection.js';
import { currentView } from './view.js';

interface BoardProps {
  /** The run to show; without it, all are shown. */
  runIndex?: number;
  label: string;
}

function drawOnChange(canvas: HTMLCanvasElement, runIndex: number | undefined): () => void {
  let drawLatest: () => void;
  let frame: number | undefined;
  function onFrame(): void {
    frame = undefined;
    drawLatest();
  }
  const stopFollowing = effect(() => {
    const view = currentView(runIndex);
    const viewpoint = camera.value;
    // Reading the size subscribes the effect to it.
    void viewport.value;
    if (view.doc === PLACEHOLDER_DOC) return;
    drawLatest = (): void => drawBoard(canvas, view, viewpoint);
    // A frame that is waiting stays. If each change put it off, a run that moves on in every frame would never be drawn.
    frame ??= requestAnimationFrame(onFrame);
  });
  return () => {
    stopFollowing();
    if (frame !== undefined) cancelAnimationFrame(frame);
  };
}

function followPlayer(): () => void {
  return effect(() => {
    const hasMoved = playerPath.value.length > 1;
    if (hasMoved) untracked(() => keepInSight(playerCell.value));
  });
}

/** Makes a canvas draw and take input, and returns a function that stops it. */
function connect(canvas: HTMLCanvasElement, runIndex: number | undefined): () => void {
  const observer = new ResizeObserver(() => {
    viewport.value = viewportOf(canvas);
  });
  observer.observe(canvas);
  const stopListening = listenToPointers(canvas);
  const stopDrawing = drawOnChange(canvas, runIndex);
  const stopFollowing = followPlayer();
  return () => {
    observer.disconnect();
    stopListening();
    stopDrawing();
    stopFollowing();
  };
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const isHandled = handleCameraKey(event) || (!isWalking.value && handleEditKey(event));
  if (isHandled) event.preventDefault();
}

/** A canvas with the maze on it. */
export function Board({ runIndex, label }: BoardProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => connect(canvas.current as HTMLCanvasElement, runIndex), [runIndex]);
  return (
    // biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: the board takes its own keys
    <canvas
      ref={canvas}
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
