import { expect, test } from 'vitest';
import { CATALOG, patternOf } from '../../catalog/catalog.ts';
import { readPattern } from '../../formats/read.ts';
import { parseRule } from '../../rules/parse.ts';
import { LIFE } from '../../rules/rule.ts';
import { finish } from '../../util/task.ts';
import { census } from './census.ts';
import { apgcodeOf } from './apgcode.ts';
import { packCell } from './cell-list.ts';
import { nameOf, NAMES, NAMES_BY_RULE } from './names.ts';

test.each([
  ['block', 'xs4_33'],
  ['blinker', 'xp2_7'],
  ['glider', 'xq4_153'],
  ['lightweight spaceship', 'xq4_6frc'],
  ['pentadecathlon', 'xp15_4r4z4r4'],
  ['pulsar', 'xp3_co9nas0san9oczgoldlo0oldlogz1047210127401'],
])('the %s is %s', (name, apgcode) => {
  expect(nameOf(apgcode, LIFE)).toBe(name);
});

test.each(
  Object.entries({ Life: NAMES, ...NAMES_BY_RULE }).flatMap(([rule, names]) =>
    Object.entries(names).map(([apgcode, name]) => [apgcode, name, rule]),
  ),
)('%s is the canonical code of one object, the %s', (apgcode, name, rule) => {
  const pattern = readPattern(apgcode, { rule });
  expect(census(pattern)).toMatchObject({ generation: 0n, objects: [{ apgcode, name, count: 1 }] });
});

const OBJECTS = CATALOG.filter(({ kind }) => ['still-life', 'oscillator', 'spaceship'].includes(kind));

test.each(OBJECTS.filter((entry) => patternOf(entry).rule.states === 2))(
  "the catalogue's $name has its name",
  (entry) => {
    const result = census(patternOf(entry));
    const names = result.settled && result.objects.map(({ name, count }) => [name?.toLowerCase(), count]);
    expect(names).toEqual([[entry.name.toLowerCase(), 1]]);
  },
);

function codeOf(rule: string, ...cells: [number, number][]): string {
  return finish(apgcodeOf([cells.map(([x, y]) => packCell(x, y))], false, parseRule(rule)));
}

test('long gaps are written in pieces that read back', () => {
  for (const gap of [1, 2, 3, 4, 39, 40, 41, 43, 78, 200]) {
    // Turned on its side it would be shorter, which a rule with no symmetry does not allow.
    const code = codeOf(`MAP${'Bk'.padEnd(86, 'A')}`, [0, 0], [gap + 1, 0]);
    expect(code).toMatch(/^xs2_1(yz)*(0|w|x|y.)?1$/);
    expect(readPattern(code).cells.box?.width).toBe(BigInt(gap + 2));
  }
});

test("a code uses the rule's own symmetries", () => {
  const dominoes = (rule: string): unknown[] => [
    codeOf(rule, [0, 0], [1, 0]),
    codeOf(rule, [0, 0], [1, 1]),
    codeOf(rule, [1, 0], [0, 1]),
  ];
  expect(dominoes('B2/S1')).toEqual(['xs2_3', 'xs2_12', 'xs2_12']);
  expect(dominoes('B2/S1H')).toEqual(['xs2_3', 'xs2_3', 'xs2_14']);
});
