import * as operations from './operations.ts';
import { INT, type Operation, VECTOR } from './operations.ts';

export const VECTOR_BYTES = 16;

/** Only a `variable` is assigned more than once. `local` is its place among the routine's values, parameters first. */
export interface Value<Type extends 'int' | 'vector' = 'int' | 'vector'> {
  readonly type: Type;
  readonly local: number;
}
export type Int = Value<'int'>;
export type Vector = Value<'vector'>;

export type Statement =
  | { readonly operation: Operation; readonly operands: readonly Value[]; readonly result?: Value }
  | { readonly variable: Int; readonly value: Int; readonly isFirst: boolean }
  /** Runs `test`, and then `body` unless `condition` is 0. A loop then starts again. */
  | {
      readonly test: readonly Statement[];
      readonly condition: Int;
      readonly body: readonly Statement[];
      readonly loops: boolean;
    };

/** Records a function of ints that works on memory and returns nothing. Addresses and offsets are in bytes. */
export class Routine {
  readonly values: Value[] = [];
  readonly parameters: readonly Int[];
  statements: Statement[] = [];

  constructor(parameterCount: number, describe: (routine: Routine, ...parameters: Int[]) => void) {
    this.parameters = Array.from({ length: parameterCount }, () => this.newValue('int'));
    describe(this, ...this.parameters);
  }

  int(operation: keyof typeof INT, a: Int | number, b: Int | number): Int {
    return this.compute('int', INT[operation], this.asInt(a), this.asInt(b));
  }

  /** `ifSet` unless `condition` is 0, chosen without a branch. */
  select(condition: Int, ifSet: Int | number, ifZero: Int | number): Int {
    return this.compute('int', operations.SELECT, this.asInt(ifSet), this.asInt(ifZero), condition);
  }

  /** The index of the lowest set bit of a value, or 32 if it has none. */
  lowestBit(value: Int): Int {
    return this.compute('int', operations.LOWEST_BIT, value);
  }

  countBits(value: Int): Int {
    return this.compute('int', operations.COUNT_BITS, value);
  }

  /** `base + index · stride`. */
  element(base: Int | number, index: Int, stride: Int | number): Int {
    return this.int('add', base, this.int('multiply', index, stride));
  }

  vector(operation: keyof typeof VECTOR, a: Vector, b: Vector): Vector {
    return this.compute('vector', VECTOR[operation], a, b);
  }

  /** The same word in every lane. */
  splat(word: Int | number): Vector {
    if (typeof word !== 'number') return this.compute('vector', operations.SPLAT, word);
    return this.compute('vector', operations.constantVector(word));
  }

  /** Shifts each part of `width` bits: left where `bits` is positive, else right. */
  shift(width: 32 | 64, vector: Vector, bits: number): Vector {
    return this.compute('vector', operations.shift(width, bits), vector);
  }

  /** Lanes 0 to 3 are `a`'s, and 4 to 7 are `b`'s. */
  shuffle(a: Vector, b: Vector, lanes: readonly [number, number, number, number]): Vector {
    return this.compute('vector', operations.shuffle(lanes), a, b);
  }

  lane(vector: Vector, lane: number): Int {
    return this.compute('int', operations.extractLane(lane), vector);
  }

  /** 1 if any bit is set, else 0. */
  anyBit(vector: Vector): Int {
    return this.compute('int', operations.ANY_BIT, vector);
  }

  /** Bit n is the top bit of byte n. */
  topBitsOfBytes(vector: Vector): Int {
    return this.compute('int', operations.TOP_BITS_OF_BYTES, vector);
  }

  /** `offset` must not be negative, here and in `store`. */
  load<Type extends Value['type']>(type: Type, address: Int | number, offset = 0): Value<Type> {
    return this.compute(type, operations.load(type, offset), this.asInt(address));
  }

  store(address: Int | number, offset: number, stored: Value | number): void {
    const value = typeof stored === 'number' ? this.asInt(stored) : stored;
    const operands = [this.asInt(address), value];
    this.statements.push({ operation: operations.store(value.type, offset), operands });
  }

  storeByte(address: Int, value: Int | number): void {
    this.statements.push({ operation: operations.STORE_BYTE, operands: [address, this.asInt(value)] });
  }

  variable(initial: Int | number): Int {
    const variable = this.newValue('int');
    this.statements.push({ variable, value: this.asInt(initial), isFirst: true });
    return variable;
  }

  assign(variable: Int, value: Int | number): void {
    this.statements.push({ variable, value: this.asInt(value), isFirst: false });
  }

  // Values that are made in the body of a branch or a loop must not be used after it.

  /** Runs `body` unless `condition` is 0. */
  when(condition: Int, body: () => void): void {
    this.statements.push({ test: [], condition, body: this.record(body).statements, loops: false });
  }

  /** Runs `body` for as long as `condition` does not give 0. */
  repeatWhile(condition: () => Int, body: () => void): void {
    const test = this.record(condition);
    this.statements.push({
      test: test.statements,
      condition: test.result,
      body: this.record(body).statements,
      loops: true,
    });
  }

  /** Runs `body` for index 0 to `count` − 1. */
  repeat(count: Int | number, body: (index: Int) => void): void {
    const index = this.variable(0);
    this.repeatWhile(
      () => this.int('isLess', index, count),
      () => {
        body(index);
        this.assign(index, this.int('add', index, 1));
      },
    );
  }

  private record<Result>(describe: () => Result): { statements: Statement[]; result: Result } {
    const [outer, statements] = [this.statements, []];
    this.statements = statements;
    const result = describe();
    this.statements = outer;
    return { statements, result };
  }

  private asInt(value: Int | number): Int {
    return typeof value === 'number' ? this.compute('int', operations.constantInt(value)) : value;
  }

  private compute<Type extends Value['type']>(
    type: Type,
    operation: Operation,
    ...operands: Value[]
  ): Value<Type> {
    const result = this.newValue(type);
    this.statements.push({ operation, operands, result });
    return result;
  }

  private newValue<Type extends Value['type']>(type: Type): Value<Type> {
    const value = { type, local: this.values.length };
    this.values.push(value);
    return value;
  }
}
