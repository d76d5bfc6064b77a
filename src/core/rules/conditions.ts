// The text after B or S: neighbour counts, each narrowed by Alan Hensel's letters if need be.
import { LifeError } from '../util/errors.ts';
import {
  CENTRE,
  CONFIGURATIONS,
  liveNeighbours,
  type Neighbourhood,
  NEIGHBOURS,
  orientationsOf,
} from './neighbourhood.ts';

/** Whether a cell with these neighbours is born, or survives. The centre's bit is ignored. */
export type Condition = (configuration: number) => boolean;

/** One arrangement for each letter. Five to seven neighbours take the letters of their complements. */
const ARRANGEMENTS: Readonly<Record<string, number>> = {
  '1c': 0b100_000_000,
  '1e': 0b010_000_000,
  '2a': 0b110_000_000,
  '2c': 0b101_000_000,
  '2e': 0b010_100_000,
  '2i': 0b010_000_010,
  '2k': 0b100_001_000,
  '2n': 0b100_000_001,
  '3a': 0b110_100_000,
  '3c': 0b101_000_100,
  '3e': 0b010_101_000,
  '3i': 0b111_000_000,
  '3j': 0b011_100_000,
  '3k': 0b010_001_100,
  '3n': 0b101_100_000,
  '3q': 0b011_000_100,
  '3r': 0b100_101_000,
  '3y': 0b101_000_010,
  '4a': 0b111_100_000,
  '4c': 0b101_000_101,
  '4e': 0b010_101_010,
  '4i': 0b101_101_000,
  '4j': 0b010_101_100,
  '4k': 0b110_001_100,
  '4n': 0b111_000_100,
  '4q': 0b011_001_100,
  '4r': 0b110_101_000,
  '4t': 0b111_000_010,
  '4w': 0b011_100_100,
  '4y': 0b101_001_100,
  '4z': 0b001_101_100,
};

/** For each configuration, its letter; none for 0 and 8 neighbours. */
const LETTERS = Array.from({ length: CONFIGURATIONS }, () => '');
/** For each count, an arrangement by letter, in alphabetical order. */
const EXAMPLES = Array.from({ length: 9 }, () => new Map<string, number>());
for (const [[count, letter], arrangement] of Object.entries(ARRANGEMENTS)) {
  for (const example of count === '4' ? [arrangement] : [arrangement, arrangement ^ NEIGHBOURS.moore]) {
    EXAMPLES[liveNeighbours(example)].set(letter, example);
    for (const turned of orientationsOf(example)) LETTERS[turned] = LETTERS[turned | CENTRE] = letter;
  }
}

/** Reads text such as `2-a34q`, which must be in lower case. Its errors continue a sentence about the rule. */
export function parseCondition(text: string, neighbourhood: Neighbourhood): Condition {
  const most = liveNeighbours(CONFIGURATIONS - 1, neighbourhood);
  const terms = Array.from(text.matchAll(/(\d)(-?)([a-z]*)/g), ([, digit, minus, letters]) => {
    const count = Number(digit);
    if (count > most) throw new LifeError(`has a ${count}, but a cell has ${most} neighbours`);
    if (letters && neighbourhood !== 'moore')
      throw new LifeError('is not supported: letters need all eight neighbours');
    const known = [...EXAMPLES[count].keys()];
    const unknown = letters.split('').find((letter) => !known.includes(letter));
    if (unknown) {
      const advice = known.length > 0 ? `only ${known.join('')}` : 'no letters';
      throw new LifeError(`has ${count}${unknown}, but ${count} takes ${advice}`);
    }
    return { count, letters, isInverted: minus === '-' };
  });
  return (configuration) =>
    terms.some(
      ({ count, letters, isInverted }) =>
        count === liveNeighbours(configuration, neighbourhood) &&
        (letters === '' || letters.includes(LETTERS[configuration]) !== isInverted),
    );
}

/** The shortest spelling, as Golly gives it. The condition must be one that such text can state. */
export function printCondition(holds: Condition, neighbourhood: Neighbourhood): string {
  let text = '';
  for (const [count, example] of oneForEachCount(neighbourhood).entries()) {
    const letters = neighbourhood === 'moore' ? [...EXAMPLES[count]] : [];
    const [present, absent] = [true, false].map((wanted) =>
      letters.flatMap(([letter, arrangement]) => (holds(arrangement) === wanted ? letter : [])).join(''),
    );
    if (present && absent) text += count + (present.length <= absent.length + 1 ? present : `-${absent}`);
    else if (holds(example)) text += count;
  }
  return text;
}

/** Configurations with 0, 1, 2 and so on live neighbours. */
export function oneForEachCount(neighbourhood: Neighbourhood): number[] {
  const examples = [];
  for (let rest = NEIGHBOURS[neighbourhood]; rest !== 0; rest &= rest - 1) examples.unshift(rest);
  return [0, ...examples];
}
