import Papa from 'papaparse';
import type { SeparatorName } from '../../messages/en/formats/text.js';
import { isBlank, type Line, mostCommon } from './lines.js';
import { isComment } from './prose.js';
import type { Symbols } from './symbols.js';
import { isUsualWord } from './usual.js';

/** In order of precedence: a file with semicolons may have commas inside its numbers. */
export const SEPARATOR_NAMES = new Map<string, SeparatorName>([
  [';', 'semicolon'],
  ['|', 'bar'],
  [',', 'comma'],
  ['、', 'comma'],
  ['\t', 'tab'],
  [' ', 'space'],
]);

const SAMPLE_LINES = 25;
const SAMPLE_LENGTH = 400;
/** A row of a matrix that is one column wide. */
const LONE_VALUE = /^\s*(\d\.\d+(e.\d+)?|true|false|".")\s*$/i;
const TRAILING_COMMENT = /\s(?:#|\/\/)\s*\p{L}{2}.*/u;

/** What stands between the cells of these lines, or undefined if each character is a cell. */
export function findSeparator(lines: readonly Line[], symbols: Symbols): string | undefined {
  const sample = sampleOf(lines);
  const candidates = [...SEPARATOR_NAMES.keys()].filter((each) => !symbols.inLegend(each));
  const votes = sample.map((text) => separatorIn(text, candidates));
  const separator = mostCommon(votes);
  if (separator === ' ') return spacesSeparate(sample, symbols) && !hasSolidRow(sample) ? ' ' : undefined;
  if (separator !== undefined) return isCellOfArt(separator, sample) ? undefined : separator;

  // Most rows have at most one filled cell. Tabs beside it are the empty cells of a spreadsheet.
  const allHaveTabs = sample.every((text) => text.includes('\t') && !text.trim().includes(' '));
  if (allHaveTabs && votes.includes('\t')) return '\t';
  return sample.every((text) => LONE_VALUE.test(text)) ? ' ' : undefined;
}

/** Bars can be walls, and commas floor: the rows are then equally long, but do not have equally many of them. */
function isCellOfArt(separator: string, sample: readonly string[]): boolean {
  const counts = new Set(sample.map((text) => text.split(separator).length));
  const lengths = new Set(sample.map((text) => text.trimEnd().length));
  return separator !== '\t' && lengths.size === 1 && counts.size > 2;
}

/** In a wall of digits with spaces for floor, some row is a long run of one digit, and the rows have no common pattern. */
function hasSolidRow(sample: readonly string[]): boolean {
  const counts = new Set(sample.map((text) => text.trim().split(/\s+/).length));
  return (
    counts.size > 1 &&
    [sample[0], sample[sample.length - 1]].every((text) => /([01])\1\1/.test(text) && !/\d[.,]/.test(text))
  );
}

/** The beginnings of the first rows, without comments. */
function sampleOf(lines: readonly Line[]): string[] {
  const sample: string[] = [];
  for (const line of lines) {
    if (isBlank(line) || isComment(line)) continue;
    const text = line.text.replace(TRAILING_COMMENT, '');
    // A long line is cut at a space where it has one, so that the sample holds no half field.
    const lastSpace = text.length > SAMPLE_LENGTH ? text.lastIndexOf(' ', SAMPLE_LENGTH) : -1;
    const end = lastSpace > SAMPLE_LENGTH / 2 ? lastSpace : SAMPLE_LENGTH;
    sample.push(text.slice(0, end));
    if (sample.length === SAMPLE_LINES) break;
  }
  return sample;
}

function separatorIn(text: string, candidates: readonly string[]): string | undefined {
  // A semicolon that only ends a row, as in "0 1 0;", separates nothing.
  const inner = text.trim().replace(/(?<=\S\s+\S+);$/, '');
  return candidates.find((each) => inner.includes(each));
}

/** Spaces are either the floor of a drawing, or gaps between cells in a file that has another floor. */
function spacesSeparate(sample: readonly string[], symbols: Symbols): boolean {
  const isRectangle = new Set(sample.map((text) => text.trim().split(/\s+/).length)).size === 1;
  const isFloor = (field: string): boolean => /^["']?[.\d]|^(true|false)$/i.test(field) || symbols.meaningOf(field) > 0;
  const isOneCell = (field: string): boolean =>
    [...field].length === 1 ||
    /^["']|\d[.,;]/.test(field) ||
    symbols.knows(field) ||
    isUsualWord(field) ||
    (isRectangle && /^-?\d*[2-9]\d*$/.test(field));
  const isNumber = (field: string): boolean => /^[-+]?\d/.test(field);

  const fields = sample.flatMap((text) => text.trim().split(/\s+/));
  const mostAre = (test: (field: string) => boolean): boolean => fields.filter(test).length * 2 > fields.length;
  const repeated = new Set(fields.filter((field, index) => fields.indexOf(field) !== index));
  const isEvenlySpaced = sample.every((text) => !/\S {2,}\S/.test(text)) || isRectangle;
  if (!fields.some(isFloor) && !(repeated.size > 1 && isEvenlySpaced)) return false;
  return fields.every(isOneCell) || (mostAre(isNumber) && mostAre(isOneCell));
}

/** The fields of a line, without quotes, padding or a trailing comment. */
export function splitFields(line: Line, separator: string): string[] {
  const text = line.text.replace(TRAILING_COMMENT, '');
  if (separator === ' ' || !text.includes(separator)) return splitAtSpaces(text);
  if (text.includes('"')) {
    const [fields] = Papa.parse<string[]>(text, { delimiter: separator }).data;
    return fields.map(unquoted);
  }
  const fields = text.split(separator);
  const needsTrimming = /[ ']/.test(text) || (separator !== '\t' && text.includes('\t'));
  return needsTrimming ? fields.map(unquoted) : fields;
}

function splitAtSpaces(text: string): string[] {
  const trimmed = text.trim().replace(/;$/, '');
  if (/["']/.test(trimmed)) {
    const fields = trimmed.match(/"[^"]*"|'[^']*'|\S+/g) ?? [];
    return fields.map(unquoted);
  }
  // Splitting at a character is much faster than at a pattern.
  const hasOnlySingleSpaces = !/[^\S ]| {2}/.test(trimmed);
  return hasOnlySingleSpaces ? trimmed.split(' ') : trimmed.split(/\s+/);
}

/** Where in a line the field of a column begins, or where the fields end if there is no such column. */
export function indexOfField(line: Line, separator: string, wantedColumn: number): number {
  let index = 0;
  for (const [column, field] of splitFields(line, separator).entries()) {
    index = Math.max(index, line.text.indexOf(field, index));
    if (column === wantedColumn) break;
    const fieldEnd = index + field.length;
    const nextSeparator = separator === ' ' ? -1 : line.text.indexOf(separator, fieldEnd);
    index = nextSeparator < 0 ? fieldEnd : nextSeparator + 1;
  }
  return index;
}

function unquoted(field: string): string {
  const text = field.trim();
  const isQuoted = text.length >= 2 && (text[0] === '"' || text[0] === "'") && text.at(-1) === text[0];
  return isQuoted ? text.slice(1, -1) : text;
}
