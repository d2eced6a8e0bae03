// A step map for a pupil to fill in, and the same filled in.
import { MazeError } from '../../core/errors.js';
import type { Point } from '../../core/point.js';
import type { Route, StepMap } from '../../core/route.js';
import { Maze } from '../../maze/maze.js';
import { solveMaze } from '../../maze/solve-maze.js';
import { stepMap } from '../../maze/step-map.js';
import { worksheetErrors } from '../../messages/en/pages.js';
import { circleRound } from '../../shapes/curves.js';
import type { Box, Corners } from '../../shapes/projection.js';
import { Layout, type PictureOptions } from '../layout.js';
import { GOAL_COLOR } from '../palette.js';
import { composePicture } from '../picture.js';
import type { Picture, Shape } from '../shapes.js';

/** In a larger maze, no number could be written in a cell. */
const LONGEST_SIDE = 60;
const RULE_COLOR = '#aab2bf';
// These are shares of a passage.
const RULE_WIDTH = 0.03;
const RING_WIDTH = 0.05;
const RING_RADIUS = 0.42;

export class StepExercise {
  /** A route of the fewest steps. */
  readonly route: Route;
  private readonly maze: Maze;
  private readonly steps: StepMap;

  /** The maze has its start and one goal marked. */
  constructor(maze: Maze, number: number) {
    if (maze.frame.kind === 'pixels' || maze.frame.kind === 'metres') {
      throw new MazeError('unsupported', worksheetErrors.noCells({ number, kind: maze.frame.kind }));
    }
    // A circle has many more rooms in its outer ring than it has across.
    const roomsAcross = Math.min(Math.max(maze.width, maze.height), maze.geometry.extent);
    if (roomsAcross > LONGEST_SIDE) {
      throw new MazeError('too-large', worksheetErrors.tooFineToFill({ number, side: LONGEST_SIDE }));
    }
    this.maze = withoutCosts(maze);
    this.steps = stepMap(this.maze);
    this.route = solveMaze(this.maze, { algorithm: 'bfs' });
  }

  /** With a route in the scene, every number is filled in. Without, only the 0 of the start is. */
  picture(scene: PictureOptions): Picture {
    const { maze, steps } = this;
    const isFilled = scene.routes !== undefined;
    const startOnly: StepMap = { ...steps, at: (x, y) => (steps.at(x, y) === 0 ? 0 : null) };
    const blank = { numbers: startOnly, ends: { start: maze.startPoint, goals: [] } };
    const picture = composePicture(maze, { ...scene, ...(isFilled ? { numbers: steps } : blank) });
    const layout = new Layout(maze, scene);

    function* shapes(): Iterable<Shape> {
      const [background, ...rest] = picture.shapes;
      yield background;
      yield { kind: 'lines', color: RULE_COLOR, width: RULE_WIDTH * layout.passage, lines: outlines(maze, layout) };
      yield* rest;
      if (!isFilled) yield ringRound(layout.centreOf(maze.goalPoints[0]), layout.passage);
    }
    return { ...picture, shapes: shapes() };
  }
}

/** Costs do not count in a step map, and their colours would hide its rules. */
function withoutCosts(maze: Maze): Maze {
  if (!maze.grid.weighted) return maze;
  const grid = maze.grid.clone();
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) if (grid.isOpen(x, y)) grid.setCost(x, y, 1);
  }
  return new Maze(grid, maze);
}

/** The outline of each open place. */
function* outlines({ geometry, grid, width, height }: Maze, { projection }: Layout): Iterable<Corners> {
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const cell = geometry.cellOf({ x, y });
      if (!grid.isOpen(cell.x, cell.y)) continue;
      const area = projection.areaOf([[cell.x, cell.y, geometry.movesPerStep, geometry.movesPerStep]]);
      if (area.kind === 'polygons') for (const corners of area.polygons) yield [...corners, corners[0], corners[1]];
      if (area.kind === 'boxes') for (const box of area.boxes) yield outlineRound(projection.centreOf(cell), box);
    }
  }
}

/** A box of this size, centred so that it runs along the middle of a room's walls. */
function outlineRound({ x, y }: Point, [, , width, height]: Box): Corners {
  const [left, top, right, bottom] = [x - width / 2, y - height / 2, x + width / 2, y + height / 2];
  return [left, top, right, top, right, bottom, left, bottom, left, top];
}

/** Marks the goal, and leaves room for its number. */
function ringRound(centre: Point, passage: number): Shape {
  return {
    kind: 'curves',
    color: GOAL_COLOR,
    width: RING_WIDTH * passage,
    curves: [circleRound(centre, RING_RADIUS * passage)],
  };
}
