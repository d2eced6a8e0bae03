// The archive of a workbook, and the way from its list of sheets to their parts.
import type { XmlElement } from '@rgrove/parse-xml';
import { strFromU8, type UnzipFileInfo, unzipSync } from 'fflate';
import { MazeError } from '../../core/errors.js';
import { workbookErrors } from '../../messages/en/formats/workbook.js';
import { readSheet, type Sheet } from './sheet.js';
import { isVisible, readStyles } from './styles.js';
import { damaged, elementsIn, textOf } from './xml.js';

const MAX_UNPACKED_BYTES = 64_000_000;

export interface Workbook {
  /** The sheets that are not empty. Hidden ones are here only if there are no others. */
  readonly sheets: readonly Sheet[];
  readonly hiddenCount: number;
}

export function readWorkbook(bytes: Uint8Array): Workbook {
  const parts = unpack(bytes);
  const relations = [...elementsIn(partAt(parts, '_rels/workbook.xml.rels'), 'Relationship')];
  const byId = new Map(relations.map(({ attributes }) => [attributes.Id, attributes]));
  function partOfType(type: string, usualPath: string): string {
    const relation = relations.find(({ attributes }) => attributes.Type?.endsWith(`/${type}`));
    return partAt(parts, relation?.attributes.Target ?? usualPath);
  }
  const shared = {
    strings: Array.from(elementsIn(partOfType('sharedStrings', 'sharedStrings.xml'), 'si'), textOf),
    styles: readStyles(partOfType('styles', 'styles.xml'), partOfType('theme', 'theme/theme1.xml')),
  };

  const readPaths = new Set<string>();
  function sheetsOf({ attributes }: XmlElement): Sheet[] {
    const [, id] = Object.entries(attributes).find(([name]) => name.endsWith(':id')) ?? [];
    const { Type: type, Target: target } = byId.get(id ?? '') ?? {};
    if (!type || !target || readPaths.has(pathOf(target))) throw damaged();
    readPaths.add(pathOf(target));
    // A chart may have a tab of its own.
    if (!type.endsWith('/worksheet')) return [];
    const sheet = readSheet(attributes.name ?? '', partAt(parts, target), shared);
    return sheet.cells.some(({ text, style }) => text !== '' || isVisible(style)) ? [sheet] : [];
  }

  const tabs = [...elementsIn(partAt(parts, 'workbook.xml'), 'sheet')];
  if (tabs.length === 0) throw damaged();
  const hidden = tabs.filter(isHidden);
  const shown = tabs.filter((tab) => !isHidden(tab)).flatMap(sheetsOf);
  if (shown.length > 0) return { sheets: shown, hiddenCount: hidden.length };
  return { sheets: hidden.flatMap(sheetsOf), hiddenCount: 0 };
}

function isHidden({ attributes }: XmlElement): boolean {
  return attributes.state === 'hidden' || attributes.state === 'veryHidden';
}

/** The XML parts, once it is known that they will fit in memory. */
function unpack(bytes: Uint8Array): Map<string, Uint8Array> {
  let unpackedBytes = 0;
  function filter({ name, originalSize }: UnzipFileInfo): boolean {
    if (!/\.(xml|rels)$/.test(name)) return false;
    unpackedBytes += originalSize;
    if (unpackedBytes > MAX_UNPACKED_BYTES) throw new MazeError('too-large', workbookErrors.tooLarge());
    return true;
  }
  try {
    return new Map(Object.entries(unzipSync(bytes, { filter })));
  } catch (error) {
    throw error instanceof MazeError ? error : damaged();
  }
}

/** A target is given from the root of the archive, or from the workbook's folder. */
function pathOf(target: string): string {
  return target.startsWith('/') ? target.slice(1) : `xl/${target}`;
}

/** A part that is missing is empty. */
function partAt(parts: ReadonlyMap<string, Uint8Array>, target: string): string {
  return strFromU8(parts.get(pathOf(target)) ?? new Uint8Array());
}
