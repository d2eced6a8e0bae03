import { isInside, type Point } from '../../core/point.js';
import { nodesOf } from '../json-nodes.js';
import { cellUnder, type Layer, pointOf } from './layers.js';

export interface Entity {
  readonly name: string;
  readonly cell: Point;
}

// Whole names, so that an EnemySpawn or an ExitSign is no end. They are matched without their underscores.
const START_NAME = /^((player|hero)1?|(player|hero|level)?(start|spawn)(point|pos|position)?|entrance)$/i;
const GOAL_NAME = /^(level)?(goal|exit|finish|end)(point|pos|position|door|flag)?$/i;

/** The entities that are named like a start or a goal, in the cells of the layer `base`. */
export function findEndEntities(layers: readonly Layer[], base: Layer): { starts: Entity[]; goals: Entity[] } {
  const entities = layers.flatMap((layer) =>
    nodesOf(layer.node.entityInstances).map(({ __identifier, __grid }) => ({
      name: String(__identifier),
      cell: cellUnder(pointOf(__grid), layer, base),
    })),
  );
  const namedLike = (pattern: RegExp): Entity[] =>
    entities.filter(({ name, cell }) => pattern.test(name.replaceAll('_', '')) && isInside(base, cell.x, cell.y));
  return { starts: namedLike(START_NAME), goals: namedLike(GOAL_NAME) };
}
