// Builds a circuit from the output back, by always taking the move that seems to leave the least to do.
//
// A goal that at most one more gate can meet is done. Any other is made easier with some wire w:
// - Peel: f = h AND w, where w is on wherever f is, and h matters only there. OR and AND NOT are alike.
// - XOR: f = h XOR w, where w is mostly right.
// - Split: g meets f on one side of w, and a second circuit mends g on the other.
// What is left to do is judged by its information: the bits it takes to say which of its rows are on.
import { countBits } from '../../util/bits.ts';
import type { Gate } from '../logic.ts';
import { CONFIGURATIONS } from '../neighbourhood.ts';
import type { SearchState } from './search-state.ts';
import { Goal, type Match, type Peel, Candidates, unpeel } from './goal.ts';
import { combine, countRows, gatesOf, join, type Rows, type Wire } from './wire.ts';

/** How much information a gate is expected to supply. */
const BITS_PER_GATE = 2.5;
/** The most, in gates, that is added at random to a move's cost. It makes one netlist differ from the next. */
const NOISE = 0.3;

/** A split is named for the side that is mended. */
type MoveKind = Peel | 'splitOn' | 'splitOff';

interface Move {
  readonly kind: MoveKind;
  readonly wire: Wire;
  /** An estimate for the whole goal. */
  readonly gates: number;
}

/** The features must tell every on row of a goal from every off row. The first two are the constants. */
export class Decomposition {
  private readonly state: SearchState;
  /** The features, and then every gate built so far. */
  private readonly wires: Wire[];
  /** For each feature, the gates that it would add to the circuit. */
  private readonly unbuilt: Map<Wire, Wire[]>;
  /** The share of those that is added to a move's cost, since later moves may use them too. */
  private readonly featureWeight: number;

  constructor(features: readonly Wire[], state: SearchState) {
    this.state = state;
    this.wires = [...features];
    this.unbuilt = new Map(features.map((feature) => [feature, gatesOf(feature)]));
    this.featureWeight = 0.1 + 0.6 * state.random();
  }

  meet(goal: Goal): Wire {
    const ons = countRows(goal.on);
    const offs = countRows(goal.off);
    if (ons === 0 || offs === 0) return this.wires[ons === 0 ? 0 : 1];
    this.state.work += this.wires.length * (2 + goal.words.length / 2);

    let match: Match | undefined;
    let gates = Infinity;
    for (const each of new Candidates(goal, this.wires).matches) {
      const cost = this.costOf(each.a) + (each.gate ? 1 + this.costOf(each.b) : 0);
      if (cost >= gates) continue;
      match = each;
      gates = cost;
    }
    // No move takes less than two gates.
    if (match && gates <= 2) return this.build(match);
    const move = this.bestMove(goal, ons, offs);
    if (match && gates <= move.gates) return this.build(match);

    const { kind, wire } = move;
    this.markBuilt(wire);
    if (kind === 'splitOn') return this.split(goal, wire, 'andNot', 'and');
    if (kind === 'splitOff') return this.split(goal, wire, 'and', 'andNot');
    return this.build(unpeel(kind, wire, this.meet(goal.rest(kind, wire))));
  }

  private bestMove(goal: Goal, ons: number, offs: number): Move {
    let best: Move = { kind: 'xor', wire: this.wires[0], gates: Infinity };
    for (let index = 0; index < this.wires.length; index++) {
      const wire = this.wires[index];
      const onsIn = countWithin(goal.on, wire, goal.words);
      const offsIn = countWithin(goal.off, wire, goal.words);
      const onsOut = ons - onsIn;
      const offsOut = offs - offsIn;
      if (onsIn + offsIn === 0 || onsOut + offsOut === 0) continue;

      const inside = gatesFor(onsIn, offsIn);
      const outside = gatesFor(onsOut, offsOut);
      let kind: MoveKind;
      let gates = 1 + inside + outside;
      if (onsOut === 0) kind = offsIn < onsIn ? 'except' : 'and';
      else if (onsIn === 0) kind = 'andNot';
      else if (offsIn === 0) kind = 'or';
      else {
        kind = inside < outside && offsOut > 0 ? 'splitOff' : 'splitOn';
        gates += 1;
        // An XOR must bring the goal nearer to a constant, or two of them could undo each other for ever.
        const wrong = onsOut + offsIn;
        const right = onsIn + offsOut;
        if (Math.min(wrong, right) < Math.min(ons, offs) && 1 + gatesFor(wrong, right) < gates) {
          kind = 'xor';
          gates = 1 + gatesFor(wrong, right);
        }
      }
      if (gates < best.gates) gates += this.costOf(wire) + NOISE * this.state.random();
      if (gates < best.gates) best = { kind, wire, gates };
    }
    if (best.gates === Infinity) throw new Error('the features tell all rows apart');
    return best;
  }

  /** `first` and `second` are the gates that pick each side of the wire. */
  private split(goal: Goal, wire: Wire, first: 'and' | 'andNot', second: 'and' | 'andNot'): Wire {
    const half = this.meet(goal.part(first, wire));
    const other = goal.part(second, wire);
    const confined = (part: Goal): Wire => this.gate(second, this.meet(part), wire);
    if (countRows(combine('and', other.off, half.rows)) === 0)
      return this.gate('or', half, confined(other.rest('or', half)));
    if (countRows(combine('andNot', other.on, half.rows)) === 0)
      return this.gate('andNot', half, confined(other.rest('except', half)));
    const errors = other.rest('xor', half);
    const [mending, afresh] = [errors, other].map(({ on, off }) => gatesFor(countRows(on), countRows(off)));
    if (mending < afresh + 1) return this.gate('xor', half, confined(errors));
    return this.gate('or', this.gate(first, half, wire), confined(other));
  }

  private build({ gate, a, b }: Match): Wire {
    this.markBuilt(a);
    this.markBuilt(b);
    return gate ? this.gate(gate, a, b) : a;
  }

  private gate(gate: Gate, a: Wire, b: Wire): Wire {
    const wire = join(gate, a, b);
    this.wires.push(wire);
    return wire;
  }

  private costOf(wire: Wire): number {
    return this.featureWeight * (this.unbuilt.get(wire)?.length ?? 0);
  }

  private markBuilt(wire: Wire): void {
    const built = this.unbuilt.get(wire);
    if (!built?.length) return;
    const isUnbuilt = (gate: Wire): boolean => !built.includes(gate);
    this.unbuilt.forEach((gates, feature) => this.unbuilt.set(feature, gates.filter(isUnbuilt)));
  }
}

function countWithin(rows: Rows, wire: Wire, words: readonly number[]): number {
  let count = 0;
  for (let index = 0; index < words.length; index++)
    count += countBits(rows[words[index]] & wire.rows[words[index]]);
  return count;
}

const logFactorials = new Float64Array(CONFIGURATIONS + 1);
for (let n = 1; n < logFactorials.length; n++) logFactorials[n] = logFactorials[n - 1] + Math.log2(n);

/** An estimate of the gates for a goal with so many rows of each kind. */
function gatesFor(ons: number, offs: number): number {
  return (logFactorials[ons + offs] - logFactorials[ons] - logFactorials[offs]) / BITS_PER_GATE;
}
