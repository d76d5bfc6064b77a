import { expect, test } from 'vitest';
import { FAMILIES, randomSpelling } from '../../../../test/support/rules.ts';
import { seededRandom } from '../../util/random.ts';
import { countGates, type Logic, WORD_LOGIC } from '../logic.ts';
import { bitAt, CENTRE, CONFIGURATIONS, orientationsOf } from '../neighbourhood.ts';
import { parseRule } from '../parse.ts';
import { rulesAgainstBackground, tableOf } from '../rule.ts';
import { type TableCircuit, tripleAbout } from '../square.ts';
import { dualCircuit, dualTable } from './dual.ts';
import { synthesise } from './synthesis.ts';

function listOf<Value>(count: number, at: (index: number) => Value): Value[] {
  return Array.from({ length: count }, (_, index) => at(index));
}

function answer<Wire>(circuit: TableCircuit, logic: Logic<Wire>, cellOf: (bit: number) => Wire): Wire {
  return circuit(
    logic,
    tripleAbout((dy) => tripleAbout((dx) => cellOf(bitAt(dx, dy)), 0), 0),
  );
}

function tableOfCircuit(circuit: TableCircuit): Uint8Array {
  return tableOf((cells) => answer(circuit, WORD_LOGIC, (bit) => (cells & bit ? -1 : 0)) !== 0);
}

/** Gates for each further cell of a column, as the sparse kernel builds them. */
function gatesPerCell(circuit: TableCircuit): number {
  const gatesFor = (height: number) =>
    countGates((logic, input) => {
      const lines = listOf(height + 2, () => tripleAbout(input, 0));
      for (let y = 1; y <= height; y++)
        circuit(
          logic,
          tripleAbout((line) => lines[line], y),
        );
    });
  return gatesFor(4) - gatesFor(3);
}

/** Synthesises a table, and checks the circuit on all 512 configurations. */
function checkedGates(table: Uint8Array): number {
  const circuit = synthesise(table);
  expect(tableOfCircuit(circuit).join('')).toBe(table.join(''));
  return gatesPerCell(circuit);
}

const tableFor = (rule: string) => parseRule(rule).table;
const random = seededRandom('tables');

/** Reverses what becomes of some arrangements, each in all the orientations given. */
function altered(table: Uint8Array, count: number, orientations = orientationsOf): Uint8Array {
  const changed = new Set(listOf(count, () => orientations(random() % CONFIGURATIONS)).flat());
  return table.map((lives, cells) => lives ^ Number(changed.has(cells)));
}

test.each(FAMILIES)('%s rules come out right, against either background too', (family) => {
  for (let seed = 0; seed < 4; seed++) {
    const rule = parseRule(randomSpelling(family, seed));
    for (const { table } of new Set([rule, ...rulesAgainstBackground(rule)]))
      expect(tableOfCircuit(synthesise(table))).toEqual(table);
  }
});

test('each of the 51 arrangements of neighbours can be told from all others', () => {
  const arrangements = new Set(
    listOf(CONFIGURATIONS, (cells) => Math.min(...orientationsOf(cells | CENTRE))),
  );
  expect(arrangements.size).toBe(51);
  for (const arrangement of arrangements)
    checkedGates(tableOf((cells) => orientationsOf(cells).includes(arrangement)));
});

test('a table that says little takes few gates', () => {
  expect([false, true].map((lives) => checkedGates(tableOf(() => lives)))).toEqual([0, 0]);
  for (let bit = 1; bit < CONFIGURATIONS; bit *= 2) {
    expect(checkedGates(tableOf((cells) => (cells & bit) !== 0))).toBe(0);
    expect(checkedGates(tableOf((cells) => (cells & bit) === 0))).toBe(1);
  }
  expect(checkedGates(tableOf((cells) => (cells & 0b100_000_001) === 1))).toBe(1);
  expect(checkedGates(tableOf((cells) => cells === 0b110_010_001))).toBeLessThanOrEqual(12);
});

const LIFE_LIKE = ['B3/S23', 'B36/S23', 'B2/S', 'B3/S12', 'B34/S34', 'B368/S245'].map(tableFor);
const FROM_GOLLY = [
  'B3/S2-i34q',
  'B2-a/S12',
  'B37/S2-i34q',
  'B3/S23-a4ei6',
  'B3-ej6e/S234i',
  'B2cek3i/S12cei',
  'B2-a5/S1e2-a35678',
  'B2ak3nr4iy/S3-nr4ent5er',
  'B2-ac3ai/S1c2-n3-aky4a',
  'B2aei3r4kn5jnr6k/S2ai3k4iknqr5r6ai',
  'B2ein3cijn4cnrwy5cnq6e/S1c2-ai3acny4anqy5c6ek8',
];

test.each([
  ["the Hensel rules of Golly's patterns", 48, FROM_GOLLY.map(tableFor)],
  ['rules two letters from a Life-like one', 37, listOf(18, (at) => altered(LIFE_LIKE[at % 6], 2))],
  ['random Hensel rules', 97, listOf(12, () => altered(LIFE_LIKE[0], 100))],
  ['hexagonal rules', 20, listOf(12, (seed) => tableFor(randomSpelling('hexagonal', seed)))],
  ['von Neumann rules', 11, listOf(12, (seed) => tableFor(randomSpelling('von Neumann', seed)))],
  ['MAPs close to a Life-like rule', 34, LIFE_LIKE.map((table) => altered(table, 3, (cells) => [cells]))],
  ['random MAPs', 170, listOf(8, () => tableOf(() => random() % 2 === 1))],
])('%s take at most %d gates a cell, as a geometric mean', (_, ceiling, tables) => {
  const logs = tables.map((table) => Math.log(checkedGates(table)));
  expect(Math.exp(logs.reduce((a, b) => a + b) / logs.length)).toBeLessThanOrEqual(ceiling);
});

test('a table gets the same circuit, whatever came before', () => {
  const gatesOf = (rule: string) => {
    const gates: string[] = [];
    const logic: Logic<number> = {
      constant: (isOn) => (isOn ? -1 : 0),
      gate: (...parts) => 1000 + gates.push(parts.join()),
    };
    answer(synthesise(tableFor(rule)), logic, (bit) => bit);
    return gates;
  };
  const rules = FROM_GOLLY.slice(0, 4);
  const first = rules.map(gatesOf);
  expect(rules.toReversed().map(gatesOf).toReversed()).toEqual(first);
});

test("a flashing rule's two tables are duals, and take as many gates", () => {
  const [even, odd] = rulesAgainstBackground(parseRule('B02-a3i/S12k4')).map(({ table }) => table);
  expect(dualTable(even)).toEqual(odd);
  expect(checkedGates(odd)).toBe(checkedGates(even));
});

test('the dual of a circuit is right where it has B0', () => {
  const table = tableFor('B3/S2-i34q');
  expect(tableOfCircuit(dualCircuit(synthesise(table)))).toEqual(dualTable(table));
});
