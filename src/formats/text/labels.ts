import type { Symbols } from './symbols.js';

/** The number of a spreadsheet's column: 1 for A, 27 for AA. */
export function columnNumber(capitals: string): number {
  let number = 0;
  for (const letter of capitals) number = 26 * number + letter.charCodeAt(0) - 64;
  return number;
}

/** NaN if the label is neither a number, nor a word that ends in one, nor a column's letters. */
function numberOf(label: string): number {
  const digits = /^\D*(\d+)$/.exec(label)?.[1];
  if (digits !== undefined) return Number(digits);
  return /^[a-z]{1,3}$/i.test(label) ? columnNumber(label.toUpperCase()) : Number.NaN;
}

/** Whether fields count up, as in 0 1 2, A B C or x1 x2 x3, and cannot all be cells. */
export function areLabels(fields: readonly string[], symbols: Symbols): boolean {
  if (fields.length < 2 || fields.every((field) => symbols.knows(field))) return false;
  const first = numberOf(fields[0]);
  return first <= 1 && fields.every((field, index) => numberOf(field) === first + index);
}
