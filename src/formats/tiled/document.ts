import { parseXml, type XmlElement } from '@rgrove/parse-xml';
import { MazeError } from '../../core/errors.js';
import { tiledErrors } from '../../messages/en/formats/tiled.js';

/** A map, layer, chunk, tileset, tile or object, with the field names of Tiled's JSON. Nothing in it is checked yet. */
export interface TiledNode {
  readonly [field: string]: unknown;
}

/** XML is held as a tree of objects, which takes many times its size. */
const MAX_XML_LENGTH = 64_000_000;

/** The JSON list in which each kind of XML element belongs. */
const LISTS: Readonly<Record<string, string>> = {
  layer: 'layers',
  group: 'layers',
  objectgroup: 'layers',
  tileset: 'tilesets',
  tile: 'tiles',
  object: 'objects',
  chunk: 'chunks',
  property: 'properties',
};

/** Reads a map or a tileset, in XML or JSON. */
export function parseDocument(text: string): TiledNode {
  const isXml = text.trimStart().startsWith('<');
  if (isXml && text.length > MAX_XML_LENGTH) throw new MazeError('too-large', tiledErrors.xmlTooLarge());
  try {
    return isXml ? fromXml(parseXml(text).root as XmlElement) : Object(JSON.parse(text));
  } catch (error) {
    const [reason] = (error as Error).message.split('\n');
    throw new MazeError('bad-syntax', tiledErrors.damaged({ reason }));
  }
}

/** Gives an element the shape that it has in JSON. */
function fromXml({ name, attributes, children, text }: XmlElement): TiledNode {
  const node: Record<string, unknown> = { ...attributes };
  const elements = children.filter((child): child is XmlElement => child.type === 'element');
  for (const element of elements) addChild(node, name, element);
  const holdsTiles = (name === 'data' || name === 'chunk') && !node.chunks;
  if (holdsTiles) node.data = node.tiles ? nodesOf(node.tiles).map(({ gid = 0 }) => gid) : text;
  return node;
}

function addChild(parent: Record<string, unknown>, parentName: string, element: XmlElement): void {
  const { name } = element;
  const child = fromXml(element);
  if (name === 'data' || name === 'properties') {
    Object.assign(parent, child);
  } else if (name === 'objectgroup' && parentName === 'tile') {
    parent.objectgroup = child;
  } else if (name === 'polygon' || name === 'polyline') {
    parent[name] = String(child.points).split(' ').map(parsePoint);
  } else if (name === 'ellipse' || name === 'point') {
    parent[name] = true;
  } else if (Object.hasOwn(LISTS, name)) {
    parent[LISTS[name]] ??= [];
    const list = parent[LISTS[name]];
    if (Array.isArray(list)) list.push(child);
  }
}

function parsePoint(pair: string): TiledNode {
  const [x, y] = pair.split(',');
  return { x, y };
}

/** The objects in a field that should be a list of them. */
export function nodesOf(list: unknown): TiledNode[] {
  return Array.isArray(list) ? list.filter((each) => typeof each === 'object' && each !== null) : [];
}

/** Properties are a list or, before Tiled 1.2, an object. Their names are matched in any case. */
export function propertyOf({ properties }: TiledNode, name: string): unknown {
  const hasName = (key: unknown): boolean => String(key).toLowerCase() === name;
  if (Array.isArray(properties)) return nodesOf(properties).find((property) => hasName(property.name))?.value;
  return Object.entries(properties ?? {}).find(([key]) => hasName(key))?.[1];
}
