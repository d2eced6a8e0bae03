import { defineMessages } from '../../message.js';
import { type PointParam, type SizeParam, showPoint, showSize } from '../../values.js';

export const mouseFileErrors = /* @__PURE__ */ defineMessages('mouseFile', 'error', {
  wallsDisagree: ({ cell, neighbour }: { cell: PointParam; neighbour: PointParam }) =>
    `the cells ${showPoint(cell)} and ${showPoint(neighbour)} disagree about the wall between them; fix one`,
  badLine: () => 'write x, y and four walls (north, east, south, west) as 0 or 1',
  listedTwice: ({ cell }: { cell: PointParam }) => `the cell ${showPoint(cell)} is listed twice; keep one`,
  missingCells: ({ width, height, listed }: SizeParam & { listed: number }) =>
    `a maze of ${width}×${height} has ${width * height} cells, but ${listed} are listed; add the rest`,
  wrongSizeForMaz: (size: SizeParam) => `a binary .maz holds 16×16 rooms, not ${showSize(size)}; use .num instead`,
});

export const mouseFileNotes = /* @__PURE__ */ defineMessages('mouseFileNote', 'note', {
  binary: () => 'micromouse binary',
  cellList: () => 'micromouse cell list',
  wallText: () => 'micromouse wall text',
});
