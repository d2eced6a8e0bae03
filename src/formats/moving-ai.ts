import { MazeError } from '../core/errors.js';
import { Grid } from '../core/grid.js';
import { checkGridSize } from '../core/limits.js';
import { Maze } from '../maze/maze.js';
import { movingAiErrors, movingAiNotes } from '../messages/en/formats/moving-ai.js';
import { makeSource } from './source.js';
import { OPEN, UNKNOWN, WALL } from './text/legend.js';
import { isBlank, placeIn, splitLines } from './text/lines.js';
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
  const mapAt = lines.findIndex((line) => /^\s*map\s*$/i.test(line.text));
  const [height, width] = (['height', 'width'] as const).map((name) => {
    const stated = lines
      .slice(0, mapAt)
      .map((line) => new RegExp(`^\\s*${name}\\s+(\\d+)\\s*$`, 'i').exec(line.text))
      .find(Boolean);
    if (stated) return Number(stated[1]);
    throw new MazeError('bad-syntax', movingAiErrors.missingSize({ keyword: name }), placeIn(lines[mapAt], 0));
  });
  checkGridSize(width, height);
  const rows = lines.slice(mapAt + 1);
  if (rows.length !== height) {
    throw new MazeError(
      'size-mismatch',
      movingAiErrors.wrongHeight({ height, rows: rows.length }),
      placeIn(lines[mapAt], 0),
    );
  }
  const ragged = rows.find((row) => row.text.trim().length !== width);
  if (ragged) {
    const { length } = ragged.text.trim();
    throw new MazeError(
      'ragged-rows',
      movingAiErrors.wrongWidth({ width, length }),
      placeIn(ragged, Math.min(length, width)),
    );
  }

  const meanings = Float64Array.from({ length: 128 }, (_, code) => {
    const symbol = String.fromCharCode(code);
    if (symbols.inLegend(symbol)) return symbols.meaningOf(symbol);
    return GROUND.includes(symbol.toUpperCase()) ? OPEN : OBSTACLES.includes(symbol.toUpperCase()) ? WALL : UNKNOWN;
  });
  const grid = new Grid(width, height);
  for (const [y, row] of rows.entries()) {
    const cells = row.text.trim();
    for (let x = 0; x < width; x++) {
      const meaning = meanings[cells.charCodeAt(x)];
      if (meaning === WALL) grid.open[grid.cellAt(x, y)] = 0;
      else if (!meaning) throw unknownSymbol(cells[x], placeIn(row, x + row.text.indexOf(cells)));
      else if (meaning < 0) throw new MazeError('unsupported', movingAiErrors.noMarks());
      else if (meaning !== OPEN) grid.setCost(x, y, meaning);
    }
  }
  const hasWater = !symbols.inLegend('W') && rows.some((row) => row.text.includes('W'));
  const notes = hasWater ? [movingAiNotes.waterIsWall()] : [];
  return new Maze(grid, { diagonal: 'no-corners', source: makeSource('map', movingAiNotes.description(), notes) });
}

export function* movingAiLines({ grid }: Maze): Iterable<string> {
  yield* ['type octile', `height ${grid.height}`, `width ${grid.width}`, 'map'];
  yield* gridLines(grid, '@', '.');
}
