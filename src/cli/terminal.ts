import { once } from 'node:events';
import type { Point, Route } from '../index.js';

/** A command line that cannot be carried out. It ends the program with status 2. */
export class UsageError extends Error {}

/** Text from a file must not be able to steer the terminal. */
export function withoutControls(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, '?');
}

/** Writes a line to standard error, which is for everything but results. */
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

export function showPoint({ x, y }: Point): string {
  return `${x},${y}`;
}

/** A solver's name, with the seed that it used if it is random. */
export function showSolver({ algorithm, seed }: Route): string {
  return seed === undefined ? algorithm : `${algorithm} (seed ${seed})`;
}

export function showCost(cost: number): string {
  return cost.toLocaleString('en-US', cost < 1 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 2 });
}

/** Lines of aligned columns. Those listed in `rightAligned` hold numbers. */
export function table(rows: readonly (readonly string[])[], rightAligned: readonly number[] = []): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (text: string, column: number): string =>
    rightAligned.includes(column) ? text.padStart(widths[column]) : text.padEnd(widths[column]);
  return rows.map((row) => `${row.map(pad).join('  ').trimEnd()}\n`).join('');
}
