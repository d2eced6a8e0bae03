import type { Route, StepMap } from '../core/route.js';
import type { Maze } from '../maze/maze.js';
import { Layout, type PictureOptions } from './layout.js';
import { inLane, strokesWithoutRepeats } from './offset-lines.js';
import { GOAL_COLOR, heatColor, INK, PALE_WALL, PAPER, routeStyle, START_COLOR, tint } from './palette.js';
import { photoOf } from './photo.js';
import { captionOf, endsOf, inPlaces, trailOf } from './scene.js';
import { type Box, CHARACTER_WIDTH, type Picture, type Shape } from './shapes.js';

const HEAT_LEVELS = 32;
const COST_SHADES = ['#dbeafe', '#f1e6d0', '#e0caa0', '#c9a972'];
const KEY_TEXT = 15;
const KEY_ROW = 24;
const KEY_SAMPLE = 64;

/** Composes a maze and what is shown on it from plain shapes, for every kind of picture to draw. */
export function composePicture(framed: Maze, scene: PictureOptions, withOverlay: boolean = true): Picture {
  const [maze, options] = inPlaces(framed, scene);
  const layout = new Layout(maze, options);
  const { routes = [], heat } = options;
  const { margin } = layout;
  const keyed = routes.length > 1 ? routes : [];
  const longestCaption = Math.max(0, ...keyed.map((route) => captionOf(route).length));
  const keyColumn = Math.ceil(KEY_SAMPLE + 24 + longestCaption * KEY_TEXT * CHARACTER_WIDTH);
  const width =
    Math.max(layout.photo?.pixels.width ?? layout.edge(maze.grid.width), keyed.length > 0 ? margin + keyColumn : 0) +
    margin;
  const keyColumns = Math.max(1, Math.floor((width - 2 * margin) / keyColumn));
  const keyTop = (layout.photo?.pixels.height ?? layout.edge(maze.grid.height)) + margin;
  const height = keyTop + (keyed.length > 0 ? Math.ceil(keyed.length / keyColumns) * KEY_ROW + margin / 2 : 0);

  function* shapes(): Iterable<Shape> {
    yield { kind: 'boxes', color: PAPER, boxes: [[0, 0, width, height]] };
    if (layout.photo) yield { kind: 'image', pixels: photoOf(maze, layout.photo, options.readings) };
    if (heat) yield* heatShapes(maze, layout, heat);
    else if (maze.grid.weighted && !maze.picture) yield* costShapes(maze, layout);
    // Lanes cross the corners of blocks, and show better on pale ones.
    const wallColor = routes.length > 1 && !layout.walls.hasThinWalls ? PALE_WALL : INK;
    if (!layout.photo) yield { kind: 'boxes', color: wallColor, boxes: wallBoxes(layout) };
    if (!layout.walls.hasThinWalls && layout.margin > 0)
      yield { kind: 'boxes', color: wallColor, boxes: outlineBoxes(maze, layout) };
    if (withOverlay) yield* overlayShapes(maze, layout, options);
    for (const [index, route] of keyed.entries()) {
      const y = keyTop + Math.floor(index / keyColumns) * KEY_ROW + KEY_ROW / 3;
      yield* keyShapes(route, margin + (index % keyColumns) * keyColumn, y);
    }
  }
  return { width, height, shapes: shapes() };
}

/** What lies on top of the walls and the floor. */
export function* overlayShapes(maze: Maze, layout: Layout, options: PictureOptions): Iterable<Shape> {
  const { routes = [], numbers } = options;
  yield* routeShapes(routes, layout, numbers !== undefined);
  if (numbers) yield* numberShapes(numbers, layout);
  yield* endShapes(maze, layout, options);
}

function* wallBoxes(layout: Layout): Iterable<Box> {
  for (const [x, y, length] of layout.walls.wallRuns()) yield layout.cells(x, y, length);
}

/** A hairline round the grid, without which an open edge would not show. */
function outlineBoxes({ grid }: Maze, layout: Layout): Box[] {
  const [left, top, width, height] = layout.cells(0, 0, grid.width, grid.height);
  return [
    [left - 1, top - 1, width + 2, 1],
    [left - 1, top + height, width + 2, 1],
    [left - 1, top, 1, height],
    [left + width, top, 1, height],
  ];
}

/** Fills places by level: one shape for each colour. `levelAt` gives -1 to leave a place blank. */
function* levelShapes(
  maze: Maze,
  layout: Layout,
  colors: readonly string[],
  levelAt: (x: number, y: number) => number,
): Iterable<Shape> {
  const { width, height } = maze;
  const levels = new Int8Array(width * height);
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) levels[y * width + x] = levelAt(x, y);
  function* boxes(level: number): Iterable<Box> {
    for (let at = levels.indexOf(level); at >= 0; ) {
      const y = Math.floor(at / width);
      let end = at + 1;
      while (end < (y + 1) * width && levels[end] === level) end++;
      yield layout.places(at - y * width, y, end - at);
      at = levels.indexOf(level, end);
    }
  }
  for (const [level, color] of colors.entries()) yield { kind: 'boxes', color, boxes: boxes(level) };
}

function heatShapes(maze: Maze, layout: Layout, heat: StepMap): Iterable<Shape> {
  const colors = Array.from({ length: HEAT_LEVELS }, (_, level) => heatColor(level / (HEAT_LEVELS - 1)));
  return levelShapes(maze, layout, colors, (x, y) => {
    const steps = heat.at(x, y);
    return steps === null ? -1 : Math.round((steps / Math.max(1, heat.farthest)) * (HEAT_LEVELS - 1));
  });
}

function costShapes(maze: Maze, layout: Layout): Iterable<Shape> {
  return levelShapes(maze, layout, COST_SHADES, (x, y) => {
    const cell = maze.toCell({ x, y });
    const cost = maze.grid.getCost(cell.x, cell.y);
    return cost === 1 ? -1 : Number(cost > 1) + Number(cost > 3) + Number(cost > 6);
  });
}

function* routeShapes(routes: readonly Route[], layout: Layout, underNumbers: boolean): Iterable<Shape> {
  const passage = layout.gauge;
  const laneWidth = Math.min(passage / 4, (passage * 0.84) / routes.length);
  for (const [lane, route] of routes.entries()) {
    const { color, dash } = routeStyle(route.algorithm);
    const trail = trailOf(route);
    // Lanes too narrow to show dashes need no care over them.
    const strokes =
      routes.length > 1 && laneWidth >= 2 ? strokesWithoutRepeats(trail) : [route.smoothed ?? trail.waypoints()];
    for (const corners of strokes) {
      if (corners.length < 2) continue;
      const centres = corners.map((point) => layout.centre(point));
      const points = inLane(centres, (lane - (routes.length - 1) / 2) * laneWidth);
      if (routes.length > 1) {
        const width = Math.max(1, laneWidth * 0.7);
        yield { kind: 'line', color, width, dash: dash.map((length) => length * width), points };
      } else if (underNumbers) {
        yield { kind: 'line', color: tint(color), width: passage * 0.7, dash: [], points };
      } else {
        yield { kind: 'line', color, width: Math.max(Math.min(passage, 2), passage * 0.26), dash: [], points };
      }
    }
  }
}

function* numberShapes(numbers: StepMap, layout: Layout): Iterable<Shape> {
  const digits = String(numbers.farthest).length;
  const size = Math.min(layout.passage * 0.42, (layout.passage * 0.8) / (digits * CHARACTER_WIDTH));
  for (let y = 0; y < numbers.height; y++) {
    for (let x = 0; x < numbers.width; x++) {
      const steps = numbers.at(x, y);
      if (steps === null) continue;
      yield { kind: 'text', color: INK, text: String(steps), ...layout.centre({ x, y }), size, anchor: 'middle' };
    }
  }
}

function* endShapes(maze: Maze, layout: Layout, options: PictureOptions): Iterable<Shape> {
  const { start, goals } = endsOf(maze, options);
  const ends = goals.map((point) => ({ point, letter: 'G', color: GOAL_COLOR }));
  if (start) ends.push({ point: start, letter: 'S', color: START_COLOR });
  const radius = Math.max(4, layout.gauge * 0.42);
  for (const { point, letter, color } of ends) {
    const centre = layout.centre(point);
    const text = String(options.numbers?.at(point.x, point.y) ?? letter);
    const size = Math.min(radius * 1.25, (radius * 1.6) / (text.length * CHARACTER_WIDTH));
    yield { kind: 'disc', color, ...centre, radius };
    if (radius >= 6) yield { kind: 'text', color: PAPER, text, ...centre, size, anchor: 'middle' };
  }
}

function* keyShapes(route: Route, x: number, y: number): Iterable<Shape> {
  const { color, dash } = routeStyle(route.algorithm);
  const width = 3.5;
  yield {
    kind: 'line',
    color,
    width,
    dash: dash.map((length) => length * width),
    points: [x + 2, y, x + KEY_SAMPLE, y],
  };
  yield {
    kind: 'text',
    color: INK,
    text: captionOf(route),
    x: x + KEY_SAMPLE + 12,
    y,
    size: KEY_TEXT,
    anchor: 'start',
  };
}
