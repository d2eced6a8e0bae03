// What a user is told about how a map was read.
import { MazeError } from '../../core/errors.js';
import type { MazeSource } from '../../maze/maze.js';
import { commonErrors } from '../../messages/en/common.js';
import { tiledNotes } from '../../messages/en/formats/tiled.js';
import type { Message } from '../../messages/message.js';
import { quote } from '../../messages/values.js';
import { quotedNames } from '../level-names.js';
import { makeSource } from '../source.js';
import type { Builder, Level, LevelLayer } from './build.js';
import type { Failure } from './named-files.js';

export function sourceOf(level: Level, builder: Builder, failures: readonly Failure[]): MazeSource {
  const { board, ignoredLayers, ignoredObjects, hasZeroCosts, hasCostsByDirection } = builder;
  const wallLayers = level.layers.filter(({ isWalls }) => isWalls);
  const layers = quotedNames(wallLayers);
  const notes = [
    ...tilesetNotes(failures),
    ...templateNotes(failures, wallLayers.length > 0 ? wallLayers : level.layers),
  ];
  if (ignoredLayers.size > 0) {
    notes.push(tiledNotes.collisionsIgnored({ layers, ignored: quotedNames([...ignoredLayers]) }));
  }
  if (ignoredObjects > 0) notes.push(tiledNotes.objectsIgnored({ count: ignoredObjects }));
  if (hasZeroCosts) notes.push(tiledNotes.zeroCost());
  if (hasCostsByDirection) notes.push(tiledNotes.costsByDirection());
  const { unusedSymbols } = level.legend;
  if (unusedSymbols.length > 0) notes.push(tiledNotes.unusedLegend({ symbols: unusedSymbols.map(quote) }));
  // Any note above says better what went wrong.
  if (notes.length === 0 && !board.hasObstacles) notes.push(tiledNotes.noWalls());
  if (board.frame.kind === 'staggered') notes.push(tiledNotes.staggered());
  return makeSource('tiled', descriptionOf(level, layers), notes);
}

function descriptionOf({ legend }: Level, wallLayers: readonly string[]): Message {
  if (wallLayers.length > 0) return tiledNotes.wallsFromLayers({ layers: wallLayers });
  return legend.isEmpty ? tiledNotes.wallsFromTiles() : tiledNotes.wallsFromLegend();
}

function tilesetNotes(failures: readonly Failure[]): Message[] {
  const missing = failures.filter(({ kind }) => kind === 'tileset');
  return missing.map((failure) => tiledNotes.missingTileset({ problem: problemOf(failure) }));
}

/** A template is only missed if it is used in one of the layers that walls come from. */
function templateNotes(failures: readonly Failure[], layers: readonly LevelLayer[]): Message[] {
  const used = new Set(layers.flatMap(({ objects }) => objects.map(({ node }) => node.template)));
  const missing = failures.filter(({ kind, path }) => kind === 'template' && used.has(path));
  if (missing.length === 0) return [];
  return [tiledNotes.missingTemplates({ count: missing.length, problem: problemOf(missing[0]) })];
}

function problemOf({ error }: Failure): Message {
  return error instanceof MazeError ? error.detail : commonErrors.verbatim({ text: error.message });
}
