// The player's walk in Walk it.
import { computed, effect, signal } from '@preact/signals';
import { type Direction, Grid, type Point, solve } from 'mazewright';
import { DIRECTIONS, isDiagonal, isOpen, moved, samePoint } from '../model/grid.js';
import { currentDoc, currentGeometry, diagonalRule, settings } from './editor.js';

/** The places that the player has stood on, as grid cells, from the start. */
export const playerPath = signal<readonly Point[]>([]);
/** The direction of the last move, if a wall stopped it. */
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

export function isDirectionAvailable(direction: number): boolean {
  return !isDiagonal(direction) || diagonalRule.value !== 'never';
}

/** The 3×3 cells round a cell. */
function neighbourhoodOf({ x, y }: Point): Grid {
  const offsets = [-1, 0, 1];
  const isWall = (dx: number, dy: number): boolean => !isOpen(currentDoc.value, { x: x + dx, y: y + dy });
  const rows = offsets.map((dy) => offsets.map((dx) => isWall(dx, dy)));
  return Grid.from(rows);
}

/** Asks the library, so that players and solvers obey the same rules. */
function canLeave(cell: Point, direction: number): boolean {
  const centre = { x: 1, y: 1 };
  const options = { algorithm: 'bfs', diagonal: diagonalRule.value } as const;
  const route = solve(neighbourhoodOf(cell), centre, moved(centre, direction), options);
  return route.steps === 1;
}

export function movePlayer(direction: number): void {
  if (isWalkOver.value || !isDirectionAvailable(direction)) return;
  const next = moved(playerCell.value, direction, currentGeometry.value.pitch);
  const canMove = canLeave(playerCell.value, direction) && isOpen(currentDoc.value, next);
  blockedMove.value = canMove ? undefined : DIRECTIONS[direction];
  if (canMove) playerPath.value = [...playerPath.value, next];
}

export function restartWalkOnChange(): void {
  const rulesKey = computed(() => `${settings.value.mode} ${diagonalRule.value}`);
  effect(() => {
    // Reading a signal subscribes the effect to it.
    void currentDoc.value;
    void rulesKey.value;
    restartWalk();
  });
}
