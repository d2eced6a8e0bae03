// Finds the rows of values in source code, by matching its brackets.
import { MazeError, type TextPlace } from '../../core/errors.js';
import { literalErrors } from '../../messages/en/formats/text.js';
import type { Line } from './lines.js';

/** A row is the text inside a pair of brackets that holds no other rows. */
export interface BracketedRows {
  /** The rows, by the pair of brackets that holds them. */
  readonly matrices: Line[][];
  /** The rows that stand in no other brackets. */
  readonly topLevel: Line[];
}

/** A pair of brackets. */
interface Group {
  readonly opener: string;
  readonly place: TextPlace;
  /** Where its contents begin in the text. */
  readonly from: number;
  /** Whether it is part of a name, as in `maze[6][5]`. */
  readonly isSubscript: boolean;
  /** The rows directly inside it. */
  readonly rows: Line[];
  /** Whether there is a row inside it, at any depth. */
  holdsRows: boolean;
}

/** A string, whose brackets do not count, a bracket, or a line end. */
const TOKEN = /"[^"\r\n]*"|'[^'\r\n]*'|[[\]{}()]|\r\n?|\n/g;
const CLOSERS: Readonly<Record<string, string>> = { '[': ']', '{': '}', '(': ')' };
const MAX_DEPTH = 16;

/** `text` must have no comments. */
export function findBracketedRows(text: string): BracketedRows {
  const found: BracketedRows = { matrices: [], topLevel: [] };
  const stack: Group[] = [];
  let line = 1;
  let lineStart = 0;
  let subscriptEnd = -1;
  // `stack` holds the groups that are open before this token, the innermost last.
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    const place = { line, column: index - lineStart + 1 };
    if (token[0] === '\r' || token === '\n') {
      line++;
      lineStart = index + token.length;
    } else if (token in CLOSERS) {
      if (stack.length === MAX_DEPTH) throw new MazeError('bad-syntax', literalErrors.tooDeep(), place);
      const followsName = index === subscriptEnd || /\w/.test(text[index - 1] ?? '');
      const isSubscript = token === '[' && followsName;
      stack.push({ opener: token, place, from: index + 1, isSubscript, rows: [], holdsRows: false });
    } else if (token.length === 1) {
      const group = popGroup(stack, token, place);
      if (group.isSubscript) subscriptEnd = index + 1;
      else addGroup(found, group, text.slice(group.from, index), stack.at(-1));
    }
  }
  const unclosed = stack.at(-1);
  if (unclosed) {
    const { opener, place } = unclosed;
    throw new MazeError('bad-syntax', literalErrors.neverClosed({ opener, closer: CLOSERS[opener] }), place);
  }
  return found;
}

function popGroup(stack: Group[], closer: string, place: TextPlace): Group {
  const group = stack.pop();
  if (!group) throw new MazeError('bad-syntax', literalErrors.strayCloser({ closer }), place);
  const { opener } = group;
  if (CLOSERS[opener] === closer) return group;
  throw new MazeError('bad-syntax', literalErrors.wrongCloser({ closer, opener, line: group.place.line }), place);
}

/** Records a group that has just closed as a matrix or as a row, if it is either. */
function addGroup(found: BracketedRows, group: Group, contents: string, parent: Group | undefined): void {
  if (group.holdsRows) {
    if (group.rows.length > 0) found.matrices.push(group.rows);
    checkOnlyRows(group, contents);
  } else if (isRow(group, contents)) {
    const siblings = parent?.rows ?? found.topLevel;
    siblings.push({ text: contents, number: group.place.line, offset: group.place.column });
  } else {
    return;
  }
  if (parent) parent.holdsRows = true;
}

/** Parentheses hold a row only if they hold values: those of `main(void)` do not. */
function isRow({ opener }: Group, contents: string): boolean {
  return opener === '(' ? /^\s*([\d"'-]|true|false)/i.test(contents) : /\S/.test(contents);
}

/** A row without its brackets, or `...` in place of rows, would otherwise vanish unnoticed. */
function checkOnlyRows(group: Group, contents: string): void {
  if (group.rows.length === 0 || group.opener === '(') return;
  const hasStrayValues = /[\]})]\s*,?\s*(?:\.\.\.|\*\s*\d|[01]\s*,)|^\s*[01]\s*,/.test(contents);
  if (hasStrayValues) throw new MazeError('bad-syntax', literalErrors.notOnlyRows(), group.place);
}
