import { MazeError } from '../../core/errors.js';
import { tiledErrors } from '../../messages/en/formats/tiled.js';
import { quote } from '../../messages/values.js';
import type { LoadContext } from '../reader.js';
import { nodesOf, parseDocument, propertyOf, type TiledNode } from './document.js';

export interface Tile {
  readonly isSolid: boolean;
  readonly cost: number | undefined;
}

export interface Tilesets {
  /** What the tilesets say of their tiles, by gid. */
  readonly tiles: ReadonlyMap<number, Tile>;
  /** An error for each external tileset that could not be had. A map with a layer of walls can do without them. */
  readonly failures: readonly Error[];
}

export async function readTilesets(map: TiledNode, readFile: LoadContext['readFile']): Promise<Tilesets> {
  const tiles = new Map<number, Tile>();
  const failures: Error[] = [];
  for (const entry of nodesOf(map.tilesets)) {
    let externalText = '';
    try {
      if (entry.source) externalText = (await readFile(String(entry.source))).text;
    } catch (error) {
      failures.push(error as Error);
    }
    const tileset = externalText ? parseDocument(externalText) : entry;
    for (const tile of tilesOf(tileset)) {
      const gid = Number(entry.firstgid) + Number(tile.id);
      // An old tileset lists a tile twice: once for its shape and once for its properties.
      const wasSolid = tiles.get(gid)?.isSolid ?? false;
      tiles.set(gid, { isSolid: wasSolid || collides(tile), cost: costOf(tile, tileset) });
    }
  }
  return { tiles, failures };
}

/** Tiles are a list or, before Tiled 1.2, two tables by id: one of tiles and one of their properties. */
function tilesOf({ tiles, tileproperties }: TiledNode): TiledNode[] {
  const described = Array.isArray(tiles) ? nodesOf(tiles) : rowsById(tiles);
  const withProperties = rowsById(tileproperties).map(({ id, ...properties }) => ({ id, properties }));
  return [...described, ...withProperties];
}

function rowsById(table: unknown): TiledNode[] {
  return Object.entries(table ?? {}).map(([id, row]) => ({ id, ...Object(row) }));
}

function collides(tile: TiledNode): boolean {
  const shapes = nodesOf((tile.objectgroup as TiledNode | undefined)?.objects);
  return shapes.length > 0 || /^(true|1)$/i.test(String(propertyOf(tile, 'collides')));
}

function costOf(tile: TiledNode, tileset: TiledNode): number | undefined {
  const written = propertyOf(tile, 'cost');
  if (written === undefined) return undefined;
  const cost = Number(written);
  if (Number.isFinite(cost) && cost > 0) return cost;
  const params = { tile: String(tile.id), tileset: quote(tileset.name), value: quote(written) };
  throw new MazeError('bad-syntax', tiledErrors.badTileCost(params));
}
