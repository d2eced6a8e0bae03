import type { JSX } from 'preact';
import { nameOfPlace } from '../model/plan.js';
import { DIRECTIONS } from '../model/settings.js';
import { count } from '../model/words.js';
import { runs } from '../state/runs.js';
import { bump, diagonal, hasArrived, hasGivenUp, isWalkOver, startWalk, tryMove, walk, walker } from '../state/walk.js';
import { plan } from '../state/work.js';
import { Button } from './controls.js';
import { Icon } from './icons.js';

/** The directions as they stand on the pad, row by row. */
const PAD = [3, 2, 1, 4, 0, 5, 6, 7];

function commentary(): string {
  const taken = walk.value.length - 1;
  const shortest = runs.value[0]?.answer?.steps;
  if (!isWalkOver.value || shortest === undefined) {
    const wall = bump.value ? `The way ${bump.value} is blocked. ` : '';
    return `${wall}You are at ${nameOfPlace(plan.value, walker.value)}, after ${count(taken, 'steps')}.`;
  }
  if (shortest === null) return 'There is no route, so nobody could have done it.';
  if (!hasArrived.value) return `The shortest route, in green, has ${count(shortest, 'steps')}.`;
  if (taken === shortest) return `You reached the goal in ${count(taken, 'steps')}. No route is shorter!`;
  return `You reached the goal in ${count(taken, 'steps')}. The shortest route, in green, has ${shortest}.`;
}

export function WalkBar(): JSX.Element {
  const giveUp = (): void => {
    hasGivenUp.value = true;
  };
  return (
    <section class="transport walking" aria-label="Your walk">
      <div class="pad">
        {PAD.filter((direction) => direction % 2 === 0 || diagonal.value !== 'never').map((direction) => (
          <button
            key={direction}
            type="button"
            class={`icon to-${DIRECTIONS[direction]}`}
            onClick={() => tryMove(direction)}
          >
            <Icon name="arrow" turns={direction} />
            <span>Go {DIRECTIONS[direction]}</span>
          </button>
        ))}
      </div>
      <div class="stack">
        <p class="narration" aria-live="polite">
          {commentary()}
        </p>
        <div class="row">
          <Button label="Start again" onClick={startWalk} />
          <Button label="Show the shortest" disabled={isWalkOver.value} onClick={giveUp} />
        </div>
      </div>
    </section>
  );
}
