import { MazeError } from '../../core/errors.js';
import { checkGridSize } from '../../core/limits.js';
import { Maze, type MazeSource } from '../../maze/maze.js';
import { commonErrors } from '../../messages/en/common.js';
import { tiledErrors, tiledNotes } from '../../messages/en/formats/tiled.js';
import type { Content } from '../content.js';
import { type JsonNode, nodesOf } from '../json-nodes.js';
import { quotedNames } from '../level-names.js';
import type { LoadContext } from '../reader.js';
import { makeSource } from '../source.js';
import { Builder, type Level, type LevelLayer } from './build.js';
import { boundsOf } from './chunks.js';
import { parseMap } from './document.js';
import { Lattice } from './lattice.js';
import { findWallLayers, layersOf } from './layers.js';
import { NamedFiles } from './named-files.js';
import { ObjectReader } from './objects.js';
import { readTilesets } from './tilesets.js';

/** Reads a map in TMX or JSON. Points are tiles. */
export async function read(content: Content, { options, readFile }: LoadContext): Promise<Maze> {
  const files = new NamedFiles(readFile);
  const level = await readLevel(parseMap(content.text), options.wallLayer, files);
  checkForWalls(level, files);
  const builder = new Builder(level);
  const { grid, frame } = builder.board;
  return new Maze(grid, { frame, source: sourceOf(level, builder, files) });
}

async function readLevel(map: JsonNode, wallLayer: string | undefined, files: NamedFiles): Promise<Level> {
  const lattice = new Lattice(map);
  const allLayers = layersOf(map);
  const bounds = boundsOf(map, allLayers, lattice);
  checkGridSize(bounds.width, bounds.height);
  const tilesets = await readTilesets(nodesOf(map.tilesets), files);
  const wallLayers = new Set(findWallLayers(allLayers, wallLayer));
  const objectReader = new ObjectReader(tilesets, files);
  const layers: LevelLayer[] = [];
  for (const layer of allLayers) {
    const isWalls = wallLayers.has(layer);
    layers.push({ ...layer, isWalls, objects: await objectReader.objectsOf(layer, isWalls || wallLayers.size === 0) });
  }
  return { lattice, bounds, layers, tiles: tilesets.tiles };
}

/** Without a layer of walls, a map needs all its tilesets, and something that collides. */
function checkForWalls({ layers, tiles }: Level, { failures }: NamedFiles): void {
  if (layers.some(({ isWalls }) => isWalls)) return;
  const missingTileset = failures.find(({ kind }) => kind === 'tileset');
  if (missingTileset) throw missingTileset.error;
  const hasSolidTile = [...tiles.values()].some(({ isSolid, closedSides }) => isSolid || closedSides.length > 0);
  const hasSolidObject = layers.some(({ objects }) => objects.some(({ isSolid }) => isSolid));
  if (hasSolidTile || hasSolidObject) return;
  throw new MazeError('unsupported', tiledErrors.nothingSolid({ layers: quotedNames(layers) }));
}

function sourceOf(level: Level, builder: Builder, { failures }: NamedFiles): MazeSource {
  const { ignoredLayers, ignoredObjects, hasZeroCosts } = builder;
  const layers = quotedNames(level.layers.filter(({ isWalls }) => isWalls));
  const description = layers.length > 0 ? tiledNotes.wallsFromLayers({ layers }) : tiledNotes.wallsFromTiles();
  const notes = failures.map(({ kind, error }) => {
    const problem = error instanceof MazeError ? error.detail : commonErrors.verbatim({ text: error.message });
    return kind === 'tileset' ? tiledNotes.missingTileset({ problem }) : tiledNotes.missingTemplate({ problem });
  });
  if (ignoredLayers.size > 0) {
    notes.push(tiledNotes.collisionsIgnored({ layers, ignored: quotedNames([...ignoredLayers]) }));
  }
  if (ignoredObjects > 0) notes.push(tiledNotes.objectsIgnored({ count: ignoredObjects }));
  if (hasZeroCosts) notes.push(tiledNotes.zeroCost());
  return makeSource('tiled', description, notes);
}
