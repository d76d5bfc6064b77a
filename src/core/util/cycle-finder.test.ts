import { expect, test } from 'vitest';
import { CycleFinder, type Lifetimes, nestedLifetimes } from './cycle-finder.ts';

/** Runs a sequence whose cycle has this start and period, until the finder notices. */
function run(start: number, period: number, lifetimes?: Lifetimes) {
  let [time, kept, mostKept] = [0, 0, 0];
  const state = () => ({ value: time < start ? time : start + ((time - start) % period) });
  const finder = new CycleFinder<{ value: number }, bigint>(
    state,
    ({ value }, age) => {
      mostKept = Math.max(mostKept, ++kept);
      return value === state().value ? age : undefined;
    },
    lifetimes,
  );
  for (; ; time++, kept = 0) {
    const found = finder.look(BigInt(time));
    if (found) return { period: Number(found), time, mostKept };
  }
}

test("by default it keeps one state, as Brent's method does", () => {
  expect(run(1100, 3)).toEqual({ period: 3, time: 2047 + 3, mostKept: 1 });
});

test.each([
  [0, 5000, 5000],
  [1101, 3, 1104 + 3],
  [1101, 30, 1152 + 30],
])('nested lifetimes find a cycle from %i of period %i at %i', (start, period, time) => {
  const found = run(start, period, nestedLifetimes(4));
  expect(found).toMatchObject({ period, time });
  expect(found.mostKept).toBeLessThan(8);
});
