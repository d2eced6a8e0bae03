// What each place shows in a terminal: a block, an end, an arrow, a number or its floor, and then its mark.
import { SEAM } from '../core/path.js';
import type { Route } from '../core/route.js';
import type { Maze } from '../maze/maze.js';
import { stepsOf } from './legs.js';
import { GOAL_COLOR, heatColor, INK, PAPER, START_COLOR, tint, toRgb } from './palette.js';
import { routeStyle } from './route-style.js';
import { drawnPathOf, endsOf, type Scene } from './scene.js';
import type { TextMarks } from './text-marks.js';
import type { PlaceWriter, TextWalls } from './text-walls.js';

/** By heading. The last is for a link, as in a chain code. */
const ARROWS = '→↗↑↖←↙↓↘*';
/** Eight arrows cannot point through the doors of every shape. */
const FOOTPRINT = '●';

export function placeWriter(
  maze: Maze,
  route: Route | undefined,
  { placeWidth, alignNumber }: TextWalls,
  marks: TextMarks,
  scene: Scene & { readonly color?: boolean },
): PlaceWriter {
  const { grid, width } = maze;
  const { numbers, heat } = scene;
  const letters = lettersOf(maze, scene);
  const arrows = arrowsOf(route, maze);
  const routeColor = routeStyle(route?.algorithm ?? '').color;
  // Blank hexagons would not show how they are shifted.
  const plainFloor = grid.hex ? '.' : ' ';

  return (x, y) => {
    const cell = maze.toCell({ x, y });
    const letter = letters.get(y * width + x);
    const [mark = '', secondMark] = marks.at(cell);
    if (!letter && !grid.isOpen(cell.x, cell.y)) return mark.padStart(placeWidth, '█');
    const arrow = arrows.get(y * width + x);
    const symbol = letter ?? arrow ?? secondMark ?? floorSymbol(grid.getCost(cell.x, cell.y), plainFloor);
    const text = numbers
      ? alignNumber(`${numbers.at(x, y) ?? letter ?? '.'}${mark.padEnd(marks.isEmpty ? 0 : 1)}`)
      : symbolAndMark(symbol, mark, placeWidth);
    if (!scene.color) return text;
    if (letter) return colored(text, PAPER, letter === 'S' ? START_COLOR : GOAL_COLOR);
    if (arrow) return numbers ? colored(text, INK, tint(routeColor)) : colored(text, PAPER, routeColor);
    const steps = heat?.at(x, y) ?? null;
    if (!heat || steps === null) return text;
    return colored(text, INK, heatColor(steps / Math.max(1, heat.farthest)));
  };
}

/** Where there is room for only one of the two, a mark shows on plain floor. */
function symbolAndMark(symbol: string, mark: string, width: number): string {
  if (width === 1) return symbol.trim() || mark.padEnd(1);
  return `${symbol}${mark.padEnd(1)}`.padStart(width);
}

/** The letter of each end, by `y * width + x`. */
function lettersOf(maze: Maze, scene: Scene): Map<number, string> {
  const { start, goals } = endsOf(maze, scene);
  const letters = new Map(goals.map(({ x, y }) => [y * maze.width + x, 'G']));
  if (start) letters.set(start.y * maze.width + start.x, 'S');
  return letters;
}

/** The arrow for the last move out of each place on a route, by `y * width + x`. */
function arrowsOf(route: Route | undefined, { width, frame }: Maze): Map<number, string> {
  const arrows = new Map<number, string>();
  if (!route) return arrows;
  for (const { from, heading } of stepsOf(drawnPathOf(route)))
    arrows.set(from.y * width + from.x, frame.kind === 'shaped' ? FOOTPRINT : ARROWS[heading % SEAM]);
  return arrows;
}

function floorSymbol(cost: number, plainFloor: string): string {
  if (cost === 1) return plainFloor;
  return cost < 1 ? '·' : '~';
}

function colored(text: string, foreground: string, background: string): string {
  return `\x1b[38;5;${terminalColor(foreground)};48;5;${terminalColor(background)}m${text}\x1b[0m`;
}

/** The nearest of the 216 colours that every colour terminal has. */
function terminalColor(color: string): number {
  const [red, green, blue] = toRgb(color).map(terminalLevel);
  return 16 + 36 * red + 6 * green + blue;
}

/** The six levels of a channel are 0, 95, 135, 175, 215 and 255. */
function terminalLevel(value: number): number {
  if (value < 48) return 0;
  return value < 115 ? 1 : Math.floor((value - 35) / 40);
}
