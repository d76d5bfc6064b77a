// Shrinks a circuit by rewiring one gate after another.
//
// A gate matters only in the rows where inverting it would change the output, so any wire that agrees with it
// in those rows can replace it. The gates that only it reads go with it, and what they cost may be spent
// on the replacement. A replacement that saves nothing is taken too: it changes which rows matter to other
// gates, and most savings are found at the end of such a walk.
import type { SearchState } from './search-state.ts';
import { Goal, type Match, type Peel, Candidates, unpeel } from './goal.ts';
import { combine, filledRows, gatesOf, join, type Rows, type Wire } from './wire.ts';

/** Runs until the search has done `limit` work. `free` has the wires that cost nothing. Changes the circuit's wires. */
export function rewire(output: Wire, free: readonly Wire[], state: SearchState, limit: number): Wire {
  const circuit = new Rewiring(output, free, state);
  for (let turn = 0; state.work < limit && circuit.size > 1; turn++) circuit.rewire(turn % circuit.size);
  return circuit.output;
}

const ALL_ROWS = filledRows(-1);
/** The fixed work of listing candidates, in wires looked at. */
const WORK_PER_LISTING = 40;

class Rewiring {
  private readonly free: readonly Wire[];
  private readonly state: SearchState;
  /** A last gate that only passes the output on, so that the output can be replaced like any other wire. */
  private readonly end: Wire;
  /** Each comes after those that it reads, at its `position`. */
  private gates: Wire[] = [];
  /** By position: each gate's rows while one gate is inverted, and room to keep them in. */
  private readonly inverted: Rows[];
  private readonly room: Rows[];
  /** By position: how many gates read each. */
  private readers = new Int32Array(0);

  constructor(output: Wire, free: readonly Wire[], state: SearchState) {
    this.free = free;
    this.state = state;
    this.end = join('or', output, output);
    this.listGates();
    this.room = this.gates.map(() => filledRows(0));
    this.inverted = [...this.room];
  }

  get output(): Wire {
    return this.end.a;
  }

  get size(): number {
    return this.gates.length - 1;
  }

  rewire(position: number): void {
    const wire = this.gates[position];
    const downstream: Wire[] = [];
    const usable = this.free.concat(this.gates.slice(0, position));
    const matters = this.invert(wire, downstream, usable);
    const goal = new Goal(combine('and', matters, wire.rows), combine('andNot', matters, wire.rows));
    const replacement = this.replacementFor(wire, goal, usable);
    if (replacement) this.replace(wire, replacement, downstream);
  }

  /** Returns the rows where a wire matters, and sorts the later gates by whether they depend on it. */
  private invert(wire: Wire, downstream: Wire[], independent: Wire[]): Rows {
    const { gates, inverted, room } = this;
    inverted[wire.position] = combine('xor', wire.rows, ALL_ROWS, room[wire.position]);
    for (let position = wire.position + 1; position < gates.length; position++) {
      const { gate, a, b, rows } = gates[position];
      const first = a.position < wire.position ? a.rows : inverted[a.position];
      const second = b.position < wire.position ? b.rows : inverted[b.position];
      const isDownstream = first !== a.rows || second !== b.rows;
      inverted[position] = gate && isDownstream ? combine(gate, first, second, room[position]) : rows;
      (isDownstream ? downstream : independent).push(gates[position]);
    }
    return combine('xor', this.end.rows, inverted[this.end.position]);
  }

  /** Another wire that meets the goal at no greater cost: of at most one new gate, or failing that, of two. */
  private replacementFor(wire: Wire, goal: Goal, usable: readonly Wire[]): Wire | undefined {
    const orphans = this.orphansOf(wire);
    const candidates = this.candidates(goal, usable);
    const others = candidates.matches.filter((match) => !isSame(match, wire));
    const single = this.cheapest(others, orphans);
    if (single?.saving) return build(single.match);

    const peeled = orphans.length > 0 && this.anyPeel(candidates, wire, orphans);
    if (peeled) {
      const { matches } = this.candidates(goal.rest(peeled.peel, peeled.wire), usable);
      const rest = this.cheapest(matches, orphans, peeled.wire);
      if (rest && (rest.saving > 0 || !single || this.state.random() < 0.5))
        return build(unpeel(peeled.peel, peeled.wire, build(rest.match)));
    }
    return single && build(single.match);
  }

  /** The match that saves most, unless all would add gates. A `peeled` wire takes one gate more. */
  private cheapest(
    matches: readonly Match[],
    orphans: readonly Wire[],
    peeled?: Wire,
  ): { match: Match; saving: number } | undefined {
    let best;
    let bestMerit = 0;
    for (let index = 0; index < matches.length; index++) {
      const match = matches[index];
      const newGates = (peeled ? 1 : 0) + (match.gate ? 1 : 0);
      const saving =
        1 + orphans.length - newGates - countKept(orphans, [match.a, match.b, peeled ?? match.a]);
      const merit = saving + this.state.random();
      if (merit < bestMerit) continue;
      best = { match, saving };
      bestMerit = merit;
    }
    return best;
  }

  /** A peel drawn at random, of a wire that frees an orphan, to make up for the second gate. */
  private anyPeel(
    { peels }: Candidates,
    wire: Wire,
    orphans: readonly Wire[],
  ): { peel: Peel; wire: Wire } | undefined {
    const options: { peel: Peel; wire: Wire }[] = [];
    const offer = (peel: Peel, wires: readonly Wire[]): void =>
      wires.forEach((each) => options.push({ peel, wire: each }));
    offer(this.state.random() < 0.5 ? 'and' : 'except', peels.and);
    offer('or', peels.or);
    offer('andNot', peels.andNot);
    // Any wire can be peeled off by XOR, but only those close by are likely to help.
    offer('xor', [wire.a, wire.b, orphans[0].a, orphans[0].b]);
    for (let tries = 0; tries < 3; tries++) {
      const option = options[Math.floor(this.state.random() * options.length)];
      if (countKept(orphans, [option.wire]) < orphans.length) return option;
    }
    return undefined;
  }

  private candidates(goal: Goal, wires: readonly Wire[]): Candidates {
    this.state.work += WORK_PER_LISTING + wires.length;
    return new Candidates(goal, wires);
  }

  /** The gates that serve only this one, each before those that it reads. */
  private orphansOf(wire: Wire): Wire[] {
    const readers = this.readers.slice();
    const gone = [wire];
    for (let index = 0; index < gone.length; index++) {
      const { a, b } = gone[index];
      if (!a.isFree && --readers[a.position] === 0) gone.push(a);
      if (!b.isFree && --readers[b.position] === 0) gone.push(b);
    }
    return gone.slice(1);
  }

  /** In the rows that did not matter, the gates downstream may change. */
  private replace(wire: Wire, replacement: Wire, downstream: readonly Wire[]): void {
    for (let index = 0; index < downstream.length; index++) {
      const reader = downstream[index];
      if (reader.a === wire) reader.a = replacement;
      if (reader.b === wire) reader.b = replacement;
      if (reader.gate) combine(reader.gate, reader.a.rows, reader.b.rows, reader.rows);
    }
    this.listGates();
  }

  private listGates(): void {
    this.gates = gatesOf(this.end);
    this.readers = new Int32Array(this.gates.length);
    for (let position = 0; position < this.gates.length; position++) {
      const gate = this.gates[position];
      gate.position = position;
      if (!gate.a.isFree) this.readers[gate.a.position]++;
      if (!gate.b.isFree) this.readers[gate.b.position]++;
    }
  }
}

/** How many of the orphans stay in the circuit if these wires are read. Adds their inputs to `read`. */
function countKept(orphans: readonly Wire[], read: Wire[]): number {
  let count = 0;
  for (let index = 0; index < orphans.length; index++) {
    if (!read.includes(orphans[index])) continue;
    read.push(orphans[index].a, orphans[index].b);
    count++;
  }
  return count;
}

function isSame({ gate, a, b }: Match, wire: Wire): boolean {
  return gate === wire.gate && ((a === wire.a && b === wire.b) || (a === wire.b && b === wire.a));
}

function build({ gate, a, b }: Match): Wire {
  return gate ? join(gate, a, b) : a;
}
