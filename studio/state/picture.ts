// What can be done with a maze that was read from a picture.
import { effect, signal, untracked } from '@preact/signals';
import type { Point } from 'mazewright';
import type { ReadOptions } from 'mazewright/formats';
import { currentDoc, replaceMaze, settings } from './editor.js';
import { notice, reportAs } from './notices.js';
import { currentFile, openSource } from './open.js';
import { isWalking } from './walk.js';
import { fileRunner } from './workers.js';

/** Two opposite corners of the part that is being chosen, as positions on the grid. */
export const cropCorners = signal<readonly [Point, Point] | undefined>(undefined);

function pixelsPerCell(): number {
  const { frame } = currentDoc.value;
  return frame.kind === 'pixels' ? frame.scale : 1;
}

function readAgain(changes: ReadOptions): void {
  const source = currentFile()?.source;
  if (source) void openSource({ ...source, options: { ...source.options, ...changes } }, true);
}

export function cropTo([a, b]: readonly [Point, Point]): void {
  const [x, y, width, height] = [Math.min(a.x, b.x), Math.min(a.y, b.y), Math.abs(a.x - b.x), Math.abs(a.y - b.y)].map(
    (cells) => Math.round(cells * pixelsPerCell()),
  );
  readAgain({ crop: { x, y, width, height }, from: undefined, to: undefined });
}

export function removeCrop(): void {
  readAgain({ crop: undefined });
}

/** Lets the ends that the user has placed choose between the readings of the picture. */
export function readBetweenEnds(): void {
  const scale = pixelsPerCell();
  const pixelOf = ({ x, y }: Point): Point => ({ x: x * scale + (scale >> 1), y: y * scale + (scale >> 1) });
  const { start, goals } = currentDoc.value;
  readAgain({ from: pixelOf(start), to: goals.map(pixelOf) });
}

/** Replaces the pixels by the picture's rooms or tiles. */
export async function switchToLattice(): Promise<void> {
  const file = currentFile();
  if (!file?.latticeUnit) return;
  const before = currentDoc.value;
  const job = { source: file.source, settings: settings.value, start: before.start, goals: before.goals };
  const doc = await fileRunner.run('openLattice', job, 'Opening').catch(reportAs(`cannot use the ${file.latticeUnit}`));
  if (!doc || currentDoc.value !== before) return;
  replaceMaze({ ...doc, title: before.title }, { diagonal: 'never' });
  notice.value = { text: `These are the ${file.latticeUnit} of the picture. Undo brings the picture back.` };
}

/** Nobody wants to walk a pixel at a time. Walls that were drawn on the picture would be lost, so then it stays. */
export function switchToLatticeForWalks(): void {
  let tried: unknown;
  effect(() => {
    const file = currentFile();
    const isUnedited = file?.doc.walls === currentDoc.value.walls;
    if (!isWalking.value) tried = undefined;
    if (!isWalking.value || !isUnedited || file === tried) return;
    tried = file;
    untracked(() => void switchToLattice());
  });
}
