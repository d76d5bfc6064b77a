// A rule as clauses over nine cells and the middle one's next state.
//
// Each forbids a cube: some of the ten, with given states, that never go together whatever the others are. Only cubes
// that are as wide as can be are taken, since they let a solver conclude soonest. Life has 330.
import { CONFIGURATIONS } from '../rules/neighbourhood.ts';
import { Memo } from '../util/memo.ts';

/** Of the nine cells in reading order and then the next state, from 1. Negative where that one must be dead. */
export type RuleClause = readonly number[];

const INPUTS = 10;
/** A cube is a number in base 3, with a digit for each input. */
const [DEAD, ALIVE, EITHER] = [0, 1, 2];
const PLACES = Array.from({ length: INPUTS }, (_, input) => 3 ** input);
/** With more than this, those that others imply are left out. */
const MOST_CLAUSES = 400;

const known = new Memo<RuleClause[]>(8);

export function clausesOf(table: Uint8Array): RuleClause[] {
  return known.obtain(table.join(''), () => {
    const cubes = widestForbidden(table);
    return (cubes.length > MOST_CLAUSES ? covering(cubes) : cubes).map((cube) =>
      PLACES.flatMap((place, input) => [[input + 1], [-input - 1], []][digitOf(cube, place)]),
    );
  });
}

function digitOf(cube: number, place: number): number {
  return Math.floor(cube / place) % 3;
}

function widestForbidden(table: Uint8Array): number[] {
  const isForbidden = new Uint8Array(3 ** INPUTS);
  for (let cube = 0; cube < isForbidden.length; cube++) {
    const open = PLACES.find((place) => digitOf(cube, place) === EITHER);
    if (open) {
      isForbidden[cube] = isForbidden[cube - open] & isForbidden[cube - 2 * open];
    } else {
      const inputs = PLACES.reduce((bits, place) => 2 * bits + digitOf(cube, place), 0);
      isForbidden[cube] = Number(table[inputs >> 1] !== (inputs & 1));
    }
  }
  const canWiden = (cube: number, place: number): boolean =>
    digitOf(cube, place) !== EITHER && isForbidden[cube + (EITHER - digitOf(cube, place)) * place] === 1;
  return [...isForbidden.keys()].filter(
    (cube) => isForbidden[cube] && !PLACES.some((place) => canWiden(cube, place)),
  );
}

/** Widest first, each cube that forbids anything new. */
function covering(cubes: readonly number[]): number[] {
  const casesOf = (cube: number): number[] =>
    PLACES.reduce(
      (cases, place) => {
        const states = digitOf(cube, place) === EITHER ? [DEAD, ALIVE] : [digitOf(cube, place)];
        return cases.flatMap((bits) => states.map((state) => 2 * bits + state));
      },
      [0],
    );
  const isCovered = new Uint8Array(2 * CONFIGURATIONS);
  return cubes
    .map((cube) => ({ cube, cases: casesOf(cube) }))
    .sort((a, b) => b.cases.length - a.cases.length)
    .flatMap(({ cube, cases }) => {
      if (cases.every((each) => isCovered[each])) return [];
      for (const each of cases) isCovered[each] = 1;
      return [cube];
    });
}
