import { routeStyle } from 'mazewright/render';
import type { JSX } from 'preact';
import { css, DARK, LIGHT, solverColor } from '../board/colors.js';
import { isDark } from '../state/theme.js';

const WIDTH = 3;

/** A sample of a solver's line. */
export function Swatch({ algorithm }: { algorithm: string }): JSX.Element {
  const color = css(solverColor(algorithm, isDark.value ? DARK : LIGHT));
  const dash = routeStyle(algorithm)
    .dash.map((length) => length * WIDTH)
    .join(' ');
  return (
    <svg class="swatch" viewBox="0 0 30 6" aria-hidden="true">
      <path d="M2 3h26" stroke={color} stroke-width={WIDTH} stroke-linecap="round" stroke-dasharray={dash} />
    </svg>
  );
}
