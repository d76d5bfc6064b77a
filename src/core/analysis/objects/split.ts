// Splits a periodic cluster into as many parts as will each run alone just as they do together.
//
// A live cell belongs with the live neighbours that it came from; that makes islands in space and time. What is
// left to get right is the cells that stay dead. Where several islands border one, it is a constraint: an island
// that alone would bring it to life needs another of them in its part. Most constraints leave no choice, and the
// rest are searched. It reads 3×3 tables, so the rule must pass `hasApgcodes`.
import { bitAt, CENTRE, NEIGHBOURS, type Neighbourhood } from '../../rules/neighbourhood.ts';
import { isPauseAt } from '../../util/task.ts';
import { DisjointSets } from './disjoint-sets.ts';
import { packCell } from './cell-list.ts';
import { leastOrbit, type Orbit, type Tables } from './orbit.ts';

/** The live cells about one cell, in one phase. Cells are numbered through all the phases. */
interface Square {
  readonly table: Uint8Array;
  readonly cells: number[];
  /** Where each of the cells lies in the square's configuration. */
  readonly bits: number[];
}

/** After looking at this many constraints, the search takes the first choice each time. */
const SEARCH_LIMIT = 2 ** 16;

export function* split(orbit: Orbit, tables: Tables, neighbourhood: Neighbourhood): Generator<void, Orbit[]> {
  const { phases, period, shift } = orbit;
  const firsts = [0];
  for (const phase of phases) firsts.push(firsts[firsts.length - 1] + phase.length);
  const islands = new DisjointSets(firsts[period]);
  const offsets = [-1, 0, 1]
    .flatMap((y) => [-1, 0, 1].map((x) => ({ offset: packCell(x, y), bit: bitAt(x, y) })))
    .filter(({ bit }) => bit & (NEIGHBOURS[neighbourhood] | CENTRE));

  const constraints: Square[] = [];
  for (let time = 0; time < period; time++) {
    const squares = new Map<number, Square>();
    for (const [index, cell] of phases[time].entries()) {
      for (const { offset, bit } of offsets) {
        let square = squares.get(cell - offset);
        if (!square)
          squares.set(cell - offset, (square = { table: tables[time % tables.length], cells: [], bits: [] }));
        square.cells.push(firsts[time] + index);
        square.bits.push(bit);
      }
      if (isPauseAt(index)) yield;
    }
    for (const [index, cell] of orbit.at(time + 1, 0).entries()) {
      for (const parent of squares.get(cell)?.cells ?? [])
        islands.join(parent, firsts[(time + 1) % period] + index);
      squares.delete(cell);
      if (isPauseAt(index)) yield;
    }
    for (const square of squares.values()) if (isShared(square, islands)) constraints.push(square);
    yield;
  }

  const sets = yield* finestParts(islands, constraints, { left: SEARCH_LIMIT });
  const parts = new Map<number, number[][]>();
  for (const [time, phase] of phases.entries()) {
    for (const [index, cell] of phase.entries()) {
      const root = sets.find(firsts[time] + index);
      let part = parts.get(root);
      if (!part) parts.set(root, (part = phases.map(() => [])));
      part[time].push(cell);
      if (isPauseAt(index)) yield;
    }
  }
  return Array.from(parts.values(), (part) => leastOrbit(part, shift, tables.length));
}

/** Joins sets until every constraint holds. */
function* finestParts(
  sets: DisjointSets,
  constraints: Square[],
  search: { left: number },
): Generator<void, DisjointSets> {
  for (;;) {
    constraints = constraints.filter((constraint) => isShared(constraint, sets));
    search.left -= constraints.length;
    yield;
    let choice: number[] | undefined;
    let hasJoined = false;
    for (const constraint of constraints) {
      const need = needAt(constraint, sets);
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
      const parts = yield* finestParts(trial, constraints, search);
      if (!best || parts.count > best.count) best = parts;
    }
    return best ?? sets;
  }
}

function isShared({ cells }: Square, sets: DisjointSets): boolean {
  return cells.some((cell) => sets.find(cell) !== sets.find(cells[0]));
}

/** A set that alone would bring the cell to life, followed by the sets that could prevent that. */
function needAt({ table, cells, bits }: Square, sets: DisjointSets): number[] | undefined {
  const owners = cells.map((cell) => sets.find(cell));
  const parent = owners.find(
    (set) =>
      table[owners.reduce((alone, owner, index) => (owner === set ? alone | bits[index] : alone), 0)] === 1,
  );
  return parent === undefined ? undefined : [...new Set([parent, ...owners])];
}
