// Puts the passages of a maze in an order that keeps few junctions half done. Each of those holds a numbered slot.
import type { Junction, Junctions } from './junctions.js';

export const START_SLOT = 0;
export const GOAL_SLOT = 1;
/** A sweep that needs more is given up. */
export const MOST_SLOTS = 32;

/** The ways between two junctions, by the slots that these have while the sweep passes. */
export interface Passage {
  readonly from: number;
  readonly to: number;
  readonly forward: bigint;
  readonly backward: bigint;
  /** The slots whose junctions have no passage after this one. */
  readonly freed: readonly number[];
}

export interface Sweep {
  readonly passages: readonly Passage[];
  readonly slotCount: number;
  /** About how many partial routes it meets. */
  readonly effort: number;
}

/** Of the sweeps outward from the start, by rows and by columns, the one with the narrowest frontier. */
export function easiestSweep({ start, goal, inner, pointOf }: Junctions): Sweep {
  const all = [start, ...inner, goal];
  const byRows = all.toSorted((a, b) => a.cell - b.cell);
  const byColumns = byRows.toSorted((a, b) => pointOf(a).x - pointOf(b).x);
  const sweeps = [all, byRows, byColumns].map((order) => sweepOf(order, start, goal));
  return sweeps.reduce((easiest, sweep) => (sweep.effort < easiest.effort ? sweep : easiest));
}

/** Each junction in turn brings its passages to those that come later. The ends have the first slots. */
function sweepOf(order: readonly Junction[], start: Junction, goal: Junction): Sweep {
  const slotOf = new Map([
    [start, START_SLOT],
    [goal, GOAL_SLOT],
  ]);
  const passagesLeft = new Map(order.map((junction) => [junction, junction.ways.size]));
  const freeSlots: number[] = [];
  const passages: Passage[] = [];
  let slotCount = slotOf.size;
  let effort = 0;

  function claimSlot(junction: Junction): number {
    const slot = slotOf.get(junction) ?? freeSlots.pop() ?? slotCount++;
    slotOf.set(junction, slot);
    passagesLeft.set(junction, (passagesLeft.get(junction) as number) - 1);
    return slot;
  }

  for (const junction of order) {
    for (const [other, forward] of junction.ways) {
      const isDecided = passagesLeft.get(other) === 0;
      if (isDecided) continue;
      const [from, to] = [claimSlot(junction), claimSlot(other)];
      const finished = [junction, other].filter((each) => passagesLeft.get(each) === 0);
      const freed = finished.map((each) => slotOf.get(each) as number);
      passages.push({ from, to, forward, backward: other.ways.get(junction) as bigint, freed });
      effort += 3 ** (slotCount - freeSlots.length);
      freeSlots.push(...freed);
      if (slotCount > MOST_SLOTS) return { passages: [], slotCount, effort: Number.POSITIVE_INFINITY };
    }
  }
  return { passages, slotCount, effort };
}
