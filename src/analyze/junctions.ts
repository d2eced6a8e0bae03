// Shrinks a maze to its junctions, by filling dead ends and joining corridors. The number of routes stays the same.
import type { Point } from '../core/point.js';
import type { PlaceGraph } from './place-graph.js';

export interface Junction {
  readonly cell: number;
  /** For each neighbour, in how many ways it can be reached from here: 0 if they all lead the other way. */
  readonly ways: Map<Junction, bigint>;
}

export interface Junctions {
  /** No way leads into it. */
  readonly start: Junction;
  /** It stands for all the goals, and no way leads out of it. */
  readonly goal: Junction;
  /** The others, nearest to the start first. Each has three neighbours or more. */
  readonly inner: readonly Junction[];
  pointOf(junction: Junction): Point;
}

const MOST_JUNCTIONS = 200_000;

function addWays(from: Junction, to: Junction, forward: bigint, backward: bigint): void {
  from.ways.set(to, (from.ways.get(to) ?? 0n) + forward);
  to.ways.set(from, (to.ways.get(from) ?? 0n) + backward);
}

/** Takes out a place that has at most two neighbours, and returns them. The ways through it now join them. */
function bypass(place: Junction): Junction[] {
  const neighbours = [...place.ways.keys()];
  if (neighbours.length === 2) {
    const [a, b] = neighbours;
    const through = (from: Junction, to: Junction): bigint => (from.ways.get(place) ?? 0n) * (place.ways.get(to) ?? 0n);
    addWays(a, b, through(a, b), through(b, a));
  }
  for (const neighbour of neighbours) neighbour.ways.delete(place);
  return neighbours;
}

/**
 * It shrinks the maze while it floods it, and so holds only the edge of the flood and the junctions behind that.
 * Undefined if those are too many. The start must be open, and no goal.
 */
export function junctionsOf(graph: PlaceGraph): Junctions | undefined {
  const { goals, maze } = graph;
  const start: Junction = { cell: graph.start, ways: new Map() };
  const goal: Junction = { cell: goals.cells[0], ways: new Map() };
  const kept = new Map([[start.cell, start]]);
  /** For each cell, 1 once it is joined to all its neighbours. */
  const isJoined = new Uint8Array(graph.space.open.length);
  let nextWave = [start];

  function junctionAt(cell: number): Junction {
    const known = goals.has(cell) ? goal : kept.get(cell);
    if (known) return known;
    const junction = { cell, ways: new Map() };
    kept.set(cell, junction);
    nextWave.push(junction);
    return junction;
  }

  function join(place: Junction): void {
    const leaving = graph.neighbours(place.cell);
    for (const { cell } of leaving) if (isJoined[cell] === 0) addWays(place, junctionAt(cell), 1n, 0n);
    if (place !== start) {
      for (const { cell } of graph.space.isRegular ? leaving : graph.neighbours(place.cell, true)) {
        if (isJoined[cell] === 0 && !goals.has(cell)) addWays(junctionAt(cell), place, 1n, 0n);
      }
    }
    isJoined[place.cell] = 1;
  }

  function shrinkAround(first: Junction): void {
    const suspects = [first];
    for (let place = suspects.pop(); place; place = suspects.pop()) {
      const canGo = place !== start && isJoined[place.cell] === 1 && place.ways.size <= 2;
      if (canGo && kept.delete(place.cell)) suspects.push(...bypass(place));
    }
  }

  // Every joined place that is still kept, other than the start, has three neighbours or more.
  while (nextWave.length > 0) {
    const wave = nextWave;
    nextWave = [];
    for (const place of wave) {
      join(place);
      shrinkAround(place);
    }
    if (kept.size > MOST_JUNCTIONS) return undefined;
  }
  kept.delete(start.cell);
  return { start, goal, inner: [...kept.values()], pointOf: ({ cell }) => maze.grid.pointAt(cell) };
}
