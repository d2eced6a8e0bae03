export const PAPER = '#ffffff';
export const INK = '#1f2937';
export const PALE_WALL = '#c3cad6';
export const DEAD_END = '#e2e5ea';
export const CELL_BORDER = '#cbd1db';
/** It shows on walls as well as on the floor. */
export const LINK_COLOR = '#b567f5';
export const RING_FILL = '#f4e8fe';
export const EXIT_COLOR = '#111827';
export const START_COLOR = '#0f766e';
export const GOAL_COLOR = '#9d174d';

export type Rgb = readonly [red: number, green: number, blue: number];

export function toRgb(color: string): Rgb {
  const value = Number.parseInt(color.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

/** Near to far. It darkens all the way, so it reads in grey too, and stays light enough for dark text. */
const HEAT_STOPS: readonly Rgb[] = [
  [255, 249, 196],
  [254, 205, 130],
  [244, 154, 140],
  [196, 128, 190],
  [128, 128, 214],
];

/** The colour for a share from 0 to 1 of the farthest distance. */
export function heatColor(share: number): string {
  const position = share * (HEAT_STOPS.length - 1);
  const stop = Math.min(Math.floor(position), HEAT_STOPS.length - 2);
  return mix(HEAT_STOPS[stop], HEAT_STOPS[stop + 1], position - stop);
}

/** A colour faded into the background, so that text can be read on it. */
export function tint(color: string, paleness: number = 0.68, background: string = PAPER): string {
  return mix(toRgb(color), toRgb(background), paleness);
}

/** The colour of text and lines that shows on a background. */
export function inkOn(background: string): string {
  const [red, green, blue] = toRgb(background);
  const luma = 0.299 * red + 0.587 * green + 0.114 * blue;
  return luma < 128 ? PAPER : INK;
}

function mix(from: Rgb, to: Rgb, share: number): string {
  const channels = from.map((value, channel) => Math.round(value + (to[channel] - value) * share));
  return toHex(channels);
}

export function toHex(channels: readonly number[]): string {
  return `#${channels.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}
