import type { TextPlace } from '../../core/errors.js';
import { textDescriptions, textNotes } from '../../messages/en/formats/text.js';
import type { Message } from '../../messages/message.js';
import { WALL } from './legend.js';
import { charactersOf, isBlank, type Line, placeIn } from './lines.js';
import { evenWidth, type Reading, readSheet } from './sheet.js';
import type { SizeLine } from './size-line.js';
import type { Symbols } from './symbols.js';

/** Reads rows in which each character is a cell: character art, or a matrix with no separator. */
export function readArt(lines: readonly Line[], symbols: Symbols, size?: SizeLine): Reading {
  const filled = lines.filter((line) => !isBlank(line));
  const hasOtherFloor = filled.some(({ text }) => /[.01]/.test(text));
  const hasInnerSpace = filled.some(({ text }) => text.trim().includes(' '));
  // Beside another floor, spaces at the ends of rows are only padding.
  const spaceIsCell = hasInnerSpace || symbols.inLegend(' ') || !hasOtherFloor;
  const layout = spaceIsCell ? spacedLayout(lines, filled, symbols, size) : packedLayout(filled);
  const { rows, pitch, notes } = layout;

  const row = (y: number): ArrayLike<string> => {
    const characters = charactersOf(rows[y].text);
    return pitch === 1 ? characters : Array.from(characters).filter((_, index) => index % pitch === 0);
  };
  const placeOf = (x: number, y: number): TextPlace => placeIn(rows[y], x * pitch);
  const widths = rows.map((_, y) => row(y).length);
  // Editors trim trailing spaces, so where space is floor, a short row ends in floor.
  const width = spaceIsCell
    ? widths.reduce((widest, each) => Math.max(widest, each), layout.leastWidth)
    : evenWidth(widths, placeOf);
  const cells = readSheet({ width, height: rows.length, row, placeOf }, symbols);
  return {
    ...cells,
    format: cells.isBinary ? 'matrix' : 'art',
    description: cells.isBinary ? textDescriptions.packedMatrix() : textDescriptions.art(),
    notes: [...notes, ...cells.notes],
  };
}

interface Layout {
  readonly rows: readonly Line[];
  /** Characters from one cell to the next. */
  readonly pitch: number;
  readonly leastWidth: number;
  readonly notes: readonly Message[];
}

function indentOf({ text }: Line): number {
  return text.length - text.trimStart().length;
}

function withoutMargins(line: Line, indent: number): Line {
  return { number: line.number, offset: line.offset + indent, text: line.text.slice(indent).trimEnd() };
}

function packedLayout(filled: readonly Line[]): Layout {
  return { rows: filled.map((line) => withoutMargins(line, indentOf(line))), pitch: 1, leastWidth: 0, notes: [] };
}

/** Where space is floor, blank margins and blank rows may be cells. Outside a border wall they are not. */
function spacedLayout(lines: readonly Line[], filled: readonly Line[], symbols: Symbols, size?: SizeLine): Layout {
  const indent = filled.reduce((least, line) => Math.min(least, indentOf(line)), Number.MAX_SAFE_INTEGER);
  const drawn = filled.map((line) => withoutMargins(line, indent));
  const drawnWidth = drawn.reduce((widest, { text }) => Math.max(widest, text.length), 0);
  const isSpreadOut =
    drawn.length > 2 && drawnWidth > 4 && drawn.every(({ text }) => !/^(?:. )*.[^ ]/.test(text.slice(0, 2000)));
  const pitch = isSpreadOut && drawn.some(({ text }) => text.includes('   ')) ? 2 : 1;

  const isWall = (character: string | undefined): boolean => symbols.meaningOf(character ?? ' ') === WALL;
  const isMostlyWall = (side: readonly (string | undefined)[], length: number): boolean =>
    side.filter(isWall).length * 2 > length;
  const hasBorder =
    [drawn[0], drawn[drawn.length - 1]].every(({ text }) => isMostlyWall([...text], drawnWidth / pitch)) &&
    isMostlyWall(
      drawn.map(({ text }) => text[0]),
      drawn.length,
    );

  const notes = pitch === 2 ? [textNotes.blankColumns()] : [];
  const isDoubleSpaced =
    filled.length > 2 && filled.every((line, index) => index === 0 || line.number > filled[index - 1].number + 1);
  const statedSides = size?.sides.map(Number) ?? [];
  const keepsBlankRows = size ? !statedSides.includes(filled.length) : !hasBorder && !isDoubleSpaced;
  const firstBlank = lines.find(isBlank);
  if (firstBlank && !size && !isDoubleSpaced) {
    const note = keepsBlankRows ? textNotes.blankLineIsFloor : textNotes.blankLineSkipped;
    notes.push(note({ line: firstBlank.number }));
  }
  const kept = keepsBlankRows ? lines : filled;
  const statedWidth = statedSides.includes(kept.length) ? statedSides[0] + statedSides[1] - kept.length : 0;
  if (hasBorder || pitch === 2)
    return { rows: kept.map((line) => withoutMargins(line, indent)), pitch, leastWidth: 0, notes };

  const isPadded = filled.every(({ text }) => text.length === filled[0].text.length);
  const paddedWidth = isPadded ? charactersOf(filled[0].text).length : 0;
  // A stated width may add the trimmed floor, but not an absurd amount of it.
  const leastWidth = statedWidth > 0 && statedWidth <= 2 * (indent + drawnWidth) ? statedWidth : paddedWidth;
  return { rows: kept.map((line) => withoutMargins(line, 0)), pitch, leastWidth, notes };
}
