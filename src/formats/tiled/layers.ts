import { MazeError } from '../../core/errors.js';
import { tiledErrors } from '../../messages/en/formats/tiled.js';
import { quote } from '../../messages/values.js';
import { nodesOf, type TiledNode } from './document.js';

export interface Layer {
  readonly name: string;
  /** With the names of its groups before it, and slashes between. */
  readonly path: string;
  readonly node: TiledNode;
}

const WALL_NAME = /colli(sion|de)|obstacle|(^|[^a-z])(walls?|solids?|blocked|blocking)([^a-z]|$)/i;
const NOT_WALL_NAME = /(^|[^a-z])(no|non|not|without)([^a-z]|colli|solid)|deco|shadow/i;
const MAX_LISTED_LAYERS = 30;

/** The tile and object layers, from the bottom up, out of their groups. */
export function layersOf(parent: TiledNode, pathPrefix: string = ''): Layer[] {
  return nodesOf(parent.layers).flatMap((node) => {
    const name = String(node.name ?? '');
    const path = pathPrefix + name;
    if (node.layers) return layersOf(node, `${path}/`);
    const hasContent = node.data !== undefined || node.chunks || node.objects;
    return hasContent ? [{ name, path, node }] : [];
  });
}

/** The layer or group that was asked for, or else the layers that are named like walls. */
export function findWallLayers(layers: readonly Layer[], wanted: string | undefined): Layer[] {
  if (wanted === undefined) return layers.filter(isNamedLikeWalls);
  const exact = layers.filter(({ name }) => name === wanted);
  if (exact.length > 0) return exact;
  const betweenSlashes = (path: string): string => `/${path.trim().toLowerCase()}/`;
  const similar = layers.filter(({ path }) => betweenSlashes(path).includes(betweenSlashes(wanted)));
  if (similar.length > 0) return similar;
  throw new MazeError('invalid-option', tiledErrors.noSuchLayer({ layer: quote(wanted), layers: quotedNames(layers) }));
}

function isNamedLikeWalls({ path }: Layer): boolean {
  const words = path.replace(/([a-z])([A-Z])/g, '$1 $2');
  return WALL_NAME.test(words) && !NOT_WALL_NAME.test(words);
}

/** The names of layers, for a message. */
export function quotedNames(layers: readonly Layer[]): string[] {
  return layers.slice(0, MAX_LISTED_LAYERS).map(({ name }) => quote(name));
}
