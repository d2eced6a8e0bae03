import { directionOf } from '../core/directions.js';
import type { Point } from '../core/point.js';
import type { Route } from '../core/route.js';
import type { Maze } from '../maze/maze.js';
import { GOAL_COLOR, heatColor, INK, PAPER, routeStyle, START_COLOR, tint, toRgb } from './palette.js';
import { captionOf, endsOf, inPlaces, type Scene, trailOf } from './scene.js';

export interface TextOptions extends Scene {
  /** Whether to colour the drawing with ANSI codes. */
  readonly color?: boolean;
  /** The room that there is, in characters; unlimited unless given. */
  readonly columns?: number;
  readonly rows?: number;
}

const ARROWS = '→↗↑↖←↙↓↘';
/** A corner, by the walls that meet at it: 1 west, 2 east, 4 north, 8 south. */
const CORNERS = ' ╴╶─╵┘└┴╷┐┌┬│┤├┼';
const PANEL_GAP = 3;

/**
 * Draws a maze for a terminal: a panel for each route, side by side as far as they fit.
 * Returns undefined if one panel is larger than the room that there is.
 */
export function drawText(framed: Maze, scene: TextOptions = {}): string | undefined {
  const [maze, options] = inPlaces(framed, scene);
  const { routes = [], numbers, columns = Number.POSITIVE_INFINITY, rows = Number.POSITIVE_INFINITY } = options;
  const isThin = maze.frame.kind === 'rooms';
  const digits = numbers ? String(numbers.farthest).length : 0;
  const cellWidth = isThin ? Math.max(3, digits) : Math.max(2, digits + 1);
  const drawnWidth = isThin ? maze.width * (cellWidth + 1) + 1 : maze.width * cellWidth + 2;
  if (drawnWidth > columns || maze.grid.height > rows) return undefined;
  if (routes.length < 2) return `${drawPanel(maze, routes[0], cellWidth, options).join('\n')}\n`;

  const panelWidth = Math.max(drawnWidth, ...routes.map((route) => captionOf(route).length));
  const perBand = Math.max(1, Math.floor((columns + PANEL_GAP) / (panelWidth + PANEL_GAP)));
  const bands: string[] = [];
  for (let first = 0; first < routes.length; first += perBand) {
    const panels = routes.slice(first, first + perBand).map((route) => {
      const lines = drawPanel(maze, route, cellWidth, options).map(
        (line) => line + ' '.repeat(panelWidth - drawnWidth),
      );
      return [captionOf(route).padEnd(panelWidth), ...lines];
    });
    const lines = panels[0].map((_, row) => panels.map((panel) => panel[row]).join(' '.repeat(PANEL_GAP)));
    bands.push(lines.map((line) => `${line.trimEnd()}\n`).join(''));
  }
  return bands.join('\n');
}

/** The nearest of the 216 colours that every colour terminal has. */
function terminalColor(color: string): number {
  const level = (value: number): number => (value < 48 ? 0 : value < 115 ? 1 : Math.floor((value - 35) / 40));
  const [red, green, blue] = toRgb(color).map(level);
  return 16 + 36 * red + 6 * green + blue;
}

/** The arrow for the last move out of each place on a route, by `y * width + x`. */
function arrowsOf(route: Route | undefined, width: number): Map<number, string> {
  const arrows = new Map<number, string>();
  let from: Point | undefined;
  for (const to of route ? trailOf(route) : []) {
    if (from) arrows.set(from.y * width + from.x, ARROWS[directionOf(to.x - from.x, to.y - from.y)]);
    from = to;
  }
  return arrows;
}

function drawPanel(maze: Maze, route: Route | undefined, cellWidth: number, options: TextOptions): string[] {
  const { grid, width } = maze;
  const { numbers, heat, color } = options;
  const isThin = maze.frame.kind === 'rooms';
  const { start, goals } = endsOf(maze, options);
  const letters = new Map(goals.map(({ x, y }) => [y * width + x, 'G']));
  if (start) letters.set(start.y * width + start.x, 'S');
  const arrows = arrowsOf(route, width);
  const routeColor = routeStyle(route?.algorithm ?? '').color;
  const paint = (text: string, ink: string, paper: string | undefined): string =>
    color && paper ? `\x1b[38;5;${terminalColor(ink)};48;5;${terminalColor(paper)}m${text}\x1b[0m` : text;

  function place(x: number, y: number): string {
    const cell = maze.toCell({ x, y });
    const letter = letters.get(y * width + x);
    if (!letter && !grid.isOpen(cell.x, cell.y)) return '█'.repeat(cellWidth);
    const arrow = arrows.get(y * width + x);
    const cost = grid.getCost(cell.x, cell.y);
    const floor = cost === 1 ? ' ' : cost < 1 ? '·' : '~';
    const label = numbers ? String(numbers.at(x, y) ?? letter ?? '.') : (letter ?? arrow ?? floor);
    const text = (numbers && (!isThin || label.length === cellWidth) ? label : `${label} `).padStart(cellWidth);
    if (letter) return paint(text, PAPER, letter === 'S' ? START_COLOR : GOAL_COLOR);
    if (arrow) return numbers ? paint(text, INK, tint(routeColor)) : paint(text, PAPER, routeColor);
    const steps = heat?.at(x, y) ?? null;
    return paint(text, INK, heat && steps !== null ? heatColor(steps / Math.max(1, heat.farthest)) : undefined);
  }

  function thinPiece(x: number, y: number): string {
    const isWall = (dx: number, dy: number): number =>
      Number(x + dx >= 0 && y + dy >= 0 && x + dx < grid.width && y + dy < grid.height && !grid.isOpen(x + dx, y + dy));
    if (y % 2 === 1) return x % 2 === 1 ? place(x >> 1, y >> 1) : isWall(0, 0) ? '│' : ' ';
    if (x % 2 === 1) return (isWall(0, 0) ? '─' : ' ').repeat(cellWidth);
    return CORNERS[isWall(-1, 0) + 2 * isWall(1, 0) + 4 * isWall(0, -1) + 8 * isWall(0, 1)];
  }

  const lines = Array.from({ length: grid.height }, (_, y) =>
    Array.from({ length: grid.width }, (_, x) => (isThin ? thinPiece(x, y) : place(x, y))).join(''),
  );
  if (isThin) return lines;
  const rule = '─'.repeat(width * cellWidth);
  return [`┌${rule}┐`, ...lines.map((line) => `│${line}│`), `└${rule}┘`];
}
