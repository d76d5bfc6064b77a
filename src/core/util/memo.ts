/** Remembers values that are costly to make. Past `most` of them, the one that was last wanted longest ago goes. */
export class Memo<Value> {
  private readonly most: number;
  /** In the order in which they were last wanted. */
  private readonly values = new Map<string, Value>();

  constructor(most: number) {
    this.most = most;
  }

  obtain(key: string, make: () => Value): Value {
    const { values } = this;
    const value = values.get(key) ?? make();
    values.delete(key);
    values.set(key, value);
    const [oldest] = values.keys();
    if (values.size > this.most) values.delete(oldest);
    return value;
  }
}
