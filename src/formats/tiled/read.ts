import { MazeError } from '../../core/errors.js';
import { checkGridSize } from '../../core/limits.js';
import { Maze } from '../../maze/maze.js';
import { tiledErrors } from '../../messages/en/formats/tiled.js';
import type { Content } from '../content.js';
import { type JsonNode, nodesOf } from '../json-nodes.js';
import { quotedNames } from '../level-names.js';
import type { ReadOptions } from '../options.js';
import type { LoadContext } from '../reader.js';
import { Builder, type Level, type LevelLayer } from './build.js';
import { boundsOf } from './chunks.js';
import { parseMap } from './document.js';
import { Lattice } from './lattice.js';
import { findWallLayers, layersOf } from './layers.js';
import { TileLegend } from './legend.js';
import { NamedFiles } from './named-files.js';
import { sourceOf } from './notes.js';
import { ObjectReader } from './objects.js';
import { readTilesets } from './tilesets.js';

/** Reads a map in TMX or JSON. Points are tiles. */
export async function read(content: Content, { options, readFile }: LoadContext): Promise<Maze> {
  const files = new NamedFiles(readFile);
  const level = await readLevel(parseMap(content.text), options, files);
  checkForWalls(level, files);
  const builder = new Builder(level);
  const { grid, frame } = builder.board;
  return new Maze(grid, { frame, source: sourceOf(level, builder, files.failures) });
}

async function readLevel(map: JsonNode, { wallLayer, legend }: ReadOptions, files: NamedFiles): Promise<Level> {
  const lattice = new Lattice(map);
  const allLayers = layersOf(map);
  const bounds = boundsOf(map, allLayers, lattice);
  checkGridSize(bounds.width, bounds.height);
  const tilesets = await readTilesets(nodesOf(map.tilesets), files);
  const wallLayers = new Set(findWallLayers(allLayers, wallLayer));
  const objectReader = new ObjectReader(tilesets, files);
  const layers: LevelLayer[] = [];
  for (const layer of allLayers) {
    layers.push({ ...layer, isWalls: wallLayers.has(layer), objects: await objectReader.objectsOf(layer) });
  }
  return { lattice, bounds, layers, tiles: tilesets.tiles, legend: new TileLegend(legend) };
}

/** Without a layer of walls, a map needs all its tilesets, and a legend or something that collides. */
function checkForWalls({ layers, tiles, legend }: Level, { failures }: NamedFiles): void {
  if (layers.some(({ isWalls }) => isWalls)) return;
  const missingTileset = failures.find(({ kind }) => kind === 'tileset');
  if (missingTileset) throw missingTileset.error;
  const hasSolidTile = [...tiles.values()].some(({ isSolid, closedSides }) => isSolid || closedSides.length > 0);
  const hasSolidObject = layers.some(({ objects }) => objects.some(({ isSolid }) => isSolid));
  if (hasSolidTile || hasSolidObject || !legend.isEmpty) return;
  const hasTiles = layers.some(({ node }) => !node.objects);
  throw new MazeError('unsupported', tiledErrors.nothingSolid({ layers: quotedNames(layers), hasTiles }));
}
