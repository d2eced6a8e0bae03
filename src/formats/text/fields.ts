import Papa from 'papaparse';
import type { SeparatorName } from '../../messages/en/formats/text.js';
import { commonest, isBlank, type Line } from './lines.js';
import { isComment } from './prose.js';
import type { Symbols } from './symbols.js';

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
  const sample: string[] = [];
  for (const line of lines) {
    if (isBlank(line) || isComment(line)) continue;
    const text = line.text.replace(TRAILING_COMMENT, '');
    // A long line is cut at a space where it has one, so that the sample holds no half field.
    const cut = text.length > SAMPLE_LENGTH ? text.lastIndexOf(' ', SAMPLE_LENGTH) : -1;
    if (sample.push(text.slice(0, cut > SAMPLE_LENGTH / 2 ? cut : SAMPLE_LENGTH)) === SAMPLE_LINES) break;
  }
  const candidates = [...SEPARATOR_NAMES.keys()].filter((each) => !symbols.inLegend(each));
  const separatorIn = (text: string): string | undefined => {
    // A semicolon that only ends a row, as in "0 1 0;", separates nothing.
    const inner = text.trim().replace(/(?<=\S\s+\S+);$/, '');
    return candidates.find((each) => inner.includes(each));
  };
  const votes = sample.map(separatorIn);
  const hasEdgeTabs = sample.every((text) => text.includes('\t') && !text.trim().includes(' '));
  const separator = commonest(votes) ?? (hasEdgeTabs && votes.includes('\t') ? '\t' : undefined);
  if (separator === undefined) return sample.every((text) => LONE_VALUE.test(text)) ? ' ' : undefined;
  return separator !== ' ' || spacesSeparate(sample, symbols) ? separator : undefined;
}

/** Spaces are either the floor of a drawing, or gaps between cells in a file that has another floor. */
function spacesSeparate(sample: readonly string[], symbols: Symbols): boolean {
  const fields = sample.flatMap((text) => text.trim().split(/\s+/));
  const whole = fields.filter(
    (field) => [...field].length === 1 || /^["']|\d[.,;]/.test(field) || symbols.knows(field),
  );
  const hasOtherFloor = fields.some(
    (field) => /^["']?[.\d]|^(true|false)$/i.test(field) || symbols.meaningOf(field) > 0,
  );
  if (!hasOtherFloor) return false;
  const isNumeric = fields.filter((field) => /^[-+]?\d/.test(field)).length * 2 > fields.length;
  return whole.length === fields.length || (isNumeric && whole.length * 2 > fields.length);
}

/** The fields of a line, without quotes, padding or a trailing comment. */
export function splitFields(line: Line, separator: string): string[] {
  const text = line.text.replace(TRAILING_COMMENT, '');
  if (separator === ' ' || !text.includes(separator)) {
    const trimmed = text.trim().replace(/;$/, '');
    if (/["']/.test(trimmed)) return (trimmed.match(/"[^"]*"|'[^']*'|\S+/g) ?? []).map(unquoted);
    return /[^\S ]| {2}/.test(trimmed) ? trimmed.split(/\s+/) : trimmed.split(' ');
  }
  const isQuoted = text.includes('"');
  const fields = isQuoted ? Papa.parse<string[]>(text, { delimiter: separator }).data[0] : text.split(separator);
  return isQuoted || /[ ']/.test(text) || (separator !== '\t' && text.includes('\t')) ? fields.map(unquoted) : fields;
}

function unquoted(field: string): string {
  const text = field.trim();
  const isQuoted = text.length >= 2 && (text[0] === '"' || text[0] === "'") && text.at(-1) === text[0];
  return isQuoted ? text.slice(1, -1) : text;
}
