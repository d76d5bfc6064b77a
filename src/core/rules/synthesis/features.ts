// The wires that decomposition may begin with, for each kind of table.
import { oneForEachCount } from '../conditions.ts';
import { fullAdder, halfAdder, countThree } from '../counting.ts';
import type { Gate, Logic } from '../logic.ts';
import { bitAt, CENTRE, CONFIGURATIONS, liveNeighbours, orientationsOf } from '../neighbourhood.ts';
import type { Square, Triple } from '../square.ts';

type Wires = <Wire>(logic: Logic<Wire>, square: Square<Wire>) => Wire[];

const SYMMETRIC_GATES = ['and', 'or', 'xor'] as const;

/** Describes the tables that treat each configuration as they treat its example. */
export interface FeatureSet {
  readonly exampleOf: (configuration: number) => number;
  /** Each is the same for a configuration as for its example, and together they tell all examples apart. */
  readonly features: Wires;
  /** Wires that cost next to nothing, because neighbouring cells have them in common. */
  readonly shared: Wires;
}

/** From the fewest examples to the most. The last describes the table, whatever it is. */
export function* featureSetsFor(table: Uint8Array): Iterable<FeatureSet> {
  yield counting('von-neumann', vonNeumannCount);
  yield counting('hexagonal', hexagonalCount);
  const cells = cellsThatMatter(table);
  const readsAllNeighbours = (cells | CENTRE) === CONFIGURATIONS - 1;
  if (readsAllNeighbours) {
    yield {
      exampleOf: (each) => Math.min(...orientationsOf(each)),
      features: isotropicFeatures,
      shared: lineSums,
    };
    yield { exampleOf: (each) => each, features: allFeatures, shared: lineSums };
  }
  yield {
    exampleOf: (each) => each & cells,
    features: (_, square) =>
      square.flatMap((line, y) => line.filter((_cell, x) => cells & bitAt(x - 1, y - 1))),
    shared: () => [],
  };
}

function cellsThatMatter(table: Uint8Array): number {
  let cells = 0;
  for (let cell = 1; cell < CONFIGURATIONS; cell *= 2)
    if (table.some((lives, configuration) => lives !== table[configuration ^ cell])) cells |= cell;
  return cells;
}

function counting(neighbourhood: 'von-neumann' | 'hexagonal', count: Wires): FeatureSet {
  const examples = oneForEachCount(neighbourhood);
  return {
    exampleOf: (each) => examples[liveNeighbours(each, neighbourhood)] | (each & CENTRE),
    features: (logic, square) => [square[1][1], ...count(logic, square)],
    shared: () => [],
  };
}

/** The binary digits of the number of live neighbours. */
function vonNeumannCount<Wire>(logic: Logic<Wire>, [[, n], [w, , e], [, s]]: Square<Wire>): Wire[] {
  const [ones, twos] = fullAdder(logic, [n, w, e]);
  const [allOnes, carry] = halfAdder(logic, ones, s);
  return [allOnes, ...halfAdder(logic, twos, carry)];
}

function hexagonalCount<Wire>(logic: Logic<Wire>, [[nw, n], [w, , e], [, s, se]]: Square<Wire>): Wire[] {
  const [[ones, twos], [moreOnes, moreTwos]] = [fullAdder(logic, [nw, n, w]), fullAdder(logic, [e, s, se])];
  const [allOnes, carry] = halfAdder(logic, ones, moreOnes);
  return [allOnes, ...fullAdder(logic, [carry, twos, moreTwos])];
}

/** Each line's two ends are added first, so that the sums of those pairs serve the other features too. */
function sumsOf<Wire>(logic: Logic<Wire>, square: Square<Wire>): [ones: Wire[], twos: Wire[]] {
  const sums = square.map(([left, middle, right]) => fullAdder(logic, [middle, left, right]));
  return [sums.map(([ones]) => ones), sums.map(([, twos]) => twos)];
}

/** What counting.ts shares: the adder of each line, and the differences between one line's sum and the next's. */
function lineSums<Wire>(logic: Logic<Wire>, square: Square<Wire>): Wire[] {
  const { gate } = logic;
  return [
    ...square.flatMap(([left, , right]) => [gate('xor', left, right), gate('and', left, right)]),
    ...sumsOf(logic, square).flatMap(([a, b, c]) => [a, b, c, gate('xor', a, b), gate('xor', b, c)]),
  ];
}

/** Facts about how many of the nine cells are alive. */
function mooreCount<Wire>(logic: Logic<Wire>, square: Square<Wire>): Wire[] {
  const { gate } = logic;
  const [[ones, twos], [moreTwos, fours]] = sumsOf(logic, square).map(([a, b, c]) => {
    const [isOdd, isMixed] = countThree(logic, [a, b, c]);
    return [isOdd, gate('xor', isOdd, isMixed)];
  });
  const [allTwos, moreFours] = halfAdder(logic, twos, moreTwos);
  const isTwoOrThree = gate('andNot', allTwos, fours);
  return [
    ones,
    allTwos,
    ...SYMMETRIC_GATES.map((each) => gate(each, fours, moreFours)),
    isTwoOrThree,
    gate('and', isTwoOrThree, ones),
    gate('andNot', isTwoOrThree, ones),
  ];
}

function allFeatures<Wire>(logic: Logic<Wire>, square: Square<Wire>): Wire[] {
  return [...square.flat(), ...lineSums(logic, square), ...mooreCount(logic, square)];
}

/**
 * How edges lie to corners, told by runs of three neighbours: along the four sides, or round the four corners.
 * These are the recipes that decomposition uses most.
 */
type Recipe = readonly [ofEnds: Gate, withMiddle: Gate, ofAllFour: Gate];
const ALONG_SIDES: readonly Recipe[] = [
  ['xor', 'or', 'xor'],
  ['xor', 'or', 'and'],
  ['xor', 'and', 'or'],
  ['xor', 'xor', 'and'],
  ['xor', 'xor', 'or'],
  ['and', 'or', 'xor'],
  ['and', 'and', 'or'],
];
const ROUND_CORNERS: readonly Recipe[] = [
  ['and', 'and', 'or'],
  ['and', 'or', 'xor'],
];

/** Wires that no turn or reflection changes. */
function isotropicFeatures<Wire>(logic: Logic<Wire>, square: Square<Wire>): Wire[] {
  const { gate } = logic;
  const [[nw, n, ne], [w, centre, e], [sw, s, se]] = square;
  const ofOpposites = SYMMETRIC_GATES.flatMap((inner) =>
    SYMMETRIC_GATES.flatMap((outer) => {
      const ofPairs = (a: Wire, b: Wire, c: Wire, d: Wire): Wire =>
        gate(outer, gate(inner, a, b), gate(inner, c, d));
      // Where the grouping makes no difference, pairs that lie in a line are shared.
      return [ofPairs(n, s, w, e), inner === outer ? ofPairs(nw, ne, sw, se) : ofPairs(nw, se, ne, sw)];
    }),
  );
  const ofRuns = (recipes: readonly Recipe[], ...runs: Triple<Wire>[]): Wire[] =>
    recipes.map(([ofEnds, withMiddle, ofAllFour]) =>
      runs
        .map(([first, middle, last]) => gate(withMiddle, gate(ofEnds, first, last), middle))
        .reduce((a, b) => gate(ofAllFour, a, b)),
    );
  return [
    centre,
    ...mooreCount(logic, square),
    ...ofOpposites,
    ...ofRuns(ALONG_SIDES, [nw, n, ne], [sw, s, se], [nw, w, sw], [ne, e, se]),
    ...ofRuns(ROUND_CORNERS, [w, nw, n], [e, se, s], [n, ne, e], [s, sw, w]),
  ];
}
