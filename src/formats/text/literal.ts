import { MazeError } from '../../core/errors.js';
import { literalErrors, textNotes } from '../../messages/en/formats/text.js';
import type { Message } from '../../messages/message.js';
import { findBracketedRows } from './brackets.js';
import { isBlank, type Line, normalise } from './lines.js';

/** The rows of an array literal, cut out of the code round it. */
export interface Literal {
  /** `values`: each row lists its cells. `strings`: each row is a line of character art. */
  readonly kind: 'values' | 'strings';
  readonly rows: readonly Line[];
  readonly notes: readonly Message[];
}

const STRING = /"[^"\r\n]*"|'[^'\r\n]*'/g;
const STRING_OR_COMMENT = /"[^"\r\n]*"|'[^'\r\n]*'|(?:\/\/|#)[^\r\n]*|\/\*[\s\S]*?(?:\*\/|$)/g;

const NESTED_BRACKETS = /[[{(]\s*[[{]|[[(]\s*\(/;
const LINE_OF_VALUES = /^[ \t]*[[{(][ \t]*(["']|(-?[\d.]+|true|false)[ \t]*[,\]}) \t][ \t]*([\d"'tf]|$))/im;
const BRACKET_ALONE = /^[ \t]*[[{][ \t]*$/m;
const ASSIGNED_OR_PASSED = /[=(][^\r\n]{0,40}[[{(][ \t]*($|["'#/]|\d[, ])/m;

/** Whether a text holds rows in brackets, and not merely a title with brackets in it. */
export function looksLikeLiteral(text: string): boolean {
  const head = normalise(text.slice(0, 20_000));
  return [NESTED_BRACKETS, LINE_OF_VALUES, BRACKET_ALONE, ASSIGNED_OR_PASSED].some((sign) => sign.test(head));
}

/** Finds the one matrix among declarations and comments, in Python, JavaScript, C, Java or their like. */
export function findLiteral(source: string, endLines: readonly Line[]): Literal {
  const { matrices, topLevel } = findBracketedRows(withoutComments(normalise(source)));
  // A program that prints a matrix row by row puts no brackets round the whole.
  const candidates = matrices.length === 0 && topLevel.length > 1 ? [topLevel] : matrices;
  const [first, second] = candidates.filter((rows) => rows.length > 1);
  if (second) {
    const place = { line: second[0].number, column: second[0].offset };
    throw new MazeError('bad-syntax', literalErrors.secondArray({ line: first[0].number }), place);
  }
  const rows = first ?? candidates[0] ?? topLevel;
  if (rows.length === 0) throw new MazeError('empty-file', literalErrors.empty());

  const isEnd = (row: Line): boolean => endLines.some(({ number }) => number === row.number);
  const skipped = [...candidates, topLevel].find((other) => other !== rows && other.length > 0 && !isEnd(other[0]));
  const notes = skipped ? [textNotes.valuesSkipped({ line: skipped[0].number })] : [];
  const strings = rows.flatMap(stringsIn);
  if (strings.length > 0) return { kind: 'strings', rows: strings, notes };
  return { kind: 'values', rows: rows.length === 1 ? rowsOfFlatList(rows[0]) : rows.map(onOneLine), notes };
}

/** Comments become spaces, so that everything else keeps its line and column. */
function withoutComments(code: string): string {
  return code.replace(STRING_OR_COMMENT, (match) => {
    const isString = /^["']/.test(match);
    return isString ? match : match.replace(/[^\r\n]/g, ' ');
  });
}

/** The strings of a row, if they are lines of art and not single cells. */
function stringsIn(row: Line): Line[] {
  const beginsWithLongString = /^\s*(?:"[^"]{2}|'[^']{2})/.test(row.text);
  const beginsWithQuotedValue = /^\s*["'](?:\d\.\d|true|false)/i.test(row.text);
  if (!beginsWithLongString || beginsWithQuotedValue) return [];
  const strings: Line[] = [];
  for (const line of linesOf(row)) {
    for (const { 0: quoted, index } of line.text.matchAll(STRING)) {
      const text = quoted.slice(1, -1).replace(/\\n$/, '');
      strings.push({ text, number: line.number, offset: line.offset + index + 1 });
    }
  }
  return strings;
}

function linesOf(row: Line): Line[] {
  const texts = row.text.split(/\r\n?|\n/);
  return texts.map((text, index) => ({ text, number: row.number + index, offset: index === 0 ? row.offset : 0 }));
}

/** Joins a row that was wrapped, as formatters and NumPy do. */
function onOneLine(row: Line): Line {
  return /[\r\n]/.test(row.text) ? { ...row, text: row.text.replace(/[\r\n]/g, ' ') } : row;
}

/** The rows of a flat list are its lines or, as in MATLAB, end in semicolons. */
function rowsOfFlatList(list: Line): Line[] {
  const rows: Line[] = [];
  for (const line of linesOf(list)) {
    for (const { 0: text, index } of line.text.matchAll(/[^;]+/g)) {
      rows.push({ text, number: line.number, offset: line.offset + index });
    }
  }
  return rows.filter((row) => !isBlank(row));
}
