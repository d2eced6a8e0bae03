// How keys and gestures move the player through the doors of shaped rooms.
import { computed, signal } from '@preact/signals';
import type { Point } from 'mazewright';
import { type Door, doorsOf } from '../model/doors.js';
import { angleOfDirection, directionAt, indexOf, isDiagonal, isOpposite, pointAt } from '../model/grid.js';
import { BUTTON_TOLERANCE, sideOfSecondArrow, sidesOfArrow, sidesTowards } from '../model/steering.js';
import { currentDoc } from './editor.js';
import { block, isWalkOver, playerCell, playerPath, stepTo } from './player.js';

/** An arrow key that has two doors to choose from. The next key settles it. */
export interface Fork {
  readonly arrow: number;
  readonly doors: readonly Door[];
  /** The walk at whose end it lies. */
  readonly path: readonly Point[];
}

const latestFork = signal<Fork | undefined>(undefined);

export const fork = computed(() => {
  const isCurrent = latestFork.value?.path === playerPath.value && !isWalkOver.value;
  return isCurrent ? latestFork.value : undefined;
});

function playerRoom(): number {
  return indexOf(currentDoc.value, playerCell.value);
}

/** Without a door, the way in `direction` is blocked. */
function pass(door: Door | undefined, direction: number): void {
  latestFork.value = undefined;
  if (door) stepTo(pointAt(currentDoc.value, door.to));
  else block(direction);
}

/** Takes the door that lies nearest to an angle, if one is near enough. */
export function takeDoorTowards(angle: number, tolerance: number = BUTTON_TOLERANCE): void {
  if (isWalkOver.value) return;
  const doc = currentDoc.value;
  const room = playerRoom();
  pass(sidesTowards(doc, room, doorsOf(doc, room), angle, tolerance).at(0), directionAt(angle));
}

/** Takes the door to a room, and says whether there is one. */
export function takeDoorTo(room: number | undefined): boolean {
  const doc = currentDoc.value;
  const door = doorsOf(doc, playerRoom()).find(({ to }) => to === room);
  if (!door || isWalkOver.value) return false;
  stepTo(pointAt(doc, door.to));
  return true;
}

export function takeDoorByKey(direction: number): void {
  if (isWalkOver.value) return;
  const doc = currentDoc.value;
  const room = playerRoom();
  if (isDiagonal(direction)) {
    takeDoorTowards(angleOfDirection(direction));
  } else if (fork.value && !isOpposite(direction, fork.value.arrow)) {
    pass(sideOfSecondArrow(doc, room, fork.value.doors, direction), direction);
  } else {
    const doors = sidesOfArrow(doc, room, doorsOf(doc, room), direction);
    if (doors.length > 1) latestFork.value = { arrow: direction, doors, path: playerPath.value };
    else pass(doors.at(0), direction);
  }
}
