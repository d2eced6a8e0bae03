import { grown } from '../../core/arrays.js';
import { Frontier } from '../frontier.js';
import { type CornerGraph, LONGEST_LENGTH } from './corners.js';

/** An entry of a label is three numbers: a hub, the length to it, and the way there. */
export const ENTRY = 3;
/** The way is the next corner, shifted by this, and the place of the same hub in that corner's label. */
export const PLACE_BITS = 10;
export const MOST_CORNERS = 2 ** (31 - PLACE_BITS);

/** Each corner's entries stand in `entries` from `first[corner]` to `first[corner + 1]`. */
export interface Labels {
  readonly first: Int32Array;
  readonly entries: Int32Array;
}

const FAR = 2 ** 30;
/** Taking a corner from the heap, in units of the work of looking at one entry or link. */
const WORK_PER_CORNER = 60;

/**
 * Pruned labelling. Each corner in turn becomes a hub, and is entered in the label of every corner to which no
 * shortest route passes an earlier hub. Any two corners then share a hub that lies on a shortest route between them.
 */
export class Labeller {
  readonly count: number;
  /** What the last `explore` reached, nearest first, and the corner before each. */
  readonly reached: Int32Array;
  readonly parents: Int32Array;
  work = 0;
  entryCount = 0;
  /** Set if a label or a length outgrew its number. */
  hasOverflowed = false;
  private readonly graph: CornerGraph;
  private readonly labels: Int32Array[];
  private readonly labelEnds: Int32Array;
  private readonly lengths: Int32Array;
  /** While exploring, the length from the root to each of its hubs; otherwise `FAR`. */
  private readonly toHub: Int32Array;
  private readonly touched: Int32Array;
  private readonly frontier: Frontier;
  private hubCount = 0;

  constructor(graph: CornerGraph) {
    const count = graph.firstLink.length - 1;
    this.count = count;
    this.graph = graph;
    this.reached = new Int32Array(count);
    this.parents = new Int32Array(count);
    this.labels = Array.from({ length: count }, () => new Int32Array(5 * ENTRY));
    this.labelEnds = new Int32Array(count);
    this.lengths = new Int32Array(count).fill(FAR);
    this.toHub = new Int32Array(count).fill(FAR);
    this.touched = new Int32Array(count);
    this.frontier = new Frontier(count);
  }

  /** Spreads from `root` to the corners that no hub yet joins it to, and returns how many there are. */
  explore(root: number, asHub: boolean): number {
    const { labels, labelEnds, lengths, toHub, touched, frontier, parents } = this;
    const { firstLink, targets, lengths: linkLengths } = this.graph;
    for (let at = 0; at < labelEnds[root]; at += ENTRY) toHub[labels[root][at]] = labels[root][at + 1];
    let reachedCount = 0;
    let touchedCount = 1;
    let work = 0;
    touched[0] = root;
    parents[root] = root;
    lengths[root] = 0;
    frontier.add(root, 0, 0);
    while (frontier.size > 0) {
      const corner = frontier.bestCell;
      frontier.removeBest();
      const length = lengths[corner];
      const label = labels[corner];
      // The latest hubs are the nearest, and so the likeliest to cover the pair.
      let at = labelEnds[corner] - ENTRY;
      while (at >= 0 && ((toHub[label[at]] + label[at + 1]) | 0) > length) at -= ENTRY;
      work += WORK_PER_CORNER + (((labelEnds[corner] - at) / ENTRY) | 0);
      if (at >= 0) continue;
      this.reached[reachedCount++] = corner;
      this.hasOverflowed ||= length >= LONGEST_LENGTH;
      if (asHub) this.enter(corner);
      const end = length < LONGEST_LENGTH ? firstLink[corner + 1] : 0;
      work += 2 * (firstLink[corner + 1] - firstLink[corner]);
      for (let link = firstLink[corner]; link < end; link++) {
        const target = targets[link];
        const total = (length + linkLengths[link]) | 0;
        if (total >= lengths[target]) continue;
        if (lengths[target] === FAR) {
          touched[touchedCount++] = target;
          frontier.add(target, total, 0);
        } else frontier.improve(target, total, 0);
        lengths[target] = total;
        parents[target] = corner;
      }
    }
    for (let index = 0; index < touchedCount; index++) lengths[touched[index]] = FAR;
    for (let at = 0; at < labelEnds[root]; at += ENTRY) toHub[labels[root][at]] = FAR;
    this.work += work;
    if (asHub) this.hubCount++;
    return reachedCount;
  }

  private enter(corner: number): void {
    const { labels, labelEnds } = this;
    const at = labelEnds[corner];
    if (at === labels[corner].length) labels[corner] = grown(labels[corner]);
    labelEnds[corner] += ENTRY;
    const parent = this.parents[corner];
    labels[corner][at] = this.hubCount;
    labels[corner][at + 1] = this.lengths[corner];
    labels[corner][at + 2] = (parent << PLACE_BITS) | (labelEnds[parent] / ENTRY - 1);
    this.hasOverflowed ||= at === ENTRY << PLACE_BITS;
    this.entryCount++;
  }

  pack(): Labels {
    const first = new Int32Array(this.count + 1);
    const entries = new Int32Array(this.entryCount * ENTRY);
    for (const [corner, label] of this.labels.entries()) {
      const end = this.labelEnds[corner];
      for (let at = 0; at < end; at++) entries[first[corner] + at] = label[at];
      first[corner + 1] = first[corner] + end;
    }
    return { first, entries };
  }
}
