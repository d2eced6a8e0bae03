import { MazeError } from '../../core/errors.js';
import type { Point } from '../../core/point.js';
import { Maze } from '../../maze/maze.js';
import { ldtkErrors, ldtkNotes } from '../../messages/en/formats/ldtk.js';
import type { Message } from '../../messages/message.js';
import { quote } from '../../messages/values.js';
import type { Content } from '../content.js';
import { MAX_LISTED_NAMES, quotedNames } from '../level-names.js';
import type { LoadContext } from '../reader.js';
import { makeSource } from '../source.js';
import { readLegend, WALL } from '../text/legend.js';
import { Builder, type WallLayer } from './build.js';
import { findEndEntities } from './entities.js';
import { findWallLayers, hasCells, isIntGrid, type Layer, layerOf, valuesOf } from './layers.js';
import { findLevel, type Level, layerNodesOf, levelsOf, parseDocument } from './project.js';
import { ValueMeanings } from './values.js';

/** A value with such a name makes the most useful example of a legend. */
const PASSABLE_NAME = /ladder|stair|door|bridge|floor|path|water/i;

interface MarkedEnds {
  readonly start: Point | undefined;
  readonly goals: readonly Point[];
  readonly notes: readonly Message[];
}

/** Reads one level of a project, or a level's own file. Points are the cells of its layer of walls. */
export async function read(content: Content, { options, readFile }: LoadContext): Promise<Maze> {
  const legend = readLegend(options.legend ?? {});
  const project = parseDocument(content.text);
  const levels = levelsOf(project);
  const level = findLevel(levels, options.level);
  const layers = (await layerNodesOf(level, readFile)).map(layerOf);
  if (!layers.some(hasCells)) throw new MazeError('empty-file', ldtkErrors.noLayers({ level: quote(level.name) }));
  const wallLayers = findWallLayers(layers.filter(hasCells), options.wallLayer).map((layer) => ({
    ...layer,
    values: valuesOf(layer),
    meanings: new ValueMeanings(layer, project, legend),
  }));
  const builder = new Builder(wallLayers);
  const { start, goals, notes: endNotes } = markedEnds(builder, layers);

  const description = ldtkNotes.description({ level: quote(level.name), layers: quotedNames(wallLayers) });
  const notes = [
    ...(options.level === undefined ? levelNotes(levels) : []),
    ...wallLayers.filter(isIntGrid).map(wallNote),
    ...legendNotes([...legend.keys()], wallLayers),
    ...endNotes,
  ];
  return new Maze(builder.grid, { start, goals, source: makeSource('ldtk', description, notes) });
}

/** The ends that the legend marks, or else entities. Of several that are named like a start, none is taken. */
function markedEnds({ base, grid, start, goals }: Builder, layers: readonly Layer[]): MarkedEnds {
  const entities = findEndEntities(layers, base, grid);
  const startEntity = !start && entities.starts.length === 1 ? entities.starts[0] : undefined;
  const goalEntities = goals.length === 0 ? entities.goals : [];
  const goalNames = new Set(goalEntities.map(({ name }) => name));
  return {
    start: start ?? startEntity?.cell,
    goals: [...goals, ...goalEntities.map(({ cell }) => cell)],
    notes: [
      ...(startEntity ? [ldtkNotes.startEntity({ entity: quote(startEntity.name) })] : []),
      ...Array.from(goalNames, (name) => ldtkNotes.goalEntity({ entity: quote(name) })),
    ],
  };
}

function levelNotes(levels: readonly Level[]): Message[] {
  if (levels.length === 1) return [];
  const [level, ...others] = quotedNames(levels);
  return [ldtkNotes.firstLevel({ level, count: levels.length, levels: others })];
}

/** Nothing in a project says which values are solid, so the user is told what was assumed. */
function wallNote({ name, values, meanings }: WallLayer): Message {
  const layer = quote(name);
  const walls = [...new Set(values)].filter((value) => meanings.of(value) === WALL).sort((a, b) => a - b);
  if (walls.length === 0) return ldtkNotes.noWalls({ layer });
  const named = walls.slice(0, MAX_LISTED_NAMES).map((value) => {
    const valueName = meanings.names.get(value);
    return { value, name: valueName && quote(valueName) };
  });
  const passable = walls.find((value) => PASSABLE_NAME.test(meanings.names.get(value) ?? ''));
  return ldtkNotes.wallValues({ layer, values: named, example: passable ?? walls[walls.length - 1] });
}

function legendNotes(symbols: readonly string[], layers: readonly WallLayer[]): Message[] {
  const unknown = symbols.filter((symbol) => !layers.some(({ meanings }) => meanings.knownSymbols.has(symbol)));
  return unknown.length > 0 ? [ldtkNotes.unknownValues({ symbols: unknown.map(quote) })] : [];
}
