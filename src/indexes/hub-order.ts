import { BinaryHeap } from '../search/binary-heap.js';
import { Labeller, type Labels } from './labeller.js';
import type { SubgoalGraph } from './subgoals.js';

const LEAST_TREES = 12;
/** A sample holds each subgoal about this many times. */
const SAMPLE_DEPTH = 5;
/** A new sample is drawn once hubs have covered all but this share of the routes in the last. */
const SHARE_LEFT = 0.3;

/**
 * Trees of shortest routes that pass no hub yet, from a few roots. A subgoal's score is how many of those routes
 * it lies on, so the best is the hub that would do most.
 */
class Sample {
  size = 0;
  uncovered = 0;
  readonly scores: Int32Array;
  /** For each node of a tree: its subgoal, its parent, first child and next sibling (or -1), and its subtree's size. */
  private readonly subgoals: Int32Array;
  private readonly parents: Int32Array;
  private readonly children: Int32Array;
  private readonly siblings: Int32Array;
  private readonly weights: Int32Array;
  /** For each subgoal its latest node, and for each node the one before of the same subgoal. */
  private readonly latest: Int32Array;
  private readonly earlier: Int32Array;

  constructor(count: number) {
    const capacity = count * Math.max(LEAST_TREES, SAMPLE_DEPTH + 1);
    this.scores = new Int32Array(count);
    this.latest = new Int32Array(count);
    this.subgoals = new Int32Array(capacity);
    this.parents = new Int32Array(capacity);
    this.children = new Int32Array(capacity);
    this.siblings = new Int32Array(capacity);
    this.weights = new Int32Array(capacity);
    this.earlier = new Int32Array(capacity);
  }

  clear(): void {
    this.size = 0;
    this.uncovered = 0;
    this.scores.fill(0);
    this.latest.fill(-1);
  }

  addTree(labeller: Labeller, root: number): void {
    const { subgoals, parents, children, weights, latest } = this;
    const first = this.size;
    const count = labeller.explore(root, false);
    for (let node = first; node < first + count; node++) {
      const subgoal = labeller.reached[node - first];
      const parent = node === first ? -1 : latest[labeller.parents[subgoal]];
      subgoals[node] = subgoal;
      parents[node] = parent;
      children[node] = -1;
      weights[node] = 1;
      this.siblings[node] = parent < 0 ? -1 : children[parent];
      if (parent >= 0) children[parent] = node;
      this.earlier[node] = latest[subgoal];
      latest[subgoal] = node;
    }
    for (let node = first + count - 1; node > first; node--) {
      weights[parents[node]] += weights[node];
      // A root lies on all routes of its own tree, which says nothing about it, so it is not scored.
      this.scores[subgoals[node]] += weights[node];
    }
    this.size += count;
    this.uncovered += count;
  }

  /** Drops the routes that pass a new hub. */
  cover(hub: number): void {
    const { subgoals, parents, weights, scores } = this;
    const pending: number[] = [];
    for (let node = this.latest[hub]; node >= 0; node = this.earlier[node]) {
      const weight = weights[node];
      if (weight === 0) continue;
      this.uncovered -= weight;
      for (let above = parents[node]; above >= 0; above = parents[above]) {
        weights[above] -= weight;
        if (parents[above] >= 0) scores[subgoals[above]] -= weight;
      }
      for (let below: number | undefined = node; below !== undefined; below = pending.pop()) {
        if (parents[below] >= 0) scores[subgoals[below]] -= weights[below];
        weights[below] = 0;
        for (let child = this.children[below]; child >= 0; child = this.siblings[child]) {
          if (weights[child] > 0) pending.push(child);
        }
      }
    }
  }
}

/** Labels a graph, taking as the next hub the subgoal on most uncovered routes. Undefined if that is over budget. */
export function labelGraph(graph: SubgoalGraph, mostWork: number, mostEntries: number): Labels | undefined {
  const labeller = new Labeller(graph);
  const sample = new Sample(labeller.count);
  const candidates = new BinaryHeap();
  const isOverBudget = (): boolean =>
    labeller.work > mostWork || labeller.entryCount > mostEntries || labeller.hasOverflowed;
  let remaining = Array.from({ length: labeller.count }, (_, subgoal) => subgoal);
  let draws = 0;
  while (remaining.length > 0) {
    sample.clear();
    // Multiples of the golden ratio spread the roots evenly, and the same way every time.
    for (
      let trees = 0;
      trees < remaining.length && (trees < LEAST_TREES || sample.size < SAMPLE_DEPTH * remaining.length);
      trees++
    ) {
      sample.addTree(labeller, remaining[Math.floor(((++draws * 0.618_033_988_75) % 1) * remaining.length)]);
      if (isOverBudget()) return undefined;
    }
    candidates.size = 0;
    for (const subgoal of remaining) candidates.push(subgoal, -sample.scores[subgoal]);
    const hubs = new Set<number>();
    // Scores only fall, so a candidate whose key is up to date is the best.
    while (candidates.size > 0 && sample.uncovered > SHARE_LEFT * sample.size) {
      const score = -candidates.leastKey;
      const subgoal = candidates.pop();
      if (score !== sample.scores[subgoal]) {
        candidates.push(subgoal, -sample.scores[subgoal]);
        continue;
      }
      labeller.explore(subgoal, true);
      if (isOverBudget()) return undefined;
      sample.cover(subgoal);
      hubs.add(subgoal);
    }
    remaining = remaining.filter((subgoal) => !hubs.has(subgoal));
  }
  return labeller.pack();
}
