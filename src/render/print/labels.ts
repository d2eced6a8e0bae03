// The numbers of a maze's columns, above it, and of its rows, to its left.
import { MazeError } from '../../core/errors.js';
import type { Point } from '../../core/point.js';
import type { Maze } from '../../maze/maze.js';
import { worksheetErrors } from '../../messages/en/pages.js';
import { pointOfPlace } from '../../shapes/frame.js';
import { roomShapeNamed } from '../../shapes/room-shapes.js';
import type { Layout } from '../layout.js';
import { CHARACTER_WIDTH, type Picture, type Shape } from '../shapes.js';
import { GREY } from './page-style.js';

/** A label's size is this share of a passage or, in a large maze, of the picture's longer side. */
const SHARE_OF_PASSAGE = 0.4;
const SHARE_OF_PICTURE = 1 / 45;
/** Where labels would touch, only every second is printed, or every fifth, and so on. */
const INTERVALS = [1, 2, 5, 10, 20, 50, 100, 200, 500];
/** The space between two labels, and between them and the maze, as a share of their size. */
const SPACE = 0.4;

interface Label {
  readonly number: number;
  /** The middle of its column or row. */
  readonly position: number;
}

export function checkLabels({ frame }: Maze, number: number): void {
  const shape = frame.kind === 'shaped' ? roomShapeNamed(frame.shape) : undefined;
  const hasRows = shape ? !shape.hasRings : frame.kind === 'cells' || frame.kind === 'rooms';
  if (hasRows) return;
  const kind = shape?.name ?? frame.kind;
  throw new MazeError('unsupported', worksheetErrors.noRows({ number, kind }));
}

export function withLabels(picture: Picture, maze: Maze, layout: Layout, base: number): Picture {
  const pointAt = (x: number, y: number): Point => pointOfPlace(maze.frame, maze, { x, y });
  const columns = Array.from({ length: maze.width }, (_, x): Label => {
    return { number: pointAt(x, 0).x + base, position: layout.centreOf(pointAt(x, 0)).x };
  });
  const rows = Array.from({ length: maze.height }, (_, y): Label => {
    // Triangles point up and down in turn, so their row runs midway between two of their centres.
    const [first, second] = [0, Math.min(1, maze.width - 1)].map((x) => layout.centreOf(pointAt(x, y)).y);
    return { number: pointAt(0, y).y + base, position: maze.frame.kind === 'shaped' ? (first + second) / 2 : first };
  });
  const size = Math.max(SHARE_OF_PASSAGE * layout.passage, SHARE_OF_PICTURE * Math.max(picture.width, picture.height));
  const widthOf = (labels: readonly Label[]): number =>
    size * CHARACTER_WIDTH * labels.reduce((most, { number }) => Math.max(most, String(number).length), 0);
  const space = SPACE * size;
  // A maze that wraps has its seams in the margin.
  const edge = maze.grid.wrap ? 0 : layout.margin;
  const color = layout.look.background ? layout.ink : GREY;
  const label = (number: number, x: number, y: number): Shape => {
    return { kind: 'text', color, text: String(number), x, y, size, anchor: 'middle' };
  };

  function* shapes(): Iterable<Shape> {
    yield* picture.shapes;
    const [above, beside] = [edge - space - size / 2, edge - space - widthOf(rows) / 2];
    for (const { number, position } of spaced(columns, widthOf(columns) + space)) yield label(number, position, above);
    for (const { number, position } of spaced(rows, size)) yield label(number, beside, position);
  }
  const reach = Math.max(size, widthOf(rows), widthOf(columns) / 2) + space;
  return { ...picture, shapes: shapes(), bleed: Math.max(0, reach - edge) };
}

/** The labels at the smallest interval that gives each this much room. */
function spaced(labels: readonly Label[], room: number): Label[] {
  const pitch = (labels[labels.length - 1].position - labels[0].position) / (labels.length - 1);
  const interval = labels.length === 1 ? 1 : (INTERVALS.find((each) => each * pitch >= room) ?? labels.length);
  return labels.filter(({ number }) => number % interval === 0);
}
