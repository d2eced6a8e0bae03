// The floors and walls of shaped rooms.
import { PASSAGE } from '../geometry/room-layout.js';
import { clamp } from '../model/grid.js';
import type { CellColors } from './cell-colors.js';
import { css, type Pixel } from './colors.js';
import { Layer } from './layer.js';
import type { PlanProjection } from './plan-projection.js';
import type { RoomPaths } from './room-paths.js';
import { type RoomScene, roomSceneOf } from './room-scene.js';
import type { View } from './view.js';

/** In passages. */
const WALL_WIDTH = 0.12;
/** Walls are a whole pixel wide, unless they would then take more than this share of a passage. */
const MAX_WALL_WIDTH = 0.2;
/** One path with a great many rooms is slower to paint than several with a few. */
const ROOMS_IN_A_BATCH = 64;

const floorLayer = new Layer();
const wallLayer = new Layer();

/** What one frame draws. */
interface Drawing extends RoomScene {
  readonly view: View;
  readonly projection: PlanProjection;
  /** The rooms in sight that are not hidden as unknown. */
  readonly known: readonly number[];
}

export function drawRooms(context: CanvasRenderingContext2D, view: View, projection: PlanProjection): void {
  const scene = roomSceneOf(view);
  const visible = projection.visibleRooms();
  const known = visible.filter((room) => scene.colorOf(room) !== view.theme.unknown);
  const drawing: Drawing = { ...scene, view, projection, known };
  // The rooms that are known can change with every step, so layers are kept only while all are.
  const hiddenRooms = known.length < visible.length ? known : undefined;
  const { x, y } = projection.bounds;
  const dependsOn = [scene.paths, scene.paths.revision, view.theme, projection.scale, x, y, hiddenRooms];

  const floors = floorLayer.imageOf(projection, dependsOn, (layer) => drawPlainFloors(layer, drawing));
  const walls = wallLayer.imageOf(projection, dependsOn, (layer) => drawWalls(layer, drawing));
  context.drawImage(floors, 0, 0);
  context.save();
  drawColoredFloors(context, drawing);
  context.restore();
  context.drawImage(walls, 0, 0);
}

function* batchesOf(rooms: readonly number[]): Iterable<readonly number[]> {
  for (let first = 0; first < rooms.length; first += ROOMS_IN_A_BATCH)
    yield rooms.slice(first, first + ROOMS_IN_A_BATCH);
}

/** Each room is also outlined, or what lies below would show through where the smoothed edges of two meet. */
function fill(
  context: CanvasRenderingContext2D,
  paths: RoomPaths,
  part: 'outlineOf' | 'floorOf',
  rooms: readonly number[],
  color: Pixel,
): void {
  context.fillStyle = css(color);
  context.strokeStyle = css(color);
  context.lineWidth = 1 / context.getTransform().a;
  for (const batch of batchesOf(rooms)) {
    const path = paths.joined(part, batch);
    context.fill(path);
    context.stroke(path);
  }
}

function drawPlainFloors(context: CanvasRenderingContext2D, { view, projection, paths, known }: Drawing): void {
  const { theme } = view;
  const visible = projection.visibleRooms();
  context.setTransform(projection.transform);
  if (known.length < visible.length) fill(context, paths, 'outlineOf', visible, theme.unknown);
  else if (paths.plan.hasGround) fill(context, paths, 'outlineOf', visible, theme.ground);
  fill(context, paths, 'floorOf', known, theme.floor);
}

function groupedByColor(rooms: readonly number[], colorOf: CellColors): Map<Pixel, number[]> {
  const groups = new Map<Pixel, number[]>();
  for (const room of rooms) {
    const color = colorOf(room);
    const group = groups.get(color) ?? [];
    group.push(room);
    groups.set(color, group);
  }
  return groups;
}

function drawColoredFloors(
  context: CanvasRenderingContext2D,
  { view, projection, paths, known, colorOf }: Drawing,
): void {
  context.setTransform(projection.transform);
  context.setLineDash([]);
  for (const [color, rooms] of groupedByColor(known, colorOf)) {
    if (color !== view.theme.floor) fill(context, paths, 'floorOf', rooms, color);
  }
}

function drawWalls(context: CanvasRenderingContext2D, { view, projection, paths, known }: Drawing): void {
  context.setTransform(projection.transform);
  context.lineWidth = PASSAGE * clamp(1 / projection.scale, WALL_WIDTH, MAX_WALL_WIDTH);
  context.lineCap = 'round';
  context.strokeStyle = css(view.theme.wall);
  for (const batch of batchesOf(known)) context.stroke(paths.joined('wallsOf', batch));
}
