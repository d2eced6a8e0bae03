import { MazeError } from '../../core/errors.js';
import { ldtkErrors } from '../../messages/en/formats/ldtk.js';
import { quote } from '../../messages/values.js';
import { type JsonNode, nodeOf, nodesOf } from '../json-nodes.js';
import { quotedNames } from '../level-names.js';
import type { LoadContext } from '../reader.js';

export interface Level {
  /** In a project of several worlds, with the name of its world and a slash before it. */
  readonly name: string;
  readonly node: JsonNode;
}

/** Reads a project, or a level that was saved separately. `file` is its name, if a project names it. */
export function parseDocument(text: string, file?: string): JsonNode {
  try {
    return nodeOf(JSON.parse(text));
  } catch (error) {
    const [reason] = (error as Error).message.split('\n');
    const problem = file ? ldtkErrors.damagedLevel({ file: quote(file), reason }) : ldtkErrors.damaged({ reason });
    throw new MazeError('bad-syntax', problem);
  }
}

export function levelsOf(document: JsonNode): Level[] {
  const worlds = nodesOf(document.worlds);
  const named = (node: JsonNode, prefix: string = ''): Level => ({ name: `${prefix}${node.identifier ?? ''}`, node });
  if ('layerInstances' in document) return [named(document)];
  return [document, ...worlds].flatMap((world) => {
    const prefix = worlds.length > 1 && world.identifier ? `${world.identifier}/` : '';
    return nodesOf(world.levels).map((node) => named(node, prefix));
  });
}

/** The level that was asked for, or else the first. */
export function findLevel(levels: readonly Level[], wanted: string | undefined): Level {
  if (levels.length === 0) throw new MazeError('empty-file', ldtkErrors.noLevels());
  if (wanted === undefined) return levels[0];
  const matches = matching(levels, wanted, ({ name, node }) => [name, String(node.identifier), String(node.iid)]);
  if (matches.length === 1) return matches[0];
  const level = quote(wanted);
  const problem =
    matches.length === 0
      ? ldtkErrors.noSuchLevel({ level, levels: quotedNames(levels) })
      : ldtkErrors.ambiguousLevel({ level, levels: quotedNames(matches) });
  throw new MazeError('invalid-option', problem);
}

/** What has exactly this name, or else has it in another case or with spaces, which LDtk turns into underscores. */
export function matching<Item>(items: readonly Item[], wanted: string, namesOf: (item: Item) => string[]): Item[] {
  const exact = items.filter((item) => namesOf(item).includes(wanted));
  const loose = (name: string): string => String(name).trim().toLowerCase().replaceAll(' ', '_');
  return exact.length > 0 ? exact : items.filter((item) => namesOf(item).map(loose).includes(loose(wanted)));
}

/** The layers of a level, from the project or from the level's own file. */
export async function layerNodesOf({ node }: Level, readFile: LoadContext['readFile']): Promise<JsonNode[]> {
  if (node.layerInstances || !node.externalRelPath) return nodesOf(node.layerInstances);
  const file = String(node.externalRelPath);
  const { text } = await readFile(file);
  return nodesOf(parseDocument(text, file).layerInstances);
}
