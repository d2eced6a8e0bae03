// The player's walk in Walk it.
import { computed, effect, signal } from '@preact/signals';
import { type Direction, Grid, type Point, solve } from 'mazewright';
import { DIRECTIONS, indexOf, isDiagonal, isOpen, moved, samePoint } from '../model/grid.js';
import { farEndOf, isExit, linksFrom, neighbourOf, wrapped } from '../model/moves.js';
import { currentDoc, currentGeometry, diagonalRule, settings } from './editor.js';

/** The places that the player has stood on, as grid cells, from the start. */
export const playerPath = signal<readonly Point[]>([]);
/** The direction of the last move, if it was not allowed. */
export const blockedMove = signal<Direction | undefined>(undefined);
export const hasGivenUp = signal(false);

export const playerCell = computed(() => playerPath.value.at(-1) ?? currentDoc.value.start);
export const hasArrived = computed(() => currentDoc.value.goals.some((goal) => samePoint(goal, playerCell.value)));
export const isWalkOver = computed(() => hasArrived.value || hasGivenUp.value);
export const isWalking = computed(() => settings.value.mode === 'walk');

/** Where the player can go through a link. */
export const linkedCells = computed((): Point[] => {
  const doc = currentDoc.value;
  if (isWalkOver.value || !isOpen(doc, playerCell.value)) return [];
  const cell = indexOf(doc, playerCell.value);
  const farEnds = linksFrom(doc, cell).map((link) => farEndOf(doc, link, cell));
  return farEnds.filter((farEnd) => isOpen(doc, farEnd));
});

export function restartWalk(): void {
  playerPath.value = [currentDoc.peek().start];
  blockedMove.value = undefined;
  hasGivenUp.value = false;
}

export function isDirectionAvailable(direction: number): boolean {
  const { sides, honeycomb } = currentGeometry.value;
  if (honeycomb) return sides.includes(direction);
  return !isDiagonal(direction) || diagonalRule.value !== 'never';
}

/** The 3×3 squares round a cell. */
function neighbourhoodOf({ x, y }: Point): Grid {
  const doc = currentDoc.value;
  const offsets = [-1, 0, 1];
  const isWall = (dx: number, dy: number): boolean => !isOpen(doc, wrapped(doc, { x: x + dx, y: y + dy }));
  const rows = offsets.map((dy) => offsets.map((dx) => isWall(dx, dy)));
  return Grid.from(rows);
}

/** Asks the library about walls and corners, so that players and solvers obey the same rules. */
function canLeaveSquare(cell: Point, direction: number): boolean {
  const centre = { x: 1, y: 1 };
  const options = { algorithm: 'bfs', diagonal: diagonalRule.value } as const;
  const route = solve(neighbourhoodOf(cell), centre, moved(centre, direction), options);
  return route.steps === 1;
}

/** The next place in a direction, if the way to it is free. */
function placeReached(from: Point, direction: number): Point | undefined {
  const doc = currentDoc.value;
  const { honeycomb, pitch } = currentGeometry.value;
  if (!isOpen(doc, from) || !isExit(doc, indexOf(doc, from), direction)) return undefined;
  if (!honeycomb && !canLeaveSquare(from, direction)) return undefined;
  let next = from;
  for (let move = 0; move < pitch; move++) next = neighbourOf(doc, next, direction);
  return isOpen(doc, next) && !samePoint(next, from) ? next : undefined;
}

export function movePlayer(direction: number): void {
  if (isWalkOver.value || !isDirectionAvailable(direction)) return;
  const next = placeReached(playerCell.value, direction);
  blockedMove.value = next ? undefined : DIRECTIONS[direction];
  if (next) playerPath.value = [...playerPath.value, next];
}

/** Two of the four arrow keys point at a corner of a hexagon. They take the side that stays in the column or row. */
export function movePlayerByKey(direction: number): void {
  const { sides, honeycomb, beside } = currentGeometry.value;
  const ahead = moved(playerCell.value, direction);
  const pointsAtCorner = honeycomb !== undefined && !sides.includes(direction);
  const leadsAhead = (side: number): boolean => samePoint(beside(playerCell.value, side), ahead);
  movePlayer(pointsAtCorner ? (sides.find(leadsAhead) as number) : direction);
}

/** Takes the link to one of `linkedCells`. */
export function takeLinkTo(farEnd: Point): void {
  blockedMove.value = undefined;
  playerPath.value = [...playerPath.value, farEnd];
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
