import { textNotes } from '../../messages/en/formats/text.js';
import type { Message } from '../../messages/message.js';
import { namesAnEnd } from './end-lines.js';
import { isBlank, type Line } from './lines.js';
import type { Symbols } from './symbols.js';
import { isInfinity } from './usual.js';

/** A file's lines without the words above and below the maze. */
export interface Body {
  readonly lines: Line[];
  readonly title: string | undefined;
  /** Those that name the start or the goal, and give its numbers. */
  readonly endLines: Line[];
  readonly notes: Message[];
}

const SEPARATORS = /[\s,;|"]+/;
const EMPTY_ROW = /^[\s,;"]*$/;
/** A code fence, the quotes of a long string, or Excel's `sep=;`. */
const FENCE = /^\s*(```|"""|''')|^"?sep=.?"?$/i;
const UNDERLINE = /^\s*([-=_~─═])\1{2,}\s*$/;
const BEGINS_WITH_TWO_DIGITS = /^[\s"']*(?:[-+]?[01](?:\.0*)?[\s,;]+){2}/;
const DRAWING_CHARACTER = /[#%*█.01+|\-─-╿]/g;
const CAPITALISED_WORD = /^\s*\p{Lu}\p{Ll}{2,}[\d:]*\s*$/u;
/** A title that goes on with a number, such as "Maze 1". What programs print for a missing value is none. */
const TITLE = /^\s*(?!(?:null|none|nil|inf|nan|undefined)\b)(?:\p{L}{3,}|\p{Lo}+):? /iu;
const NAMES_AN_END = /\b(start|goal|end|exit|from|to)\b\W+\d+\W+\d/i;
/** No title is this long, and sizing up longer lines would only cost time. */
const MAX_PROSE_LENGTH = 1000;
const MOST_TYPO_LENGTH = 2;
const MOST_SYMBOLS_IN_ROW = 5;

/** Cuts off titles, captions, comment lines, code fences and blank lines, above and below the maze. */
export function findBody(lines: readonly Line[], symbols: Symbols): Body {
  const filled = lines.filter((line) => !EMPTY_ROW.test(line.text));
  const wordsAbove: Line[] = [];
  const endLines: Line[] = [];
  let first = 0;
  for (; first < filled.length; first++) {
    const line = filled[first];
    if (isDecoration(line, filled[first + 1], symbols)) continue;
    if (namesAnEnd(line)) {
      endLines.push(line);
      continue;
    }
    if (!isProse(line.text, filled[first + 1]?.text, symbols)) break;
    wordsAbove.push(line);
  }
  // With nothing but words, let the reader complain about the first thing that it does not know.
  if (first === filled.length) {
    return {
      lines: wordsAbove.length > 0 ? lines.filter((line) => !isBlank(line)) : [],
      title: undefined,
      endLines: [],
      notes: [],
    };
  }

  let caption: Line | undefined;
  let last = filled.length - 1;
  for (; last > first; last--) {
    const line = filled[last];
    if (isDecoration(line, filled[last - 1], symbols)) continue;
    if (namesAnEnd(line)) {
      endLines.push(line);
      continue;
    }
    if (!isProse(line.text, filled[last - 1].text, symbols)) break;
    caption = line;
  }

  const notes: Message[] = [];
  const endsLine = wordsAbove.find(({ text }) => NAMES_AN_END.test(text));
  if (endsLine) notes.push(textNotes.endsSkipped({ line: endsLine.number }));
  if (caption) notes.push(textNotes.captionSkipped({ line: caption.number }));
  const mazeLines = lines.filter(({ number }) => number >= filled[first].number && number <= filled[last].number);
  return { lines: mazeLines, title: titleIn(wordsAbove), endLines, notes };
}

/** `neighbour` is the line on the maze's side. A line of dashes may be a row of it, or its outer wall. */
function isDecoration({ text }: Line, neighbour: Line | undefined, symbols: Symbols): boolean {
  if (FENCE.test(text)) return true;
  const rule = text.trim();
  if (!UNDERLINE.test(text) || symbols.knows(rule[0])) return false;
  const beside = neighbour?.text.trim() ?? '';
  const isRow = beside.length === rule.length && beside.includes(rule[0]) && !/^[+|]/.test(beside);
  const isOuterWall = /^\||\|$/.test(beside) && !/[\d#]/.test(beside) && Math.abs(beside.length - rule.length) <= 4;
  return !isRow && !isOuterWall;
}

/** The first line that does not open a long string, without the punctuation round it. */
function titleIn(lines: readonly Line[]): string | undefined {
  const line = lines.find(({ text }) => !/["'`]{3}|`$/.test(text));
  return line?.text.replace(/^[\s#/=*",;-]+|[\s#=*",;-]+$/g, '');
}

/** Whether a line is words, and not a row of the maze with a typo. `neighbour` is the line on the maze's side. */
function isProse(text: string, neighbour: string | undefined, symbols: Symbols): boolean {
  if (text.length > MAX_PROSE_LENGTH || !hasWord(text, symbols)) return false;
  const fields = text.split(SEPARATORS).filter(Boolean);
  const neighbourFields = neighbour?.split(SEPARATORS, MAX_PROSE_LENGTH).filter(Boolean) ?? [];
  if (looksLikeTableRow(text, fields, neighbourFields.length, symbols) || BEGINS_WITH_TWO_DIGITS.test(text))
    return false;
  return neighbour === undefined || !looksLikeArtRow(text.trim(), fields, neighbour.trim());
}

/** A word has different letters, and not all of them are symbols of a maze. */
function hasWord(text: string, symbols: Symbols): boolean {
  const runsOfLetters = text.match(/\p{L}+/gu) ?? [];
  return runsOfLetters.some((letters) => {
    const isVaried = new Set(letters.toLowerCase()).size > 1;
    return isVaried && !symbols.knows(letters) && [...letters].some((letter) => !symbols.knows(letter));
  });
}

function looksLikeTableRow(text: string, fields: readonly string[], width: number, symbols: Symbols): boolean {
  const hasSeparators = /[,;\t]/.test(text.trim().replace(/[,;]+$/, ''));
  // Between spaces, a few numbers may as well belong to a title.
  const mayHaveCosts = hasSeparators || width > 3;
  const isCell = (field: string): boolean =>
    symbols.knows(field) || isInfinity(field) || (mayHaveCosts && /^-?\d[\d.e]*$/.test(field));
  const cellCount = fields.filter(isCell).length;
  if (fields.length > 1 && fields.length === width && cellCount * 2 > width) return true;

  // A row with a typo has one field that is no cell, and may have one too many or too few.
  const hasOneTypo = cellCount > 0 && cellCount === fields.length - 1 && Math.abs(fields.length - width) <= 1;
  const isTitle = TITLE.test(fields.length === width ? text : text.replace(/[,;\t]/, ' '));
  const mayBeSentence = isTitle || (!hasSeparators && cellCount === 1 && !/\b[01]\b/.test(text));
  if (hasOneTypo && width > 1 && !mayBeSentence && !isComment({ text })) return true;

  // Words in one cell leave the rest of the row as it should be.
  const cellTexts = text.split(/[,;\t]/).map((cell) => cell.trim());
  const hasOneCellOfWords = cellTexts.length === width && cellTexts.filter(isCell).length === width - 1;
  const endsLikeRow = fields.length >= width && fields.slice(1 - width).every((field) => symbols.knows(field));
  return width > 2 && (hasOneCellOfWords || endsLikeRow);
}

/** A row with a typo is about as long as its neighbour, and is mostly made of what mazes or that neighbour are made of. */
function looksLikeArtRow(text: string, fields: readonly string[], neighbour: string): boolean {
  const lengthDifference = Math.abs(text.length - neighbour.length);
  if (lengthDifference > MOST_TYPO_LENGTH) return false;
  const isUnbroken = fields.length === 1 && !CAPITALISED_WORD.test(text);
  if (lengthDifference === 0 && isUnbroken) return true;
  const characters = [...fields.join('')];
  const drawnCount = text.match(DRAWING_CHARACTER)?.length ?? 0;
  if ((lengthDifference === 0 || isUnbroken) && drawnCount * 2 >= characters.length) return true;
  const isNeighbourRow = new Set(neighbour).size <= MOST_SYMBOLS_IN_ROW;
  return (
    isNeighbourRow && characters.filter((character) => neighbour.includes(character)).length * 2 > characters.length
  );
}

/** A line of words behind `#` or `//`, as programs write between rows. A spreadsheet's `#REF!` or `#N/A` is none. */
export function isComment({ text }: Pick<Line, 'text'>): boolean {
  if (!/^\s*(#|\/\/)\s*\p{L}{2}/u.test(text)) return false;
  const isErrorValue = /^\s*#[\p{Lu}/0]+[!?]?[,;\t]/u.test(text);
  const isRowWithTypo = /^\s*# \S+(?: \S){2,}\s*$/.test(text) && /[#.]\s*$/.test(text);
  return !isErrorValue && !isRowWithTypo;
}
