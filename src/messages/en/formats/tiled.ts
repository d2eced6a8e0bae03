import { defineMessages, type Message, type NoParams, type Speaker } from '../../message.js';
import { type SizeParam, showSize, type ValueParam } from '../../values.js';

// The names of layers and tilesets have passed through `quote`.
interface LayerParam {
  readonly layer: string;
}

interface LayersParam {
  readonly layers: readonly string[];
}

function listLayers(layers: readonly string[]): string {
  return layers.length > 0 ? layers.join(', ') : '(the map has none)';
}

export const tiledErrors = /* @__PURE__ */ defineMessages('tiled', 'error', {
  xmlTooLarge: () => 'the XML is over the limit of 64 MB; save the layers compressed',
  /** `reason` is the XML or JSON parser's own text. */
  damaged: ({ reason }: { reason: string }) => `this Tiled file is damaged or cut short: ${reason}`,
  damagedPart: ({ file, reason }: { file: string; reason: string }) => `${file} is damaged or cut short: ${reason}`,
  notAMap: ({ kind }: { kind: 'tileset' | 'template' | 'world' }) =>
    `this is a Tiled ${kind}, not a map; open a map, which is a .tmx, .tmj or .json file`,
  noSize: () => 'this looks like a Tiled map, but it has no width and height',
  tooDeep: ({ limit }: { limit: number }) =>
    `the groups of this map are nested too deeply; the limit is ${limit.toLocaleString('en-US')} levels`,
  noSuchLayer: ({ layer, layers }: LayerParam & LayersParam, say: Speaker) =>
    `there is no layer ${layer}; give ${say.option('wallLayer')} one of ${listLayers(layers)}`,
  /** `hasTiles` says that a legend could name its tiles. */
  nothingSolid({ layers, hasTiles }: LayersParam & { hasTiles?: boolean }, say: Speaker) {
    const byLayer = `name the layer of walls with ${say.option('wallLayer')}: ${listLayers(layers)}`;
    const byTile = `; or give the numbers of the tiles that are walls, as in ${say.option('legend', '5-8=wall')}`;
    return `nothing in this map is marked solid; ${byLayer}${hasTiles ? byTile : ''}`;
  },
  badTileCost: ({ tile, tileset, value }: ValueParam & { tile: string; tileset: string }) =>
    `tile ${tile} of ${tileset} has the cost ${value}; a cost is a number above 0`,
  chunkWithoutPosition: ({ layer }: LayerParam) => `a chunk of the layer ${layer} has no position`,
  layerTooLarge: ({ layer }: LayerParam) => `the layer ${layer} would unpack to over 512 MB`,
  wrongTileCount: (params: LayerParam & SizeParam) =>
    `the layer ${params.layer} should hold ${showSize(params)} tile numbers; save it again`,
  unknownCompression: ({ value }: ValueParam) => `unknown compression ${value}; use zlib, gzip or zstd`,
  unpacksTooLarge: ({ limit }: { limit: number }) =>
    `the compressed data unpacks to more than the ${limit.toLocaleString('en-US')} bytes allowed`,
  damagedCompression: () => 'the compressed data is damaged or cut short; save the file again',
});

export const tiledNotes = /* @__PURE__ */ defineMessages('tiledNote', 'note', {
  wallsFromLayers: ({ layers }: LayersParam) => `Tiled map, with walls from the layer ${listLayers(layers)}`,
  wallsFromTiles: () => 'Tiled map, with walls from tiles that collide',
  wallsFromLegend: () => 'Tiled map, with walls from the legend and from tiles that collide',
  noWalls: (_: NoParams, say: Speaker) =>
    `This map was read without any walls. Name their layer with ${say.option('wallLayer')}, or their tiles as in ${say.option('legend', '5-8=wall')}.`,
  unusedLegend: ({ symbols }: { symbols: readonly string[] }, say: Speaker) =>
    `In ${say.option('legend')}, ${symbols.join(', ')} had no effect. It takes the numbers of tiles in this map, with wall, open or a cost. In the first tileset, a tile's number is its ID plus 1.`,
  costsByDirection: () => 'Costs by direction, such as ge_cost_up, were skipped: a tile has one cost from all sides.',
  missingTileset: ({ problem }: { problem: Message }, say: Speaker) =>
    `Tile costs may be missing, and tile objects out of place: ${say.message(problem)}.`,
  /** `problem` is that of the first. */
  missingTemplates: ({ count, problem }: { count: number; problem: Message }, say: Speaker) =>
    `Walls may be missing, because ${count > 1 ? `${count} templates` : 'a template'} could not be read: ${say.message(problem)}.`,
  collisionsIgnored: ({ layers, ignored }: LayersParam & { ignored: readonly string[] }) =>
    `Walls come from the layer ${listLayers(layers)} alone, though tiles or objects in ${listLayers(ignored)} collide.`,
  objectsIgnored: ({ count }: { count: number }) =>
    `Objects that cover no tile's middle block nothing; this map has ${count}.`,
  staggered: () =>
    'A staggered map is drawn turned by 45°, so that east is down and to the right in Tiled. Points are as in Tiled.',
  zeroCost: () => 'Tiles with the cost 0 were given the usual cost, 1. For cheaper ones, use a cost such as 0.1.',
});
