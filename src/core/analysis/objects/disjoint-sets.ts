/** Union-find over the numbers from 0 up to a size. A set is known by its least member. */
export class DisjointSets {
  private parents: number[] = [];

  constructor(size: number) {
    for (let member = 0; member < size; member++) this.parents.push(member);
  }

  find(member: number): number {
    const { parents } = this;
    while (parents[member] !== member) member = parents[member] = parents[parents[member]];
    return member;
  }

  join(a: number, b: number): void {
    const [first, second] = [this.find(a), this.find(b)];
    this.parents[Math.max(first, second)] = Math.min(first, second);
  }

  get size(): number {
    return this.parents.length;
  }

  /** How many sets there are. */
  get count(): number {
    return this.parents.filter((parent, member) => parent === member).length;
  }

  copy(): DisjointSets {
    return Object.assign(new DisjointSets(0), { parents: this.parents.slice() });
  }
}
