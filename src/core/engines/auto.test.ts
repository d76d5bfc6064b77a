// The race, between make-believe engines on a make-believe clock.
import { expect, test } from 'vitest';
import { LifeError } from '../util/errors.ts';
import { Cells } from '../cells/cells.ts';
import { AutoEngine, type Contender } from './auto.ts';
import type { Engine, EngineName } from './engine.ts';

/** Generations a millisecond, given the milliseconds that this engine has run and the generation it is at. */
type Speed = (age: number, generation: number) => number;

function race(first: Speed, second: Speed, distance: number, isNoise = false) {
  let [clock, reached] = [0, 0];
  const contender =
    (name: EngineName, speed: Speed): Contender =>
    (_, start) => {
      const born = ++clock;
      const engine = {
        name,
        generation: start,
        cells() {
          reached = Number(engine.generation);
          return Cells.EMPTY;
        },
        advanceTo(target: bigint, shouldStop: () => boolean) {
          do {
            const step = Math.min(
              speed(clock++ - born, Number(engine.generation)),
              Number(target - engine.generation),
            );
            engine.generation += BigInt(Math.floor(step));
          } while (engine.generation < target && !shouldStop());
        },
      };
      return engine as Engine;
    };
  const [stepper, leaper] = [contender('sparse', first), contender('hashlife', second)];
  const guessMs = () => 1 / first(0, reached);
  const auto = new AutoEngine({ stepper, leaper, guessMs, isNoise, now: () => clock }, Cells.EMPTY, 0n);
  auto.advanceTo(BigInt(distance), () => false);
  expect(auto.generation).toBe(BigInt(distance));
  return { winner: auto.name, ms: clock };
}

test('a short run tries nothing', () => {
  expect(
    race(
      () => 10,
      () => 1000,
      300,
    ),
  ).toEqual({ winner: 'sparse', ms: 31 });
});

test.each([1e4, 1e6])('a hopeless rival costs little of a run of %d generations', (distance) => {
  const { winner, ms } = race(
    () => 10,
    () => 0,
    distance,
  );
  expect(winner).toBe('sparse');
  expect(ms).toBeLessThan((1.2 * distance) / 10);
});

test('noise is left to the stepper unless the run is long', () => {
  const winners = [1e4, 1e6].map(
    (distance) =>
      race(
        () => 10,
        () => 1000,
        distance,
        true,
      ).winner,
  );
  expect(winners).toEqual(['sparse', 'hashlife']);
});

test('the leaper is judged against what stepping would cost now, not at the start', () => {
  const slowing: Speed = (_, generation) => Math.max(1, 1e5 / (100 + generation));
  expect(race(slowing, () => 100, 1e5)).toMatchObject({ winner: 'hashlife', ms: 1002 });
});

test('a faster rival takes over early', () => {
  const { winner, ms } = race(
    () => 10,
    () => 1000,
    1e6,
  );
  expect(winner).toBe('hashlife');
  expect(ms).toBeLessThan(1.1 * 1000);
});

test('a rival that needs seconds to warm up gets them, when the run would take years', () => {
  const { winner, ms } = race(
    () => 10,
    (age) => (age < 5000 ? 0 : 1e12),
    1e13,
  );
  expect(winner).toBe('hashlife');
  expect(ms).toBeLessThan(2 * 5000);
});

test('the lead changes back when the pattern does', () => {
  const { winner, ms } = race(
    () => 100,
    (_, generation) => (generation < 5e5 ? 1000 : 1),
    1e6,
  );
  expect(winner).toBe('sparse');
  expect(ms).toBeLessThan(1.5 * 5500);
});

test('a limit of one engine hands the run to the other, and a limit of both is reported', () => {
  const limitedAt =
    (limit: number): Speed =>
    (_, generation) => {
      if (generation >= limit) throw new LifeError(`limit ${limit}`);
      return 10;
    };
  expect(race(limitedAt(50), () => 10, 100).winner).toBe('hashlife');
  expect(() => race(limitedAt(50), limitedAt(70), 100)).toThrow('limit 70');
});
