/** Union-find: sets of numbers that can be merged. */
export class DisjointSets {
  private readonly parents: Int32Array;

  constructor(count: number) {
    this.parents = new Int32Array(count);
    this.reset();
  }

  reset(): void {
    for (let member = 0; member < this.parents.length; member++) this.parents[member] = member;
  }

  find(member: number): number {
    const { parents } = this;
    let at = member;
    // `at` stays in the member's set. Each number passed is hung on its grandparent, which halves the path.
    while (parents[at] !== at) {
      parents[at] = parents[parents[at]];
      at = parents[at];
    }
    return at;
  }

  /** Says whether the two were in different sets. */
  merge(a: number, b: number): boolean {
    const first = this.find(a);
    const second = this.find(b);
    this.parents[first] = second;
    return first !== second;
  }
}
