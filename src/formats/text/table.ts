import type { TextPlace } from '../../core/errors.js';
import { type SeparatorName, textDescriptions, textNotes } from '../../messages/en/formats/text.js';
import type { Message } from '../../messages/message.js';
import { commonWidth, readCells } from './cells.js';
import { indexOfField, SEPARATOR_NAMES, splitFields } from './fields.js';
import { areLabels } from './labels.js';
import { isBlank, type Line, placeIn } from './lines.js';
import { checkPadding } from './padding.js';
import { isComment } from './prose.js';
import type { Reading } from './reading.js';
import type { Symbols } from './symbols.js';
import { numberIn, wallnessOf } from './usual.js';

const MARKDOWN_RULE = /^[\s|:]*-[\s|:-]*$/;

/** A line, and which of its fields are filled. The fields are not kept, so that a large file is never held twice. */
interface Row {
  readonly line: Line;
  /** The first and one past the last field that is not empty. */
  readonly from: number;
  readonly to: number;
  readonly firstField: string;
}

/** A table without its labels. */
interface TableBody {
  readonly rows: readonly Row[];
  /** Those of the rows that are not empty. */
  readonly filled: readonly Row[];
  /** The field of each row that holds its first cell. */
  readonly left: number;
  readonly notes: readonly Message[];
}

/** Reads rows whose cells stand apart: a matrix, or a spreadsheet saved as CSV. */
export function readTable(lines: readonly Line[], separator: string, symbols: Symbols): Reading {
  const body = withoutLabels(rowsOf(lines, separator), separator, symbols);
  const { left } = body;
  const blankIsFloor = hasBlankFloor(body, separator, symbols);
  const holdsCells = ({ line }: Row): boolean => line.text.includes(separator) || !isBlank(line);
  const rows = blankIsFloor ? body.rows.filter(holdsCells) : body.filled;

  const placeOf = (x: number, y: number): TextPlace => {
    const { line } = rows[y];
    return placeIn(line, indexOfField(line, separator, left + x));
  };
  const widths = rows.map(({ to }) => to - left);
  const width = blankIsFloor ? widths.reduce((most, each) => Math.max(most, each), 0) : commonWidth(widths, placeOf);
  checkPadding(width, rows.length, lines);
  const row = (y: number): string[] => {
    const fields = splitFields(rows[y].line, separator).slice(left, left + width);
    while (fields.length < width) fields.push('');
    return fields;
  };
  const cells = readCells({ width, height: rows.length, row, placeOf, blank: blankIsFloor ? '0' : undefined }, symbols);

  const description = textDescriptions.separatedMatrix({ separator: SEPARATOR_NAMES.get(separator) as SeparatorName });
  const blankNotes = blankIsFloor ? [textNotes.emptyCells()] : [];
  return { ...cells, format: 'matrix', description, notes: [...body.notes, ...blankNotes, ...cells.notes] };
}

function rowsOf(lines: readonly Line[], separator: string): Row[] {
  const rows: Row[] = [];
  for (const line of lines) {
    const isRule = separator === '|' && MARKDOWN_RULE.test(line.text);
    // Markdown needs a header above its rule, and people leave it empty.
    if (isRule && rows.length === 1 && rows[0].firstField === undefined) rows.pop();
    if (line.text === '' || isComment(line) || isRule) continue;
    const fields = splitFields(line, separator);
    const from = fields.findIndex(Boolean);
    const isBetweenBars = separator === '|' && /^\s*\|.*\|\s*$/.test(line.text);
    const to = isBetweenBars ? fields.length - 1 : fields.findLastIndex(Boolean) + 1;
    rows.push({ line, from: isBetweenBars ? 1 : from, to, firstField: fields[from] });
  }
  return rows;
}

function withoutLabels(allRows: readonly Row[], separator: string, symbols: Symbols): TableBody {
  const notes: Message[] = [];
  const header = allRows.length > 1 ? splitFields(allRows[0].line, separator).filter(Boolean) : [];
  const hasColumnLabels = header.length > 0 && areColumnLabels(header, allRows[0], symbols);
  if (hasColumnLabels) notes.push(textNotes.columnLabels({ line: allRows[0].line.number }));
  const rows = hasColumnLabels ? allRows.slice(1) : allRows;

  const filled = rows.filter(({ to }) => to > 0);
  const left = filled.reduce((least, { from }) => Math.min(least, from), Number.MAX_SAFE_INTEGER);
  const firstColumn = filled.map(({ firstField }) => firstField);
  const hasUnlabelledColumn = hasColumnLabels && header.length === filled[0]?.to - left - 1;
  const mayHaveRowLabels = hasColumnLabels || filled.length > 3;
  const hasRowLabels = hasUnlabelledColumn || (mayHaveRowLabels && areLabels(firstColumn, symbols));
  if (hasRowLabels) notes.push(textNotes.rowLabels());
  return { rows, filled, left: hasRowLabels ? left + 1 : left, notes };
}

/** `header` holds the filled fields of `firstRow`. */
function areColumnLabels(header: readonly string[], firstRow: Row, symbols: Symbols): boolean {
  const followCornerLabel = areLabels(header.slice(1), symbols) && !symbols.knows(header[0]);
  if (!areLabels(header, symbols) && !followCornerLabel) return false;
  // A header of 0 1 2 with nothing else to show for it may as well be a row with a 2 in it.
  const mayBeRow = header.length <= 3 && /^\d+$/.test(header.join('')) && firstRow.from === 0;
  return !mayBeRow;
}

/** People who draw in a spreadsheet fill in the walls and leave the floor empty. */
function hasBlankFloor({ filled, left }: TableBody, separator: string, symbols: Symbols): boolean {
  const cellsOf = ({ line, to }: Row): string[] => splitFields(line, separator).slice(left, to);
  const isFloor = (field: string): boolean =>
    ['0', '.'].includes(symbols.canonical(field)) ||
    (!symbols.knows(field) && ((wallnessOf(field) < 0 && field !== '') || numberIn(symbols.canonical(field)) > 1));
  const hasFloor = (row: Row): boolean => cellsOf(row).some(isFloor);
  const hasBlanks = (row: Row): boolean => row.to !== filled[0].to || cellsOf(row).includes('');
  return separator !== ' ' && !filled.some(hasFloor) && filled.some(hasBlanks);
}
