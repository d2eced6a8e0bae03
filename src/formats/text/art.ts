import type { TextPlace } from '../../core/errors.js';
import { textDescriptions, textNotes } from '../../messages/en/formats/text.js';
import type { Message } from '../../messages/message.js';
import { commonWidth, raggedRow, readCells } from './cells.js';
import type { TokenRows } from './census.js';
import { WALL } from './legend.js';
import {
  charactersOf,
  indentOf,
  isBlank,
  type Line,
  mostCommon,
  placeIn,
  repeatedIn,
  withoutMargins,
} from './lines.js';
import { checkPadding } from './padding.js';
import type { Reading } from './reading.js';
import type { SizeLine } from './size-line.js';
import type { Symbols } from './symbols.js';

/** Which characters of a drawing are its cells. */
interface Layout {
  readonly rows: readonly Line[];
  /** Characters from one cell to the next. */
  readonly spacing: number;
  readonly minWidth: number;
  readonly hasBorder?: boolean;
  readonly notes: readonly Message[];
}

/** Reads rows in which each character is a cell: character art, or a matrix with no separator. */
export function readArt(lines: readonly Line[], symbols: Symbols, size?: SizeLine): Reading {
  const filled = lines.filter((line) => !isBlank(line));
  const hasOtherFloor = filled.some(({ text }) => /[.01]/.test(text)) || repeatedIn(filled).length > 1;
  const hasInnerSpace = filled.some(({ text }) => text.trim().includes(' '));
  // Beside another floor, spaces at the ends of rows are only padding.
  const spaceIsCell = hasInnerSpace || symbols.inLegend(' ') || !hasOtherFloor;
  const layout = spaceIsCell ? spacedLayout(lines, filled, symbols, size) : packedLayout(filled);
  const { rows, spacing } = layout;

  const row = (y: number): ArrayLike<string> => {
    const characters = charactersOf(rows[y].text);
    return spacing === 1 ? characters : Array.from(characters).filter((_, index) => index % spacing === 0);
  };
  const placeOf = (x: number, y: number): TextPlace => placeIn(rows[y], x * spacing);
  const widths = rows.map((_, y) => row(y).length);
  // Editors trim trailing spaces, so where space is floor, a short row ends in floor.
  const width = spaceIsCell ? Math.max(layout.minWidth, largest(widths)) : commonWidth(widths, placeOf);
  const wall = mostCommon(rows[0].text);
  if (layout.hasBorder) checkNoRowSticksOut(widths, placeOf, (x, y) => row(y)[x] === wall);
  checkPadding(width, rows.length, rows);
  const cells = readCells({ width, height: rows.length, row, placeOf }, symbols);
  const isMatrix = cells.wallDigit !== undefined;
  return {
    ...cells,
    format: isMatrix ? 'matrix' : 'art',
    description: isMatrix ? textDescriptions.packedMatrix() : textDescriptions.art(),
    notes: [...layout.notes, ...cells.notes],
  };
}

/** Rows may be short where their floor was trimmed. But one that alone pushes the border out has a cell too many. */
function checkNoRowSticksOut(
  widths: readonly number[],
  placeOf: TokenRows['placeOf'],
  isWall: (x: number, y: number) => boolean,
): void {
  const usual = mostCommon(widths) ?? 0;
  const y = widths.findIndex((width) => width > usual);
  const isAlone = y >= 0 && widths.findLastIndex((width) => width > usual) === y;
  const areOthersAlike = widths.filter((width) => width === usual).length * 2 > widths.length;
  const isBorderPushedOut = isAlone && isWall(widths[y] - 1, y) && !isWall(usual - 1, y);
  if (usual > 3 && areOthersAlike && isBorderPushedOut) throw raggedRow(widths, y, usual, placeOf);
}

function largest(lengths: readonly number[]): number {
  return lengths.reduce((most, length) => Math.max(most, length), 0);
}

function packedLayout(filled: readonly Line[]): Layout {
  return { rows: filled.map((line) => withoutMargins(line, indentOf(line))), spacing: 1, minWidth: 0, notes: [] };
}

/** Where space is floor, blank margins and blank rows may be cells. Outside a border wall they are not. */
function spacedLayout(lines: readonly Line[], filled: readonly Line[], symbols: Symbols, size?: SizeLine): Layout {
  const indent = filled.reduce((least, line) => Math.min(least, indentOf(line)), Number.MAX_SAFE_INTEGER);
  const drawing = filled.map((line) => withoutMargins(line, indent).text);
  const drawingWidth = largest(drawing.map((text) => text.length));
  const spacing = hasBlankColumns(drawing, drawingWidth) ? 2 : 1;
  const hasBorder = hasBorderWall(drawing, drawingWidth / spacing, symbols);
  const notes = spacing === 2 ? [textNotes.blankColumns()] : [];

  const isDoubleSpaced = hasBlankBetweenAllRows(filled);
  const statedSides = size?.sides.map(Number) ?? [];
  const keepsBlankRows = size ? !statedSides.includes(filled.length) : !hasBorder && !isDoubleSpaced;
  const firstBlank = lines.find(isBlank);
  if (firstBlank && !size && !isDoubleSpaced) {
    const note = keepsBlankRows ? textNotes.blankLineIsFloor : textNotes.blankLineSkipped;
    notes.push(note({ line: firstBlank.number }));
  }
  const kept = keepsBlankRows ? lines : filled;
  if (hasBorder || spacing === 2) {
    return { rows: kept.map((line) => withoutMargins(line, indent)), spacing, minWidth: 0, hasBorder, notes };
  }

  // A stated width may add the trimmed floor, but not an absurd amount of it.
  const statedWidth = statedSides.includes(kept.length) ? statedSides[0] + statedSides[1] - kept.length : 0;
  const isStatedWidthPlausible = statedWidth > 0 && statedWidth <= 2 * (indent + drawingWidth);
  const minWidth = isStatedWidthPlausible ? statedWidth : paddedWidth(filled);
  return { rows: kept.map((line) => withoutMargins(line, 0)), spacing, minWidth, notes };
}

/** Whether a space follows every cell, and some cells are spaces themselves. */
function hasBlankColumns(drawing: readonly string[], width: number): boolean {
  if (drawing.length <= 2 || width <= 4) return false;
  const fillsOddColumn = (text: string): boolean => /^(?:. )*.[^ ]/.test(text.slice(0, 2000));
  return !drawing.some(fillsOddColumn) && drawing.some((text) => text.includes('   '));
}

/** Whether the top, the bottom and the left side are mostly wall. `width` is in cells. */
function hasBorderWall(drawing: readonly string[], width: number, symbols: Symbols): boolean {
  const topSymbol = mostCommon(drawing[0]) ?? ' ';
  // Where space is floor, an unknown symbol that runs along the top can only be the wall.
  const isWall = (character: string): boolean =>
    symbols.meaningOf(character) === WALL || (character === topSymbol && !symbols.knows(character));
  function isMostlyWall(side: readonly string[], length: number): boolean {
    const walls = side.filter(isWall);
    return walls.length * 2 > length;
  }
  const top = [...drawing[0]];
  const bottom = [...drawing[drawing.length - 1]];
  const left = drawing.map((text) => text[0] ?? ' ');
  return isMostlyWall(top, width) && isMostlyWall(bottom, width) && isMostlyWall(left, drawing.length);
}

function hasBlankBetweenAllRows(filled: readonly Line[]): boolean {
  return filled.length > 2 && filled.every((line, index) => index === 0 || line.number > filled[index - 1].number + 1);
}

/** The width of rows that are all equally long with their trailing spaces, or else 0. */
function paddedWidth(filled: readonly Line[]): number {
  const firstText = filled[0].text;
  const isPadded = filled.every(({ text }) => text.length === firstText.length);
  return isPadded ? charactersOf(firstText).length : 0;
}
