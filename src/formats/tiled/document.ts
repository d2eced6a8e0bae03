import { parseXml, type XmlElement } from '@rgrove/parse-xml';
import { MazeError } from '../../core/errors.js';
import { tiledErrors } from '../../messages/en/formats/tiled.js';

/** A map, layer, chunk, tileset, tile or object, with the field names of Tiled's JSON. Nothing in it is checked yet. */
export interface Part {
  readonly [field: string]: unknown;
}

/** XML is held as a tree of objects, which takes many times its size. */
const LONGEST_XML = 64_000_000;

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

/** Gives an element the shape that it has in JSON. */
function fromXml({ name, attributes, children, text }: XmlElement): Part {
  const part: Record<string, unknown> = { ...attributes };
  const elements = children.filter((child): child is XmlElement => child.type === 'element');
  for (const child of elements) {
    const converted = fromXml(child);
    if (child.name === 'data' || child.name === 'properties') Object.assign(part, converted);
    else if (child.name === 'objectgroup' && name === 'tile') part.objectgroup = converted;
    else if (child.name === 'polygon' || child.name === 'polyline') {
      part[child.name] = String(converted.points)
        .split(' ')
        .map((pair) => ({ x: pair.split(',')[0], y: pair.split(',')[1] }));
    } else if (Object.hasOwn(LISTS, child.name)) {
      part[LISTS[child.name]] ??= [];
      if (Array.isArray(part[LISTS[child.name]])) (part[LISTS[child.name]] as Part[]).push(converted);
    } else if (['ellipse', 'point'].includes(child.name)) part[child.name] = true;
  }
  if ((name === 'data' || name === 'chunk') && !part.chunks)
    part.data = part.tiles ? partsOf(part.tiles).map(({ gid = 0 }) => gid) : text;
  return part;
}

export function parseDocument(text: string): Part {
  const isXml = text.trimStart().startsWith('<');
  if (isXml && text.length > LONGEST_XML) throw new MazeError('too-large', tiledErrors.xmlTooLarge());
  try {
    return isXml ? fromXml(parseXml(text).root as XmlElement) : Object(JSON.parse(text));
  } catch (error) {
    throw new MazeError('bad-syntax', tiledErrors.damaged({ reason: (error as Error).message.split('\n')[0] }));
  }
}

export function partsOf(list: unknown): Part[] {
  return Array.isArray(list) ? list.filter((each) => typeof each === 'object' && each !== null) : [];
}

/** Properties are a list or, before Tiled 1.2, an object. Their names are matched in any case. */
export function propertyOf({ properties }: Part, name: string): unknown {
  const pairs = Array.isArray(properties)
    ? partsOf(properties).map((each) => [each.name, each.value])
    : Object.entries(properties ?? {});
  return pairs.find(([key]) => String(key).toLowerCase() === name)?.[1];
}
