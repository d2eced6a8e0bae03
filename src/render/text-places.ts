// What each place shows in a terminal: a block, an end, an arrow, a number or its floor.
import { directionOf } from '../core/directions.js';
import type { Point } from '../core/point.js';
import type { Route } from '../core/route.js';
import type { Maze } from '../maze/maze.js';
import { GOAL_COLOR, heatColor, INK, PAPER, START_COLOR, tint, toRgb } from './palette.js';
import { routeStyle } from './route-style.js';
import { drawnPathOf, endsOf, type Scene } from './scene.js';
import type { PlaceWriter, TextWalls } from './text-walls.js';

const ARROWS = '→↗↑↖←↙↓↘';

export function placeWriter(
  maze: Maze,
  route: Route | undefined,
  { placeWidth, alignNumber }: TextWalls,
  scene: Scene & { readonly color?: boolean },
): PlaceWriter {
  const { grid, width } = maze;
  const { numbers, heat } = scene;
  const letters = lettersOf(maze, scene);
  const arrows = arrowsOf(route, width);
  const routeColor = routeStyle(route?.algorithm ?? '').color;

  return (x, y) => {
    const cell = maze.toCell({ x, y });
    const letter = letters.get(y * width + x);
    if (!letter && !grid.isOpen(cell.x, cell.y)) return '█'.repeat(placeWidth);
    const arrow = arrows.get(y * width + x);
    const symbol = letter ?? arrow ?? floorSymbol(grid.getCost(cell.x, cell.y));
    const text = numbers ? alignNumber(String(numbers.at(x, y) ?? letter ?? '.')) : `${symbol} `.padStart(placeWidth);
    if (!scene.color) return text;
    if (letter) return colored(text, PAPER, letter === 'S' ? START_COLOR : GOAL_COLOR);
    if (arrow) return numbers ? colored(text, INK, tint(routeColor)) : colored(text, PAPER, routeColor);
    const steps = heat?.at(x, y) ?? null;
    if (!heat || steps === null) return text;
    return colored(text, INK, heatColor(steps / Math.max(1, heat.farthest)));
  };
}

/** The letter of each end, by `y * width + x`. */
function lettersOf(maze: Maze, scene: Scene): Map<number, string> {
  const { start, goals } = endsOf(maze, scene);
  const letters = new Map(goals.map(({ x, y }) => [y * maze.width + x, 'G']));
  if (start) letters.set(start.y * maze.width + start.x, 'S');
  return letters;
}

/** The arrow for the last move out of each place on a route, by `y * width + x`. */
function arrowsOf(route: Route | undefined, width: number): Map<number, string> {
  const arrows = new Map<number, string>();
  if (!route) return arrows;
  let from: Point | undefined;
  for (const to of drawnPathOf(route)) {
    if (from) arrows.set(from.y * width + from.x, ARROWS[directionOf(to.x - from.x, to.y - from.y)]);
    from = to;
  }
  return arrows;
}

function floorSymbol(cost: number): string {
  if (cost === 1) return ' ';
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
