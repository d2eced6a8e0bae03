import { computed, effect, signal } from '@preact/signals';
import { Grid, type Point, solve } from 'mazewright';
import { hasRooms, isOpen, pitchOf, same } from '../model/plan.js';
import { DIRECTIONS, DX, DY } from '../model/settings.js';
import { plan, settings } from './work.js';

/** The places that the player has stood on, as grid cells, from the start. */
export const walk = signal<readonly Point[]>([]);
/** The direction of the last move, if it was refused. */
export const bump = signal<string | undefined>(undefined);
export const hasGivenUp = signal(false);

export const walker = computed(() => walk.value.at(-1) ?? plan.value.start);
export const hasArrived = computed(() => plan.value.goals.some((goal) => same(goal, walker.value)));
export const isWalkOver = computed(() => hasArrived.value || hasGivenUp.value);
export const diagonal = computed(() => (hasRooms(plan.value) ? 'never' : settings.value.diagonal));

export function startWalk(): void {
  walk.value = [plan.peek().start];
  bump.value = undefined;
  hasGivenUp.value = false;
}

/** Asks the library, on the cells round the player, so that players and solvers obey the same rules. */
function isAllowed({ x, y }: Point, direction: number): boolean {
  const around = [-1, 0, 1].map((dy) => [-1, 0, 1].map((dx) => !isOpen(plan.value, { x: x + dx, y: y + dy })));
  const target = { x: 1 + DX[direction], y: 1 + DY[direction] };
  return solve(Grid.from(around), { x: 1, y: 1 }, target, { algorithm: 'bfs', diagonal: diagonal.value }).steps === 1;
}

export function tryMove(direction: number): void {
  if (isWalkOver.value || (direction % 2 === 1 && diagonal.value === 'never')) return;
  const { x, y } = walker.value;
  const pitch = pitchOf(plan.value);
  const next = { x: x + pitch * DX[direction], y: y + pitch * DY[direction] };
  const isFree = isAllowed(walker.value, direction) && isOpen(plan.value, next);
  bump.value = isFree ? undefined : DIRECTIONS[direction];
  if (isFree) walk.value = [...walk.value, next];
}

export function restartWalkOnChange(): void {
  const rules = computed(() => `${settings.value.mode} ${diagonal.value}`);
  effect(() => {
    if (plan.value && rules.value) startWalk();
  });
}
