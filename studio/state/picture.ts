// What can be done with a maze that was read from a picture.
import { effect, signal, untracked } from '@preact/signals';
import type { Point } from 'mazewright';
import type { ReadOptions } from 'mazewright/formats';
import type { MazeDocument } from '../model/document.js';
import { currentDoc, replaceMaze, settings, showInstead } from './editor.js';
import { notice, reportAs } from './notices.js';
import { currentFile, openSource } from './open.js';
import { isWalking } from './player.js';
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

/** The rooms or tiles of the current picture. Undefined if it has none, or if the maze has changed meanwhile. */
async function currentLattice(): Promise<MazeDocument | undefined> {
  const file = currentFile();
  if (!file?.latticeUnit) return undefined;
  const before = currentDoc.value;
  const job = { source: file.source, settings: settings.value, start: before.start, goals: before.goals };
  const doc = await fileRunner.run('openLattice', job, 'Opening').catch(reportAs(`cannot use the ${file.latticeUnit}`));
  return doc && currentDoc.value === before ? { ...doc, title: before.title } : undefined;
}

export async function switchToLattice(): Promise<void> {
  const lattice = await currentLattice();
  if (lattice) replaceMaze(lattice, { diagonal: 'never' });
}

/** Nobody wants to walk a pixel at a time, so Walk it shows the rooms or tiles, and the picture comes back afterwards. */
export function switchToLatticeForWalks(): void {
  let bringBack: (() => void) | undefined;

  async function showLattice(): Promise<void> {
    const [picture, { diagonal }] = [currentDoc.value, settings.value];
    const lattice = await currentLattice();
    if (!lattice || !isWalking.value) return;
    showInstead(lattice, { diagonal: 'never' });
    bringBack = () => currentDoc.value === lattice && showInstead(picture, { diagonal });
  }

  effect(() => {
    if (!isWalking.value) return untracked(() => void bringBack?.());
    const file = currentFile();
    if (!file?.background) return;
    // Walls that were drawn on the picture are not in its lattice.
    if (file.latticeUnit && file.doc.walls === currentDoc.value.walls) untracked(() => void showLattice());
    else
      notice.value = {
        text: 'This picture has no square rooms or tiles to walk in, so each step is one of its pixels.',
      };
  });
}
