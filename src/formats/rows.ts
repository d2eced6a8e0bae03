// Writes a file from one row of a grid at a time, so that the grid never has to be held whole.
import { rowNamed } from '../core/errors.js';
import type { Grid } from '../core/grid.js';
import type { Size } from '../core/point.js';
import { bitmapHeader } from './bitmap.js';

/** The formats that can be written from one row of a grid at a time. */
export const rowFormats = ['art', 'matrix', 'csv', 'pbm'] as const;

export type RowFormat = (typeof rowFormats)[number];

interface RowEncoder {
  readonly name: RowFormat;
  header?(size: Size): string;
  /** `row` has 1 for a wall. `wall` is the digit to write for one. */
  encode(row: Uint8Array, y: number, size: Size, wall: 0 | 1): Uint8Array;
}

const encoders: readonly RowEncoder[] = [
  { name: 'art', encode: artRow },
  {
    name: 'matrix',
    header: ({ width, height }) => `${height} ${width}\n`,
    encode: (row, _y, { width }, wall) => textRow(row, width, digitsFor(wall), ' '),
  },
  { name: 'csv', encode: (row, _y, { width }, wall) => textRow(row, width, digitsFor(wall), ',') },
  { name: 'pbm', header: bitmapHeader, encode: (row, _y, { width }) => packedRow(row, width) },
];

function codeOf(character: string): number {
  return character.charCodeAt(0);
}

function digitsFor(wall: 0 | 1): string {
  return wall === 0 ? '10' : '01';
}

/** `symbols` is the character for an open cell, and then the one for a wall. */
function textRow(row: Uint8Array, width: number, symbols: string, separator: string): Uint8Array {
  const codes = Array.from(symbols, codeOf);
  const bytesPerCell = 1 + separator.length;
  const line = new Uint8Array((width - 1) * bytesPerCell + 2);
  if (separator) line.fill(codeOf(separator));
  for (let x = 0; x < width; x++) line[x * bytesPerCell] = codes[row[x]];
  line[line.length - 1] = codeOf('\n');
  return line;
}

function artRow(row: Uint8Array, y: number, { width, height }: Size): Uint8Array {
  const line = textRow(row, width, '.#', '');
  if (y === height - 2) line[width - 2] = codeOf('G');
  if (y === 1) line[1] = codeOf('S');
  return line;
}

/** Eight cells to a byte, the first in the highest bit. */
function packedRow(row: Uint8Array, width: number): Uint8Array {
  const bytes = new Uint8Array(Math.ceil(width / 8));
  for (let x = 0; x < width; x++) bytes[x >> 3] |= row[x] << (7 - (x & 7));
  return bytes;
}

/** Each row of a grid, with 1 for a wall. */
export function* wallRows(grid: Grid): Iterable<Uint8Array> {
  for (let y = 0; y < grid.height; y++) {
    const row = grid.open.subarray(grid.cellAt(0, y), grid.cellAt(grid.width, y));
    yield row.map((open) => open ^ 1);
  }
}

/** The bytes of a file, from rows with 1 for a wall. Art gets S and G in the corner rooms. */
export function* encodeRows(
  size: Size,
  rows: Iterable<Uint8Array>,
  format: RowFormat,
  wall: 0 | 1 = 1,
): Iterable<Uint8Array> {
  const { header, encode } = rowNamed('format', format, encoders);
  if (header) yield new TextEncoder().encode(header(size));
  let y = 0;
  for (const row of rows) yield encode(row, y++, size, wall);
}
