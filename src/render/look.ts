import colorNames from 'color-name';
import { MazeError } from '../core/errors.js';
import { drawErrors } from '../messages/en/render.js';
import { quote } from '../messages/values.js';
import { PAPER, toHex } from './palette.js';

/** A colour is a CSS name, `#rgb` or `#rrggbb`. */
export interface Look {
  /** The width of thin walls, as a share of a passage from 0.02 to 0.5. About 0.11 unless given. */
  readonly wallWidth?: number;
  readonly wallColor?: string;
  /** For a route that is shown alone. Several keep the colours of their solvers. */
  readonly routeColor?: string;
  readonly background?: string;
}

const WALL_WIDTHS = { least: 0.02, most: 0.5 };

/** The same, with every colour as `#rrggbb`. */
export function checkedLook({ wallWidth, wallColor, routeColor, background }: Look): Look {
  const look = {
    wallWidth: checkedWallWidth(wallWidth),
    wallColor: checkedColor('wallColor', wallColor),
    routeColor: checkedColor('routeColor', routeColor),
    background: checkedColor('background', background),
  };
  if (look.wallColor === (look.background ?? PAPER)) throw new MazeError('invalid-option', drawErrors.unseenWalls());
  return look;
}

function checkedWallWidth(width: number | undefined): number | undefined {
  if (width === undefined) return undefined;
  if (typeof width === 'number' && width >= WALL_WIDTHS.least && width <= WALL_WIDTHS.most) return width;
  throw new MazeError('invalid-option', drawErrors.badWallWidth({ value: quote(width), ...WALL_WIDTHS }));
}

function checkedColor(option: string, given: string | undefined): string | undefined {
  if (given === undefined) return undefined;
  const color = String(given).replaceAll(' ', '').toLowerCase();
  if (Object.hasOwn(colorNames, color)) return toHex(colorNames[color as keyof typeof colorNames]);
  // A shell takes # for the start of a comment, so it may be left out.
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/.exec(color)?.[1];
  if (digits) return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
  throw new MazeError('invalid-option', drawErrors.badColor({ option, value: quote(given) }));
}
