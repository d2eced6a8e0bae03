import type { JSX } from 'preact';
import { OPACITY } from '../../board/cell-colors.js';
import { css, currentTheme, mix, type Pixel, solverColor } from '../../board/colors.js';
import type { Run } from '../../model/run.js';
import { hasStack, type Timeline } from '../../model/timeline.js';

interface KeyEntry {
  readonly color: Pixel;
  readonly label: string;
}

function entriesFor(algorithm: string, timeline: Timeline): KeyEntry[] {
  const theme = currentTheme.value;
  const tint = (opacity: number): Pixel => mix(theme.floor, solverColor(algorithm, theme), opacity);
  if (hasStack(timeline)) {
    return [
      { color: tint(OPACITY.onStack), label: 'on the stack' },
      { color: theme.deadEnd, label: 'backtracked' },
    ];
  }
  return [
    { color: theme.frontier, label: 'frontier' },
    { color: tint(OPACITY.expanded), label: 'expanded' },
    { color: tint(OPACITY.route), label: 'route' },
  ];
}

/** What the colours of a search mean. */
export function ColorKey({ run }: { run: Run }): JSX.Element | null {
  if (!run.timeline) return null;
  return (
    <ul class="key">
      {entriesFor(run.algorithm, run.timeline).map(({ color, label }) => (
        <li key={label}>
          <i style={{ background: css(color) }} />
          {label}
        </li>
      ))}
    </ul>
  );
}
