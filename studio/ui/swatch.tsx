import { routeStyle } from 'mazewright/render';
import type { JSX } from 'preact';
import { css, currentTheme, solverColor } from '../board/colors.js';

const LINE_WIDTH = 3;

/** A sample of a solver's line. */
export function Swatch({ algorithm }: { algorithm: string }): JSX.Element {
  const color = css(solverColor(algorithm, currentTheme.value));
  const { dash } = routeStyle(algorithm);
  const dashArray = dash.map((length) => length * LINE_WIDTH).join(' ');
  return (
    <svg class="swatch" viewBox="0 0 30 6" aria-hidden="true">
      <path d="M2 3h26" stroke={color} stroke-width={LINE_WIDTH} stroke-linecap="round" stroke-dasharray={dashArray} />
    </svg>
  );
}
