import type { Grid } from '../../core/grid.js';
import { isInside, type Point } from '../../core/point.js';
import { type JsonNode, nodesOf } from '../json-nodes.js';
import { cellUnder, type Layer, pointOf } from './layers.js';

export interface Entity {
  readonly name: string;
  readonly cell: Point;
}

// Whole names, so that an EnemySpawn or an ExitSign is no end. They are matched without their underscores.
const START_NAME = /^((player|hero)1?|(player|hero|level)?(start|spawn)(point|pos|position)?|entrance)$/i;
const GOAL_NAME = /^(level)?(goal|exit|finish|end)(point|pos|position|door|flag)?$/i;

/** The entities that are named like a start or a goal, in the cells of the layer `base`, which `grid` has too. */
export function findEndEntities(
  layers: readonly Layer[],
  base: Layer,
  grid: Grid,
): { starts: Entity[]; goals: Entity[] } {
  const placed = layers.flatMap((layer) =>
    nodesOf(layer.node.entityInstances).map((node) => ({ name: String(node.__identifier), node, layer })),
  );
  const namedLike = (pattern: RegExp): Entity[] =>
    placed
      .filter(({ name }) => pattern.test(name.replaceAll('_', '')))
      .map(({ name, node, layer }) => ({ name, cell: cellOf(node, layer, base, grid) }))
      .filter(({ cell }) => isInside(base, cell.x, cell.y));
  return { starts: namedLike(START_NAME), goals: namedLike(GOAL_NAME) };
}

/** The cell of an entity's pivot. If that is not open, the nearest open cell that the entity covers, if there is one. */
function cellOf(entity: JsonNode, layer: Layer, base: Layer, grid: Grid): Point {
  const pivot = cellUnder(pointOf(entity.__grid), layer, base);
  if (isInside(base, pivot.x, pivot.y) && grid.isOpen(pivot.x, pivot.y)) return pivot;
  let nearest = { cell: pivot, distance: Infinity };
  const [left, right] = coveredCells(entity, layer, base, 'x');
  const [top, bottom] = coveredCells(entity, layer, base, 'y');
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const distance = Math.hypot(x - pivot.x, y - pivot.y);
      if (grid.isOpen(x, y) && distance < nearest.distance) nearest = { cell: { x, y }, distance };
    }
  }
  return nearest.cell;
}

/** Along one axis, the first cell of `base` whose middle an entity covers, and the cell after the last. */
function coveredCells(entity: JsonNode, layer: Layer, base: Layer, axis: 'x' | 'y'): [number, number] {
  const side = axis === 'x' ? 'width' : 'height';
  const length = Number(entity[side]);
  const pivot = pointOf(entity.px)[axis] + layer.offset[axis] - base.offset[axis];
  const edge = pivot - pointOf(entity.__pivot)[axis] * length;
  const cellFrom = (pixel: number): number => Math.ceil(pixel / base.cellSize - 0.5);
  return [Math.max(0, cellFrom(edge)), Math.min(base[side], cellFrom(edge + length))];
}
