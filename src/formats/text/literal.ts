import { MazeError, type TextPlace } from '../../core/errors.js';
import { literalErrors, textNotes } from '../../messages/en/formats/text.js';
import type { Message } from '../../messages/message.js';
import { type Line, plain } from './lines.js';

/** The rows of an array literal, cut out of the code round it. */
export interface Literal {
  /** `values`: each row lists its cells. `strings`: each row is a line of character art. */
  readonly kind: 'values' | 'strings';
  readonly rows: readonly Line[];
  readonly notes: readonly Message[];
}

interface Group {
  readonly opener: string;
  readonly place: TextPlace;
  /** Where its contents begin in the text. */
  readonly from: number;
  /** Whether it is part of a name, as in `maze[6][5]`. */
  readonly isSubscript: boolean;
  /** The innermost groups directly inside it. */
  readonly rows: Line[];
  hasGroups: boolean;
}

const STRING = /"[^"\r\n]*"|'[^'\r\n]*'/g;
const STRING_OR_COMMENT = /"[^"\r\n]*"|'[^'\r\n]*'|(?:\/\/|#)[^\r\n]*|\/\*[\s\S]*?(?:\*\/|$)/g;
const CLOSERS: Readonly<Record<string, string>> = { '[': ']', '{': '}', '(': ')' };
const DEEPEST = 16;

/** Whether a text holds rows in brackets, and not merely a title with brackets in it. */
export function looksLikeLiteral(text: string): boolean {
  const head = plain(text.slice(0, 20_000));
  return (
    /[[{(]\s*[[{]|[[(]\s*\(/.test(head) ||
    /^[ \t]*[[{(][ \t]*(["']|(-?[\d.]+|true|false)[ \t]*[,\]}) \t][ \t]*([\d"'tf]|$))/im.test(head) ||
    /^[ \t]*[[{][ \t]*$|[=(][^\r\n]{0,40}[[{(][ \t]*($|["'#/]|\d[, ])/m.test(head)
  );
}

/** Finds the one matrix among declarations and comments, in Python, JavaScript, C, Java or their like. */
export function findLiteral(source: string): Literal {
  const blankOut = (match: string): string => (/^["']/.test(match) ? match : match.replace(/[^\r\n]/g, ' '));
  const text = plain(source).replace(STRING_OR_COMMENT, blankOut);
  const { matrices, loose } = scan(text);
  const looseMatrix = loose.length > 1 && matrices.length === 0 ? [loose] : [];
  const candidates = [...matrices, ...looseMatrix];
  const tall = candidates.filter((rows) => rows.length > 1);
  if (tall.length > 1) {
    const message = literalErrors.secondArray({ line: tall[0][0].number });
    throw new MazeError('bad-syntax', message, { line: tall[1][0].number, column: tall[1][0].offset });
  }
  const rows = tall[0] ?? candidates[0] ?? loose;
  if (rows.length === 0) throw new MazeError('empty-file', literalErrors.empty());

  const other = [...candidates, loose].find((each) => each !== rows && each.length > 0);
  const notes = other ? [textNotes.valuesSkipped({ line: other[0].number })] : [];
  const strings = rows.flatMap(stringsIn);
  if (strings.length > 0) return { kind: 'strings', rows: strings, notes };
  return { kind: 'values', rows: rows.length === 1 ? unfold(rows[0]) : rows.map(onOneLine), notes };
}

/** Gathers innermost groups by the group that holds them. `loose` ones stand in no other. */
function scan(text: string): { matrices: Line[][]; loose: Line[] } {
  const matrices: Line[][] = [];
  const loose: Line[] = [];
  const open: Group[] = [];
  let line = 1;
  let lineStart = 0;
  let subscriptEnd = -1;
  for (const { 0: token, index } of text.matchAll(/"[^"\r\n]*"|'[^'\r\n]*'|[[\]{}()]|\r\n?|\n/g)) {
    const place = { line, column: index - lineStart + 1 };
    if (token[0] === '\r' || token === '\n') {
      line++;
      lineStart = index + token.length;
    } else if (token in CLOSERS) {
      if (open.length === DEEPEST) {
        throw new MazeError('bad-syntax', literalErrors.tooDeep(), place);
      }
      const isSubscript = token === '[' && (index === subscriptEnd || /\w/.test(text[index - 1] ?? ''));
      open.push({ opener: token, place, from: index + 1, isSubscript, rows: [], hasGroups: false });
    } else if (token.length === 1) {
      const group = open.pop();
      if (!group || CLOSERS[group.opener] !== token) {
        const problem = group
          ? literalErrors.wrongCloser({ closer: token, opener: group.opener, line: group.place.line })
          : literalErrors.strayCloser({ closer: token });
        throw new MazeError('bad-syntax', problem, place);
      }
      const contents = text.slice(group.from, index);
      const parent = open.at(-1);
      if (group.isSubscript) subscriptEnd = index + 1;
      else if (group.hasGroups) {
        if (group.rows.length > 0) matrices.push(group.rows);
        checkNoStrays(group, contents);
        if (parent) parent.hasGroups = true;
      } else if (isRow(group, contents)) {
        (parent?.rows ?? loose).push({ text: contents, number: group.place.line, offset: group.place.column });
        if (parent) parent.hasGroups = true;
      }
    }
  }
  const unclosed = open.at(-1);
  if (unclosed) {
    const { opener, place } = unclosed;
    throw new MazeError('bad-syntax', literalErrors.neverClosed({ opener, closer: CLOSERS[opener] }), place);
  }
  return { matrices, loose };
}

/** Parentheses hold a row only if they hold values: those of `main(void)` do not. */
function isRow({ opener }: Group, contents: string): boolean {
  return opener === '(' ? /^\s*([\d"'-]|true|false)/i.test(contents) : /\S/.test(contents);
}

/** A row without its brackets, or `...` in place of rows, would otherwise vanish unnoticed. */
function checkNoStrays(group: Group, contents: string): void {
  const hasStray = /[\]})]\s*,?\s*(?:\.\.\.|\*\s*\d|[01]\s*,)|^\s*[01]\s*,/.test(contents);
  if (group.rows.length === 0 || group.opener === '(' || !hasStray) return;
  throw new MazeError('bad-syntax', literalErrors.notOnlyRows(), group.place);
}

/** The strings of a row, if they are lines of art and not single cells. */
function stringsIn(row: Line): Line[] {
  if (!/^\s*(?:"[^"]{2}|'[^']{2})/.test(row.text) || /^\s*["'](?:\d\.\d|true|false)/i.test(row.text)) return [];
  return linesOf(row).flatMap(({ text, number, offset }) =>
    [...text.matchAll(STRING)].map((match) => ({
      text: match[0].slice(1, -1).replace(/\\n$/, ''),
      number,
      offset: offset + match.index + 1,
    })),
  );
}

function linesOf(row: Line): Line[] {
  return row.text
    .split(/\r\n?|\n/)
    .map((text, index) => ({ text, number: row.number + index, offset: index === 0 ? row.offset : 0 }));
}

/** A row that was wrapped, as formatters and NumPy do. */
function onOneLine(row: Line): Line {
  return /[\r\n]/.test(row.text) ? { ...row, text: row.text.replace(/[\r\n]/g, ' ') } : row;
}

/** A flat list, whose rows are its lines or, as in MATLAB, end in semicolons. */
function unfold(row: Line): Line[] {
  return linesOf(row)
    .flatMap((line) =>
      [...line.text.matchAll(/[^;]+/g)].map((part) => ({ ...line, text: part[0], offset: line.offset + part.index })),
    )
    .filter(({ text }) => /\S/.test(text));
}
