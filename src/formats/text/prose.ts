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
const FENCE = /^\s*(```|"""|''')|^"?sep=.?"?$/i;
const RULE = /^\s*([-=_~─═])\1{2,}\s*$/;
/** No title is this long, and sizing up longer lines would only cost time. */
const LONGEST_PROSE = 1000;

/** Whether a line is words, and not a row of the maze with a slip in it. `inner` is the line on the maze's side. */
function isProse(text: string, inner: string | undefined, symbols: Symbols): boolean {
  if (text.length > LONGEST_PROSE) return false;
  const isWord = (letters: string): boolean =>
    new Set(letters.toLowerCase()).size > 1 &&
    !symbols.knows(letters) &&
    [...letters].some((letter) => !symbols.knows(letter));
  if (!text.match(/\p{L}+/gu)?.some(isWord)) return false;

  const fields = text.split(SEPARATORS).filter((field) => field !== '');
  const knownFields = fields.filter((field) => symbols.knows(field)).length;
  const innerCount = inner?.split(SEPARATORS, LONGEST_PROSE).filter(Boolean).length ?? 0;
  if (fields.length > 1 && fields.length === innerCount && knownFields * 2 > fields.length) return false;
  // Words in the first cell of a row leave the rest of the row as it should be.
  const tail = fields.slice(1 - innerCount);
  if (innerCount > 2 && fields.length >= innerCount && tail.every((field) => symbols.knows(field))) return false;
  if (/^[\s"']*(?:[-+]?[01](?:\.0*)?[\s,;]+){2}/.test(text)) return false;

  if (text.trim().length !== inner?.trim().length) return true;
  const drawn = text.match(/[#%*█.01+|\-─-╿]/g)?.length ?? 0;
  const isOneRun = fields.length === 1 && !/^\s*\p{Lu}\p{Ll}{2,}[\d:]*\s*$/u.test(text);
  return !isOneRun && drawn * 2 < fields.join('').length;
}

/** Cuts off titles, captions, comment lines, code fences and blank lines, above and below the maze. */
export function findBody(lines: readonly Line[], symbols: Symbols): Body {
  const filled = lines.filter((line) => !EMPTY_ROW.test(line.text));
  const isRule = ({ text }: Line): boolean => RULE.test(text) && !symbols.knows(text.trim()[0]);
  const words: Line[] = [];
  let first = 0;
  for (; first < filled.length; first++) {
    const line = filled[first];
    if (FENCE.test(line.text) || isRule(line)) continue;
    if (!isProse(line.text, filled[first + 1]?.text, symbols)) break;
    words.push(line);
  }
  // With nothing but words, let the reader complain about the first thing that it does not know.
  if (first === filled.length) {
    return { lines: words.length > 0 ? lines.filter((line) => !isBlank(line)) : [], title: undefined, notes: [] };
  }

  const notes: Message[] = [];
  let last = filled.length - 1;
  let caption: Line | undefined;
  for (; last > first; last--) {
    const line = filled[last];
    if (FENCE.test(line.text) || isRule(line)) continue;
    if (!isProse(line.text, filled[last - 1].text, symbols)) break;
    caption = line;
  }
  const isAboutEnds = ({ text }: Line): boolean => /\b(start|goal|end|exit|from|to)\b\W+\d+\W+\d/i.test(text);
  const endsLine = words.find(isAboutEnds);
  if (endsLine) notes.push(textNotes.endsSkipped({ line: endsLine.number }));
  if (caption) notes.push(textNotes.captionSkipped({ line: caption.number }));

  const title = words.find((line) => !/["'`]{3}|`$/.test(line.text))?.text;
  return {
    lines: lines.filter(({ number }) => number >= filled[first].number && number <= filled[last].number),
    title: title?.replace(/^[\s#/=*",;-]+|[\s#=*",;-]+$/g, ''),
    notes,
  };
}

/** A line of words behind `#` or `//`, as programs write between rows. A sheet's `#REF!` or `#N/A` is none. */
export function isComment({ text }: Line): boolean {
  return /^\s*(#|\/\/)\s*\p{L}{2}/u.test(text) && !/^\s*#[\p{Lu}/0]+[!?]?[,;\t]/u.test(text);
}
