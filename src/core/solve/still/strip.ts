// Redraws one strip of a still life, so that it is more like the picture and as still as before.
//
// It goes along the strip a column at a time, and keeps the best few ways to have come so far: a beam search. Only
// the last two columns bear on what may follow, so of ways that share those it keeps one. The way that ends as the
// old strip does is always kept, so some way reaches the end.
import { lowestBit } from '../../util/bits.ts';
import { COLUMNS, HEIGHT, SET_WORDS, setsOf } from '../columns.ts';
import { type Likeness, OVERLAP, REACH } from './likeness.ts';
import { endIndex, type Successors } from './successors.ts';

/** By indices of a `Likeness`. */
export interface Strip {
  /** Of the first free cell of the first column. */
  readonly first: number;
  readonly along: number;
  readonly across: number;
  readonly length: number;
  /** A bit for each of a column's free cells that lies in the picture. */
  readonly inside: number;
}

const BEAM = 64;
/** A way whose error is this much above the best is not worth sorting. */
const HOPELESS = 30;
const BUCKETS = 64;
const LAST = COLUMNS - 1;
/** Empty columns before a strip, for the blur to look back on. */
const LEAD = REACH;

/** By a column and a row: how much the column's cells add to the error of a cell in that row. */
const IN_ROW = Float64Array.from({ length: COLUMNS * HEIGHT }, (_, at) => {
  let sum = 0;
  for (let row = 0; row < HEIGHT; row++)
    if ((Math.floor(at / HEIGHT) >> row) & 1) sum += OVERLAP[Math.abs(row - (at % HEIGHT))] ?? 0;
  return sum;
});
/** Likewise by two columns, if they stood in one place. */
const BETWEEN = Float32Array.from({ length: COLUMNS ** 2 }, (_, pair) => {
  let sum = 0;
  for (let row = 0; row < HEIGHT; row++)
    if ((pair >> row) & 1) sum += IN_ROW[(pair >> HEIGHT) * HEIGHT + row];
  return sum;
});
const SUBSETS = setsOf(COLUMNS, (inside, column) => (column & ~inside) === 0);

export class StripSearch {
  private readonly likeness: Likeness;
  /** Of each column of the strip as it is: its free cells, and the fixed ones at its ends. */
  private readonly old: Int32Array;
  private readonly tops: Int32Array;
  private readonly bottoms: Int32Array;
  /** By column and then way: the cells that the way has there, and which way it goes on from. */
  private readonly chosen: Uint8Array;
  private readonly from: Uint16Array;
  /** By way: how much it changes the error. */
  private readonly changes = new Float64Array(BEAM + 1);
  private ways = 0;
  /** By last two columns: the best change and its way, among the candidates for the next column. */
  private readonly best = new Float64Array(COLUMNS ** 2).fill(Infinity);
  private readonly bestFrom = new Uint16Array(COLUMNS ** 2);
  private readonly candidates = new Int32Array(COLUMNS ** 2);
  /** By cells: their error in this column, apart from that with the way's earlier columns. */
  private readonly alone = new Float64Array(COLUMNS);
  private readonly earlier = new Int32Array(REACH + 1);
  private readonly counts = new Int32Array(BUCKETS + 1);
  private readonly next = new Int32Array(SET_WORDS);

  constructor(likeness: Likeness) {
    const columns = LEAD + Math.max(likeness.width, likeness.height) + 3;
    this.likeness = likeness;
    [this.old, this.tops, this.bottoms] = [0, 1, 2].map(() => new Int32Array(columns));
    this.chosen = new Uint8Array(columns * (BEAM + 1));
    this.from = new Uint16Array(columns * (BEAM + 1));
  }

  improve(strip: Strip, successors: Successors): void {
    const { likeness, chosen, from } = this;
    // Two more columns, which stay empty, check the last and the one after it.
    const end = LEAD + strip.length + 2;
    this.read(strip, end);
    this.ways = 1;
    this.changes[0] = 0;
    for (let at = LEAD; at < end; at++) {
      this.weigh(strip, at);
      const inside = at < end - 2 ? strip.inside : 0;
      this.keepBest(at, this.extend(at, successors, inside), successors);
    }
    if (this.changes[0] >= 0) return;
    for (let at = end - 1, way = 0; at >= LEAD; way = from[at-- * (BEAM + 1) + way]) {
      const [column, index] = [chosen[at * (BEAM + 1) + way], strip.first + (at - LEAD) * strip.along];
      for (let row = 0; row < HEIGHT; row++) likeness.set(index + row * strip.across, (column >> row) & 1);
    }
  }

  private read({ first, along, across }: Strip, end: number): void {
    const { cells } = this.likeness;
    for (let at = LEAD; at <= end; at++) {
      let column = 0;
      for (let row = -2; row < HEIGHT + 2; row++)
        column |= cells[first + (at - LEAD) * along + row * across] << (row + 2);
      [this.tops[at], this.old[at], this.bottoms[at]] = [
        column & 3,
        (column >> 2) & LAST,
        column >> (HEIGHT + 2),
      ];
    }
  }

  /** Fills `alone`, as if the rest of the strip stayed as it is and all before this column were empty. */
  private weigh({ first, along, across }: Strip, at: number): void {
    const { alone, old } = this;
    alone[0] = 0;
    for (let row = 0; row < HEIGHT; row++) {
      let slope = this.likeness.slope[first + (at - LEAD) * along + row * across];
      for (let back = 0; back <= REACH; back++)
        slope -= OVERLAP[back] * IN_ROW[old[at - back] * HEIGHT + row];
      for (let above = 0; above < 1 << row; above++)
        alone[above | (1 << row)] = alone[above] + 2 * (slope + IN_ROW[above * HEIGHT + row]) + 1;
    }
  }

  /** Lists the candidates for a column, and returns how many there are. */
  private extend(at: number, successors: Successors, inside: number): number {
    const { chosen, from, earlier, alone, best, bestFrom, candidates, next } = this;
    const old = this.old[at];
    let [count, least] = [0, Infinity];
    for (let way = 0; way < this.ways; way++) {
      for (let back = 1, before = way; back <= REACH; before = from[(at - back++) * (BEAM + 1) + before])
        earlier[back] = chosen[(at - back) * (BEAM + 1) + before] << HEIGHT;
      this.findNext(at, earlier[2] | (earlier[1] >> HEIGHT), successors);
      const base = this.changes[way] - alone[old] - this.withEarlier(old);
      for (let word = 0; word < SET_WORDS; word++) {
        for (let bits = next[word] & SUBSETS[inside * SET_WORDS + word]; bits !== 0; bits &= bits - 1) {
          const column = 32 * word + lowestBit(bits);
          const pair = earlier[1] | column;
          const change = base + alone[column] + this.withEarlier(column);
          if (change >= best[pair] || (change > least + HOPELESS && column !== old)) continue;
          if (best[pair] === Infinity) candidates[count++] = pair;
          best[pair] = change;
          bestFrom[pair] = way;
          if (change < least) least = change;
        }
      }
    }
    return count;
  }

  private withEarlier(column: number): number {
    const { earlier } = this;
    let sum = 0;
    for (let back = 1; back <= REACH; back++) sum += OVERLAP[back] * BETWEEN[earlier[back] | column];
    return 2 * sum;
  }

  /** Fills `next` with the columns that may stand here after a pair, and says whether there are any. */
  private findNext(at: number, pair: number, { top, middle, bottom }: Successors): boolean {
    const { tops, bottoms, next } = this;
    const [first, second] = [pair >> HEIGHT, pair & LAST];
    const above = endIndex(((first & 3) << 2) | tops[at - 2], ((second & 3) << 2) | tops[at - 1], tops[at]);
    const below = endIndex(
      (first >> (HEIGHT - 2)) | (bottoms[at - 2] << 2),
      (second >> (HEIGHT - 2)) | (bottoms[at - 1] << 2),
      bottoms[at],
    );
    let any = 0;
    for (let word = 0; word < SET_WORDS; word++)
      any |= next[word] =
        top[above * SET_WORDS + word] & middle[pair * SET_WORDS + word] & bottom[below * SET_WORDS + word];
    return any !== 0;
  }

  /** Makes ways of the best candidates that can go on. Way 0 is the one that ends as the old strip does. */
  private keepBest(at: number, count: number, successors: Successors): void {
    const { best, candidates, counts } = this;
    const oldPair = (this.old[at - 1] << HEIGHT) | this.old[at];
    this.ways = 0;
    this.keep(at, oldPair);
    best[oldPair] = Infinity;
    let least = Infinity;
    for (let index = 0; index < count; index++) {
      const pair = candidates[index];
      if (this.findNext(at + 1, pair, successors)) least = Math.min(least, best[pair]);
      else best[pair] = Infinity;
    }
    const scale = BUCKETS / HOPELESS;
    counts.fill(0);
    for (let index = 0; index < count; index++) {
      const bucket = (best[candidates[index]] - least) * scale;
      if (bucket < BUCKETS) counts[bucket | 0]++;
    }
    let [whole, room] = [0, BEAM];
    while (whole < BUCKETS && counts[whole] <= room) room -= counts[whole++];
    for (let index = 0; index < count; index++) {
      const pair = candidates[index];
      const bucket = (best[pair] - least) * scale;
      if (bucket < whole || (bucket < whole + 1 && room-- > 0)) this.keep(at, pair);
      best[pair] = Infinity;
    }
  }

  private keep(at: number, pair: number): void {
    this.chosen[at * (BEAM + 1) + this.ways] = pair & LAST;
    this.from[at * (BEAM + 1) + this.ways] = this.bestFrom[pair];
    this.changes[this.ways++] = this.best[pair];
  }
}
