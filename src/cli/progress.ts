const WIDTH = 30;
const QUIET_MILLISECONDS = 300;
const REDRAW_MILLISECONDS = 100;

/** A bar on standard error. It shows only on a terminal, and only if the work takes a while. */
export class ProgressBar {
  private readonly label: string;
  private due = performance.now() + QUIET_MILLISECONDS;
  private isShown = false;

  constructor(label: string) {
    this.label = label;
  }

  update(share: number): void {
    if (!process.stderr.isTTY || performance.now() < this.due) return;
    const filled = Math.round(share * WIDTH);
    const bar = '█'.repeat(filled) + '░'.repeat(WIDTH - filled);
    process.stderr.write(`\r${this.label} ${bar} ${Math.floor(share * 100)}%`);
    this.due = performance.now() + REDRAW_MILLISECONDS;
    this.isShown = true;
  }

  /** Wipes the bar, until the next update. */
  clear(): void {
    if (this.isShown) process.stderr.write('\r\x1b[K');
    this.isShown = false;
  }
}
