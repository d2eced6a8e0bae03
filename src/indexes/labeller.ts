import { grown } from '../core/arrays.js';
import { BinaryHeap } from '../search/binary-heap.js';
import { LONGEST_LENGTH, type SubgoalGraph } from './subgoals.js';

/** An entry of a label is three numbers: a hub, the length to it, and the way there. */
export const ENTRY = 3;
/** The way is the next subgoal, shifted by this, and the place of the same hub in that subgoal's label. */
export const PLACE_BITS = 10;
export const MOST_SUBGOALS = 2 ** (31 - PLACE_BITS);

/** Each subgoal's entries stand in `entries` from `first[subgoal]` to `first[subgoal + 1]`. */
export interface Labels {
  readonly first: Int32Array;
  readonly entries: Int32Array;
}

const FAR = 2 ** 30;
/** Taking a subgoal from the heap, in units of the work of looking at one entry or edge. */
const WORK_PER_SUBGOAL = 60;

/**
 * Pruned labelling. Each subgoal in turn becomes a hub, and is entered in the label of every subgoal to which no
 * shortest route passes an earlier hub. Any two subgoals then share a hub that lies on a shortest route between them.
 */
export class Labeller {
  readonly count: number;
  /** What the last `explore` reached, nearest first, and the subgoal before each. */
  readonly reached: Int32Array;
  readonly parents: Int32Array;
  work = 0;
  entryCount = 0;
  /** Set if a label or a length outgrew its number. */
  hasOverflowed = false;
  private readonly graph: SubgoalGraph;
  private readonly labels: Int32Array[];
  private readonly labelEnds: Int32Array;
  private readonly lengths: Int32Array;
  /** While exploring, the length from the root to each of its hubs; otherwise `FAR`. */
  private readonly toHub: Int32Array;
  private readonly touched: Int32Array;
  private readonly heap = new BinaryHeap();
  private hubCount = 0;

  constructor(graph: SubgoalGraph) {
    const count = graph.firstEdge.length - 1;
    this.count = count;
    this.graph = graph;
    this.reached = new Int32Array(count);
    this.parents = new Int32Array(count);
    this.labels = Array.from({ length: count }, () => new Int32Array(5 * ENTRY));
    this.labelEnds = new Int32Array(count);
    this.lengths = new Int32Array(count).fill(FAR);
    this.toHub = new Int32Array(count).fill(FAR);
    this.touched = new Int32Array(count);
  }

  /** Spreads from `root` to the subgoals that no hub yet joins it to, and returns how many there are. */
  explore(root: number, asHub: boolean): number {
    const { labels, labelEnds, lengths, toHub, touched, heap, parents } = this;
    const { firstEdge, targets, lengths: edgeLengths } = this.graph;
    for (let at = 0; at < labelEnds[root]; at += ENTRY) toHub[labels[root][at]] = labels[root][at + 1];
    let reachedCount = 0;
    let touchedCount = 1;
    let work = 0;
    touched[0] = root;
    parents[root] = root;
    lengths[root] = 0;
    heap.push(root, 0);
    // Dijkstra's algorithm: the least length in the heap is final.
    while (heap.size > 0) {
      const key = heap.leastKey;
      const subgoal = heap.pop();
      const length = lengths[subgoal];
      if (length < key) continue;
      const label = labels[subgoal];
      // The latest hubs are the nearest, and so the likeliest to cover the pair.
      let at = labelEnds[subgoal] - ENTRY;
      while (at >= 0 && ((toHub[label[at]] + label[at + 1]) | 0) > length) at -= ENTRY;
      work += WORK_PER_SUBGOAL + (((labelEnds[subgoal] - at) / ENTRY) | 0);
      if (at >= 0) continue;
      this.reached[reachedCount++] = subgoal;
      this.hasOverflowed ||= length >= LONGEST_LENGTH;
      if (asHub) this.enter(subgoal);
      const end = length < LONGEST_LENGTH ? firstEdge[subgoal + 1] : 0;
      work += 2 * (firstEdge[subgoal + 1] - firstEdge[subgoal]);
      for (let edge = firstEdge[subgoal]; edge < end; edge++) {
        const target = targets[edge];
        const total = (length + edgeLengths[edge]) | 0;
        if (total >= lengths[target]) continue;
        if (lengths[target] === FAR) touched[touchedCount++] = target;
        heap.push(target, total);
        lengths[target] = total;
        parents[target] = subgoal;
      }
    }
    for (let index = 0; index < touchedCount; index++) lengths[touched[index]] = FAR;
    for (let at = 0; at < labelEnds[root]; at += ENTRY) toHub[labels[root][at]] = FAR;
    this.work += work;
    if (asHub) this.hubCount++;
    return reachedCount;
  }

  private enter(subgoal: number): void {
    const { labels, labelEnds } = this;
    const at = labelEnds[subgoal];
    if (at === labels[subgoal].length) labels[subgoal] = grown(labels[subgoal]);
    labelEnds[subgoal] += ENTRY;
    const parent = this.parents[subgoal];
    labels[subgoal][at] = this.hubCount;
    labels[subgoal][at + 1] = this.lengths[subgoal];
    labels[subgoal][at + 2] = (parent << PLACE_BITS) | (labelEnds[parent] / ENTRY - 1);
    this.hasOverflowed ||= at === ENTRY << PLACE_BITS;
    this.entryCount++;
  }

  pack(): Labels {
    const first = new Int32Array(this.count + 1);
    const entries = new Int32Array(this.entryCount * ENTRY);
    for (const [subgoal, label] of this.labels.entries()) {
      const end = this.labelEnds[subgoal];
      for (let at = 0; at < end; at++) entries[first[subgoal] + at] = label[at];
      first[subgoal + 1] = first[subgoal] + end;
    }
    return { first, entries };
  }
}
