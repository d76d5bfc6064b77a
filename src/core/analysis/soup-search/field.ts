import { LifeError } from '../../util/errors.ts';

/** A value in parsed JSON, with the path that leads to it. */
export class Field {
  readonly value: unknown;
  private readonly path: string;

  constructor(value: unknown, path: string) {
    this.value = value;
    this.path = path;
  }

  at(key: string): Field {
    const value: unknown = Reflect.get(Object(this.value) as object, key);
    return new Field(value, this.path ? `${this.path}.${key}` : key);
  }

  /** Undefined if the value is left out. */
  get ifPresent(): Field | undefined {
    return this.value === undefined ? undefined : this;
  }

  number(): number {
    if (typeof this.value === 'number') return this.value;
    throw this.fault('a number');
  }

  /** `what` words the form. */
  matching(form: RegExp, what: string): string {
    if (form.test(this.text())) return this.text();
    throw this.fault(what);
  }

  items(): Field[] {
    if (!Array.isArray(this.value)) throw this.fault('a list');
    return this.value.map((item, index) => new Field(item, `${this.path}[${index}]`));
  }

  text(): string {
    if (typeof this.value === 'string') return this.value;
    throw this.fault('text');
  }

  wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): number {
    const { value } = this;
    if (typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most) return value;
    throw this.fault(
      `a whole number from ${least}${most >= Number.MAX_SAFE_INTEGER ? ' up' : ` to ${most}`}`,
    );
  }

  fault(expected: string): LifeError {
    return new LifeError(`the result is damaged: ${this.path} should be ${expected}`);
  }
}
