// The circuit of a rule that only counts: adders count the nine cells, and a minimised formula turns that count
// and the centre cell into the next state.
//
// A full adder sums each line of three cells into a ones bit and a twos bit. The three ones bits are then
// counted, and so are the three twos bits. Such a count is not binary. It says whether the count is odd and whether
// the three bits are mixed, which tells 0 to 3 apart just as well, and both follow from the differences
// between neighbouring lines.
//
// Under `sharing` logic, neighbouring cells compute their common lines and differences once. Life then costs
// 4 gates a cell for the adder, 3 for each count of three, and 6 for its formula: 16 in all.
import { countGates, type Logic, WORD_LOGIC } from './logic.ts';
import { INPUT_COUNT, minimise } from './minimise.ts';
import type { Counts } from './rule.ts';
import { type TableCircuit, type Triple, tripleAbout } from './square.ts';

/** How many of a line's three cells are alive. */
export type Sum<Wire> = readonly [ones: Wire, twos: Wire];

/** A circuit without its adders, for a caller that keeps the sums of lines from one cell to the next. */
export type CircuitOfSums = <Wire>(logic: Logic<Wire>, sums: Triple<Sum<Wire>>, centre: Wire) => Wire;

type CountOfThree<Wire> = readonly [isOdd: Wire, isMixed: Wire];
type Count<Wire> = readonly [centre: Wire, ...ones: CountOfThree<Wire>, ...twos: CountOfThree<Wire>];
type Recoding = <Wire>(logic: Logic<Wire>, count: Count<Wire>) => Count<Wire>;
type Decision = <Wire>(logic: Logic<Wire>, count: Count<Wire>) => Wire;

/** Some rules are shorter to state once the count is carried some or all of the way to binary. */
const RECODINGS: readonly Recoding[] = [(_, count) => count, withCarries, inBinary];

/**
 * The square's lines may be rows or columns. Each line's last two cells are added first, so lines that have
 * those two in common share those gates.
 */
export function compileCounts(counts: Counts): TableCircuit {
  const ofSums = compileCountsOfSums(counts);
  return (logic, lines, centre = lines[1][1]) => {
    const sums = tripleAbout((line) => fullAdder(logic, lines[line]), 1);
    return ofSums(logic, sums, centre);
  };
}

export function compileCountsOfSums(counts: Counts): CircuitOfSums {
  const decide = shortestDecision(counts);
  return (logic, sums, centre) => decide(logic, countCells(logic, sums, centre));
}

/**
 * The next state under a rule that is known only at run time. `nextFor(n)` gives it where n of the nine cells
 * are alive, and the count picks one of those, a binary digit at a time.
 */
export function chooseByCount<Wire>(
  logic: Logic<Wire>,
  sums: Triple<Sum<Wire>>,
  centre: Wire,
  nextFor: (count: number) => Wire,
): Wire {
  const [, ...digits] = inBinary(logic, countCells(logic, sums, centre));
  const choose = (least: number, digit: number): Wire => {
    if (digit < 0) return nextFor(least);
    const ifClear = choose(least, digit - 1);
    if (least + 2 ** digit > 9) return ifClear;
    const difference = logic.gate('xor', ifClear, choose(least + 2 ** digit, digit - 1));
    return logic.gate('xor', ifClear, logic.gate('and', difference, digits[digit]));
  };
  return choose(0, digits.length - 1);
}

function countCells<Wire>(logic: Logic<Wire>, sums: Triple<Sum<Wire>>, centre: Wire): Count<Wire> {
  const [ones, twos] = [0, 1].map((bit) => countThree(logic, [sums[0][bit], sums[1][bit], sums[2][bit]]));
  return [centre, ...ones, ...twos];
}

export function halfAdder<Wire>(logic: Logic<Wire>, a: Wire, b: Wire): [sum: Wire, carry: Wire] {
  return [logic.gate('xor', a, b), logic.gate('and', a, b)];
}

export function fullAdder<Wire>(logic: Logic<Wire>, [a, b, c]: Triple<Wire>): Sum<Wire> {
  const [pairSum, pairCarry] = halfAdder(logic, b, c);
  const [sum, carry] = halfAdder(logic, pairSum, a);
  return [sum, logic.gate('or', pairCarry, carry)];
}

export function countThree<Wire>(logic: Logic<Wire>, [a, b, c]: Triple<Wire>): CountOfThree<Wire> {
  const [earlyDifference, lateDifference] = [logic.gate('xor', a, b), logic.gate('xor', b, c)];
  return [logic.gate('xor', earlyDifference, c), logic.gate('or', earlyDifference, lateDifference)];
}

/** The count as ones + 2 · (twos + moreTwos) + 4 · fours. A count of three is 2 or 3 when it is odd or mixed, not both. */
function withCarries<Wire>(
  logic: Logic<Wire>,
  [centre, ones, onesMixed, twos, twosMixed]: Count<Wire>,
): Count<Wire> {
  return [centre, ones, twos, logic.gate('xor', ones, onesMixed), logic.gate('xor', twos, twosMixed)];
}

/** The count as ones + 2 · twos + 4 · fours + 8 · eights. */
function inBinary<Wire>(logic: Logic<Wire>, count: Count<Wire>): Count<Wire> {
  const [centre, ones, twos, moreTwos, fours] = withCarries(logic, count);
  const [allTwos, moreFours] = halfAdder(logic, twos, moreTwos);
  return [centre, ones, allTwos, ...halfAdder(logic, fours, moreFours)];
}

function shortestDecision(counts: Counts): Decision {
  let best: Decision | undefined;
  let fewestGates = Infinity;
  for (const recode of RECODINGS) {
    const { table, care } = truthTable(counts, recode);
    const formula = minimise(table, care, fewestGates - 1 - gatesOf(recode));
    if (!formula) continue;
    best = (logic, count) => formula.build(logic, recode(logic, count));
    fewestGates = gatesOf(best);
  }
  if (!best) throw new Error('an unbounded search finds a formula');
  return best;
}

function gatesOf(part: Decision | Recoding): number {
  return countGates((logic, input) => void part(logic, [input(), input(), input(), input(), input()]));
}

function truthTable({ birth, survival }: Counts, recode: Recoding): { table: number; care: number } {
  let [table, care] = [0, 0];
  for (let bits = 0; bits < 2 ** INPUT_COUNT; bits++) {
    const count: Count<number> = [bits & 1, (bits >> 1) & 1, (bits >> 2) & 1, (bits >> 3) & 1, bits >> 4];
    const [centre, ones, twos, fours, eights] = inBinary(WORD_LOGIC, count);
    const neighbours = ones + 2 * twos + 4 * fours + 8 * eights - centre;
    if (neighbours < 0 || neighbours > 8) continue;
    const row = recode(WORD_LOGIC, count).reduce((sum, bit, input) => sum | (bit << input), 0);
    care |= 1 << row;
    table |= (((centre ? survival : birth) >> neighbours) & 1) << row;
  }
  return { table, care };
}
