// What the values of a layer mean: by the legend, and otherwise 0 is open and all others are walls.
import { type JsonNode, nodeOf, nodesOf, numberOf } from '../json-nodes.js';
import { OPEN, WALL } from '../text/legend.js';
import type { Layer } from './layers.js';
import { matching } from './project.js';

export class ValueMeanings {
  /** The names that the project gives to values. A level's own file does not have them. */
  readonly names: ReadonlyMap<number, string>;
  /** The symbols of the legend that are the number or the name of a value. */
  readonly knownSymbols = new Set<string>();
  readonly #given = new Map<number, number>();

  constructor(layer: Layer, project: JsonNode, legend: ReadonlyMap<string, number>) {
    this.names = valueNamesOf(layer, project);
    for (const [symbol, meaning] of legend) {
      for (const value of this.#valuesCalled(symbol)) {
        this.#given.set(value, meaning);
        this.knownSymbols.add(symbol);
      }
    }
  }

  of(value: number): number {
    return this.#given.get(value) ?? (value === 0 ? OPEN : WALL);
  }

  #valuesCalled(symbol: string): number[] {
    if (/^\d+$/.test(symbol)) return [Number(symbol)];
    return matching([...this.names], symbol, ([, name]) => [name]).map(([value]) => value);
  }
}

function valueNamesOf({ name, node }: Layer, project: JsonNode): Map<number, string> {
  const definitions = nodesOf(nodeOf(project.defs).layers);
  const definition =
    definitions.find(({ uid }) => uid !== undefined && uid === node.layerDefUid) ??
    definitions.find(({ identifier }) => identifier === name);
  const names = new Map<number, string>();
  // Old projects number the values by their order.
  for (const [index, { value = index + 1, identifier }] of nodesOf(definition?.intGridValues).entries()) {
    if (identifier) names.set(numberOf(value), String(identifier));
  }
  return names;
}
