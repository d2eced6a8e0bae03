/** The least and the greatest of some numbers. */
export class Interval {
  private least = Number.POSITIVE_INFINITY;
  private greatest = Number.NEGATIVE_INFINITY;

  get middle(): number {
    return (this.least + this.greatest) / 2;
  }

  get radius(): number {
    return (this.greatest - this.least) / 2;
  }

  add(value: number): void {
    if (value < this.least) this.least = value;
    if (value > this.greatest) this.greatest = value;
  }

  clear(): void {
    this.least = Number.POSITIVE_INFINITY;
    this.greatest = Number.NEGATIVE_INFINITY;
  }
}
