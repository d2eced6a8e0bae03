import { defineMessages, type Speaker } from '../../message.js';
import { type PointParam, type SizeParam, showPoint, showSize } from '../../values.js';

// The names of levels, layers, values and entities have passed through `quote`.
interface LevelParam {
  readonly level: string;
}

interface LevelsParam {
  readonly levels: readonly string[];
}

interface LayerParam {
  readonly layer: string;
}

/** A value of an IntGrid layer, with the name that the project gives it, if any. */
interface GridValue {
  readonly value: number;
  readonly name: string | undefined;
}

function showValue({ value, name }: GridValue): string {
  return name === undefined ? String(value) : `${value} (${name})`;
}

export const ldtkErrors = /* @__PURE__ */ defineMessages('ldtk', 'error', {
  /** `reason` is the JSON parser's own text. */
  damaged: ({ reason }: { reason: string }) => `this LDtk file is damaged or cut short: ${reason}`,
  damagedLevel: ({ file, reason }: { file: string; reason: string }) =>
    `the level file ${file} is damaged or cut short: ${reason}`,
  noLevels: () => 'this LDtk project has no levels',
  noLayers: ({ level }: LevelParam) => `the level ${level} has no layer of cells or tiles`,
  noSuchLevel: ({ level, levels }: LevelParam & LevelsParam, say: Speaker) =>
    `there is no level ${level}; give ${say.option('level')} one of ${levels.join(', ')}`,
  ambiguousLevel: ({ level, levels }: LevelParam & LevelsParam, say: Speaker) =>
    `several levels are called ${level}; give ${say.option('level')} one of ${levels.join(', ')}`,
  wrongValueCount: (params: LayerParam & SizeParam) =>
    `the layer ${params.layer} should hold ${showSize(params)} whole numbers; save the project again`,
  secondStart: ({ first, second }: { first: PointParam; second: PointParam }, say: Speaker) =>
    `${say.option('legend')} makes both ${showPoint(first)} and ${showPoint(second)} the start; a level can have only one`,
});

export const ldtkNotes = /* @__PURE__ */ defineMessages('ldtkNote', 'note', {
  description: ({ level, layers }: LevelParam & { layers: readonly string[] }) =>
    `LDtk level ${level}, with walls from the layer ${layers.join(', ')}`,
  firstLevel: ({ level, count, levels }: LevelParam & LevelsParam & { count: number }, say: Speaker) =>
    `This is ${level}, the first of ${count} levels. For another, give ${say.option('level')} one of ${levels.join(', ')}.`,
  /** `example` is the value that a user most likely wants to open. */
  wallValues({ layer, values, example }: LayerParam & { values: readonly GridValue[]; example: number }, say: Speaker) {
    const taken = `${values.length > 1 ? 'values' : 'value'} ${values.map(showValue).join(', ')}`;
    const legend = say.option('legend', `${example}=open`);
    return `The ${taken} of the layer ${layer} ${values.length > 1 ? 'were' : 'was'} taken for walls. To change that, use ${legend} or a cost.`;
  },
  noWalls: ({ layer }: LayerParam, say: Speaker) =>
    `The layer ${layer} has no walls in this level. To take another layer, use ${say.option('wallLayer')}.`,
  unknownValues: ({ symbols }: { symbols: readonly string[] }, say: Speaker) =>
    `In ${say.option('legend')}, ${symbols.join(', ')} was skipped: the layer of walls has no value of that name.`,
  startEntity: ({ entity }: { entity: string }, say: Speaker) =>
    `The entity ${entity} marks the start, unless ${say.option('from')} gives another.`,
  goalEntity: ({ entity }: { entity: string }, say: Speaker) =>
    `The entity ${entity} marks the goal, unless ${say.option('to')} gives another.`,
});
