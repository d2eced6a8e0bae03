import { Maze } from '../maze/maze.js';
import { workbookNotes } from '../messages/en/formats/workbook.js';
import type { Content } from './content.js';
import type { LoadContext } from './reader.js';
import { makeSource, notesOf } from './source.js';
import { Symbols } from './text/symbols.js';
import { chooseSheet, readCandidate } from './xlsx/choice.js';
import { readWorkbook } from './xlsx/workbook.js';

/** Reads the likeliest sheet of a workbook: as if it had been saved as CSV, or by its fills and borders. */
export async function read(content: Content, context: LoadContext): Promise<Maze> {
  const { sheets, hiddenCount } = readWorkbook(content.bytes);
  // It is refused as any empty text is.
  if (sheets.length === 0) return context.parseText('');
  const chosen = chooseSheet(sheets, new Symbols(context.options.legend, context.options.wall));
  const maze = readCandidate(chosen, context);
  const count = sheets.length + hiddenCount;
  const notes = count > 1 ? [workbookNotes.chosenSheet({ count, name: chosen.sheet.name })] : [];
  const source = { ...maze.source, ...makeSource('xlsx', workbookNotes.description(), [...notes, ...notesOf(maze)]) };
  return new Maze(maze.grid, { ...maze, source });
}
