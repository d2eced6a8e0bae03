import { type JsonNode, nodesOf, numberOf } from '../json-nodes.js';
import type { Layer } from './layers.js';
import type { NamedFiles } from './named-files.js';
import { imageOf, readTilesets, saysItCollides, type TileImage, type Tilesets } from './tilesets.js';

/** An object, with all that it takes from its template and its tile. */
export interface MapObject {
  readonly node: JsonNode;
  /** Only a tile object has one. */
  readonly image: TileImage | undefined;
  readonly isSolid: boolean;
}

const SHAPE_FIELDS = ['ellipse', 'capsule', 'point', 'polygon', 'polyline', 'text'];
const NO_SHAPE: JsonNode = Object.fromEntries(SHAPE_FIELDS.map((field) => [field, undefined]));

/** Reads the objects of a map's layers, and their templates. */
export class ObjectReader {
  readonly #tilesets: Tilesets;
  readonly #files: NamedFiles;
  readonly #templates = new Map<string, MapObject | undefined>();

  constructor(tilesets: Tilesets, files: NamedFiles) {
    this.#tilesets = tilesets;
    this.#files = files;
  }

  async objectsOf(layer: Layer): Promise<MapObject[]> {
    const objects: MapObject[] = [];
    for (const node of nodesOf(layer.node.objects)) {
      const template = node.template ? await this.#template(String(node.template)) : undefined;
      objects.push(makeObject(node, this.#tilesets, template));
    }
    return objects;
  }

  async #template(name: string): Promise<MapObject | undefined> {
    if (!this.#templates.has(name)) this.#templates.set(name, await this.#readTemplate(name));
    return this.#templates.get(name);
  }

  /** A template numbers its tile by a tileset of its own. */
  async #readTemplate(name: string): Promise<MapObject | undefined> {
    const template = await this.#files.read('template', name);
    if (!template) return undefined;
    const tilesets = await readTilesets(nodesOf(template.tilesets ?? [template.tileset]), this.#files, name);
    const [node = {}] = nodesOf(template.objects ?? [template.object]);
    return makeObject(node, tilesets);
  }
}

function makeObject(own: JsonNode, tilesets: Tilesets, template?: MapObject): MapObject {
  const image = imageOf(own, tilesets) ?? template?.image;
  const isSolid = saysItCollides(own) ?? (template && saysItCollides(template.node)) ?? image?.isSolid ?? false;
  return { node: template ? overridden(template.node, own) : own, image, isSolid };
}

/** An instance has its own position. Its size and its shape each replace the template's as a whole. */
function overridden(template: JsonNode, own: JsonNode): JsonNode {
  const hasShape = SHAPE_FIELDS.some((field) => own[field]);
  const { width, height } = numberOf(own.width) > 0 && numberOf(own.height) > 0 ? own : template;
  return { ...template, ...(hasShape && NO_SHAPE), ...own, x: own.x, y: own.y, width, height };
}
