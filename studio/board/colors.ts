import { computed } from '@preact/signals';
import { routeStyle } from 'mazewright/render';
import { isDark } from '../state/theme.js';

/** A colour as one pixel of an ImageData: red in the lowest byte, and opaque. */
export type Pixel = number;

/** Takes a colour written as `#rrggbb`. */
export function pixel(color: string): Pixel {
  const red = Number.parseInt(color.slice(1, 3), 16);
  const green = Number.parseInt(color.slice(3, 5), 16);
  const blue = Number.parseInt(color.slice(5, 7), 16);
  return 0xff000000 | (blue << 16) | (green << 8) | red;
}

export const WHITE = pixel('#ffffff');

export function css(color: Pixel): string {
  return `rgb(${color & 255} ${(color >> 8) & 255} ${(color >> 16) & 255})`;
}

/** Goes `share` of the way from one colour to another. Red and blue are blended in one multiplication. */
export function mix(from: Pixel, to: Pixel, share: number): Pixel {
  const part = (share * 256) | 0;
  const redAndBlue = ((from & 0xff00ff) * (256 - part) + (to & 0xff00ff) * part) >>> 8;
  const green = ((from & 0xff00) * (256 - part) + (to & 0xff00) * part) >>> 8;
  return 0xff000000 | (redAndBlue & 0xff00ff) | (green & 0xff00);
}

export interface Theme {
  readonly isDark: boolean;
  readonly floor: Pixel;
  readonly wall: Pixel;
  /** What lies between the passages of a weave. */
  readonly ground: Pixel;
  readonly text: Pixel;
  /** A CSS colour, as it is not opaque. */
  readonly gridLine: string;
  /** What has not been seen or drawn yet. */
  readonly unknown: Pixel;
  readonly deadEnd: Pixel;
  readonly frontier: Pixel;
  /** Cells that cost more than 1, and those that cost less. */
  readonly highCost: Pixel;
  readonly lowCost: Pixel;
  /** Links, exits and wrapped edges, and a link that a wall has closed. */
  readonly passage: Pixel;
  readonly closedPassage: Pixel;
  readonly start: Pixel;
  readonly goal: Pixel;
  readonly player: Pixel;
  readonly regions: readonly Pixel[];
}

const HUES = ['#2563eb', '#f59e0b', '#16a34a', '#db2777', '#7c3aed', '#0891b2', '#ea580c', '#65a30d'].map(pixel);

function createTheme(isDark: boolean): Theme {
  const pick = (light: string, dark: string): Pixel => pixel(isDark ? dark : light);
  const floor = pick('#ffffff', '#161c27');
  return {
    isDark,
    floor,
    wall: pick('#273244', '#8f9bb0'),
    ground: pick('#aab4c4', '#414c60'),
    text: pick('#1f2937', '#eef2f7'),
    gridLine: isDark ? '#8f9bb02e' : '#27324424',
    unknown: pick('#c9d0db', '#2b3444'),
    deadEnd: pick('#dfe3ea', '#2d3646'),
    frontier: pick('#fcd34d', '#8a6a10'),
    highCost: pick('#b08339', '#8a6630'),
    lowCost: pick('#dbeafe', '#1d3557'),
    passage: pick('#a21caf', '#e879f9'),
    closedPassage: pick('#9aa3b2', '#566176'),
    start: pick('#0f766e', '#0d8f84'),
    goal: pick('#9d174d', '#d62f78'),
    player: pick('#2563eb', '#60a5fa'),
    regions: HUES.map((hue) => mix(floor, hue, 0.5)),
  };
}

const LIGHT_THEME = createTheme(false);
const DARK_THEME = createTheme(true);

export const currentTheme = computed(() => (isDark.value ? DARK_THEME : LIGHT_THEME));

/** The library's colour for a solver, lightened where the floor is dark. */
export function solverColor(algorithm: string, { isDark }: Theme): Pixel {
  return mix(pixel(routeStyle(algorithm).color), WHITE, isDark ? 0.25 : 0);
}
