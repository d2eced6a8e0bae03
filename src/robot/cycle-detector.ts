/** Notices that a walk has come back to an earlier state, while remembering only one (Brent's method). */
export class CycleDetector {
  private x = 0;
  private y = 0;
  private heading = -1;
  private sinceSaved = 1;
  private betweenSaves = 1;
  /** What was passed along with the saved state. */
  extra = 0;

  /** Saves the state after 1, 2, 4, 8… calls: once that gap spans a loop, the saved state comes round. */
  isRepeat(x: number, y: number, heading: number, extra: number = 0): boolean {
    if (x === this.x && y === this.y && heading === this.heading) return true;
    if (this.sinceSaved === this.betweenSaves) {
      this.x = x;
      this.y = y;
      this.heading = heading;
      this.extra = extra;
      this.sinceSaved = 0;
      this.betweenSaves *= 2;
    }
    this.sinceSaved++;
    return false;
  }
}
