// Compiles a rule to a boolean circuit, in three stages:
// 1. From a cell's state come the signals that its neighbours read: whether it is alive, and in LifeHistory
//    whether it is a boundary.
// 2. From nine cells' signals, the rule's table says whether the middle one lives. A table that only counts
//    goes through adders (counting.ts), and any other through a search (synthesis/).
// 3. From that answer and the cell's state comes its next state.
//
// A state is a binary number with a wire for each bit, lowest first. With two states, only stage 2 has gates.
import { Memo } from '../util/memo.ts';
import { compileCounts } from './counting.ts';
import { countGates, type Logic } from './logic.ts';
import { flipped, transposed } from './neighbourhood.ts';
import { countsOf, type Family, planesOf, type Rule } from './rule.ts';
import { type Square, type TableCircuit, tripleAbout } from './square.ts';
import { synthesise } from './synthesis/synthesis.ts';

export interface Circuit {
  /** The wires of a state. */
  readonly planes: number;
  /** Whether squares may be given turned or reflected, as kernels do to share more gates between cells. */
  readonly isIsotropic: boolean;
  /** For one cell alone. */
  readonly gates: number;
  readonly signalCount: number;
  signals<Wire>(logic: Logic<Wire>, state: readonly Wire[]): Wire[];
  /** `squares` has a square for each signal, and `state` is the middle cell's. */
  next<Wire>(logic: Logic<Wire>, squares: readonly Square<Wire>[], state: readonly Wire[]): Wire[];
}

type Stages = Pick<Circuit, 'signalCount' | 'signals' | 'next'>;

const STAGES: Record<Family, (lives: TableCircuit, states: number) => Stages> = {
  generations: (lives, states) => (states === 2 ? twoStates(lives) : ageing(lives, states)),
  history,
};

const compiled = new Memo<Circuit>(64);

export function compileRule(rule: Rule): Circuit {
  return compiled.obtain(rule.text, () => buildCircuit(rule));
}

function buildCircuit(rule: Rule): Circuit {
  const { table, family, states } = rule;
  const counts = countsOf({ table, neighbourhood: 'moore' });
  const lives = counts ? compileCounts(counts) : synthesise(table);
  const stages = STAGES[family](lives, states);
  const planes = planesOf(rule);
  const gates = countGates((logic, input) => {
    const state = Array.from({ length: planes }, input);
    const squares = stages.signals(logic, state).map(() => tripleAbout(() => tripleAbout(input, 0), 0));
    stages.next(logic, squares, state);
  });
  const isIsotropic = table.every(
    (next, cells) => next === table[flipped(cells)] && next === table[transposed(cells)],
  );
  return { ...stages, planes, gates, isIsotropic };
}

function twoStates(lives: TableCircuit): Stages {
  return {
    signalCount: 1,
    signals: (_, [isAlive]) => [isAlive],
    next: (logic, [alive], [isAlive]) => [lives(logic, alive, isAlive)],
  };
}

/** Generations: a cell that does not live counts up, and returns to 0 after the last state. */
function ageing(lives: TableCircuit, states: number): Stages {
  return {
    signalCount: 1,
    signals: (logic, [lowest, ...higher]) => [logic.gate('andNot', lowest, anyOf(logic, higher))],
    next(logic, [alive], state) {
      const isDying = anyOf(logic, state.slice(1));
      const willLive = logic.gate('andNot', lives(logic, alive), isDying);
      let carry = logic.gate('andNot', logic.gate('or', state[0], isDying), willLive);
      let aged = state.map((bit, plane) => {
        const sum = logic.gate('xor', bit, carry);
        if (plane < state.length - 1) carry = logic.gate('and', bit, carry);
        return sum;
      });
      if (states < 2 ** state.length) {
        // No lower number has all the bits of `states`, so those alone tell when it is reached.
        const isSet = (plane: number): boolean => ((states >> plane) & 1) === 1;
        const isOver = aged.filter((_, plane) => isSet(plane)).reduce((a, b) => logic.gate('and', a, b));
        aged = aged.map((bit, plane) => (isSet(plane) ? logic.gate('xor', bit, isOver) : bit));
      }
      return [logic.gate('or', aged[0], willLive), ...aged.slice(1)];
    },
  };
}

/** LifeHistory. In binary its states are: 001 alive, 010 trail, 011 and 100 marked, 101 start, 110 boundary. */
function history(lives: TableCircuit): Stages {
  return {
    signalCount: 2,
    signals: (logic, [ones, twos, fours]) => [ones, logic.gate('and', twos, fours)],
    next(logic, [alive, boundaries], [isAlive, twos, fours]) {
      const isBoundary = boundaries[1][1];
      const touchesBoundary = anyOf(
        logic,
        boundaries.map((line) => anyOf(logic, line)),
      );
      const isStopped = logic.gate('or', isBoundary, logic.gate('and', isAlive, touchesBoundary));
      const willLive = logic.gate('andNot', lives(logic, alive, isAlive), isStopped);

      const isMarked = logic.gate('or', logic.gate('and', isAlive, twos), logic.gate('andNot', fours, twos));
      const isStart = logic.gate('and', isAlive, fours);
      const hasBeenAlive = logic.gate('or', isAlive, twos);
      const choose = (ifLive: typeof twos, ifDead: typeof twos): typeof twos =>
        logic.gate('or', logic.gate('and', ifLive, willLive), logic.gate('andNot', ifDead, willLive));
      return [
        willLive,
        choose(logic.gate('andNot', isMarked, isStart), logic.gate('andNot', hasBeenAlive, isMarked)),
        choose(isStart, logic.gate('or', isMarked, isBoundary)),
      ];
    },
  };
}

function anyOf<Wire>(logic: Logic<Wire>, wires: readonly Wire[]): Wire {
  return wires.reduce((a, b) => logic.gate('or', a, b));
}
