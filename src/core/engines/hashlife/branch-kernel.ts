// What HashLife does to whole lists of branches. Lists are given by address.
//
// Nearly every branch that is looked up misses the cache. So the loops that fetch are short and free of
// unpredictable jumps: the processor runs ahead through them, with many misses under way at once.
import { NE, NW, SE, SW } from '../../cells/quadtree.ts';
import { Program } from '../../codegen/program.ts';
import { type Int, Routine, type Vector, VECTOR_BYTES } from '../../codegen/ir/routine.ts';
import {
  BRANCH_WORDS,
  BUCKET_ENTRIES,
  EMPTY,
  FREE,
  HASHES,
  KEYS,
  STEP_TAG,
  PENDING,
  RECORDS,
  REGISTER,
  RESULT,
  SOUGHT,
  UNKNOWN,
} from './layout.ts';
import { ID_BITS, ID_MASK, TAG_MASK } from './pool.ts';

/** Of a bit for each byte of a bucket, one for each entry. */
const FIRST_BYTES = 0x11111111;
const HASH_FACTORS = [0x9e3779b1, 0x85ebca6b, 0xc2b2ae35, 0x27d4eb2f];

export const BRANCH_PROGRAM = new Program(() => ({
  cut: new Routine(3, cut),
  group: new Routine(2, group),
  join: new Routine(3, join),
  lookUp: new Routine(5, lookUp),
  complete: new Routine(3, complete),
  remember: new Routine(4, remember),
  enter: new Routine(2, enter),
}));

/** Lists each node's quadrants in `corners`, and writes the keys of the five squares that lie across them. */
function cut(code: Routine, nodes: Int, count: Int, corners: Int): void {
  const cornersAt = (index: Int): Int => code.element(corners, index, VECTOR_BYTES);
  code.repeat(count, (index) => code.store(cornersAt(index), 0, keyOf(code, itemOf(code, nodes, index))));
  code.repeat(code.int('multiply', count, 4), (index) => fetchRecord(code, itemOf(code, corners, index)));
  code.repeat(count, (index) => {
    const [nw, ne, sw, se] = [NW, NE, SW, SE].map((quadrant) =>
      keyOf(code, code.load('int', cornersAt(index), 4 * quadrant)),
    );
    const across = (west: Vector, east: Vector): Vector => code.shuffle(west, east, [NE, 4 + NW, SE, 4 + SW]);
    const down = (north: Vector, south: Vector): Vector =>
      code.shuffle(north, south, [SW, SE, 4 + NW, 4 + NE]);
    const [north, south] = [across(nw, ne), across(sw, se)];
    const keys = code.int('multiply', index, 5 * VECTOR_BYTES);
    for (const [at, key] of [north, down(nw, sw), down(north, south), down(ne, se), south].entries())
      code.store(keys, KEYS + at * VECTOR_BYTES, key);
  });
}

/** From nine results for each node, in the order of `cut`, writes the keys of four overlapping squares. */
function group(code: Routine, results: Int, count: Int): void {
  const crosses = code.element(results, count, VECTOR_BYTES);
  code.repeat(count, (index) => {
    const corners = code.load('vector', code.element(results, index, VECTOR_BYTES));
    // North, west, middle and east; then west, middle, east and south.
    const [early, late] = [0, 4].map((offset) =>
      code.load('vector', code.element(crosses, index, 5 * 4), offset),
    );
    const keys = code.int('multiply', index, 4 * VECTOR_BYTES);
    for (const [at, key] of [
      code.shuffle(early, corners, [4 + NW, 0, 1, 2]),
      code.shuffle(early, corners, [0, 4 + NE, 2, 3]),
      code.shuffle(late, corners, [0, 1, 4 + SW, 3]),
      code.shuffle(late, corners, [1, 2, 3, 4 + SE]),
    ].entries())
      code.store(keys, KEYS + at * VECTOR_BYTES, key);
  });
}

/** Lists the branch for each key in `ids`, making those that are new. There must be room for them all. */
function join(code: Routine, keys: Int, count: Int, ids: Int): void {
  const table = new Table(code);
  const keyAt = (index: Int): Int => code.element(keys, index, VECTOR_BYTES);
  // About a third of all keys are empty, and need no search.
  const soughtEnd = code.variable(SOUGHT);
  code.repeat(count, (index) => {
    code.store(code.element(ids, index, 4), 0, EMPTY);
    code.store(soughtEnd, 0, index);
    code.assign(soughtEnd, code.element(soughtEnd, code.anyBit(code.load('vector', keyAt(index))), 4));
  });
  const forEachSought = (visit: (key: Int, hashAddress: Int, idAddress: Int) => void): void => {
    const sought = code.variable(SOUGHT);
    code.repeatWhile(
      () => code.int('isLess', sought, soughtEnd),
      () => {
        const index = code.load('int', sought);
        visit(keyAt(index), code.int('add', sought, HASHES - SOUGHT), code.element(ids, index, 4));
        code.assign(sought, code.int('add', sought, 4));
      },
    );
  };

  forEachSought((key, hashAddress) => code.store(hashAddress, 0, hashOf(code, key)));
  forEachSought((_, hashAddress) => fetch(code, table.bucketOf(code.load('int', hashAddress))));
  forEachSought((_, hashAddress, idAddress) =>
    code.store(idAddress, 0, table.guess(code.load('int', hashAddress))),
  );
  forEachSought((_key, _hash, idAddress) => fetchRecord(code, code.load('int', idAddress)));
  forEachSought((keyAddress, hashAddress, idAddress) => {
    const key = code.load('vector', keyAddress);
    code.when(differs(code, code.load('int', idAddress), key), () =>
      code.store(idAddress, 0, findOrMake(code, table, key, code.load('int', hashAddress))),
    );
  });
}

function findOrMake(code: Routine, table: Table, key: Vector, hash: Int): Int {
  const id = code.variable(0);
  const slot = table.search(hash, (candidate) =>
    code.assign(id, code.select(differs(code, candidate, key), id, candidate)),
  );
  code.when(code.int('equals', id, 0), () => {
    const register = (name: keyof typeof REGISTER): Int => code.load('int', REGISTER[name]);
    const [freed, end] = [register('freed'), register('end')];
    code.assign(id, code.select(freed, freed, end));
    // Freed records are chained through RESULT. Record 0 stands at the end of the chain.
    code.store(REGISTER.freed, 0, fieldOf(code, recordOf(code, freed), RESULT));
    code.store(REGISTER.end, 0, code.int('add', end, code.int('equals', freed, 0)));
    code.store(REGISTER.room, 0, code.int('subtract', register('room'), 1));

    const record = recordOf(code, id);
    code.store(record, RECORDS, key);
    for (const field of [RESULT, STEP_TAG]) code.store(record, RECORDS + 4 * field, 0);
    table.put(slot, hash, id);
  });
  return id;
}

/**
 * Lists each node's result for this step tag, or UNKNOWN. The nodes that have none are listed in `lacking`, each once,
 * and the address past the last goes to a register.
 */
function lookUp(code: Routine, nodes: Int, count: Int, stepTag: Int, results: Int, lacking: Int): void {
  const end = code.variable(lacking);
  code.repeat(count, (index) => {
    const node = itemOf(code, nodes, index);
    const record = recordOf(code, node);
    const recorded = fieldOf(code, record, STEP_TAG);
    const isKnown = code.int('or', code.int('equals', recorded, stepTag), code.int('equals', node, 0));
    const result = code.element(results, index, 4);
    code.store(result, 0, code.select(isKnown, fieldOf(code, record, RESULT), UNKNOWN));
    code.when(code.int('equals', isKnown, 0), () => {
      code.store(record, RECORDS + 4 * STEP_TAG, PENDING);
      code.store(end, 0, node);
      code.assign(end, code.element(end, code.int('differs', recorded, PENDING), 4));
    });
  });
  code.store(REGISTER.lackingEnd, 0, end);
}

/** Fills in the results that `lookUp` did not know. */
function complete(code: Routine, nodes: Int, count: Int, results: Int): void {
  code.repeat(count, (index) => {
    const result = code.element(results, index, 4);
    const computed = code.int('add', recordOf(code, itemOf(code, nodes, index)), RECORDS + 4 * RESULT);
    const source = code.select(code.int('equals', code.load('int', result), UNKNOWN), computed, result);
    code.store(result, 0, code.load('int', source));
  });
}

function remember(code: Routine, nodes: Int, count: Int, stepTag: Int, results: Int): void {
  code.repeat(count, (index) => {
    const record = recordOf(code, itemOf(code, nodes, index));
    code.store(record, RECORDS + 4 * RESULT, itemOf(code, results, index));
    code.store(record, RECORDS + 4 * STEP_TAG, stepTag);
  });
}

/** Enters `count` records from `first` in the table, but for those that are free. */
function enter(code: Routine, first: Int, count: Int): void {
  const table = new Table(code);
  const recordAt = (index: Int): Int => recordOf(code, code.int('add', first, index));
  code.repeat(count, (index) =>
    code.store(code.element(HASHES, index, 4), 0, hashOf(code, code.int('add', recordAt(index), RECORDS))),
  );
  code.repeat(count, (index) => fetch(code, table.bucketOf(itemOf(code, HASHES, index))));
  code.repeat(count, (index) => {
    const hash = itemOf(code, HASHES, index);
    code.when(code.int('differs', fieldOf(code, recordAt(index), STEP_TAG), FREE), () =>
      table.put(table.search(hash), hash, code.int('add', first, index)),
    );
  });
}

/** Open addressing, in which every search starts at a bucket that lies within one cache line. */
class Table {
  private readonly code: Routine;
  private readonly start: Int;
  /** Of byte offsets. */
  private readonly mask: Int;

  constructor(code: Routine) {
    this.code = code;
    this.start = code.load('int', REGISTER.table);
    this.mask = code.load('int', REGISTER.tableMask);
  }

  bucketOf(hash: Int): Int {
    return this.addressOf(this.code.int('multiply', hash, 4 * BUCKET_ENTRIES));
  }

  /** The first id in the hash's own bucket that has its tag, or 0. That is nearly always right. */
  guess(hash: Int): Int {
    const { code } = this;
    const bucket = this.bucketOf(hash);
    const matches = this.tagged(bucket, hash);
    return code.select(matches, this.firstOf(bucket, matches), 0);
  }

  /** Returns the first empty slot for this hash. On the way it shows `visit` each id that has its tag. */
  search(hash: Int, visit?: (id: Int) => void): Int {
    const { code } = this;
    const bucket = code.variable(this.bucketOf(hash));
    const endOfBucket = (): Int => code.int('add', bucket, 4 * BUCKET_ENTRIES);
    code.repeatWhile(
      () => {
        if (visit) this.forEachTagged(bucket, hash, visit);
        return code.load('int', bucket, 4 * (BUCKET_ENTRIES - 1));
      },
      () => code.assign(bucket, this.addressOf(code.int('subtract', endOfBucket(), this.start))),
    );
    const empties = this.compare(bucket, (entries) => code.vector('equals', entries, code.splat(0)));
    return code.int('add', bucket, code.lowestBit(empties));
  }

  put(slot: Int, hash: Int, id: Int): void {
    this.code.store(slot, 0, this.code.int('or', this.code.int('and', hash, TAG_MASK), id));
  }

  private forEachTagged(bucket: Int, hash: Int, visit: (id: Int) => void): void {
    const { code } = this;
    const matches = code.variable(code.int('and', this.tagged(bucket, hash), FIRST_BYTES));
    code.repeatWhile(
      () => matches,
      () => {
        visit(this.firstOf(bucket, matches));
        code.assign(matches, code.int('and', matches, code.int('subtract', matches, 1)));
      },
    );
  }

  private tagged(bucket: Int, hash: Int): Int {
    const { code } = this;
    const hashes = code.splat(hash);
    const differences = (entries: Vector): Vector =>
      code.shift(32, code.vector('xor', entries, hashes), -ID_BITS);
    return this.compare(bucket, (entries) => code.vector('equals', differences(entries), code.splat(0)));
  }

  private firstOf(bucket: Int, matches: Int): Int {
    const { code } = this;
    return code.int('and', code.load('int', code.int('add', bucket, code.lowestBit(matches))), ID_MASK);
  }

  /** A bit for each byte of the bucket whose entry passes the test. */
  private compare(bucket: Int, test: (entries: Vector) => Vector): Int {
    const { code } = this;
    const [low, high] = [0, VECTOR_BYTES].map((half) =>
      code.topBitsOfBytes(test(code.load('vector', bucket, half))),
    );
    return code.int('or', low, code.int('shiftLeft', high, VECTOR_BYTES));
  }

  private addressOf(offset: Int): Int {
    return this.code.int('add', this.start, this.code.int('and', offset, this.mask));
  }
}

/** Multiplying spreads bits only upward, so the halves are folded back down. */
function hashOf(code: Routine, key: Int): Int {
  const fold = (value: Int): Int => code.int('xor', value, code.int('shiftRight', value, 15));
  const terms = HASH_FACTORS.map((factor, quadrant) =>
    code.int('multiply', code.load('int', key, 4 * quadrant), factor),
  );
  return fold(code.int('multiply', fold(terms.reduce((a, b) => code.int('add', a, b))), 0x7feb352d));
}

/** A load that may trap is never optimised away, so it serves to bring its line into the cache. */
function fetch(code: Routine, address: Int, offset = 0): void {
  code.load('int', address, offset);
}

function fetchRecord(code: Routine, id: Int): void {
  const record = recordOf(code, id);
  // It may lie across two cache lines.
  for (const field of [NW, STEP_TAG]) fetch(code, record, RECORDS + 4 * field);
}

function keyOf(code: Routine, id: Int): Vector {
  return code.load('vector', recordOf(code, id), RECORDS);
}

function differs(code: Routine, id: Int, key: Vector): Int {
  return code.anyBit(code.vector('xor', keyOf(code, id), key));
}

/** Counted from RECORDS. */
function recordOf(code: Routine, id: Int): Int {
  return code.int('multiply', id, 4 * BRANCH_WORDS);
}

function fieldOf(code: Routine, record: Int, field: number): Int {
  return code.load('int', record, RECORDS + 4 * field);
}

function itemOf(code: Routine, list: Int | number, index: Int): Int {
  return code.load('int', code.element(list, index, 4));
}
