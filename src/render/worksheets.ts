import { MazeError } from '../core/errors.js';
import type { Route } from '../core/route.js';
import type { Maze } from '../maze/maze.js';
import { quote } from '../messages/values.js';
import { PAGE_MARGIN } from './pdf.js';
import type { Paper, Sheets } from './pdf-page.js';
import { composePuzzle } from './puzzle.js';

export interface Puzzle {
  readonly maze: Maze & { readonly seed?: number };
  /** The answer. */
  readonly route: Route;
}

export interface WorksheetOptions {
  /** "Mazes" unless given. */
  readonly title?: string;
  /** A TrueType or OpenType font for the title. The built-in one has only Western European letters. */
  readonly font?: Uint8Array;
  /** `a4` unless given. */
  readonly paper?: Paper;
  /** 1, 2, 4 or 6; 1 unless given. */
  readonly perPage?: number;
  /** A line of small print at the foot of each page, in Western European letters. */
  readonly footer?: string;
}

/** Columns and rows, by the number of mazes on a page. */
const GRIDS = new Map([
  [1, [1, 1]],
  [2, [1, 2]],
  [4, [2, 2]],
  [6, [2, 3]],
]);
const ANSWERS_PER_PAGE = 6;
const HEAD = 52;
const LABEL = 16;
const GAP = 14;
const GREY = '#5b6472';

/** Draws a set of puzzles, and then their answers, as the bytes of a vector PDF. */
export async function drawWorksheets(puzzles: readonly Puzzle[], options: WorksheetOptions = {}): Promise<Uint8Array> {
  const { perPage = 1, footer = '' } = options;
  if (!GRIDS.has(perPage))
    throw new MazeError('invalid-option', `a page holds 1, 2, 4 or 6 mazes, not ${quote(perPage)}`);
  const title = (options.title ?? 'Mazes').normalize('NFC').replace(/\s+/g, ' ').trim();
  const sheets = await (await import('./pdf-page.js')).Sheets.open(options.paper);
  await sheets.entitle(title, options.font);
  const room = sheets.width - 2 * PAGE_MARGIN;
  for (const isKey of [false, true]) {
    const count = isKey ? ANSWERS_PER_PAGE : perPage;
    for (let first = 0; first < puzzles.length; first += count) {
      sheets.addPage();
      sheets.write(title, PAGE_MARGIN, PAGE_MARGIN + 20, { size: 20, room: room - 230, isTitle: true });
      sheets.write(isKey ? 'Answers' : `Name ${'_'.repeat(30)}`, PAGE_MARGIN + room, PAGE_MARGIN + 20, {
        size: isKey ? 14 : 11,
        align: 1,
      });
      sheets.write(footer, PAGE_MARGIN, sheets.height - PAGE_MARGIN + 12, { size: 7, room, color: GREY });
      for (const [slot, puzzle] of puzzles.slice(first, first + count).entries())
        await drawPuzzle(sheets, puzzle, first + slot + 1, slot, count, isKey);
    }
  }
  return sheets.save();
}

async function drawPuzzle(
  sheets: Sheets,
  { maze, route }: Puzzle,
  number: number,
  slot: number,
  perPage: number,
  isKey: boolean,
): Promise<void> {
  const [columns, rows] = GRIDS.get(perPage) ?? [1, 1];
  const width = (sheets.width - 2 * PAGE_MARGIN + GAP) / columns - GAP;
  const height = (sheets.height - 2 * PAGE_MARGIN - HEAD + GAP) / rows - GAP - LABEL;
  const picture = composePuzzle(maze, isKey ? route : undefined);
  // Arrows reach beyond the picture, so it is drawn that much smaller than its slot.
  const { bleed = 0 } = picture;
  const scale = Math.min(width / (picture.width + 2 * bleed), height / (picture.height + 2 * bleed));
  const [wide, high] = [picture.width * scale, picture.height * scale];
  const left = PAGE_MARGIN + (slot % columns) * (width + GAP) + (width - wide) / 2;
  const top =
    PAGE_MARGIN + HEAD + Math.floor(slot / columns) * (height + GAP + LABEL) + (height - high - 2 * bleed * scale) / 3;
  await sheets.place(picture, [left, top + LABEL + bleed * scale, wide, high]);
  const inset = Math.min(16 * scale, wide / 20);
  const span = Math.max(wide - 2 * inset, 170);
  const details = [isKey && `${route.steps} steps`, maze.seed !== undefined && `seed ${maze.seed}`]
    .filter(Boolean)
    .join(', ');
  sheets.write(`Maze ${number}`, left + (wide - span) / 2, top + 11, { size: 12 });
  sheets.write(details, left + (wide + span) / 2, top + 11, { size: 8, align: 1, color: GREY });
}
