// Counts the routes that repeat no place, by the frontier method of Knuth's Simpath.
//
// A sweep decides for each passage whether the route takes it. The passages taken so far form pieces of a route, and
// all that matters for the rest is how those pieces meet the frontier: the junctions that have passages on both sides
// of the sweep. Partial routes that meet it alike are counted together. A made-up passage from the goal to the start
// is taken first, so a route is complete when the only piece closes into a ring.
import type { Junctions } from './junctions.js';
import { easiestSweep, GOAL_SLOT, MOST_SLOTS, type Passage, START_SLOT } from './sweep.js';

/** How a partial route uses the junction in a slot: not at all, by passing through, or as the tip of a piece. */
const UNUSED = 0;
const PASSED = 1;
const FIRST_TIP = 2;
/** No limit lets more partial routes be held at once. */
const MOST_HELD = 2_000_000;

/** How one partial route meets the frontier. As a key, it is a string with a character for each slot. */
class Frontier {
  private readonly slots: number[];
  /** A tip is marked by one of these, plus the slot of its piece's other tip. */
  private readonly begins = FIRST_TIP;
  private readonly ends: number;

  /** If every passage leads both ways, a piece needs no direction, and far fewer partial routes differ. */
  constructor(slotCount: number, isDirected: boolean) {
    this.ends = isDirected ? this.begins + MOST_SLOTS : this.begins;
    this.slots = new Array(slotCount).fill(UNUSED);
    this.markPiece(GOAL_SLOT, START_SLOT);
  }

  get key(): string {
    return String.fromCharCode.apply(undefined, this.slots);
  }

  load(key: string): void {
    for (let slot = 0; slot < key.length; slot++) this.slots[slot] = key.charCodeAt(slot);
  }

  closesRing(from: number, to: number): boolean {
    return this.slots[from] === this.ends + to;
  }

  isOnlyPiece(first: number, last: number): boolean {
    return this.slots.every((use, slot) => use < FIRST_TIP || slot === first || slot === last);
  }

  /** Takes a passage that closes no ring, if nothing leaves `from` or enters `to` yet, and says whether it did. */
  take(from: number, to: number): boolean {
    const first = this.farTip(from, this.ends);
    const last = this.farTip(to, this.begins);
    if (first < 0 || last < 0) return false;
    this.slots[from] = PASSED;
    this.slots[to] = PASSED;
    this.markPiece(first, last);
    return true;
  }

  /** Frees the slots of junctions that the sweep has passed. False if a piece stops at one, never to be finished. */
  free(freed: readonly number[]): boolean {
    for (const slot of freed) {
      if (this.slots[slot] >= FIRST_TIP) return false;
      this.slots[slot] = UNUSED;
    }
    return true;
  }

  /** The other tip of the piece whose tip here has this mark, or -1. An unused junction is a piece by itself. */
  private farTip(slot: number, mark: number): number {
    if (this.slots[slot] === UNUSED) return slot;
    const other = this.slots[slot] - mark;
    return other >= 0 && other < MOST_SLOTS ? other : -1;
  }

  private markPiece(first: number, last: number): void {
    this.slots[first] = this.begins + last;
    this.slots[last] = this.ends + first;
  }
}

/** Null if that takes a look at more than `limit` partial routes. */
export function countByFrontier(junctions: Junctions, limit: number): bigint | null {
  const { passages, slotCount } = easiestSweep(junctions);
  if (slotCount > MOST_SLOTS) return null;
  const isDirected = hasOneWays(junctions);
  const frontier = new Frontier(slotCount, isDirected);
  let partials = new Map([[frontier.key, 1n]]);
  let routes = 0n;
  let work = 0;
  // `partials` has the number of ways to choose among the passages so far, for each way of meeting the frontier.
  for (const passage of passages) {
    work += partials.size;
    if (work > limit || partials.size > MOST_HELD) return null;
    const { freed } = passage;
    const choices = choicesFor(passage, isDirected);
    const kept = new Map<string, bigint>();
    for (const [key, ways] of partials) {
      frontier.load(key);
      if (frontier.free(freed)) addTo(kept, freed.length > 0 ? frontier.key : key, ways);
      for (const [from, to, times] of choices) {
        frontier.load(key);
        if (frontier.closesRing(from, to)) {
          if (frontier.isOnlyPiece(to, from)) routes += ways * times;
        } else if (frontier.take(from, to) && frontier.free(freed)) {
          addTo(kept, frontier.key, times === 1n ? ways : ways * times);
        }
      }
    }
    partials = kept;
  }
  return routes;
}

function addTo(counts: Map<string, bigint>, key: string, ways: bigint): void {
  const earlier = counts.get(key);
  counts.set(key, earlier === undefined ? ways : earlier + ways);
}

/** Passages at the ends do not count: a route can only leave its start, and only enter its goal. */
function hasOneWays({ start, goal, inner }: Junctions): boolean {
  return inner.some((junction) =>
    [...junction.ways].some(([other, ways]) => other !== start && other !== goal && other.ways.get(junction) !== ways),
  );
}

function choicesFor({ from, to, forward, backward }: Passage, isDirected: boolean): [number, number, bigint][] {
  const choices: [from: number, to: number, ways: bigint][] = [];
  if (forward > 0n) choices.push([from, to, forward]);
  if (backward > 0n && (isDirected || forward === 0n)) choices.push([to, from, backward]);
  return choices;
}
