import { MazeError } from '../../core/errors.js';
import { Grid } from '../../core/grid.js';
import { checkGridSize } from '../../core/limits.js';
import type { Size } from '../../core/point.js';
import { Maze, type MazeSource } from '../../maze/maze.js';
import { commonErrors } from '../../messages/en/common.js';
import { tiledErrors, tiledNotes } from '../../messages/en/formats/tiled.js';
import type { Content } from '../content.js';
import type { LoadContext } from '../reader.js';
import { makeSource } from '../source.js';
import { boundsOf, type DecodedChunk, decodeChunks, GID_MASK, type Rectangle } from './chunks.js';
import { nodesOf, parseDocument, type TiledNode } from './document.js';
import { findWallLayers, type Layer, layersOf, quotedNames } from './layers.js';
import { fillOutline, outlineOf } from './objects.js';
import { readTilesets, type Tilesets } from './tilesets.js';

/** A map, once it is known where its walls come from. */
interface Level extends Tilesets {
  readonly bounds: Rectangle;
  readonly tileSize: Size;
  readonly layers: readonly Layer[];
  /** Everything in these layers is a wall. If there are none, the tiles that collide are the walls. */
  readonly wallLayers: readonly Layer[];
}

/** What might have been taken for a wall, but was not. */
interface Ignored {
  /** The layers that have tiles that collide, beside a layer of walls. */
  readonly layers: Set<Layer>;
  /** How many objects in a layer of walls cover no tile. */
  objects: number;
}

/** Reads a map in TMX or JSON. Points are tiles. */
export async function read(content: Content, context: LoadContext): Promise<Maze> {
  const level = await readLevel(parseDocument(content.text), context);
  const { grid, ignored } = buildGrid(level);
  const { x, y } = level.bounds;
  return new Maze(grid, {
    frame: x === 0 && y === 0 ? { kind: 'cells' } : { kind: 'cells', origin: { x, y } },
    source: sourceOf(level, ignored),
  });
}

async function readLevel(map: TiledNode, { options, readFile }: LoadContext): Promise<Level> {
  const { orientation } = map;
  if (orientation === 'hexagonal' || orientation === 'staggered') {
    throw new MazeError('unsupported', tiledErrors.notSquare({ orientation }));
  }
  const layers = layersOf(map);
  const bounds = boundsOf(map, layers);
  checkGridSize(bounds.width, bounds.height);
  const { tiles, failures } = await readTilesets(map, readFile);
  const wallLayers = findWallLayers(layers, options.wallLayer);
  if (wallLayers.length === 0) {
    if (failures.length > 0) throw failures[0];
    const hasSolidTile = [...tiles.values()].some(({ isSolid }) => isSolid);
    if (!hasSolidTile) throw new MazeError('unsupported', tiledErrors.nothingSolid({ layers: quotedNames(layers) }));
  }
  // On an isometric map, objects are placed in tile heights along both axes.
  const tileWidth = orientation === 'isometric' ? map.tileheight : map.tilewidth;
  const tileSize = { width: Number(tileWidth), height: Number(map.tileheight) };
  return { bounds, tileSize, layers, wallLayers, tiles, failures };
}

function buildGrid(level: Level): { grid: Grid; ignored: Ignored } {
  const { bounds, tileSize, layers, wallLayers, tiles } = level;
  const relevantLayers = tiles.size > 0 ? layers : wallLayers;
  // Decoding first refuses a map that claims more tiles than it holds before its grid is allocated.
  const decoded = relevantLayers.map((layer) => ({ layer, chunks: decodeChunks(layer) }));
  const grid = new Grid(bounds.width, bounds.height);
  const ignored: Ignored = { layers: new Set(), objects: 0 };
  const setWall = (x: number, y: number): void => grid.setWall(x - bounds.x, y - bounds.y);

  for (const { layer, chunks } of decoded) {
    if (wallLayers.includes(layer)) {
      forEachTile(chunks, bounds, setWall);
      for (const object of nodesOf(layer.node.objects)) {
        const covered = fillOutline(outlineOf(object, tileSize), bounds, setWall);
        if (covered === 0) ignored.objects++;
      }
      continue;
    }
    forEachTile(chunks, bounds, (x, y, gid) => {
      const tile = tiles.get(gid);
      if (!tile) return;
      if (tile.isSolid && wallLayers.length === 0) return setWall(x, y);
      if (tile.isSolid) ignored.layers.add(layer);
      if (tile.cost !== undefined) grid.setCost(x - bounds.x, y - bounds.y, tile.cost);
    });
  }
  return { grid, ignored };
}

/** Visits the tiles that are not empty, in the map's coordinates. A layer may reach past the map, and is cut off. */
function forEachTile(
  chunks: readonly DecodedChunk[],
  bounds: Rectangle,
  visit: (x: number, y: number, gid: number) => void,
): void {
  for (const chunk of chunks) {
    for (let index = 0; index < chunk.gids.length; index++) {
      const gid = chunk.gids[index] & GID_MASK;
      const x = chunk.x + (index % chunk.width);
      const y = chunk.y + Math.floor(index / chunk.width);
      if (gid !== 0 && x - bounds.x < bounds.width && y - bounds.y < bounds.height) visit(x, y, gid);
    }
  }
}

function sourceOf({ wallLayers, failures }: Level, ignored: Ignored): MazeSource {
  const layers = quotedNames(wallLayers);
  const description = layers.length > 0 ? tiledNotes.wallsFromLayers({ layers }) : tiledNotes.wallsFromTiles();
  const notes = failures.map((error) => {
    const problem = error instanceof MazeError ? error.detail : commonErrors.verbatim({ text: error.message });
    return tiledNotes.missingTileset({ problem });
  });
  if (ignored.layers.size > 0) {
    notes.push(tiledNotes.collisionsIgnored({ layers, ignored: quotedNames([...ignored.layers]) }));
  }
  if (ignored.objects > 0) notes.push(tiledNotes.objectsIgnored({ count: ignored.objects }));
  return makeSource('tiled', description, notes);
}
