import type { XmlElement } from '@rgrove/parse-xml';
import { lumaOf } from '../picture/colors.js';
import { childOf, childrenOf, firstIn } from './xml.js';

/** Red, green and blue, as in 0xff8000. */
export type Color = number;

export const BLACK: Color = 0x000000;
/** A cell with no fill is white too. */
export const WHITE: Color = 0xffffff;

/** In the order in which styles number them, which is not the order of the theme's file. */
const THEME_NAMES = 'lt1 dk1 lt2 dk2 accent1 accent2 accent3 accent4 accent5 accent6 hlink folHlink'.split(' ');
const OFFICE_THEME = 'FFFFFF 000000 E7E6E6 44546A 4472C4 ED7D31 A5A5A5 FFC000 5B9BD5 70AD47 0563C1 954F72'.split(' ');

/** The indexed colours of a workbook that lists none. The first eight come twice. */
const STANDARD_PALETTE = `
  000000 FFFFFF FF0000 00FF00 0000FF FFFF00 FF00FF 00FFFF 000000 FFFFFF FF0000 00FF00 0000FF FFFF00 FF00FF 00FFFF
  800000 008000 000080 808000 800080 008080 C0C0C0 808080 9999FF 993366 FFFFCC CCFFFF 660066 FF8080 0066CC CCCCFF
  000080 FF00FF FFFF00 00FFFF 800080 800000 008080 0000FF 00CCFF CCFFFF CCFFCC FFFF99 99CCFF FF99CC CC99FF FFCC99
  3366FF 33CCCC 99CC00 FFCC00 FF9900 FF6600 666699 969696 003366 339966 003300 333300 993300 993366 333399 333333`
  .trim()
  .split(/\s+/);

/** What the numbers of theme colours and indexed colours stand for, in hexadecimal. */
export interface Palette {
  readonly theme: readonly string[];
  readonly indexed: readonly string[];
}

export function readPalette(stylesXml: string, themeXml: string): Palette {
  const scheme = firstIn(themeXml, 'clrScheme');
  const theme = THEME_NAMES.map((name, index) => {
    const slot = childOf(scheme, name);
    const hex = childOf(slot, 'srgbClr')?.attributes.val ?? childOf(slot, 'sysClr')?.attributes.lastClr;
    return hex ?? OFFICE_THEME[index];
  });
  const listed = childrenOf(firstIn(stylesXml, 'indexedColors'));
  return { theme, indexed: STANDARD_PALETTE.map((hex, index) => listed[index]?.attributes.rgb ?? hex) };
}

/** `automatic` is the colour that is left to the program. */
export function readColor(element: XmlElement | undefined, palette: Palette, automatic: Color): Color {
  const { rgb, theme, indexed, tint } = element?.attributes ?? {};
  const hex = palette.theme[Number(theme)] ?? rgb ?? palette.indexed[Number(indexed)];
  // Programs disagree about the two digits of opacity, and Excel ignores them.
  const color = hex === undefined ? automatic : Number.parseInt(hex.slice(-6), 16) & WHITE;
  const lightening = Number(tint) || 0;
  return mix(color, lightening > 0 ? WHITE : BLACK, Math.min(1, Math.abs(lightening)));
}

function channelsOf(color: Color): [red: number, green: number, blue: number] {
  return [color >> 16, (color >> 8) & 255, color & 255];
}

/** `base`, with a share from 0 to 1 of another colour. */
export function mix(base: Color, other: Color, share: number): Color {
  const others = channelsOf(other);
  const [red, green, blue] = channelsOf(base).map((level, index) =>
    Math.round(level + (others[index] - level) * share),
  );
  return (red << 16) | (green << 8) | blue;
}

export function nameOf(color: Color): string {
  return `#${color.toString(16).padStart(6, '0').toUpperCase()}`;
}

/** From 0 for black to 255 for white. */
export function lightnessOf(color: Color): number {
  return lumaOf(...channelsOf(color));
}

export function isPale(color: Color): boolean {
  return lightnessOf(color) > 180;
}

export function isGrey(color: Color): boolean {
  const channels = channelsOf(color);
  return Math.max(...channels) - Math.min(...channels) < 16;
}

/** Black, a grey that is not nearly white, or a colour that is nearly black. */
export function isDark(color: Color): boolean {
  return (isGrey(color) && lightnessOf(color) < 200) || Math.max(...channelsOf(color)) < 128;
}

export function isGreen(color: Color): boolean {
  const [red, green, blue] = channelsOf(color);
  return green - red >= 12 && green - blue >= 12;
}

/** Pink counts. Orange does not. */
export function isRed(color: Color): boolean {
  const [red, green, blue] = channelsOf(color);
  const lead = red - Math.max(green, blue);
  return lead >= 20 && 3 * Math.abs(green - blue) < lead;
}
