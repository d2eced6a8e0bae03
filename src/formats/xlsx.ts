import { strFromU8, unzipSync, zipSync } from 'fflate';
import Papa from 'papaparse';
import readXlsx from 'read-excel-file/universal';
import { MazeError } from '../core/errors.js';
import { workbookErrors, workbookNotes } from '../messages/en/formats/workbook.js';
import type { Message } from '../messages/message.js';

/** A workbook is held as trees of objects, which take many times its size. */
const MOST_UNPACKED_BYTES = 64_000_000;
const MOST_CELLS = 16_000_000;

/** The parts of a workbook, once it is known that they are not too many bytes or too far-flung cells. */
function checkedParts(bytes: Uint8Array): Record<string, Uint8Array> {
  let total = 0;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/\.(xml|rels)$/.test(name)) return false;
      total += originalSize;
      if (total > MOST_UNPACKED_BYTES) throw new MazeError('too-large', workbookErrors.tooLarge());
      return true;
    },
  });
  for (const [name, part] of Object.entries(parts)) {
    let [columns, rows] = [1, 1];
    for (const [, letters, digits] of name.includes('worksheets/')
      ? strFromU8(part).matchAll(/\s(?:r|ref)=["'](?:[A-Z]+\d+:)?([A-Z]*)(\d+)["']/g)
      : []) {
      columns = Math.max(
        columns,
        [...letters].reduce((column, letter) => 26 * column + letter.charCodeAt(0) - 64, 0),
      );
      rows = Math.max(rows, Number(digits));
    }
    if (columns * rows > MOST_CELLS)
      throw new MazeError('too-large', workbookErrors.tooManyCells({ width: columns, height: rows }));
  }
  return parts;
}

/** The sheet with most 0s and 1s, as CSV, and its name if there are others. */
export async function sheetAsCsv(bytes: Uint8Array): Promise<{ csv: string; notes: Message[] }> {
  try {
    const sheets = await readXlsx(zipSync(checkedParts(bytes), { level: 0 }).buffer as ArrayBuffer);
    const filled = sheets.filter(({ data }) => data.length > 0);
    const digitsIn = ({ data }: (typeof sheets)[number]): number =>
      data.flat().filter((cell) => /^(0|1|true|false)$/i.test(String(cell))).length;
    const [chosen] = filled.toSorted((a, b) => digitsIn(b) - digitsIn(a));
    const notes = filled.length > 1 ? [workbookNotes.chosenSheet({ count: filled.length, name: chosen.sheet })] : [];
    return { csv: Papa.unparse(chosen?.data ?? []), notes };
  } catch (error) {
    throw error instanceof MazeError ? error : new MazeError('bad-syntax', workbookErrors.damaged());
  }
}
