import { once } from 'node:events';
import type { Point, Route } from '../index.js';

/** A command line that cannot be carried out. It ends the program with status 2. */
export class UsageError extends Error {}

/** Control characters, line separators, and the marks that turn the direction of writing. */
const CONTROLS = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

/** Text from a file or an argument must not be able to steer the terminal, or to begin a line of its own. */
export function withoutControls(text: string): string {
  return text.replace(CONTROLS, '?');
}

/** A line of JSON, with escapes also for the control characters that JSON allows. */
export function jsonLine(value: unknown): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(value).replace(CONTROLS, escaped)}\n`;
}

/** Writes one line to standard error, which is for everything but results. */
export function note(text: string): void {
  process.stderr.write(`${withoutControls(text)}\n`);
}

/** Writes results to standard output, waiting for a slow reader instead of piling up memory. */
export async function print(text: string | Uint8Array): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

/** How much room there is for a drawing, and whether it may be coloured. */
export function screen(): { color: boolean; columns: number; rows: number } {
  const { isTTY, columns } = process.stdout;
  const color = isTTY === true && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
  return { color, columns: columns || Number(process.env.COLUMNS) || 160, rows: 100 };
}

export function showNumber(number: number): string {
  return number.toLocaleString('en-US');
}

/** `unit` is plural. */
export function count(amount: number, unit: string): string {
  return `${showNumber(amount)} ${amount === 1 ? unit.replace(/s$/, '') : unit}`;
}

/** A solver's name, with the seed that it used if it is random. */
export function showSolver({ algorithm, seed }: Route): string {
  return seed === undefined ? algorithm : `${algorithm} (seed ${seed})`;
}

/** From here on, a number has more digits than are known. */
const LEAST_WITH_EXPONENT = 1e21;

export function showCost(cost: number): string {
  if (cost >= LEAST_WITH_EXPONENT) return cost.toExponential(2);
  return cost.toLocaleString('en-US', cost < 1 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 2 });
}

/** Lines of aligned columns. Those listed in `rightAligned` hold numbers. */
export function table(rows: readonly (readonly string[])[], rightAligned: readonly number[] = []): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (text: string, column: number): string =>
    withoutControls(rightAligned.includes(column) ? text.padStart(widths[column]) : text.padEnd(widths[column]));
  return rows.map((row) => `${row.map(pad).join('  ').trimEnd()}\n`).join('');
}
