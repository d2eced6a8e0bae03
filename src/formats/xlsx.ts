import { strFromU8, type UnzipFileInfo, unzipSync, zipSync } from 'fflate';
import Papa from 'papaparse';
import readXlsx from 'read-excel-file/universal';
import { MazeError } from '../core/errors.js';
import { Maze } from '../maze/maze.js';
import { workbookErrors, workbookNotes } from '../messages/en/formats/workbook.js';
import type { Message } from '../messages/message.js';
import type { Content } from './content.js';
import type { LoadContext } from './reader.js';
import { makeSource, notesOf } from './source.js';
import { columnNumber } from './text/labels.js';

type Worksheet = Awaited<ReturnType<typeof readXlsx>>[number];

/** A workbook is held as trees of objects, which take many times its size. */
const MAX_UNPACKED_BYTES = 64_000_000;
const MAX_CELLS = 16_000_000;
/** The column and row of a cell, or of the far corner of a range. */
const CELL_REFERENCE = /\s(?:r|ref)=["'](?:[A-Z]+\d+:)?([A-Z]*)(\d+)["']/g;

/** Reads a workbook as if its likeliest sheet had been saved as CSV. */
export async function read(content: Content, { parseText }: LoadContext): Promise<Maze> {
  const { csv, notes } = await workbookAsCsv(content.bytes);
  const maze = parseText(csv);
  const source = { ...maze.source, ...makeSource('xlsx', workbookNotes.description(), [...notes, ...notesOf(maze)]) };
  return new Maze(maze.grid, { ...maze, source });
}

/** The sheet with most 0s and 1s, and a note of its name if there are others. */
async function workbookAsCsv(bytes: Uint8Array): Promise<{ csv: string; notes: Message[] }> {
  try {
    const checkedZip = zipSync(checkedParts(bytes), { level: 0 });
    const sheets = await readXlsx(checkedZip.buffer as ArrayBuffer);
    const filled = sheets.filter(({ data }) => data.length > 0);
    const [chosen] = filled.toSorted((a, b) => countDigits(b) - countDigits(a));
    const notes = filled.length > 1 ? [workbookNotes.chosenSheet({ count: filled.length, name: chosen.sheet })] : [];
    return { csv: Papa.unparse(chosen?.data ?? []), notes };
  } catch (error) {
    if (error instanceof MazeError) throw error;
    throw new MazeError('bad-syntax', workbookErrors.damaged());
  }
}

function countDigits({ data }: Worksheet): number {
  return data.flat().filter((cell) => /^(0|1|true|false)$/i.test(String(cell))).length;
}

/** The XML parts of a workbook, once it is known that they will fit in memory. */
function checkedParts(bytes: Uint8Array): Record<string, Uint8Array> {
  let unpackedBytes = 0;
  function filter({ name, originalSize }: UnzipFileInfo): boolean {
    if (!/\.(xml|rels)$/.test(name)) return false;
    unpackedBytes += originalSize;
    if (unpackedBytes > MAX_UNPACKED_BYTES) throw new MazeError('too-large', workbookErrors.tooLarge());
    return true;
  }
  const parts = unzipSync(bytes, { filter });
  for (const [name, part] of Object.entries(parts)) {
    if (name.includes('worksheets/')) checkSheetSize(strFromU8(part));
  }
  return parts;
}

/** Every cell up to the farthest one is allocated, even if it is empty. */
function checkSheetSize(xml: string): void {
  let width = 1;
  let height = 1;
  for (const [, letters, digits] of xml.matchAll(CELL_REFERENCE)) {
    width = Math.max(width, columnNumber(letters));
    height = Math.max(height, Number(digits));
  }
  if (width * height > MAX_CELLS) throw new MazeError('too-large', workbookErrors.tooManyCells({ width, height }));
}
