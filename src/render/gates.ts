import { distanceBetween, type Point } from '../core/point.js';
import type { Maze } from '../maze/maze.js';
import type { Gate } from '../shapes/geometry.js';
import type { Projection } from '../shapes/projection.js';

export interface Gates {
  readonly entrance: Gate | undefined;
  readonly exits: readonly Gate[];
  /** All of them. */
  readonly gates: readonly Gate[];
}

/** An end has a gate if it lies on the rim. The ends are cells. */
export function gatesOf({ geometry }: Maze, start: Point | undefined, goals: readonly Point[]): Gates {
  const entrance = start && geometry.gateAt(start, true);
  const exits = goals.flatMap((goal) => geometry.gateAt(goal, false) ?? []);
  return { entrance, exits, gates: entrance ? [entrance, ...exits] : exits };
}

/** The x and y that lie `along` out through a gate from its middle, and `across` to the side. */
export function beyondGate(
  projection: Projection,
  { cell, direction }: Gate,
  along: number,
  across: number = 0,
): number[] {
  const centre = projection.centreOf(cell);
  const side = projection.sideOf(cell, direction);
  const reach = distanceBetween(centre, side);
  const outward = { x: (side.x - centre.x) / reach, y: (side.y - centre.y) / reach };
  return [side.x + outward.x * along + outward.y * across, side.y + outward.y * along - outward.x * across];
}

/** The lines that carry a route on from the middle of its ends to the gates. A smooth line runs there by itself. */
export function linesToGates(projection: Projection, gates: readonly Gate[]): number[][] {
  if (projection.linesThrough) return [];
  return gates.map((gate) => {
    const { x, y } = projection.centreOf(gate.cell);
    return [x, y, ...beyondGate(projection, gate, 0)];
  });
}
