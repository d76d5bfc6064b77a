import { planesFor } from '../cells/states.ts';
import { type Condition, oneForEachCount, printCondition } from './conditions.ts';
import { CENTRE, CONFIGURATIONS, liveNeighbours, type Neighbourhood, SUFFIXES } from './neighbourhood.ts';

/** What becomes of a cell, given its neighbours. */
export interface Rule {
  /** The canonical spelling, such as `B3/S23`. */
  readonly text: string;
  /** How many states a cell can have. State 0 is dead. */
  readonly states: number;
  /** @internal How far away, along either axis, a cell can affect another in one generation. */
  readonly range: number;
  /** @internal */
  readonly family: Family;
  /** @internal */
  readonly neighbourhood: Neighbourhood;
  /** @internal For each configuration of live cells, 1 where the centre is born or survives. */
  readonly table: Uint8Array;
}

/**
 * @internal
 * - `generations`: state 1 is alive. A cell that does not survive ages through the later states, and only then
 *   is dead. With two states, that is every ordinary rule.
 * - `history`: LifeHistory, whose odd states are alive.
 */
export type Family = 'generations' | 'history';

/** @internal The states of LifeHistory. */
export const HISTORY = { dead: 0, alive: 1, trail: 2, markedAlive: 3, markedDead: 4, start: 5, boundary: 6 };

/** @internal */
export const NEIGHBOUR_COUNTS = [0, 1, 2, 3, 4, 5, 6, 7, 8];

/** @internal */
export function tableOf(livesOn: Condition): Uint8Array {
  return new Uint8Array(CONFIGURATIONS).map((_, configuration) => Number(livesOn(configuration)));
}

/** @internal A rule that is spelt with B and S, or with more than two states as survival/birth/states. */
export function ruleOfConditions(
  birth: Condition,
  survival: Condition,
  neighbourhood: Neighbourhood = 'moore',
  states = 2,
): Rule {
  const [born, survives] = [birth, survival].map((condition) => printCondition(condition, neighbourhood));
  const text =
    (states === 2 ? `B${born}/S${survives}` : `${survives}/${born}/${states}`) + SUFFIXES[neighbourhood];
  const table = tableOf((configuration) => (configuration & CENTRE ? survival : birth)(configuration));
  return { text, states, range: 1, family: 'generations', neighbourhood, table };
}

/** @internal Bit n of a mask is set where n live neighbours give birth, or survival. */
export interface Counts {
  readonly birth: number;
  readonly survival: number;
}

/** @internal A rule that only counts neighbours. The masks are as in `Counts`. */
export function countingRule(
  birth: number,
  survival: number,
  neighbourhood: Neighbourhood = 'moore',
  states = 2,
): Rule {
  const [born, survives] = [birth, survival].map(
    (mask): Condition =>
      (configuration) =>
        ((mask >> liveNeighbours(configuration, neighbourhood)) & 1) === 1,
  );
  return ruleOfConditions(born, survives, neighbourhood, states);
}

/** @internal Undefined unless the table depends only on how many cells of the neighbourhood are alive. */
export function countsOf({
  table,
  neighbourhood,
}: Pick<Rule, 'table' | 'neighbourhood'>): Counts | undefined {
  const examples = oneForEachCount(neighbourhood);
  const agrees = (next: number, configuration: number): boolean =>
    next === table[examples[liveNeighbours(configuration, neighbourhood)] | (configuration & CENTRE)];
  if (!table.every(agrees)) return undefined;
  const [birth, survival] = [0, CENTRE].map((centre) =>
    examples.reduce((mask, example, count) => mask | (table[example | centre] << count), 0),
  );
  return { birth, survival };
}

/** @internal */
export const LIFE: Rule = countingRule(1 << 3, (1 << 2) | (1 << 3));

/** @internal */
export const LIFE_HISTORY: Rule = { ...LIFE, text: 'LifeHistory', states: 7, family: 'history' };

/** @internal How many bits a state takes. */
export function planesOf({ states }: Rule): number {
  return planesFor(states - 1);
}

/** @internal Whether a cell in this state counts as a live neighbour. */
export function isAlive({ family }: Rule, state: number): boolean {
  return family === 'history' ? state % 2 === 1 : state === 1;
}

/** @internal B0: whether a cell is born with no live neighbour. */
export function isBornAlone({ table }: Rule): boolean {
  return table[0] === 1;
}

/** @internal The next state of the middle one of nine cells, given in reading order. */
export function nextState(rule: Rule, square: readonly number[]): number {
  const state = square[4];
  const configuration = square.reduce((bits, each) => 2 * bits + Number(isAlive(rule, each)), 0);
  const lives = rule.table[configuration] === 1;
  if (rule.family === 'history') return nextInHistory(state, lives, square.includes(HISTORY.boundary));
  if (state <= 1 && lives) return 1;
  return state === 0 ? 0 : (state + 1) % rule.states;
}

function nextInHistory(state: number, lives: boolean, touchesBoundary: boolean): number {
  const { alive, trail, markedAlive, markedDead, boundary } = HISTORY;
  if (state === boundary) return state;
  if (state % 2 === 0) return !lives ? state : state === markedDead ? markedAlive : alive;
  if (lives && !touchesBoundary) return state;
  return state === alive ? trail : markedDead;
}

/**
 * @internal
 * The state of the far cells of an unbounded universe. Under B0 they are on in odd generations, or, with S8,
 * always. Patterns there hold the cells that differ from this background, as Golly's do.
 */
export function backgroundState(rule: Rule, generation: bigint): number {
  if (!isBornAlone(rule)) return 0;
  return rule.table[CONFIGURATIONS - 1] === 1 ? 1 : Number(generation & 1n);
}

/**
 * @internal
 * The rules that step the cells which differ from the background: one from this generation and one from the
 * next, which then take turns. Neither has B0, so empty space stays empty. Without B0 both are the rule itself.
 */
export function rulesAgainstBackground(rule: Rule, first = 0n): [Rule, Rule] {
  if (!isBornAlone(rule)) return [rule, rule];
  const from = (generation: bigint): Rule => {
    const [before, after] = [backgroundState(rule, generation), backgroundState(rule, generation + 1n)];
    const table = rule.table.map((_, stored) => rule.table[stored ^ (before * (CONFIGURATIONS - 1))] ^ after);
    return { ...rule, text: `${rule.text} from background ${before} to ${after}`, table };
  };
  return [from(first), from(first + 1n)];
}
