import { describe, expect, test } from 'vitest';
import { BACKENDS, useBackend } from '../../../../../test/support/backends.ts';
import { installNativeBackend } from '../../../codegen/native.ts';
import { parseRule } from '../../../rules/parse.ts';
import { finish } from '../../../util/task.ts';
import { type CellList, packCell, sorted } from '../../objects/cell-list.ts';
import { type Proof, Settler } from '../../objects/settler.ts';
import { SoupSettler, startOfSoup } from '../soups.ts';
import { SoupPlane } from './soup-plane.ts';

installNativeBackend();

const LIMITS = { generations: 60_000, population: 10_000, work: 2 ** 24, longPeriodsFrom: 2 ** 14 };

/** Each object with its cells in a late generation, so that its place and phase count. */
const ashOf = (proof: Proof | undefined) =>
  proof?.objects
    .map(({ apgcode, orbit, offset }) => `${apgcode} ${orbit.at(96_000 - proof.provedAt, offset).join()}`)
    .sort();

function onBothPlanes(rule: string) {
  const [settler, other] = [new Settler(parseRule(rule)), new Settler(parseRule(rule))];
  const plane = new SoupPlane(parseRule(rule), settler.cache);
  const run = (start: CellList) => ({
    quick: finish(settler.settle(start, LIMITS, undefined, plane)),
    plain: finish(other.settle(start, LIMITS)),
  });
  return { plane, run };
}

describe.each(BACKENDS)('on %s', (backend) => {
  test.each([
    ['B3/S23', {}],
    ['B3/S23', { symmetry: 'D2_+1' }],
    ['B3/S23', { symmetry: '1x256' }],
    ['tlife', {}],
    ['B2/S34H', { size: '70x40', density: 0.3 }],
    ['B013/S2', {}],
  ])(
    'soups of %s %j have the populations and the ash that they have on the unbounded plane',
    (rule, shape) => {
      useBackend(backend);
      const { plane, run } = onBothPlanes(rule);
      const soups = backend === 'js' ? 8 : 80;
      let failures = 0;
      for (let index = 0; index < soups; index++) {
        const { quick, plain } = run(startOfSoup('planes', index, shape));
        plane.keepsShipsUntil = 0;
        failures += Number(plane.hasFailed);
        if (plane.hasFailed) continue;
        expect(ashOf(quick)).toEqual(ashOf(plain));
        const samples = plain!.samples.filter((_, at) => at % 2 === 0).slice(0, quick!.samples.length);
        expect(quick!.samples.slice(0, samples.length)).toEqual(samples);
      }
      expect(failures).toBeLessThanOrEqual(soups / 8);
    },
  );
});

const cellsAt = (rows: string, left: number, top: number) =>
  rows
    .split(' ')
    .flatMap((row, y) =>
      row.split('').flatMap((mark, x) => (mark === '#' ? [packCell(left + x, top + y)] : [])),
    );
const GLIDER = '.#. ..# ###';

test('a glider that is alone is not stepped', () => {
  const { plane } = onBothPlanes('B3/S23');
  finish(plane.load(cellsAt(GLIDER, 0, 0)));
  while (plane.time < 48_000) plane.advance(48);
  // On the grid it would have run out of room long since.
  expect([plane.hasFailed, plane.population()]).toEqual([false, 5]);
});

test('a glider is never missed by a ship that crosses its way later', () => {
  const { plane, run } = onBothPlanes('B3/S23');
  const settler = new SoupSettler(parseRule('B3/S23'));
  // The block keeps the fast ship on the grid. It comes from the right, and meets the glider for some of these gaps.
  const outcomes = Array.from({ length: 40 }, (_, gap) => {
    const start = sorted([
      ...cellsAt(GLIDER, 0, 0),
      ...cellsAt('.#..# #.... #...# ####.', 580 + gap, 200),
      ...cellsAt('## ##', -200, 201),
    ]);
    plane.keepsShipsUntil = 0;
    const { plain } = run(start);
    expect(ashOf(settler.settle(start))).toEqual(ashOf(plain));
    return plane.keepsShipsUntil > 0;
  });
  expect(outcomes).toContain(true);
});

test('a ship that must go back on the grid near its edge is not lost', () => {
  const start = startOfSoup('bench', 10_618);
  const ash = ashOf(new SoupSettler(parseRule('B3/S23')).settle(start));
  expect(ash).toEqual(ashOf(onBothPlanes('B3/S23').run(start).plain));
  expect(ash).toHaveLength(337);
});

test('cells that lie beyond the grid run on the unbounded plane', () => {
  const start = sorted([...cellsAt('###', 0, 0), ...cellsAt('###', 5000, 0)]);
  const { objects } = new SoupSettler(parseRule('B3/S23')).settle(start)!;
  expect(objects.map(({ apgcode }) => apgcode)).toEqual(['xp2_7', 'xp2_7']);
});
