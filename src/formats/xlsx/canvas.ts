import { isInside, type Point, type Size } from '../../core/point.js';
import { areaOf, type Box, collect, contains, forEachIn, overlapOf, wholeOf, withMargin } from '../picture/boxes.js';
import { makePlane, type Plane, sizeOf } from '../picture/planes.js';
import { addressOf } from './addresses.js';
import { type Color, WHITE } from './colors.js';
import type { Cell, Sheet } from './sheet.js';
import { isVisible, PLAIN, type Style } from './styles.js';
import { busiestRange, isAffordable } from './used-range.js';
import { damaged } from './xml.js';

const WHOLE_SHEET: Box = { left: 0, top: 0, right: 16_383, bottom: 1_048_575 };

/** A drawing of this many cells is cheap to look at, however empty it is. */
const SMALL_AREA = 100_000;

/** The middle of a cell in a plane of lines, which has (2w+1)×(2h+1) points for w×h cells. */
export function middleOf({ x, y }: Point): Point {
  return { x: 2 * x + 1, y: 2 * y + 1 };
}

/** The used part of a sheet as it looks, with the styles of rows and columns and with merged cells worked out. */
export class Canvas implements Size {
  readonly width: number;
  readonly height: number;
  /** The pen of each border, in a plane of lines. Of two neighbours, the stronger border counts. */
  readonly pens: Plane;
  /** The cells that have a text. A merged cell is there once, at its top left. */
  readonly written: Point[] = [];
  readonly #range: Box;
  readonly #fills: Int32Array;
  readonly #texts: string[];

  constructor(sheet: Sheet, range: Box) {
    const { width, height } = sizeOf(range);
    this.#range = range;
    this.width = width;
    this.height = height;
    this.pens = makePlane({ width: 2 * width + 1, height: 2 * height + 1 });
    this.#texts = new Array<string>(width * height).fill('');

    const styles = collect(range, (point) => inheritedStyle(sheet, point));
    for (const cell of sheet.cells.filter((each) => contains(range, each))) {
      const point = { x: cell.x - range.left, y: cell.y - range.top };
      styles[this.#indexOf(point)] = cell.style;
      this.#texts[this.#indexOf(point)] = cell.text;
      if (cell.text !== '') this.written.push(point);
    }
    this.#merge(sheet.merges, styles);
    this.#fills = Int32Array.from(styles, ({ fill }) => fill);
    forEachIn(wholeOf(this), (point) => this.#drawBorders(point, styles[this.#indexOf(point)]));
  }

  fillAt(point: Point): Color {
    return isInside(this, point.x, point.y) ? this.#fills[this.#indexOf(point)] : WHITE;
  }

  /** Every part of a merged cell has its text. */
  textAt(point: Point): string {
    return isInside(this, point.x, point.y) ? this.#texts[this.#indexOf(point)] : '';
  }

  addressOf({ x, y }: Point): string {
    return addressOf({ x: x + this.#range.left, y: y + this.#range.top });
  }

  #indexOf({ x, y }: Point): number {
    return y * this.width + x;
  }

  /** Gives each part of a merged cell the fill and the text of the first, and borders only on the outside. */
  #merge(merges: readonly Box[], styles: Style[]): void {
    const { left, top } = this.#range;
    let mergedArea = 0;
    for (const merge of merges.filter(({ left: x, top: y }) => contains(this.#range, { x, y }))) {
      const seen = overlapOf(merge, this.#range);
      const box = { left: seen.left - left, top: seen.top - top, right: seen.right - left, bottom: seen.bottom - top };
      mergedArea += areaOf(box);
      // Merged cells may not overlap.
      if (mergedArea > 2 * styles.length) throw damaged();
      const firstAt = this.#indexOf({ x: box.left, y: box.top });
      const first = styles[firstAt];
      forEachIn(box, (point) => {
        const at = this.#indexOf(point);
        const own = styles[at];
        this.#texts[at] = this.#texts[firstAt];
        styles[at] = {
          ...first,
          left: point.x === box.left ? own.left || first.left : 0,
          top: point.y === box.top ? own.top || first.top : 0,
          right: point.x === box.right ? own.right || first.right : 0,
          bottom: point.y === box.bottom ? own.bottom || first.bottom : 0,
        };
      });
    }
  }

  #drawBorders(point: Point, { left, top, right, bottom }: Style): void {
    const { width, values } = this.pens;
    const { x, y } = middleOf(point);
    const middle = y * width + x;
    values[middle - 1] = Math.max(values[middle - 1], left);
    values[middle - width] = Math.max(values[middle - width], top);
    values[middle + 1] = right;
    values[middle + width] = bottom;
  }
}

export function hasStyles({ cells, rowStyles, columnStyles }: Sheet): boolean {
  const inherited = [...rowStyles.values(), ...columnStyles];
  return cells.some(({ style }) => isVisible(style)) || inherited.some((style) => style && isVisible(style));
}

function inheritedStyle({ rowStyles, columnStyles }: Sheet, { x, y }: Point): Style {
  return rowStyles.get(y) ?? columnStyles[x] ?? PLAIN;
}

/** What stands out from its row and column, with a margin in which a painted row or column can be the outer wall. */
export function drawnRange(sheet: Sheet): Box | undefined {
  const standsOut = (cell: Cell): boolean =>
    cell.text !== '' || isVisible(cell.style) || isVisible(inheritedStyle(sheet, cell));
  const farCorners = sheet.merges.map(({ right, bottom }) => ({ x: right, y: bottom }));
  const points = [...sheet.cells.filter(standsOut), ...farCorners];
  const range = overlapOf(withMargin(busiestRange(points), 1), WHOLE_SHEET);
  return points.length > 0 && isAffordable(range, points.length, SMALL_AREA) ? range : undefined;
}
