import { defineMessages, type Message, type NoParams, type Speaker } from '../message.js';
import { type PointParam, type SizeParam, showPoint, showSize } from '../values.js';
import type { Role } from './grid.js';

interface MissingEnds {
  /** The options that must be given. */
  readonly missing: readonly ('from' | 'to')[];
}

function listOptions({ missing }: MissingEnds, say: Speaker): string {
  return missing.map((name) => say.option(name)).join(' and ');
}

export const shapeErrors = /* @__PURE__ */ defineMessages('shape', 'error', {
  badScale: () => 'a frame of pixels needs a whole scale from 1 up',
  badOrigin: () => 'a frame of cells needs an origin of whole numbers',
  badMetres: () => 'a frame of metres needs an origin, a yaw and a resolution above 0',
  hexagons: () => 'its cells are hexagons, and only square cells can be rooms',
  wraps: () => 'it wraps, and rooms cannot be joined across the outer wall',
  evenSides: (size: SizeParam) => `its sides must be odd and at least 3, not ${showSize(size)}`,
  openPost: ({ point }: { point: PointParam }) => `the corner between rooms at ${showPoint(point)} must be a wall`,
  openBetweenRooms: ({ point }: { point: PointParam }) =>
    `the cell ${showPoint(point)} is no room, and must be a wall; in this shape, doors are links`,
  hasCosts: () => 'it has costs, and rooms of this shape cannot',
  wrongCircle: ({ rings, width }: { rings: number; width: number }) =>
    `a circle of ${rings} rings needs a grid that is ${width} cells wide`,
  notRings: (size: SizeParam) =>
    size.width === size.height
      ? `a circle has at least 2 rings, not ${size.height}`
      : `a circle's size is its number of rings, and so one number for width and height, not ${showSize(size)}`,
  tooManyRings: ({ most }: { most: number }) => `a circle has at most ${most} rings`,
  tooFewTriangles: () => 'a maze of triangles must be at least 2 rooms wide',
});

export const mazeErrors = /* @__PURE__ */ defineMessages('maze', 'error', {
  notAMaze: () => 'expected a Maze; make one with parseMaze(text) or new Maze(grid), and await readMaze and loadMaze',
  notRooms: ({ fault }: { fault: Message }, say: Speaker) => `this grid is no thin-wall maze: ${say.message(fault)}`,
  betweenRooms: ({ role, point }: { role: Role; point: PointParam }) =>
    `the ${role} ${showPoint(point)} lies between rooms; the cell of a room has odd x and y`,
  linkBetweenRooms: ({ point }: { point: PointParam }) =>
    `a link ends at ${showPoint(point)}, between rooms; the cell of a room has odd x and y`,
  noDiagonals: (_: NoParams, say: Speaker) =>
    `a thin-wall maze has no diagonal moves; leave out ${say.option('diagonal')}`,
  noLargeUnits: (_: NoParams, say: Speaker) =>
    `a unit in a thin-wall maze is one room; leave out ${say.option('unitSize')}`,
  solverNeedsSquares: ({ algorithm, shape }: { algorithm: string; shape: string }) =>
    `${algorithm} needs squares, and this is a ${shape} maze; astar, bfs, dfs and the trackers solve any shape`,
  optionNeedsSquares: ({ option, shape }: { option: string; shape: string }, say: Speaker) =>
    `${say.option(option)} needs squares, and this is a ${shape} maze`,
  walkerNeedsDoors: ({ algorithm }: { algorithm: string }) =>
    `${algorithm} only follows doors, and cannot take portals, penalties or rooms to avoid into account`,
  noSuchRoom: ({ role, point, rooms }: { role: Role; point: PointParam; rooms: number }) =>
    `the ${role} ${showPoint(point)} is no room: its ring has only ${rooms}`,
  robotMapNeedsEnds: (ends: MissingEnds, say: Speaker) =>
    `a robot's map marks no ends; give ${listOptions(ends, say)} in metres`,
  pictureNeedsEnds(ends: MissingEnds & { candidates: readonly PointParam[] }, say: Speaker) {
    const found =
      ends.candidates.length > 0
        ? `Dots and openings are at ${ends.candidates.map(showPoint).join(' ')}`
        : 'No mark was found, and no opening in an outer wall';
    return `cannot tell where this maze starts and ends; give ${listOptions(ends, say)} in pixels.\n${found}.`;
  },
});
