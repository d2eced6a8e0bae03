import type { Point } from '../core/point.js';
import { bearingAlong, type Curve, type Edge, radiusOf, reversed } from './curves.js';

/** Ends that round to the same multiple of this are one corner. It divides no round number, so none lies on a tie. */
const GRAIN = 0.0137;
const KEYS_PER_COLUMN = 2 ** 26;
const SLACK = 1e-6;

export function keyOfCorner({ x, y }: Point): number {
  return Math.round(x / GRAIN) * KEYS_PER_COLUMN + Math.round(y / GRAIN);
}

/** The edges that are still to be drawn, under the key of each of their two corners. */
type EdgesByCorner = Map<number, Edge[]>;

/** Joins edges into as few curves as can be, with each edge in one. A curve runs straight on wherever it can. */
export function* joinEdges(edges: Iterable<Edge>): Iterable<Curve> {
  const byCorner: EdgesByCorner = new Map();
  for (const edge of edges) {
    for (const key of [keyOfCorner(edge.from), keyOfCorner(edge.to)]) {
      const meeting = byCorner.get(key);
      if (meeting) meeting.push(edge);
      else byCorner.set(key, [edge]);
    }
  }
  // Some curve must end at each corner of an odd number of edges, so curves begin there. What is then left is loops.
  for (const [key, meeting] of byCorner) if (meeting.length % 2 === 1) yield takeCurve(byCorner, key);
  for (const [key, meeting] of byCorner) while (meeting.length > 0) yield takeCurve(byCorner, key);
}

function takeCurve(byCorner: EdgesByCorner, start: number): Curve {
  const curve: Edge[] = [];
  let key = start;
  // The curve so far ends at `key`, and none of its edges is left in `byCorner`.
  for (let meeting = byCorner.get(key) as Edge[]; meeting.length > 0; meeting = byCorner.get(key) as Edge[]) {
    const last = curve.at(-1);
    const onward = meeting.map((edge) => (keyOfCorner(edge.from) === key ? edge : reversed(edge)));
    const turns = onward.map((edge) => (last ? turnBetween(last, edge) : 0));
    const gentlest = turns.indexOf(Math.min(...turns));
    const next = onward[gentlest];
    const [taken] = meeting.splice(gentlest, 1);
    key = keyOfCorner(next.to);
    const beyond = byCorner.get(key) as Edge[];
    beyond.splice(beyond.indexOf(taken), 1);
    if (last && areOneEdge(last, next))
      curve[curve.length - 1] = { ...last, to: next.to, sweep: last.sweep + next.sweep };
    else curve.push(next);
  }
  return curve;
}

/** From 0 for straight on to 2 for straight back. */
function turnBetween(before: Edge, after: Edge): number {
  return 1 - Math.cos(bearingAlong(after, 0) - bearingAlong(before, 1));
}

function areOneEdge(before: Edge, after: Edge): boolean {
  if (turnBetween(before, after) > SLACK || Math.sign(before.sweep) !== Math.sign(after.sweep)) return false;
  if (before.sweep === 0) return true;
  const isOneCircle = Math.abs(radiusOf(before) / radiusOf(after) - 1) < SLACK;
  return isOneCircle && Math.abs(before.sweep + after.sweep) < Math.PI / 2 + SLACK;
}
