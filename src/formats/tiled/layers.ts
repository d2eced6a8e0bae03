import { MazeError } from '../../core/errors.js';
import type { Point } from '../../core/point.js';
import { tiledErrors } from '../../messages/en/formats/tiled.js';
import { quote } from '../../messages/values.js';
import { type JsonNode, nodesOf, numberOf } from '../json-nodes.js';
import { isNamedLikeWalls, quotedNames } from '../level-names.js';
import { MAX_GROUP_DEPTH, tooDeep } from './document.js';
import { plus, ZERO } from './vectors.js';

export interface Layer {
  readonly name: string;
  /** With the names of its groups before it, and slashes between. */
  readonly path: string;
  /** How far it is moved on the screen, together with its groups, in pixels. */
  readonly offset: Point;
  readonly node: JsonNode;
}

/** The tile and object layers, from the bottom up, out of their groups. */
export function layersOf(map: JsonNode): Layer[] {
  const layers: Layer[] = [];
  function collect(group: JsonNode, pathPrefix: string, groupOffset: Point, depth: number): void {
    if (depth > MAX_GROUP_DEPTH) throw tooDeep();
    for (const node of nodesOf(group.layers)) {
      const name = String(node.name ?? '');
      const path = pathPrefix + name;
      const offset = plus(groupOffset, { x: numberOf(node.offsetx), y: numberOf(node.offsety) });
      if (node.layers) collect(node, `${path}/`, offset, depth + 1);
      else if (node.data !== undefined || node.chunks || node.objects) layers.push({ name, path, offset, node });
    }
  }
  collect(map, '', ZERO, 0);
  return layers;
}

/** The layer or group that was asked for, or else the layers that are named like walls. */
export function findWallLayers(layers: readonly Layer[], wanted: string | undefined): Layer[] {
  if (wanted === undefined) return layers.filter(({ path }) => isNamedLikeWalls(path));
  const exact = layers.filter(({ name }) => name === wanted);
  if (exact.length > 0) return exact;
  const betweenSlashes = (path: string): string => `/${path.trim().toLowerCase()}/`;
  const similar = layers.filter(({ path }) => betweenSlashes(path).includes(betweenSlashes(wanted)));
  if (similar.length > 0) return similar;
  throw new MazeError('invalid-option', tiledErrors.noSuchLayer({ layer: quote(wanted), layers: quotedNames(layers) }));
}
