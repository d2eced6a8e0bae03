import type { XmlElement } from '@rgrove/parse-xml';
import {
  BLACK,
  type Color,
  isDark,
  isGrey,
  isPale,
  lightnessOf,
  mix,
  type Palette,
  readColor,
  readPalette,
  WHITE,
} from './colors.js';
import { childOf, childrenOf, firstIn } from './xml.js';

/** How strongly a border is drawn: the greater, the more it stands out. 0 is no border. */
export type Pen = number;

export interface Style {
  readonly fill: Color;
  readonly left: Pen;
  readonly top: Pen;
  readonly right: Pen;
  readonly bottom: Pen;
  /** Whether a number is shown as a date. */
  readonly isDate: boolean;
}

export const PLAIN: Style = { fill: WHITE, left: 0, top: 0, right: 0, bottom: 0, isDate: false };

/** Any other line is medium or double, and has a weight of 3. */
const LINE_WEIGHTS = new Map([
  ['hair', 1],
  ['dotted', 1],
  ['dashed', 1],
  ['dashDot', 1],
  ['dashDotDot', 1],
  ['thin', 2],
  ['thick', 4],
]);

/** The styles of cells, by their numbers. All that look like no style are `PLAIN` itself. */
export function readStyles(stylesXml: string, themeXml: string): Style[] {
  const palette = readPalette(stylesXml, themeXml);
  const listed = (name: string): XmlElement[] => childrenOf(firstIn(stylesXml, name));
  const fills = listed('fills').map((fill) => readFill(fill, palette));
  const borders = listed('borders');
  const formats = new Map(listed('numFmts').map(({ attributes }) => [attributes.numFmtId, attributes.formatCode]));
  return listed('cellXfs').map(({ attributes: { fillId, borderId, numFmtId } }) => {
    const border = borders[Number(borderId)];
    const fill = fills[Number(fillId)] ?? WHITE;
    const pen = (side: string): Pen => readPen(childOf(border, side), palette, fill);
    const style = {
      fill,
      left: pen('left') || pen('start'),
      top: pen('top'),
      right: pen('right') || pen('end'),
      bottom: pen('bottom'),
      isDate: isDateFormat(Number(numFmtId), formats.get(numFmtId)),
    };
    return isVisible(style) || style.isDate ? style : PLAIN;
  });
}

export function isVisible({ fill, left, top, right, bottom }: Style): boolean {
  return fill !== WHITE || left + top + right + bottom > 0;
}

/** A pattern counts as an even mix of its two colours, and a gradient as its darkest. */
function readFill(fill: XmlElement, palette: Palette): Color {
  const stops = childrenOf(childOf(fill, 'gradientFill')).map((stop) =>
    readColor(childOf(stop, 'color'), palette, WHITE),
  );
  if (stops.length > 0) return stops.toSorted((a, b) => lightnessOf(a) - lightnessOf(b))[0];
  const pattern = childOf(fill, 'patternFill');
  const type = pattern?.attributes.patternType ?? 'none';
  if (type === 'none') return WHITE;
  const foreground = childOf(pattern, 'fgColor');
  // Index 65 is the window's background, and not its text.
  const ink = readColor(foreground, palette, foreground?.attributes.indexed === '65' ? WHITE : BLACK);
  return type === 'solid' ? ink : mix(readColor(childOf(pattern, 'bgColor'), palette, WHITE), ink, 0.5);
}

/** Weight counts most. Within a weight, black beats pale or grey, and a colour beats black.  */
function readPen(side: XmlElement | undefined, palette: Palette, fill: Color): Pen {
  const line = side?.attributes.style ?? 'none';
  const color = readColor(childOf(side, 'color'), palette, BLACK);
  // People paint a border white to rub it out.
  if (line === 'none' || (color === WHITE && !isDark(fill))) return 0;
  const faintest = 3 * (LINE_WEIGHTS.get(line) ?? 3);
  if (isPale(color) || (isGrey(color) && lightnessOf(color) > 100)) return faintest;
  return faintest + (isGrey(color) ? 1 : 2);
}

function isDateFormat(id: number, code: string | undefined): boolean {
  if (code === undefined) return (id >= 14 && id <= 22) || (id >= 27 && id <= 36);
  return /yy|dd|mmm|h:m/i.test(code);
}
