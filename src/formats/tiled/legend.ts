import { GOAL, type Legend, readLegend, START } from '../text/legend.js';
import { isPassage } from '../text/passage-marks.js';

interface Entry {
  readonly symbol: string;
  readonly first: number;
  readonly last: number;
  readonly meaning: number;
}

/** What a legend says of tiles, by their gids or ranges of them: a wall, or a cost. The shortest range wins. */
export class TileLegend {
  readonly #entries: Entry[] = [];
  readonly #unusedSymbols = new Set<string>();

  constructor(legend: Legend = {}) {
    for (const [symbol, meaning] of readLegend(legend)) {
      this.#unusedSymbols.add(symbol);
      const range = /^(\d+)(?:-(\d+))?$/.exec(symbol);
      if (!range || meaning === START || meaning === GOAL || isPassage(meaning)) continue;
      const [, first, last = first] = range;
      this.#entries.push({ symbol, first: Number(first), last: Number(last), meaning });
    }
    this.#entries.sort((a, b) => a.last - a.first - (b.last - b.first));
  }

  get isEmpty(): boolean {
    return this.#entries.length === 0;
  }

  /** The symbols that have given no tile its meaning so far. */
  get unusedSymbols(): string[] {
    return [...this.#unusedSymbols];
  }

  meaningOf(gid: number): number | undefined {
    const entry = this.#entries.find(({ first, last }) => first <= gid && gid <= last);
    if (entry) this.#unusedSymbols.delete(entry.symbol);
    return entry?.meaning;
  }
}
