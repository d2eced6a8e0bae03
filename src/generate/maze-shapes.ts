import { shapeDescriptions } from '../messages/en/generate.js';
import { phraseFor } from '../messages/phrases.js';
import { type RoomShapeName, roomShapeNamed, roomShapeTable } from '../shapes/room-shapes.js';

export type ShapeName = 'square' | RoomShapeName;

/** One of the shapes that mazes are generated in. */
export interface MazeShape {
  readonly name: ShapeName;
  readonly description: string;
  /** What its size counts. A number of rings is given as both the width and the height. */
  readonly unit: 'rooms' | 'rings';
}

function listShapes(): MazeShape[] {
  const names: ShapeName[] = ['square', ...roomShapeTable.map(({ name }) => name)];
  return names.map((name) => ({
    name,
    description: phraseFor(shapeDescriptions, name),
    unit: roomShapeNamed(name)?.hasRings ? 'rings' : 'rooms',
  }));
}

export const mazeShapes: readonly MazeShape[] = /* @__PURE__ */ listShapes();
