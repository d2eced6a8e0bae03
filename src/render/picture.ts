import type { Maze } from '../maze/maze.js';
import type { Box } from '../shapes/geometry.js';
import { costShapes, heatShapes } from './floor.js';
import { Key } from './key.js';
import { Layout, type PictureOptions } from './layout.js';
import { overlayShapes } from './overlay.js';
import { INK, PALE_WALL, PAPER } from './palette.js';
import { photoOf } from './photo.js';
import { inPlaces } from './scene.js';
import type { Picture, Shape } from './shapes.js';

/** Composes a maze and what is shown on it from plain shapes, for every kind of picture to draw. */
export function composePicture(framed: Maze, scene: PictureOptions, withOverlay: boolean = true): Picture {
  const [maze, options] = inPlaces(framed, scene);
  const layout = new Layout(maze, options);
  const { routes = [] } = options;
  const key = routes.length > 1 ? new Key(routes, layout) : undefined;
  const width = key?.pictureWidth ?? layout.right + layout.margin;
  const height = key?.pictureHeight ?? layout.bottom + layout.margin;

  function* shapes(): Iterable<Shape> {
    yield { kind: 'boxes', color: PAPER, boxes: [[0, 0, width, height]] };
    yield* floorShapes(maze, layout, options);
    yield* wallShapes(layout, routes.length);
    if (withOverlay) yield* overlayShapes(maze, layout, options);
    if (key) yield* key.shapes();
  }
  return { width, height, shapes: shapes() };
}

function* floorShapes(maze: Maze, layout: Layout, { heat, readings }: PictureOptions): Iterable<Shape> {
  if (layout.photo) yield { kind: 'image', pixels: photoOf(maze, layout.photo, readings) };
  if (heat) yield* heatShapes(maze, layout, heat);
  else if (maze.grid.weighted && !maze.picture) yield* costShapes(maze, layout);
}

function* wallShapes({ photo, hasThinWalls, margin, projection }: Layout, routeCount: number): Iterable<Shape> {
  if (photo) return;
  // Routes that lie side by side cross the corners of blocks, and show better on pale ones.
  const color = routeCount > 1 && !hasThinWalls ? PALE_WALL : INK;
  yield { kind: 'boxes', color, boxes: projection.wallBoxes() };
  if (!hasThinWalls && margin > 0) yield { kind: 'boxes', color, boxes: outlineOf(projection.bounds) };
}

/** A hairline round the grid, without which an open edge would not show. */
function outlineOf([left, top, width, height]: Box): Box[] {
  return [
    [left - 1, top - 1, width + 2, 1],
    [left - 1, top + height, width + 2, 1],
    [left - 1, top, 1, height],
    [left + width, top, 1, height],
  ];
}
