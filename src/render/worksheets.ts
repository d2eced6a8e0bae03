import { MazeError } from '../core/errors.js';
import type { Route } from '../core/route.js';
import type { Maze } from '../maze/maze.js';
import { pageWords, worksheetErrors } from '../messages/en/pages.js';
import { quote } from '../messages/values.js';
import type { Box } from '../shapes/projection.js';
import { PAGE_MARGIN } from './pdf.js';
import type { Paper, PdfWriter } from './pdf-writer.js';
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

interface PageGrid {
  readonly columns: number;
  readonly rows: number;
}

/** The pages of puzzles, or those of answers. */
interface Section extends PageGrid {
  readonly showsAnswers: boolean;
}

/** By the number of mazes on a page. */
const PAGE_GRIDS = new Map<number, PageGrid>([
  [1, { columns: 1, rows: 1 }],
  [2, { columns: 1, rows: 2 }],
  [4, { columns: 2, rows: 2 }],
  [6, { columns: 2, rows: 3 }],
]);
const ANSWERS: Section = { columns: 2, rows: 3, showsAnswers: true };
const GREY = '#5b6472';

// Lengths are points.
const HEADER_HEIGHT = 52;
const NAME_WIDTH = 230;
const LABEL_HEIGHT = 16;
const LEAST_LABEL_WIDTH = 170;
const GAP = 14;

/** Draws a set of puzzles, and then their answers, as the bytes of a vector PDF. */
export async function drawWorksheets(puzzles: readonly Puzzle[], options: WorksheetOptions = {}): Promise<Uint8Array> {
  const { perPage = 1 } = options;
  const pageGrid = PAGE_GRIDS.get(perPage);
  if (!pageGrid) throw new MazeError('invalid-option', worksheetErrors.badPerPage({ value: quote(perPage) }));
  const title = onOneLine(options.title ?? pageWords.title().text);
  const footer = onOneLine(options.footer ?? '');
  const { PdfWriter } = await import('./pdf-writer.js');
  const writer = await PdfWriter.open(options.paper);
  await writer.setTitle(title, options.font);
  for (const section of [{ ...pageGrid, showsAnswers: false }, ANSWERS]) {
    for (const [index, puzzle] of puzzles.entries()) {
      const slot = index % (section.columns * section.rows);
      if (slot === 0) startPage(writer, section, title, footer);
      await drawPuzzle(writer, section, puzzle, index + 1, slotBox(writer, section, slot));
    }
  }
  return writer.save();
}

function onOneLine(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

function startPage(writer: PdfWriter, { showsAnswers }: Section, title: string, footer: string): void {
  const width = writer.width - 2 * PAGE_MARGIN;
  const right = PAGE_MARGIN + width;
  const baseline = PAGE_MARGIN + 20;
  writer.addPage();
  writer.write(title, PAGE_MARGIN, baseline, { size: 20, maxWidth: width - NAME_WIDTH, isTitle: true });
  if (showsAnswers) writer.write(pageWords.answers().text, right, baseline, { size: 14, align: 'right' });
  else writer.write(pageWords.name().text, right, baseline, { size: 11, align: 'right' });
  writer.write(footer, PAGE_MARGIN, writer.height - PAGE_MARGIN + 12, { size: 7, maxWidth: width, color: GREY });
}

/** The space for one maze on a page. Its height leaves out that of the label. */
function slotBox(writer: PdfWriter, { columns, rows }: PageGrid, slot: number): Box {
  const width = (writer.width - 2 * PAGE_MARGIN + GAP) / columns - GAP;
  const height = (writer.height - 2 * PAGE_MARGIN - HEADER_HEIGHT + GAP) / rows - GAP - LABEL_HEIGHT;
  const left = PAGE_MARGIN + (slot % columns) * (width + GAP);
  const top = PAGE_MARGIN + HEADER_HEIGHT + Math.floor(slot / columns) * (height + GAP + LABEL_HEIGHT);
  return [left, top, width, height];
}

async function drawPuzzle(
  writer: PdfWriter,
  { showsAnswers }: Section,
  puzzle: Puzzle,
  number: number,
  [slotLeft, slotTop, slotWidth, slotHeight]: Box,
): Promise<void> {
  const picture = composePuzzle(puzzle.maze, showsAnswers ? puzzle.route : undefined);
  // Arrows reach beyond the picture, so it is drawn that much smaller than its slot.
  const { bleed = 0 } = picture;
  const scale = Math.min(slotWidth / (picture.width + 2 * bleed), slotHeight / (picture.height + 2 * bleed));
  const width = picture.width * scale;
  const height = picture.height * scale;
  const left = slotLeft + (slotWidth - width) / 2;
  const top = slotTop + (slotHeight - height - 2 * bleed * scale) / 3;
  await writer.drawPicture(picture, [left, top + LABEL_HEIGHT + bleed * scale, width, height]);

  const inset = Math.min(16 * scale, width / 20);
  const labelWidth = Math.max(width - 2 * inset, LEAST_LABEL_WIDTH);
  const labelLeft = left + (width - labelWidth) / 2;
  const labelRight = left + (width + labelWidth) / 2;
  const baseline = top + 11;
  writer.write(pageWords.maze({ number }).text, labelLeft, baseline, { size: 12 });
  writer.write(detailsOf(puzzle, showsAnswers), labelRight, baseline, { size: 8, align: 'right', color: GREY });
}

function detailsOf({ maze: { seed }, route: { steps } }: Puzzle, showsAnswer: boolean): string {
  if (seed === undefined) return showsAnswer ? pageWords.steps({ steps }).text : '';
  return showsAnswer ? pageWords.stepsAndSeed({ steps, seed }).text : pageWords.seed({ seed }).text;
}
