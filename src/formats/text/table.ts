import type { TextPlace } from '../../core/errors.js';
import { type SeparatorName, textDescriptions, textNotes } from '../../messages/en/formats/text.js';
import type { Message } from '../../messages/message.js';
import { SEPARATOR_NAMES, splitFields } from './fields.js';
import { isBlank, type Line, placeIn } from './lines.js';
import { isComment } from './prose.js';
import { evenWidth, type Reading, readSheet, type Sheet } from './sheet.js';
import type { Symbols } from './symbols.js';

const MARKDOWN_RULE = /^[\s|:]*-[\s|:-]*$/;

/** Whether labels count up, as in 0 1 2, A B C or x1 x2 x3, and cannot all be cells. */
function areLabels(labels: readonly string[], symbols: Symbols): boolean {
  if (labels.length < 2 || labels.every((label) => symbols.knows(label))) return false;
  const rankOf = (label: string): number => {
    const digits = /^\D*(\d+)$/.exec(label)?.[1];
    if (digits !== undefined) return Number(digits);
    if (!/^[a-z]{1,3}$/i.test(label)) return Number.NaN;
    return [...label.toUpperCase()].reduce((rank, letter) => rank * 26 + letter.charCodeAt(0) - 64, 0);
  };
  const first = rankOf(labels[0]);
  return first <= 1 && labels.every((label, index) => rankOf(label) === first + index);
}

/** The part of a line that holds cells. */
interface Span {
  readonly line: Line;
  /** The first and one past the last field that is not empty. */
  readonly from: number;
  readonly to: number;
  readonly firstField: string;
}

/** Reads rows whose cells stand apart: a matrix, or a sheet saved as CSV. */
export function readTable(lines: readonly Line[], separator: string, symbols: Symbols): Reading {
  const fieldsOf = (line: Line): string[] => splitFields(line, separator);
  const notes: Message[] = [];
  let spans: Span[] = lines
    .filter((line) => line.text !== '' && !isComment(line) && !(separator === '|' && MARKDOWN_RULE.test(line.text)))
    .map((line) => {
      const fields = fieldsOf(line);
      const from = fields.findIndex(Boolean);
      return { line, from, to: fields.findLastIndex(Boolean) + 1, firstField: fields[from] };
    });

  const header = spans.length > 1 ? fieldsOf(spans[0].line).filter(Boolean) : [];
  const hasHeader = areLabels(header, symbols) || (areLabels(header.slice(1), symbols) && !symbols.knows(header[0]));
  // A header of 0 1 2 with nothing else to show for it may as well be a row with a 2 in it.
  if (hasHeader && (header.length > 3 || !/^\d+$/.test(header.join('')) || spans[0].from > 0)) {
    notes.push(textNotes.columnLabels({ line: spans[0].line.number }));
    spans = spans.slice(1);
  }
  const filled = spans.filter(({ to }) => to > 0);
  let left = filled.reduce((least, { from }) => Math.min(least, from), Number.MAX_SAFE_INTEGER);
  const firstColumn = filled.map(({ firstField }) => firstField);
  const isBelowEmptyCorner = notes.length > 0 && header.length === filled[0]?.to - left - 1;
  if (isBelowEmptyCorner || ((notes.length > 0 || filled.length > 3) && areLabels(firstColumn, symbols))) {
    notes.push(textNotes.rowLabels());
    left++;
  }

  // People who draw in a spreadsheet fill in the walls and leave the floor empty.
  const hasBlanks = (span: Span): boolean =>
    span.to !== filled[0].to || fieldsOf(span.line).slice(left, span.to).includes('');
  const hasFloor = (span: Span): boolean =>
    fieldsOf(span.line)
      .slice(left)
      .some((field) => ['0', '.'].includes(symbols.canonical(field)));
  const blankIsFloor = separator !== ' ' && !filled.some(hasFloor) && filled.some(hasBlanks);
  const rows = blankIsFloor ? spans.filter(({ line }) => line.text.includes(separator) || !isBlank(line)) : filled;
  if (blankIsFloor) notes.push(textNotes.emptyCells());

  const placeOf = (x: number, y: number): TextPlace => {
    const { line } = rows[y];
    let index = 0;
    for (const [column, field] of fieldsOf(line).entries()) {
      index = Math.max(index, line.text.indexOf(field, index));
      if (column === left + x) break;
      const next = separator === ' ' ? -1 : line.text.indexOf(separator, index + field.length);
      index = next < 0 ? index + field.length : next + 1;
    }
    return placeIn(line, index);
  };
  const widths = rows.map(({ to }) => to - left);
  const width = blankIsFloor ? widths.reduce((a, b) => Math.max(a, b), 0) : evenWidth(widths, placeOf);
  const sheet: Sheet = {
    width,
    height: rows.length,
    row(y) {
      const fields = fieldsOf(rows[y].line).slice(left, left + width);
      while (fields.length < width) fields.push('');
      return fields;
    },
    placeOf,
    blank: blankIsFloor ? '0' : undefined,
  };
  const cells = readSheet(sheet, symbols);
  const description = textDescriptions.separatedMatrix({ separator: SEPARATOR_NAMES.get(separator) as SeparatorName });
  return { ...cells, format: 'matrix', description, notes: [...notes, ...cells.notes] };
}
