// Counts the routes that repeat no place, by the frontier method of Knuth's Simpath.
//
// A sweep decides for each passage whether the route takes it. The passages taken so far form pieces of a route, and
// all that matters for the rest is how those pieces meet the frontier: the junctions that have passages on both sides
// of the sweep. Partial routes that meet it alike are counted together. A made-up passage from the goal to the start
// is taken first, so a route is complete when the only piece closes into a ring.
import type { Junction, Junctions } from './junctions.js';

/** A partial route is a string with a character for each slot of the frontier. */
const UNUSED = 0;
const PASSED = 1;
/** A piece begins or ends here. The slot of its other end is added. */
const BEGINS = 64;
const ENDS = 128;
const START_SLOT = 0;
const GOAL_SLOT = 1;
const MOST_SLOTS = 48;
/** No limit lets more partial routes be held at once. */
const MOST_HELD = 2_000_000;

/** The ways between two junctions, by the slots that these have while the sweep passes. */
interface Passage {
  readonly from: number;
  readonly to: number;
  readonly forward: bigint;
  readonly backward: bigint;
  /** The slots whose junctions have no passage after this one. */
  readonly freed: readonly number[];
}

interface Sweep {
  readonly passages: readonly Passage[];
  readonly slotCount: number;
  /** About how many partial routes it meets. */
  readonly effort: number;
}

/** Null if that takes a look at more than `limit` partial routes. */
export function countByFrontier(junctions: Junctions, limit: number): bigint | null {
  const { passages, slotCount } = easiestSweep(junctions);
  if (slotCount > MOST_SLOTS) return null;
  const slots: number[] = new Array(slotCount).fill(UNUSED);
  slots[GOAL_SLOT] = BEGINS + START_SLOT;
  slots[START_SLOT] = ENDS + GOAL_SLOT;
  let partials = new Map([[String.fromCharCode(...slots), 1n]]);
  let routes = 0n;
  let work = 0;

  function load(partial: string): void {
    for (let slot = 0; slot < slotCount; slot++) slots[slot] = partial.charCodeAt(slot);
  }

  /** A piece that stops at a junction behind the frontier can never be finished. */
  function keep(ways: bigint, { freed }: Passage, kept: Map<string, bigint>): void {
    for (const slot of freed) {
      if (slots[slot] > PASSED) return;
      slots[slot] = UNUSED;
    }
    const partial = String.fromCharCode(...slots);
    kept.set(partial, (kept.get(partial) ?? 0n) + ways);
  }

  // `partials` has the number of ways to choose among the passages so far, for each way of meeting the frontier.
  for (const passage of passages) {
    work += partials.size;
    if (work > limit || partials.size > MOST_HELD) return null;
    const { from, to, forward, backward } = passage;
    const choices = [
      { tail: from, head: to, times: forward },
      { tail: to, head: from, times: backward },
    ].filter(({ times }) => times > 0n);
    const kept = new Map<string, bigint>();
    for (const [partial, ways] of partials) {
      load(partial);
      keep(ways, passage, kept);
      for (const { tail, head, times } of choices) {
        load(partial);
        if (slots[tail] !== ENDS + head) {
          if (take(slots, tail, head)) keep(ways * times, passage, kept);
        } else if (slots.every((use, slot) => use <= PASSED || slot === tail || slot === head)) routes += ways * times;
      }
    }
    partials = kept;
  }
  return routes;
}

/** Takes a passage that closes no ring, if nothing leaves `from` or enters `to` yet, and says whether it did. */
function take(slots: number[], from: number, to: number): boolean {
  const canLeave = slots[from] === UNUSED || slots[from] >= ENDS;
  const canEnter = slots[to] === UNUSED || (slots[to] >= BEGINS && slots[to] < ENDS);
  if (!canLeave || !canEnter) return false;
  const first = slots[from] === UNUSED ? from : slots[from] - ENDS;
  const last = slots[to] === UNUSED ? to : slots[to] - BEGINS;
  slots[from] = PASSED;
  slots[to] = PASSED;
  slots[first] = BEGINS + last;
  slots[last] = ENDS + first;
  return true;
}

/** Of the sweeps outward from the start, by rows and by columns, the one with the narrowest frontier. */
function easiestSweep({ start, goal, inner, pointOf }: Junctions): Sweep {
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
