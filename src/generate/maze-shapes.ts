import { shapeDescriptions } from '../messages/en/generate.js';
import { phraseFor } from '../messages/phrases.js';
import { type RoomShapeName, roomShapeTable } from '../shapes/room-shapes.js';

export type ShapeName = 'square' | RoomShapeName;

/** One of the shapes that mazes are generated in. */
export interface MazeShape {
  readonly name: ShapeName;
  readonly description: string;
}

function listShapes(): MazeShape[] {
  const names: ShapeName[] = ['square', ...roomShapeTable.map(({ name }) => name)];
  return names.map((name) => ({ name, description: phraseFor(shapeDescriptions, name) }));
}

export const mazeShapes: readonly MazeShape[] = /* @__PURE__ */ listShapes();
