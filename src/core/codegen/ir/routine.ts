import type { IntOperation, Operation, PartOperation, PartWidth, VectorOperation } from './operations.ts';

/** Every back end has vectors of this size. A routine that asks for more lanes needs a back end that has them. */
export const [BASE_LANES, VECTOR_BYTES] = [4, 16];

/** A routine that has been compiled. */
export type Callable = (...parameters: number[]) => void;

/** Only a `variable` is assigned more than once. `local` is its index among the routine's values, parameters first. */
export interface Value<Type extends 'int' | 'vector' = 'int' | 'vector'> {
  readonly type: Type;
  readonly local: number;
}
export type Int = Value<'int'>;
export type Vector = Value<'vector'>;

export type Statement =
  | {
      readonly operation: Operation;
      readonly operands: readonly Value[];
      readonly immediates: readonly number[];
      readonly result: Value | undefined;
    }
  | { readonly variable: Value; readonly value: Value; readonly isFirst: boolean }
  | Block;

/** Runs `test`, and then `body` unless `condition` is 0. A loop then starts again. */
export interface Block {
  readonly test: readonly Statement[];
  readonly condition: Int;
  readonly body: readonly Statement[];
  readonly loops: boolean;
}

/** Records a function of ints that acts on memory and returns nothing. Addresses and offsets are in bytes. */
export class Routine {
  readonly values: Value[] = [];
  readonly parameters: readonly Int[];
  /** How many words each of its vectors has. */
  readonly lanes: number;
  statements: Statement[] = [];

  constructor(
    parameterCount: number,
    describe: (routine: Routine, ...parameters: Int[]) => void,
    lanes = BASE_LANES,
  ) {
    this.lanes = lanes;
    this.parameters = Array.from({ length: parameterCount }, () => this.newValue('int'));
    describe(this, ...this.parameters);
  }

  int(operation: IntOperation, a: Int | number, b: Int | number): Int {
    return this.compute('int', operation, [this.asInt(a), this.asInt(b)]);
  }

  /** `ifSet` unless `condition` is 0, chosen without a branch. */
  select(condition: Int, ifSet: Int | number, ifZero: Int | number): Int {
    return this.compute('int', 'select', [this.asInt(ifSet), this.asInt(ifZero), condition]);
  }

  rotateLeft(value: Int, bits: number): Int {
    return this.compute('int', 'rotateLeft', [value], [bits]);
  }

  /** The index of the lowest set bit of a value, or 32 if it has none. */
  lowestBit(value: Int): Int {
    return this.compute('int', 'lowestBit', [value]);
  }

  countBits(value: Int): Int {
    return this.compute('int', 'countBits', [value]);
  }

  /** `base + index · stride`. */
  element(base: Int | number, index: Int, stride: Int | number): Int {
    return this.int('add', base, this.int('multiply', index, stride));
  }

  vector(operation: VectorOperation, a: Vector, b: Vector): Vector {
    return this.compute('vector', `vector.${operation}`, [a, b]);
  }

  parts(operation: PartOperation, width: PartWidth, a: Vector, b: Vector): Vector {
    return this.compute('vector', `parts.${operation}`, [a, b], [width]);
  }

  /** The parts of `a` and then of `b`, at half their width. Each must have every bit or none. */
  narrowMasks(width: 16 | 32, a: Vector, b: Vector): Vector {
    return this.compute('vector', 'narrowMasks', [a, b], [width]);
  }

  /** As `shuffle`, for bytes. */
  shuffleBytes(a: Vector, b: Vector, bytes: readonly number[]): Vector {
    return this.compute('vector', 'shuffleBytes', [a, b], bytes);
  }

  /** The same word in every lane. */
  splat(word: Int | number): Vector {
    if (typeof word !== 'number') return this.compute('vector', 'splat', [word]);
    return this.compute('vector', 'vector.constant', [], [word]);
  }

  /** Shifts each part of `width` bits by 1 to 31 bits: left where `bits` is positive, else right. */
  shift(width: 32 | 64, vector: Vector, bits: number): Vector {
    return this.compute('vector', 'shift', [vector], [width, bits]);
  }

  /** Picks a lane for each of the result's. They are numbered through `a`, and on through `b`. */
  shuffle(a: Vector, b: Vector, lanes: readonly number[]): Vector {
    return this.compute('vector', 'shuffle', [a, b], lanes);
  }

  lane(vector: Vector, lane: number): Int {
    return this.compute('int', 'lane', [vector], [lane]);
  }

  /** 1 if any bit is set, else 0. */
  anyBit(vector: Vector): Int {
    return this.compute('int', 'anyBit', [vector]);
  }

  /** Bit n is the top bit of byte n. */
  topBitsOfBytes(vector: Vector): Int {
    return this.compute('int', 'topBitsOfBytes', [vector]);
  }

  /** `offset` must not be negative, here and in `store`. */
  load<Type extends Value['type']>(type: Type, address: Int | number, offset = 0): Value<Type> {
    return this.compute(type, type === 'int' ? 'load' : 'vector.load', [this.asInt(address)], [offset]);
  }

  store(address: Int | number, offset: number, stored: Value | number): void {
    const value = typeof stored === 'number' ? this.asInt(stored) : stored;
    this.emit(value.type === 'int' ? 'store' : 'vector.store', [this.asInt(address), value], [offset]);
  }

  /** `load` and `store` need a multiple of 4 for an address. These two take any. */
  loadUnaligned(address: Int, offset = 0): Vector {
    return this.compute('vector', 'loadUnaligned', [address], [offset]);
  }

  storeUnaligned(address: Int, offset: number, value: Vector): void {
    this.emit('storeUnaligned', [address, value], [offset]);
  }

  storeByte(address: Int, value: Int | number): void {
    this.emit('storeByte', [address, this.asInt(value)], []);
  }

  /** Starts to bring a word into the cache. It must lie within the arena. */
  prefetch(address: Int, offset = 0): void {
    this.emit('prefetch', [address], [offset]);
  }

  // These two are atomic, and give the word as it was.

  compareAndSwap(address: Int, expected: Int | number, value: Int): Int {
    return this.compute('int', 'compareAndSwap', [address, this.asInt(expected), value]);
  }

  fetchAndAdd(address: Int | number, value: Int | number): Int {
    return this.compute('int', 'fetchAndAdd', [this.asInt(address), this.asInt(value)]);
  }

  variable(initial: Int | number): Int {
    const variable = this.newValue('int');
    this.statements.push({ variable, value: this.asInt(initial), isFirst: true });
    return variable;
  }

  vectorVariable(initial: Vector): Vector {
    const variable = this.newValue('vector');
    this.statements.push({ variable, value: initial, isFirst: true });
    return variable;
  }

  assign<Of extends Value>(variable: Of, assigned: Of | (Of extends Int ? number : never)): void {
    const value = typeof assigned === 'number' ? this.asInt(assigned) : assigned;
    this.statements.push({ variable, value, isFirst: false });
  }

  increase(variable: Int, by: Int | number): void {
    this.assign(variable, this.int('add', variable, by));
  }

  // Values that are made in the body of a branch or a loop must not be used after it.

  /** Runs `body` unless `condition` is 0. */
  when(condition: Int, body: () => void): void {
    this.statements.push({ test: [], condition, body: this.record(body).statements, loops: false });
  }

  /** Runs `body` for as long as `condition` does not give 0. */
  repeatWhile(condition: () => Int, body: () => void): void {
    const { statements: test, result } = this.record(condition);
    this.statements.push({ test, condition: result, body: this.record(body).statements, loops: true });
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
    return typeof value === 'number' ? this.compute('int', 'constant', [], [value]) : value;
  }

  private compute<Type extends Value['type']>(
    type: Type,
    operation: Operation,
    operands: Value[],
    immediates: readonly number[] = [],
  ): Value<Type> {
    const result = this.newValue(type);
    this.emit(operation, operands, immediates, result);
    return result;
  }

  private emit(operation: Operation, operands: Value[], immediates: readonly number[], result?: Value): void {
    this.statements.push({ operation, operands, immediates, result });
  }

  private newValue<Type extends Value['type']>(type: Type): Value<Type> {
    const value = { type, local: this.values.length };
    this.values.push(value);
    return value;
  }
}
