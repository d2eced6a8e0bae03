import { MazeError, type TextPlace } from '../core/errors.js';
import { Grid } from '../core/grid.js';
import { checkGridSize } from '../core/limits.js';
import { Maze } from '../maze/maze.js';
import { movingAiErrors, movingAiNotes } from '../messages/en/formats/moving-ai.js';
import { makeSource } from './source.js';
import { GOAL, OPEN, START, UNKNOWN, WALL } from './text/legend.js';
import { isBlank, type Line, placeIn, splitLines } from './text/lines.js';
import { isPassage, PassageMarks } from './text/passage-marks.js';
import { type Symbols, unknownSymbol } from './text/symbols.js';
import { gridLines } from './text/write.js';

const GROUND = '.GS';
const OBSTACLES = '@OTW';

export function looksLikeMovingAi(text: string): boolean {
  const head = text.slice(0, 1000);
  return /^\s*(type[ \t]+octile|height[ \t]+\d+)\s*$/im.test(head) && /^\s*map\s*$/im.test(head);
}

/** Reads a Moving AI benchmark map. In it `S` is swamp and `G` is ground; neither is an end. */
export function readMovingAi(text: string, symbols: Symbols): Maze {
  const lines = splitLines(text).filter((line) => !isBlank(line));
  const mapIndex = lines.findIndex((line) => /^\s*map\s*$/i.test(line.text));
  const mapLine = lines[mapIndex];
  const header = lines.slice(0, mapIndex);
  const rows = lines.slice(mapIndex + 1);

  const height = statedSize('height', header, mapLine);
  const width = statedSize('width', header, mapLine);
  checkGridSize(width, height);
  if (rows.length !== height) {
    const problem = movingAiErrors.wrongHeight({ height, rows: rows.length });
    throw new MazeError('size-mismatch', problem, placeIn(mapLine, 0));
  }
  for (const row of rows) checkWidth(row, width);

  const grid = readRows(rows, width, symbols);
  const hasWater = !symbols.inLegend('W') && rows.some((row) => row.text.includes('W'));
  const notes = hasWater ? [movingAiNotes.waterIsWall()] : [];
  return new Maze(grid, { diagonal: 'no-corners', source: makeSource('map', movingAiNotes.description(), notes) });
}

function statedSize(keyword: 'width' | 'height', header: readonly Line[], mapLine: Line): number {
  const pattern = new RegExp(`^\\s*${keyword}\\s+(\\d+)\\s*$`, 'i');
  for (const line of header) {
    const match = pattern.exec(line.text);
    if (match) return Number(match[1]);
  }
  throw new MazeError('bad-syntax', movingAiErrors.missingSize({ keyword }), placeIn(mapLine, 0));
}

function checkWidth(row: Line, width: number): void {
  const { length } = row.text.trim();
  if (length === width) return;
  const place = placeIn(row, Math.min(length, width));
  throw new MazeError('ragged-rows', movingAiErrors.wrongWidth({ width, length }), place);
}

function meaningOf(symbol: string, symbols: Symbols): number {
  if (symbols.inLegend(symbol)) return symbols.meaningOf(symbol);
  if (GROUND.includes(symbol.toUpperCase())) return OPEN;
  return OBSTACLES.includes(symbol.toUpperCase()) ? WALL : UNKNOWN;
}

function readRows(rows: readonly Line[], width: number, symbols: Symbols): Grid {
  const asciiMeanings = Float64Array.from({ length: 128 }, (_, code) => meaningOf(String.fromCharCode(code), symbols));
  const grid = new Grid(width, rows.length);
  const passages = new PassageMarks(grid);
  for (const [y, row] of rows.entries()) {
    const cells = row.text.trim();
    const placeOf = (x: number) => (): TextPlace => placeIn(row, x + row.text.indexOf(cells));
    for (let x = 0; x < width; x++) {
      const meaning = asciiMeanings[cells.charCodeAt(x)] ?? UNKNOWN;
      if (meaning === WALL) grid.open[grid.cellAt(x, y)] = 0;
      else if (meaning === UNKNOWN) throw unknownSymbol(cells[x], placeOf(x)());
      else if (meaning === START || meaning === GOAL) throw new MazeError('unsupported', movingAiErrors.noMarks());
      else if (isPassage(meaning)) passages.add(meaning, cells[x], { x, y }, placeOf(x));
      else if (meaning !== OPEN) grid.setCost(x, y, meaning);
    }
  }
  passages.linkPortals();
  return grid;
}

export function* movingAiLines({ grid }: Maze): Iterable<string> {
  yield* ['type octile', `height ${grid.height}`, `width ${grid.width}`, 'map'];
  yield* gridLines(grid, '@', '.');
}
