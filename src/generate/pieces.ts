// A mask may fall into pieces, as a word does into letters, and a maze can fill only one.
import { largestRegion } from '../search/regions.js';
import { DisjointSets } from './disjoint-sets.js';
import type { Neighbours } from './neighbours.js';

export interface Pieces {
  /** For each room, the number of its piece from 1 up, in reading order; 0 outside the mask. */
  readonly labels: Int32Array;
  readonly sizes: readonly number[];
}

export function findPieces(rooms: Uint8Array, neighbours: Neighbours): Pieces {
  const labels = new Int32Array(rooms.length);
  const queue = new Int32Array(rooms.length);
  const sizes: number[] = [];
  for (let first = 0; first < rooms.length; first++) {
    if (!rooms[first] || labels[first] > 0) continue;
    const label = sizes.length + 1;
    let size = 0;
    queue[size++] = first;
    labels[first] = label;
    // The first `size` rooms of the queue are all that have this label.
    for (let head = 0; head < size; head++) {
      for (let side = 0; side < neighbours.sideCount; side++) {
        const next = neighbours.beside(queue[head], side);
        if (!rooms[next] || labels[next] > 0) continue;
        labels[next] = label;
        queue[size++] = next;
      }
    }
    sizes.push(size);
  }
  return { labels, sizes };
}

export function largestPiece({ labels, sizes }: Pieces): Uint8Array {
  const largest = largestRegion(sizes) + 1;
  return new Uint8Array(labels.length).map((_, room) => Number(labels[room] === largest));
}

/** All pieces, and corridors across the narrowest gaps. Each piece spreads at the same pace, until it meets another. */
export function joinedPieces({ labels, sizes }: Pieces, neighbours: Neighbours): Uint8Array {
  const rooms = Uint8Array.from(labels, (label) => Number(label > 0));
  const owners = labels.slice();
  const cameFrom = new Int32Array(labels.length);
  const joined = new DisjointSets(sizes.length + 1);
  const queue = [...labels.keys()].filter((room) => rooms[room]);
  function layCorridor(from: number): void {
    for (let room = from; !rooms[room]; room = cameFrom[room]) rooms[room] = 1;
  }
  // Rooms leave the queue in the order of their distance from a piece, and `cameFrom` leads back to it.
  for (const room of queue) {
    for (let side = 0; side < neighbours.sideCount; side++) {
      const next = neighbours.beside(room, side);
      if (next === labels.length) continue;
      if (owners[next] === 0) {
        owners[next] = owners[room];
        cameFrom[next] = room;
        queue.push(next);
      } else if (joined.merge(owners[room], owners[next])) {
        layCorridor(room);
        layCorridor(next);
      }
    }
  }
  return rooms;
}
