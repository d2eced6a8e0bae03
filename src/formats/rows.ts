import type { Size } from '../core/point.js';

/** The formats that can be written from one row of a grid at a time. */
export const rowFormats = ['art', 'matrix', 'csv', 'pbm'] as const;

export type RowFormat = (typeof rowFormats)[number];

const code = (character: string): number => character.charCodeAt(0);

/** The bytes of a file, from rows with 1 for a wall. Art gets S and G in the corner rooms. */
export function* encodeRows(
  { width, height }: Size,
  rows: Iterable<Uint8Array>,
  format: RowFormat,
  wall: 0 | 1 = 1,
): Iterable<Uint8Array> {
  if (format === 'pbm' || format === 'matrix') {
    yield new TextEncoder().encode(format === 'pbm' ? `P4\n${width} ${height}\n` : `${height} ${width}\n`);
  }
  const symbols = (format === 'art' ? ['.', '#'] : [`${1 - wall}`, `${wall}`]).map(code);
  const pitch = format === 'art' ? 1 : 2;
  let y = 0;
  for (const row of rows) {
    if (format === 'pbm') {
      const bits = new Uint8Array(Math.ceil(width / 8));
      for (let x = 0; x < width; x++) bits[x >> 3] |= row[x] << (7 - (x & 7));
      yield bits;
      continue;
    }
    const line = new Uint8Array((width - 1) * pitch + 2).fill(code(format === 'csv' ? ',' : ' '));
    for (let x = 0; x < width; x++) line[x * pitch] = symbols[row[x]];
    line[line.length - 1] = code('\n');
    if (format === 'art' && y === height - 2) line[width - 2] = code('G');
    if (format === 'art' && y === 1) line[1] = code('S');
    y++;
    yield line;
  }
}
