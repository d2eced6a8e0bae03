// The parts of a workbook are parsed a row at a time, because the tree of a sheet of a million cells takes over 1 GB.
import { parseXml, XmlElement, type XmlNode } from '@rgrove/parse-xml';
import { MazeError } from '../../core/errors.js';
import { workbookErrors } from '../../messages/en/formats/workbook.js';

/** A full row of 16,384 cells is far shorter. */
const MAX_ELEMENT_LENGTH = 8_000_000;

export function damaged(): MazeError {
  return new MazeError('bad-syntax', workbookErrors.damaged());
}

/** Each element of a name, parsed on its own. Elements of that name must not hold one another. */
export function* elementsIn(xml: string, name: string): Iterable<XmlElement> {
  const opening = new RegExp(`<((?:\\w+:)?${name})(?:\\s(?:[^<>"']|"[^<"]*"|'[^<']*')*|/)?>`, 'g');
  for (let match = opening.exec(xml); match; match = opening.exec(xml)) {
    const [tag, fullName] = match;
    if (!tag.endsWith('/>')) {
      const closing = xml.indexOf(`</${fullName}>`, opening.lastIndex);
      if (closing < 0) throw damaged();
      opening.lastIndex = closing + `</${fullName}>`.length;
    }
    yield parseElement(xml.slice(match.index, opening.lastIndex));
  }
}

function parseElement(xml: string): XmlElement {
  if (xml.length > MAX_ELEMENT_LENGTH) throw new MazeError('too-large', workbookErrors.partTooLarge());
  try {
    return parseXml(xml).root as XmlElement;
  } catch {
    throw damaged();
  }
}

export function firstIn(xml: string, name: string): XmlElement | undefined {
  const [first] = elementsIn(xml, name);
  return first;
}

/** Whether a node is an element: any, or one of a name, whatever its prefix. */
function isElement(node: XmlNode, name?: string): node is XmlElement {
  if (!(node instanceof XmlElement)) return false;
  return name === undefined || node.name === name || node.name.endsWith(`:${name}`);
}

export function childrenOf(parent: XmlElement | undefined, name?: string): XmlElement[] {
  return parent?.children.filter((child) => isElement(child, name)) ?? [];
}

export function childOf(parent: XmlElement | undefined, name: string): XmlElement | undefined {
  return parent?.children.find((child) => isElement(child, name));
}

/** The text of a string item, which may be cut into runs. Its phonetic guides are left out. */
export function textOf(item: XmlElement | undefined): string {
  const pieces = [item, ...childrenOf(item, 'r')].map((run) => childOf(run, 't')?.text ?? '');
  return unescaped(pieces.join(''));
}

/** Excel writes a control character as in `_x000D_`. */
export function unescaped(text: string): string {
  return text.replace(/_x([\dA-F]{4})_/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}
