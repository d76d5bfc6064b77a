import { Arena, MAX_ARENA_BYTES } from '../../codegen/arena.ts';
import { BRANCH_PROGRAM } from './branch-kernel.ts';
import {
  alignedToLine,
  BRANCH_WORDS,
  EMPTY,
  FREE,
  KEYS,
  STEP_TAG,
  RECORDS,
  REGISTER,
  RESULT,
} from './layout.ts';
import { ID_MASK, type Pool, PoolFull, RECORDS_PER_PAUSE, tableSizeFor } from './pool.ts';

const RECORD_BYTES = 4 * BRANCH_WORDS;
/** At most what a table takes for each record. */
const TABLE_BYTES = 11;
const ENTERED_AT_ONCE = 512;

/** The nodes that have four quadrants. See layout.ts. */
export class Branches implements Pool {
  readonly arena = new Arena();
  readonly kernel = this.arena.link(BRANCH_PROGRAM).routines;
  readonly maxCapacity = Math.min(
    ID_MASK,
    Math.floor((MAX_ARENA_BYTES - RECORDS) / (RECORD_BYTES + TABLE_BYTES)),
  );
  capacity = 0;

  constructor() {
    this.arena.reserve(RECORDS + RECORD_BYTES);
    this.setRegister('end', 1);
  }

  field(branch: number, field: number): number {
    return this.arena.words[RECORDS / 4 + branch * BRANCH_WORDS + field];
  }

  setResult(branch: number, result: number, stepTag: number): void {
    const at = RECORDS / 4 + branch * BRANCH_WORDS;
    this.arena.words[at + RESULT] = result;
    this.arena.words[at + STEP_TAG] = stepTag;
  }

  register(name: keyof typeof REGISTER): number {
    return this.arena.words[REGISTER[name] / 4];
  }

  /** Throws PoolFull unless so many branches can be made. */
  needRoom(count: number): void {
    if (this.arena.words[REGISTER.room / 4] < count) throw new PoolFull(this, count);
  }

  /** The branch with these quadrants. Throws PoolFull. */
  join(nw: number, ne: number, sw: number, se: number): number {
    if ((nw | ne | sw | se) === EMPTY) return EMPTY;
    this.needRoom(1);
    const { words } = this.arena;
    words[KEYS / 4] = nw;
    words[KEYS / 4 + 1] = ne;
    words[KEYS / 4 + 2] = sw;
    words[KEYS / 4 + 3] = se;
    this.kernel.join(KEYS, 1, REGISTER.single);
    return words[REGISTER.single / 4];
  }

  bytesFor(capacity: number): number {
    return capacity * (RECORD_BYTES + 1) + 4 * tableSizeFor(capacity);
  }

  *grow(capacity: number): Generator<void> {
    // A guess may read the word after the table.
    const table = alignedToLine(RECORDS + capacity * RECORD_BYTES);
    const tableBytes = 4 * tableSizeFor(capacity);
    const usedBytes = this.arena.bytes.length;
    this.arena.reserve(table + tableBytes + 4);
    this.arena.bytes.fill(0, table, usedBytes);
    this.setRegister('table', table);
    this.setRegister('tableMask', tableBytes - 1);
    this.setRegister('room', this.register('room') + capacity - Math.max(1, this.capacity));
    this.capacity = capacity;
    yield* this.enterAll();
  }

  *keepOnly(marks: Uint8Array): Generator<void> {
    let [freed, room] = [0, this.capacity - this.register('end')];
    // Downward, so that records are used again in the order in which they lie.
    for (let id = this.register('end') - 1; id > 0; id--) {
      if (id % RECORDS_PER_PAUSE === 0) yield;
      if (marks[id] !== 0) continue;
      this.setResult(id, freed, FREE);
      freed = id;
      room++;
    }
    this.setRegister('freed', freed);
    this.setRegister('room', room);
    this.arena.bytes.fill(0, this.register('table'));
    yield* this.enterAll();
  }

  private *enterAll(): Generator<void> {
    for (let first = 1, end = this.register('end'); first < end; first += ENTERED_AT_ONCE) {
      this.kernel.enter(first, Math.min(ENTERED_AT_ONCE, end - first));
      if (first % RECORDS_PER_PAUSE === 1) yield;
    }
  }

  private setRegister(name: keyof typeof REGISTER, value: number): void {
    this.arena.words[REGISTER[name] / 4] = value;
  }
}
