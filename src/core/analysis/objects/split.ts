// Splits a periodic cluster into as many parts as will each run alone just as they do together.
//
// A live cell belongs with the live neighbours that it came from; that makes islands in space and time. What is
// left to get right is the cells that stay dead. Where several islands border one, it is a truce: some of them
// alone might bring it to life, and those need another of them in their part. Most such needs leave no choice,
// and the rest are searched.
import { bitAt, CENTRE, NEIGHBOURS, type Neighbourhood } from '../../rules/neighbourhood.ts';
import { isPauseAt } from '../../util/task.ts';
import { DisjointSets } from './disjoint-sets.ts';
import { spotAt } from './cell-list.ts';
import { leastOrbit, type Orbit, type Tables } from './orbit.ts';

/** The live cells about one cell, in one phase. Cells are numbered through all the phases. */
interface Square {
  readonly table: Uint8Array;
  readonly cells: number[];
  /** Where each of the cells lies in the square's configuration. */
  readonly bits: number[];
}

/** After looking at this many truces, the search takes the first choice each time. */
const SEARCH_LIMIT = 2 ** 16;

export function* split(orbit: Orbit, tables: Tables, neighbourhood: Neighbourhood): Generator<void, Orbit[]> {
  const { phases, period, shift } = orbit;
  const firsts = [0];
  for (const phase of phases) firsts.push(firsts[firsts.length - 1] + phase.length);
  const islands = new DisjointSets(firsts[period]);
  const offsets = [-1, 0, 1]
    .flatMap((y) => [-1, 0, 1].map((x) => ({ offset: spotAt(x, y), bit: bitAt(x, y) })))
    .filter(({ bit }) => bit & (NEIGHBOURS[neighbourhood] | CENTRE));

  const truces: Square[] = [];
  for (let time = 0; time < period; time++) {
    const squares = new Map<number, Square>();
    for (const [index, spot] of phases[time].entries()) {
      for (const { offset, bit } of offsets) {
        let square = squares.get(spot - offset);
        if (!square)
          squares.set(spot - offset, (square = { table: tables[time % tables.length], cells: [], bits: [] }));
        square.cells.push(firsts[time] + index);
        square.bits.push(bit);
      }
      if (isPauseAt(index)) yield;
    }
    for (const [index, spot] of orbit.at(time + 1, 0).entries()) {
      for (const parent of squares.get(spot)?.cells ?? [])
        islands.join(parent, firsts[(time + 1) % period] + index);
      squares.delete(spot);
      if (isPauseAt(index)) yield;
    }
    for (const square of squares.values()) if (isShared(square, islands)) truces.push(square);
    yield;
  }

  const sets = yield* finestParts(islands, truces, { left: SEARCH_LIMIT });
  const parts = new Map<number, number[][]>();
  for (const [time, phase] of phases.entries()) {
    for (const [index, spot] of phase.entries()) {
      const root = sets.find(firsts[time] + index);
      let part = parts.get(root);
      if (!part) parts.set(root, (part = phases.map(() => [])));
      part[time].push(spot);
      if (isPauseAt(index)) yield;
    }
  }
  return Array.from(parts.values(), (part) => leastOrbit(part, shift, tables.length));
}

/** Joins sets until every truce holds. */
function* finestParts(
  sets: DisjointSets,
  truces: Square[],
  search: { left: number },
): Generator<void, DisjointSets> {
  for (;;) {
    truces = truces.filter((truce) => isShared(truce, sets));
    search.left -= truces.length;
    yield;
    let choice: number[] | undefined;
    let hasJoined = false;
    for (const truce of truces) {
      const need = needAt(truce, sets);
      if (need && (need.length === 2 || search.left < 0)) {
        sets.join(need[0], need[1]);
        hasJoined = true;
      } else {
        choice ??= need;
      }
    }
    if (hasJoined) continue;
    if (!choice) return sets;

    let best: DisjointSets | undefined;
    for (const partner of choice.slice(1)) {
      const trial = sets.copy();
      trial.join(choice[0], partner);
      search.left -= trial.size;
      const parts = yield* finestParts(trial, truces, search);
      if (!best || parts.count > best.count) best = parts;
    }
    return best ?? sets;
  }
}

function isShared({ cells }: Square, sets: DisjointSets): boolean {
  return cells.some((cell) => sets.find(cell) !== sets.find(cells[0]));
}

/** A set that alone would break the truce, followed by the sets that could stop it. */
function needAt({ table, cells, bits }: Square, sets: DisjointSets): number[] | undefined {
  const owners = cells.map((cell) => sets.find(cell));
  const breaker = owners.find(
    (set) =>
      table[owners.reduce((alone, owner, index) => (owner === set ? alone | bits[index] : alone), 0)] === 1,
  );
  return breaker === undefined ? undefined : [...new Set([breaker, ...owners])];
}
