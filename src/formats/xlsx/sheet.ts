import type { XmlElement } from '@rgrove/parse-xml';
import type { Point } from '../../core/point.js';
import type { Box } from '../picture/boxes.js';
import { MAX_COLUMNS, parseAddress, parseRange } from './addresses.js';
import { PLAIN, type Style } from './styles.js';
import { childOf, childrenOf, damaged, elementsIn, textOf, unescaped } from './xml.js';

export interface Cell extends Point {
  /** The value as CSV would have it; empty if there is none. */
  readonly text: string;
  readonly style: Style;
}

/** Only what the file lists, so that a cell that lies far away costs no more than another. */
export interface Sheet {
  readonly name: string;
  readonly cells: readonly Cell[];
  /** For cells that are not listed. A row's style goes before a column's. */
  readonly rowStyles: ReadonlyMap<number, Style>;
  readonly columnStyles: readonly (Style | undefined)[];
  readonly merges: readonly Box[];
  /** Whether it has shapes, pictures or conditional formats, which are not read. */
  readonly hasUnreadArt: boolean;
}

/** What the sheets of a workbook refer to by number. */
export interface Shared {
  readonly strings: readonly string[];
  readonly styles: readonly Style[];
}

const DAY_ZERO = Date.UTC(1899, 11, 30);
const MILLISECONDS_IN_DAY = 86_400_000;

export function readSheet(name: string, xml: string, shared: Shared): Sheet {
  if (!/(?:\/|\/\w+:)worksheet>|<(?:\w+:)?worksheet[^<>]*\/>/.test(xml)) throw damaged();
  const cells: Cell[] = [];
  const rowStyles = new Map<number, Style>();
  let y = -1;
  for (const row of elementsIn(xml, 'row')) {
    const { r, s, customFormat } = row.attributes;
    // A row or a cell without an address follows the one before it.
    y = r ? parseAddress(`A${r}`).y : y + 1;
    if (customFormat === '1' || customFormat === 'true') rowStyles.set(y, styleNumbered(s, shared));
    let x = -1;
    for (const cell of childrenOf(row, 'c')) {
      if (cell.attributes.r) ({ x, y } = parseAddress(cell.attributes.r));
      else x++;
      const style = styleNumbered(cell.attributes.s, shared);
      cells.push({ x, y, text: valueIn(cell, style, shared).trim(), style });
    }
  }
  const merges = Array.from(elementsIn(xml, 'mergeCell'), ({ attributes }) => parseRange(attributes.ref ?? ''));
  const hasUnreadArt = /<(?:\w+:)?(?:drawing|conditionalFormatting)\b/.test(xml);
  return { name, cells, rowStyles, columnStyles: readColumnStyles(xml, shared), merges, hasUnreadArt };
}

function styleNumbered(number: string | undefined, { styles }: Shared): Style {
  return styles[Number(number ?? 0)] ?? PLAIN;
}

function readColumnStyles(xml: string, shared: Shared): (Style | undefined)[] {
  const styles = new Array<Style | undefined>(MAX_COLUMNS).fill(undefined);
  for (const { attributes } of elementsIn(xml, 'col')) {
    styles.fill(styleNumbered(attributes.style, shared), Number(attributes.min) - 1, Number(attributes.max));
  }
  return styles;
}

/** For a formula, the result that was saved with it. */
function valueIn(cell: XmlElement, style: Style, { strings }: Shared): string {
  const type = cell.attributes.t ?? 'n';
  if (type === 'inlineStr') return textOf(childOf(cell, 'is'));
  const value = childOf(cell, 'v')?.text ?? '';
  if (value === '' || type === 'e') return '';
  if (type === 'str' || type === 'd') return unescaped(value);
  const number = Number(value);
  if (Number.isNaN(number) || (type === 's' && strings[number] === undefined)) throw damaged();
  if (type === 's') return strings[number];
  if (type === 'b') return String(number !== 0);
  const date = style.isDate ? new Date(DAY_ZERO + number * MILLISECONDS_IN_DAY).toJSON() : undefined;
  return date ?? String(number);
}
