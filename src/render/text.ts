import type { Route } from '../core/route.js';
import type { Maze } from '../maze/maze.js';
import { captionOf, inPlaces, type Scene } from './scene.js';
import { placeWriter } from './text-places.js';
import { textWallsOf } from './text-walls.js';

export interface TextOptions extends Scene {
  /** Whether to colour the drawing with ANSI codes. */
  readonly color?: boolean;
  /** The room that there is, in characters; unlimited unless given. */
  readonly columns?: number;
  readonly rows?: number;
}

const PANEL_GAP = 3;

/**
 * Draws a maze for a terminal: a panel for each route, side by side as far as they fit.
 * Returns undefined if one panel is larger than the room that there is.
 */
export function drawText(framed: Maze, scene: TextOptions = {}): string | undefined {
  const [maze, options] = inPlaces(framed, scene);
  const { routes = [], numbers, columns = Number.POSITIVE_INFINITY, rows = Number.POSITIVE_INFINITY } = options;
  const walls = textWallsOf(maze, numbers ? String(numbers.farthest).length : 0);
  if (walls.width > columns || maze.grid.height > rows) return undefined;
  const draw = (route?: Route): string[] => walls.lines(placeWriter(maze, route, walls, options));
  if (routes.length < 2) return `${draw(routes[0]).join('\n')}\n`;

  const panelWidth = Math.max(walls.width, ...routes.map((route) => captionOf(route).length));
  // Colour codes take no room, so a line of the drawing is padded by what it shows, not by its length.
  const padding = ' '.repeat(panelWidth - walls.width);
  const panels = routes.map((route) => {
    const lines = draw(route).map((line) => line + padding);
    return [captionOf(route).padEnd(panelWidth), ...lines];
  });
  const panelsAcross = Math.max(1, Math.floor((columns + PANEL_GAP) / (panelWidth + PANEL_GAP)));
  const bands: string[] = [];
  for (let first = 0; first < panels.length; first += panelsAcross) {
    bands.push(sideBySide(panels.slice(first, first + panelsAcross)));
  }
  return bands.join('\n');
}

function sideBySide(panels: readonly string[][]): string {
  const gap = ' '.repeat(PANEL_GAP);
  let text = '';
  for (let row = 0; row < panels[0].length; row++) {
    const line = panels.map((panel) => panel[row]).join(gap);
    text += `${line.trimEnd()}\n`;
  }
  return text;
}
