import { textNotes } from '../../messages/en/formats/text.js';
import type { Message } from '../../messages/message.js';
import { isBlank, type Line } from './lines.js';
import type { Symbols } from './symbols.js';

/** A file's lines without the words above and below the maze. */
export interface Body {
  readonly lines: Line[];
  readonly title: string | undefined;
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
const NAMES_AN_END = /\b(start|goal|end|exit|from|to)\b\W+\d+\W+\d/i;
/** No title is this long, and sizing up longer lines would only cost time. */
const MAX_PROSE_LENGTH = 1000;

/** Cuts off titles, captions, comment lines, code fences and blank lines, above and below the maze. */
export function findBody(lines: readonly Line[], symbols: Symbols): Body {
  const filled = lines.filter((line) => !EMPTY_ROW.test(line.text));
  const wordsAbove: Line[] = [];
  let first = 0;
  for (; first < filled.length; first++) {
    const line = filled[first];
    if (isDecoration(line, symbols)) continue;
    if (!isProse(line.text, filled[first + 1]?.text, symbols)) break;
    wordsAbove.push(line);
  }
  // With nothing but words, let the reader complain about the first thing that it does not know.
  if (first === filled.length) {
    return { lines: wordsAbove.length > 0 ? lines.filter((line) => !isBlank(line)) : [], title: undefined, notes: [] };
  }

  let caption: Line | undefined;
  let last = filled.length - 1;
  for (; last > first; last--) {
    const line = filled[last];
    if (isDecoration(line, symbols)) continue;
    if (!isProse(line.text, filled[last - 1].text, symbols)) break;
    caption = line;
  }

  const notes: Message[] = [];
  const endsLine = wordsAbove.find(({ text }) => NAMES_AN_END.test(text));
  if (endsLine) notes.push(textNotes.endsSkipped({ line: endsLine.number }));
  if (caption) notes.push(textNotes.captionSkipped({ line: caption.number }));
  const mazeLines = lines.filter(({ number }) => number >= filled[first].number && number <= filled[last].number);
  return { lines: mazeLines, title: titleIn(wordsAbove), notes };
}

function isDecoration({ text }: Line, symbols: Symbols): boolean {
  const isUnderline = UNDERLINE.test(text) && !symbols.knows(text.trim()[0]);
  return isUnderline || FENCE.test(text);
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
  if (looksLikeTableRow(fields, neighbourFields.length, symbols) || BEGINS_WITH_TWO_DIGITS.test(text)) return false;
  const isAsLongAsNeighbour = text.trim().length === neighbour?.trim().length;
  return !isAsLongAsNeighbour || !looksLikeArtRow(text, fields);
}

/** A word has different letters, and not all of them are symbols of a maze. */
function hasWord(text: string, symbols: Symbols): boolean {
  const runsOfLetters = text.match(/\p{L}+/gu) ?? [];
  return runsOfLetters.some((letters) => {
    const isVaried = new Set(letters.toLowerCase()).size > 1;
    return isVaried && !symbols.knows(letters) && [...letters].some((letter) => !symbols.knows(letter));
  });
}

function looksLikeTableRow(fields: readonly string[], width: number, symbols: Symbols): boolean {
  const known = fields.filter((field) => symbols.knows(field));
  if (fields.length > 1 && fields.length === width && known.length * 2 > fields.length) return true;
  // Words in the first cell of a row leave the rest of the row as it should be.
  const rest = fields.slice(1 - width);
  return width > 2 && fields.length >= width && rest.every((field) => symbols.knows(field));
}

function looksLikeArtRow(text: string, fields: readonly string[]): boolean {
  const isUnbroken = fields.length === 1 && !CAPITALISED_WORD.test(text);
  const drawnCount = text.match(DRAWING_CHARACTER)?.length ?? 0;
  return isUnbroken || drawnCount * 2 >= fields.join('').length;
}

/** A line of words behind `#` or `//`, as programs write between rows. A spreadsheet's `#REF!` or `#N/A` is none. */
export function isComment({ text }: Line): boolean {
  return /^\s*(#|\/\/)\s*\p{L}{2}/u.test(text) && !/^\s*#[\p{Lu}/0]+[!?]?[,;\t]/u.test(text);
}
