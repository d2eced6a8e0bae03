import type { RouteQuery } from '../index.js';
import type { BatchAnswer } from '../node/index.js';
import { note, showNumber } from './terminal.js';

/** Scenarios often give only six significant digits. */
const TOLERANCE = 1e-5;
const MOST_DISAGREEMENTS_SHOWN = 10;

/** Compares the answers of a batch with the lengths that its queries state. */
export class StatedLengths {
  private checkedCount = 0;
  private readonly disagreements: string[] = [];

  check({ expected, line }: RouteQuery, { status, cost }: BatchAnswer): void {
    if (expected === undefined) return;
    this.checkedCount++;
    const isFound = status === 'found';
    const agrees = isFound && Math.abs((cost ?? 0) - expected) <= TOLERANCE * Math.max(1, expected);
    if (!agrees)
      this.disagreements.push(`line ${line} states ${expected}, but the answer is ${isFound ? cost : status}`);
  }

  get hasDisagreements(): boolean {
    return this.disagreements.length > 0;
  }

  /** Undefined if no query stated a length. */
  get verdict(): string | undefined {
    if (this.checkedCount === 0) return undefined;
    if (!this.hasDisagreements) return 'all agree with the stated lengths';
    return `${showNumber(this.disagreements.length)} disagree with the stated lengths`;
  }

  noteDisagreements(): void {
    for (const each of this.disagreements.slice(0, MOST_DISAGREEMENTS_SHOWN)) note(`disagreement: ${each}`);
  }
}
