import { computed, signal } from '@preact/signals';
import type { Point } from 'mazewright';
import { isShaped } from '../model/document.js';
import { contains, isOpen } from '../model/grid.js';
import { currentDoc } from '../state/editor.js';

const chosenCell = signal<Point | undefined>(undefined);

/** The cell that the keyboard edits, while a board has the focus. It is gone if the maze no longer has that cell. */
export const cursor = computed((): Point | undefined => {
  const doc = currentDoc.value;
  const canStandOn = isShaped(doc) ? isOpen : contains;
  return chosenCell.value && canStandOn(doc, chosenCell.value) ? chosenCell.value : undefined;
});

export function showCursor(cell: Point): void {
  chosenCell.value = cell;
}

export function hideCursor(): void {
  chosenCell.value = undefined;
}
