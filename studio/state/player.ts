// Where the player has been in Walk it.
import { batch, computed, signal } from '@preact/signals';
import type { Direction, Point } from 'mazewright';
import { DIRECTIONS, samePoint } from '../model/grid.js';
import { currentDoc, settings } from './editor.js';

/** The places that the player has stood on, as grid cells, from the start. */
export const playerPath = signal<readonly Point[]>([]);
/** The direction of the last move, if it was not allowed. */
export const blockedMove = signal<Direction | undefined>(undefined);
export const hasGivenUp = signal(false);

export const playerCell = computed(() => playerPath.value.at(-1) ?? currentDoc.value.start);
export const hasArrived = computed(() => currentDoc.value.goals.some((goal) => samePoint(goal, playerCell.value)));
export const isWalkOver = computed(() => hasArrived.value || hasGivenUp.value);
export const isWalking = computed(() => settings.value.mode === 'walk');

export function restartWalk(): void {
  playerPath.value = [currentDoc.peek().start];
  blockedMove.value = undefined;
  hasGivenUp.value = false;
}

export function stepTo(cell: Point): void {
  batch(() => {
    blockedMove.value = undefined;
    playerPath.value = [...playerPath.value, cell];
  });
}

export function block(direction: number): void {
  blockedMove.value = DIRECTIONS[direction];
}
