import { MazeError } from '../core/errors.js';
import { Grid } from '../core/grid.js';
import { borderGaps } from '../maze/border.js';
import { Maze } from '../maze/maze.js';
import { mouseFileErrors, mouseFileNotes } from '../messages/en/formats/micromouse.js';
import type { Message } from '../messages/message.js';
import { makeSource, notesOf } from './source.js';
import { isBlank, type Line, placeIn, splitLines } from './text/lines.js';
import { thinLines } from './text/write.js';

/** North, east, south and west, as steps in the grid. In a room's number they are the bits 1, 2, 4 and 8. */
const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
const MAZ_SIDE = 16;
const NUM_LINE = /^\s*(\d+)[\s,;]+(\d+)[\s,;]+([01])[\s,;]+([01])[\s,;]+([01])[\s,;]+([01])[\s,;]*$/;

function mouseMaze(maze: Maze, format: string, description: Message): Maze {
  const source = makeSource(format, description, notesOf(maze));
  return new Maze(maze.grid, { ...maze, frame: { kind: 'rooms', yUp: true }, source });
}

/** Builds a maze from each room's wall bits. Neighbours must agree about the wall between them. */
function fromWallBits(width: number, height: number, bitsAt: (x: number, y: number) => number): Maze {
  const grid = new Grid(2 * width + 1, 2 * height + 1);
  for (let y = 0; y <= height; y++) for (let x = 0; x <= width; x++) grid.setWall(2 * x, 2 * y);
  for (let x = 0; x < width; x++) {
    for (let y = 0; y < height; y++) {
      for (const [side, [dx, dy]] of SIDES.entries()) {
        const hasWall = (bitsAt(x, y) >> side) & 1;
        const [otherX, otherY] = [x + dx, y - dy];
        const isInner = otherX >= 0 && otherY >= 0 && otherX < width && otherY < height;
        if (isInner && ((bitsAt(otherX, otherY) >> (side ^ 2)) & 1) !== hasWall) {
          throw new MazeError(
            'bad-syntax',
            mouseFileErrors.wallsDisagree({ cell: { x, y }, neighbour: { x: otherX, y: otherY } }),
          );
        }
        if (hasWall) grid.setWall(2 * x + 1 + dx, 2 * (height - y) - 1 + dy);
      }
    }
  }
  return new Maze(grid, { frame: { kind: 'rooms' } });
}

function wallBitsAt({ grid, height }: Maze, x: number, y: number): number[] {
  return SIDES.map(([dx, dy]) => Number(!grid.isOpen(2 * x + 1 + dx, 2 * (height - y) - 1 + dy)));
}

/** The first column has its west wall all the way, and no text is made only of control characters in its low bits. */
export function looksLikeMaz(bytes: Uint8Array): boolean {
  const isColumnWalled = bytes.subarray(0, MAZ_SIDE).every((byte) => byte & 8);
  return (
    bytes.length === MAZ_SIDE ** 2 && isColumnWalled && bytes.filter((byte) => byte < 9 || byte > 127).length > MAZ_SIDE
  );
}

export function readMaz(bytes: Uint8Array): Maze {
  return mouseMaze(
    fromWallBits(MAZ_SIDE, MAZ_SIDE, (x, y) => bytes[x * MAZ_SIDE + y]),
    'maz',
    mouseFileNotes.binary(),
  );
}

export function* mazCharacters(maze: Maze): Iterable<string> {
  if (maze.width !== MAZ_SIDE || maze.height !== MAZ_SIDE) {
    throw new MazeError('unsupported', mouseFileErrors.wrongSizeForMaz({ width: maze.width, height: maze.height }));
  }
  for (const { x, y } of roomsOf(maze))
    yield String.fromCharCode(wallBitsAt(maze, x, y).reduce((bits, wall, side) => bits | (wall << side), 0));
}

function* roomsOf({ width, height }: Maze): Iterable<{ x: number; y: number }> {
  for (let x = 0; x < width; x++) for (let y = 0; y < height; y++) yield { x, y };
}

/** Up to 2×2 rooms, a list of cells is also a 0/1 matrix; it is then taken for a list only if it is a closed maze. */
export function looksLikeNum(text: string): boolean {
  const lines = splitLines(text.slice(0, 2000)).filter((line) => !isBlank(line) && !/^\s*[#\p{L}]/u.test(line.text));
  const rows = (text.length > 2000 ? lines.slice(0, -1) : lines).map((line) =>
    NUM_LINE.exec(line.text)?.slice(1).map(Number),
  );
  const cells = rows.filter((row) => row !== undefined);
  const isEachOnce = new Set(cells.map(([x, y]) => `${x},${y}`)).size === cells.length;
  if (cells.length === 0 || cells.length < 0.9 * rows.length) return false;
  if (cells.some(([x, y]) => x > 1 || y > 1))
    return cells.length > 20 || (isEachOnce && cells[0][0] + cells[0][1] === 0 && cells[0][4] + cells[0][5] === 2);
  try {
    return isEachOnce && borderGaps(readNum(text).grid).length === 0;
  } catch {
    return false;
  }
}

export function readNum(text: string): Maze {
  const rooms = new Map<string, number>();
  let [width, height] = [0, 0];
  const isCell = (line: Line): boolean => !isBlank(line) && !/^\s*[#\p{L}]/u.test(line.text);
  for (const line of splitLines(text).filter(isCell)) {
    const [x, y, ...walls] = NUM_LINE.exec(line.text)?.slice(1).map(Number) ?? [];
    if (x === undefined || rooms.has(`${x},${y}`)) {
      const problem = x === undefined ? mouseFileErrors.badLine() : mouseFileErrors.listedTwice({ cell: { x, y } });
      throw new MazeError('bad-syntax', problem, placeIn(line, 0));
    }
    rooms.set(
      `${x},${y}`,
      walls.reduce((bits, wall, side) => bits | (wall << side), 0),
    );
    [width, height] = [Math.max(width, x + 1), Math.max(height, y + 1)];
  }
  if (rooms.size !== width * height) {
    throw new MazeError('size-mismatch', mouseFileErrors.missingCells({ width, height, listed: rooms.size }));
  }
  return mouseMaze(
    fromWallBits(width, height, (x, y) => rooms.get(`${x},${y}`) ?? 0),
    'num',
    mouseFileNotes.cellList(),
  );
}

export function* numLines(maze: Maze): Iterable<string> {
  for (const { x, y } of roomsOf(maze)) yield [x, y, ...wallBitsAt(maze, x, y)].join(' ');
}

export function hasRoundPosts(text: string): boolean {
  return /^\s*o(?:-{3}o)+\s*$/im.test(text.slice(0, 4000));
}

export function withPlusPosts(text: string): string {
  return text.replace(/^[ \t]*o[o\- \t]*$/gim, (line) => line.replace(/o/gi, '+'));
}

/**
 * With `+` for posts, a micromouse maze is drawn like any other. It is known by the contest rules: 16 or 32 rooms
 * square and closed, a start that is open only to the north, and an open centre.
 */
export function followsContestRules(maze: Maze): boolean {
  const { grid, width, height } = maze;
  if (maze.frame.kind !== 'rooms' || width !== height || (width !== 16 && width !== 32) || maze.start) return false;
  const hasOpenCentre = SIDES.every(([dx, dy]) => grid.isOpen(width + dx, height + dy));
  return hasOpenCentre && wallBitsAt(maze, 0, 0).join('') === '0111' && borderGaps(grid).length === 0;
}

export function asWallText(maze: Maze): Maze {
  return mouseMaze(maze, 'mouse', mouseFileNotes.wallText());
}

export function* wallTextLines(maze: Maze): Iterable<string> {
  for (const line of thinLines(maze)) yield line.replaceAll('+', 'o');
}
