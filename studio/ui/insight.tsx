import type { JSX } from 'preact';
import { css, DARK, LIGHT, mix, type Pixel, solverColor } from '../board/colors.js';
import { probesOf } from '../model/narrate.js';
import { focusOf, type Run, walks } from '../model/run.js';
import { DIRECTIONS } from '../model/settings.js';
import { CODE, eventsOfStep } from '../model/timeline.js';
import { step } from '../state/runs.js';
import { isDark } from '../state/theme.js';
import { plan, settings } from '../state/work.js';

const MOST_DIGITS = 160;

/** The eight directions with their digits. The heading is filled in, and walls just felt are crossed out. */
function Rose({ run: { timeline } }: { run: Run }): JSX.Element {
  const at = Math.min(step.value, timeline?.steps ?? 0);
  const heading = timeline && focusOf(plan.value, timeline, at).heading;
  const felt = timeline ? probesOf(eventsOfStep(timeline, at)) : [];
  const walls = felt.filter(({ cell }) => plan.value.walls[cell] !== 0).map(({ value }) => value);
  const zero = DIRECTIONS.indexOf(settings.value.chainZero);
  const label = `Direction rose${heading === undefined ? '' : `, heading ${DIRECTIONS[heading]}`}`;
  return (
    <svg class="rose" viewBox="-60 -60 120 120" role="img" aria-label={label}>
      {DIRECTIONS.map((name, direction) => {
        const [x, y] = [Math.cos, Math.sin].map((along) => 46 * along((-direction * Math.PI) / 4));
        return (
          <g key={name} class={direction === heading ? 'heading' : walls.includes(direction) ? 'wall' : undefined}>
            <path
              d={direction === heading ? 'M0 0H30M23-6l7 6-7 6' : 'M6 0H30'}
              transform={`rotate(${-45 * direction})`}
            />
            <circle cx={x} cy={y} r="12" />
            <text x={x} y={y}>
              {(direction - zero) & 7}
            </text>
          </g>
        );
      })}
    </svg>
  );
}

function ChainCode({ run }: { run: Run }): JSX.Element {
  const code = run.answer?.chainCode ?? '';
  const length = Math.min(code.length, step.value);
  const shown = code.slice(Math.max(0, length - MOST_DIGITS), length);
  return (
    <div>
      <h2>Chain code</h2>
      <p class="code">
        {length > MOST_DIGITS && '…'}
        {shown.slice(0, -1)}
        {shown && <mark>{shown.at(-1)}</mark>}
      </p>
    </div>
  );
}

/** Shows a solver's own idea: a robot's rose and chain code, or a key to the colours of a search. */
export function Insight({ run }: { run: Run }): JSX.Element | null {
  if (walks(run.algorithm)) {
    return (
      <div class="insight">
        <Rose run={run} />
        <ChainCode run={run} />
      </div>
    );
  }
  if (!run.timeline) return null;
  const theme = isDark.value ? DARK : LIGHT;
  const tint = (share: number): Pixel => mix(theme.floor, solverColor(run.algorithm, theme), share);
  const key: [Pixel, string][] =
    run.timeline.kinds[0] === CODE.enter
      ? [
          [tint(0.24), 'on the stack'],
          [theme.deadEnd, 'backtracked'],
        ]
      : [
          [theme.frontier, 'frontier'],
          [tint(0.16), 'expanded'],
          [tint(0.58), 'route'],
        ];
  return (
    <ul class="key">
      {key.map(([color, words]) => (
        <li key={words}>
          <i style={{ background: css(color) }} />
          {words}
        </li>
      ))}
    </ul>
  );
}
