import { parseXml, type XmlElement } from '@rgrove/parse-xml';
import { MazeError } from '../../core/errors.js';
import { tiledErrors } from '../../messages/en/formats/tiled.js';
import { quote } from '../../messages/values.js';
import { type JsonNode, nodesOf } from '../json-nodes.js';

/** XML is held as a tree of objects, which takes many times its size. */
const MAX_XML_LENGTH = 64_000_000;
export const MAX_GROUP_DEPTH = 1000;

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

/** The elements that only say what shape an object has. */
const SHAPE_MARKS = ['ellipse', 'capsule', 'point', 'text'];

export function parseMap(text: string): JsonNode {
  const document = parseDocument(text);
  // Before Tiled 1.0, a tileset in JSON did not say what it is.
  const isBareTileset = document.tilewidth !== undefined && !document.layers && document.width === undefined;
  const kind = document.type ?? (isBareTileset ? 'tileset' : 'map');
  if (kind !== 'tileset' && kind !== 'template' && kind !== 'world') return document;
  throw new MazeError('invalid-grid', tiledErrors.notAMap({ kind }));
}

/** Reads XML or JSON into the fields that it has in JSON. `file` is the name of a tileset or a template. */
export function parseDocument(text: string, file?: string): JsonNode {
  const isXml = text.trimStart().startsWith('<');
  if (isXml && text.length > MAX_XML_LENGTH) throw new MazeError('too-large', tiledErrors.xmlTooLarge());
  try {
    if (!isXml) return Object(JSON.parse(text));
    const root = parseXml(text).root as XmlElement;
    return { ...fromXml(root), type: root.name };
  } catch (error) {
    // The XML parser calls itself for each element within another, until the stack is full.
    if (error instanceof RangeError) throw tooDeep();
    const [reason] = (error as Error).message.split('\n');
    const problem = file ? tiledErrors.damagedPart({ file: quote(file), reason }) : tiledErrors.damaged({ reason });
    throw new MazeError('bad-syntax', problem);
  }
}

export function tooDeep(): MazeError {
  return new MazeError('too-large', tiledErrors.tooDeep({ limit: MAX_GROUP_DEPTH }));
}

/** Gives an element the shape that it has in JSON. */
function fromXml({ name, attributes, children, text }: XmlElement): JsonNode {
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
  } else if (name === 'tileoffset' || name === 'grid' || (name === 'objectgroup' && parentName === 'tile')) {
    parent[name] = child;
  } else if (name === 'image') {
    Object.assign(parent, { imagewidth: child.width, imageheight: child.height });
  } else if (name === 'polygon' || name === 'polyline') {
    parent[name] = String(child.points).trim().split(/\s+/).map(parsePoint);
  } else if (SHAPE_MARKS.includes(name)) {
    parent[name] = true;
  } else if (Object.hasOwn(LISTS, name)) {
    parent[LISTS[name]] ??= [];
    const list = parent[LISTS[name]];
    if (Array.isArray(list)) list.push(child);
  }
}

function parsePoint(pair: string): JsonNode {
  const [x, y] = pair.split(',');
  return { x, y };
}

/** Properties are a list or, before Tiled 1.2, an object. Their names are matched in any case. */
export function propertyOf({ properties }: JsonNode, name: string): unknown {
  const hasName = (key: unknown): boolean => String(key).toLowerCase() === name;
  if (Array.isArray(properties)) return nodesOf(properties).find((property) => hasName(property.name))?.value;
  return Object.entries(properties ?? {}).find(([key]) => hasName(key))?.[1];
}
