// Finds the property names that only the inside of mazewright-core uses. Shortening them takes 3 kB off a game's bundle.
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';

const CORE_FOLDERS = ['core', 'search', 'indexes', 'robot', 'finder'];
/** The modules whose types a user of the package can reach. */
const PUBLIC_MODULES = ['errors', 'grid', 'layout', 'passages', 'path', 'point', 'route']
  .map((name) => `core/${name}`)
  .concat(['field', 'options', 'pathfinder', 'sliced-search'].map((name) => `finder/${name}`));
/** The members of iterators. */
const ALSO_PUBLIC = ['next', 'value', 'done'];
const BUILT_IN = [Object, Array, String, Map, Set, Promise, Math, Object.getPrototypeOf(Int32Array)].flatMap((type) => [
  ...Object.getOwnPropertyNames(type),
  ...Object.getOwnPropertyNames(type.prototype ?? {}),
]);

const withoutComments = (text) => text.replace(/\/\*.*?\*\/|\/\/[^\n]*/gs, '');

/** The members of the classes and interfaces in a file, which is indented by `indent` spaces. */
function membersIn(file, indent) {
  const modifiers = '(?:private |declare |readonly |static |get |\\*)';
  const member = new RegExp(
    `(?<=^ {${indent}}${modifiers}+)\\w+(?=[(:?;]| =)|(?<=^ {${indent}})\\w+(?=\\??\\(| =|\\??: [^\\n]*;)`,
    'gm',
  );
  return withoutComments(readFileSync(file, 'utf8')).match(member) ?? [];
}

/** The names of sentences and of their parameters are data, which errors carry. */
function catalogueNames() {
  const files = ['message', 'values', 'en/common', 'en/grid', 'en/finder'].map((name) => `src/messages/${name}.ts`);
  return files.flatMap((file) => withoutComments(readFileSync(file, 'utf8')).match(/\w+(?=\??:)/g));
}

/** Names that no other file declares but as private can share their short forms, which then compress better. */
function shortPrivateNames(sources, names) {
  const short = {};
  for (const name of names) {
    const owners = sources.filter(({ members }) => members.includes(name));
    const isPrivate = new RegExp(`private (readonly |get |\\*)?${name}\\b`);
    if (!owners.every(({ text }) => isPrivate.test(text))) continue;
    const taken = owners.flatMap(({ members }) => members.map((member) => short[member]));
    const free = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].find((letter) => !taken.includes(letter));
    if (free) short[name] = free;
  }
  return short;
}

/** The option `mangleProps`. `folder` holds the package's .d.ts files, which leave out what is marked as internal. */
export function propertiesToShorten(folder) {
  const files = readdirSync('src', { recursive: true }).filter((name) => name.endsWith('.ts'));
  const coreFiles = files.filter((name) => CORE_FOLDERS.includes(name.split(sep)[0])).map((name) => join('src', name));
  const sources = coreFiles.map((file) => ({ text: readFileSync(file, 'utf8'), members: membersIn(file, 2) }));
  const publicMembers = PUBLIC_MODULES.flatMap((name) => membersIn(join(folder, `${name}.d.ts`), 4));
  const kept = new Set([...publicMembers, ...catalogueNames(), ...ALSO_PUBLIC, ...BUILT_IN]);
  const names = [...new Set(sources.flatMap(({ members }) => members))].filter((name) => !kept.has(name));
  return { include: new RegExp(`^(${names.join('|')})$`), cache: shortPrivateNames(sources, names) };
}
