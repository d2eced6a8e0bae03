import { MazeError } from '../../core/errors.js';
import { checkGridSize } from '../../core/limits.js';
import { isInside, type Point, type Size } from '../../core/point.js';
import { ldtkErrors } from '../../messages/en/formats/ldtk.js';
import { tiledErrors } from '../../messages/en/formats/tiled.js';
import { quote } from '../../messages/values.js';
import { type JsonNode, nodesOf, numberOf } from '../json-nodes.js';
import { isNamedLikeWalls, quotedNames } from '../level-names.js';
import { matching } from './project.js';

/** A layer of a level. Its size is in cells, which each layer has of its own. */
export interface Layer extends Size {
  readonly name: string;
  /** The side of a cell, in pixels. */
  readonly cellSize: number;
  /** In pixels from the top left of the level. */
  readonly offset: Point;
  readonly node: JsonNode;
}

export type Values = readonly number[] | Uint16Array;

export function layerOf(node: JsonNode): Layer {
  return {
    name: String(node.__identifier ?? ''),
    width: numberOf(node.__cWid),
    height: numberOf(node.__cHei),
    cellSize: Math.max(1, numberOf(node.__gridSize)),
    offset: { x: numberOf(node.__pxTotalOffsetX), y: numberOf(node.__pxTotalOffsetY) },
    node,
  };
}

export function hasCells({ node }: Layer): boolean {
  return node.__type !== 'Entities';
}

export function isIntGrid({ node }: Layer): boolean {
  return node.__type === 'IntGrid';
}

/**
 * The layer that was asked for; else the IntGrid layers that are named like walls, or the only one. A level without
 * any may have layers of tiles that are named like walls.
 */
export function findWallLayers(layers: readonly Layer[], wanted: string | undefined): Layer[] {
  if (wanted !== undefined) {
    const matches = matching(layers, wanted, ({ name }) => [name]);
    if (matches.length > 0) return matches;
    const params = { layer: quote(wanted), layers: quotedNames(layers) };
    throw new MazeError('invalid-option', tiledErrors.noSuchLayer(params));
  }
  const intGrids = layers.filter(isIntGrid);
  if (intGrids.length === 1) return intGrids;
  const candidates = intGrids.length > 0 ? intGrids : layers;
  const named = candidates.filter(({ name }) => isNamedLikeWalls(name));
  if (named.length > 0) return named;
  throw new MazeError('unsupported', tiledErrors.nothingSolid({ layers: quotedNames(candidates) }));
}

/** The cell of one layer that holds the middle of a cell of another. */
export function cellUnder(cell: Point, from: Layer, to: Layer): Point {
  const along = (axis: 'x' | 'y'): number =>
    Math.floor(((cell[axis] + 0.5) * from.cellSize + from.offset[axis] - to.offset[axis]) / to.cellSize);
  return { x: along('x'), y: along('y') };
}

/** The value of each cell, row by row. An empty cell is 0. In a layer of tiles, every other cell is 1. */
export function valuesOf(layer: Layer): Values {
  const { width, height, cellSize, node } = layer;
  checkGridSize(width, height);
  if (isIntGrid(layer) && (node.intGridCsv || !node.intGrid)) return checkedValues(layer, node.intGridCsv);
  const values = new Uint16Array(width * height);
  if (isIntGrid(layer)) {
    // Before LDtk 0.8, only the filled cells were listed, and values were counted from 0.
    for (const { coordId, v } of nodesOf(node.intGrid)) values[numberOf(coordId)] = numberOf(v) + 1;
    return values;
  }
  for (const { px } of [...nodesOf(node.gridTiles), ...nodesOf(node.autoLayerTiles)]) {
    const pixel = pointOf(px);
    const x = Math.floor(pixel.x / cellSize);
    const y = Math.floor(pixel.y / cellSize);
    if (isInside(layer, x, y)) values[y * width + x] = 1;
  }
  return values;
}

function checkedValues({ name, width, height }: Layer, values: unknown): number[] {
  if (Array.isArray(values) && values.length === width * height && values.every(Number.isInteger)) return values;
  throw new MazeError('size-mismatch', ldtkErrors.wrongValueCount({ layer: quote(name), width, height }));
}

/** LDtk writes a point as `[x, y]`. */
export function pointOf(pair: unknown): Point {
  const [x, y] = Array.isArray(pair) ? pair : [];
  return { x: Number(x), y: Number(y) };
}
