// Small cases are held to a search through every pattern, which steps them with the reference engine or its own sums.
import { describe, expect, test } from 'vitest';
import { cellsOf, coordinatesOf, GLIDER, soupIn, boxOf } from '../../../test/support/pictures.ts';
import { randomSpelling } from '../../../test/support/rules.ts';
import { translate, union, xor } from '../algebra/algebra.ts';
import { evolve } from '../algebra/evolve.ts';
import { catalogPattern } from '../catalog/catalog.ts';
import { Universe } from '../engines/universe.ts';
import { patternFromText } from '../lettering/from-text.ts';
import { type Board, boardBox } from '../pattern/board.ts';
import { createPattern, type Pattern } from '../pattern/pattern.ts';
import { parseRule } from '../rules/parse.ts';
import { seededRandom } from '../util/random.ts';
import { clausesOf } from './clauses.ts';
import { type Reversal, reverse } from './reverse.ts';
import { twoStateRule } from './space.ts';
import { stabilise } from './stabilise.ts';

const FAMILIES = ['Life-like', 'Hensel', 'MAP', 'hexagonal', 'von Neumann'] as const;
const ruleFor = (seed: number) =>
  twoStateRule(parseRule(randomSpelling(FAMILIES[seed % FAMILIES.length], seed)), '');

function after(pattern: Pattern, generations = 1): string[] {
  const universe = new Universe(pattern, { engine: 'reference' });
  universe.advance(generations);
  return coordinatesOf(universe.snapshot().cells);
}

function ancestorIn(reversal: Reversal): Pattern {
  if (reversal.verdict !== 'found') throw new Error(reversal.verdict);
  return reversal.ancestor;
}

function everyPatternIn(
  { x, y, width, height }: ReturnType<typeof boxOf>,
  setting: Partial<Pattern>,
): Pattern[] {
  const all = Array.from({ length: Number(width * height) }, (_, at) => ({
    x: x + (BigInt(at) % width),
    y: y + BigInt(at) / width,
  }));
  return Array.from({ length: 2 ** all.length }, (_, bits) =>
    createPattern({ ...setting, cells: all.filter((__, at) => (bits >> at) & 1) }),
  );
}

test('clauses allow just the steps that the rule makes', () => {
  for (let seed = 0; seed < 10; seed++) {
    const { table } = ruleFor(seed);
    const clauses = clausesOf(table);
    const allows = (bits: number) =>
      clauses.every((clause) =>
        clause.some((term) => ((bits >> (10 - Math.abs(term))) & 1) === Number(term > 0)),
      );
    for (let bits = 0; bits < 1024; bits++) expect(allows(bits)).toBe(table[bits >> 1] === (bits & 1));
  }
});

describe('reverse', () => {
  const EDGES = ['plane', 'torus', 'klein-bottle', 'cross-surface', 'sphere', 'dead-border'] as const;

  test('agrees with a search through every pattern of a small board, under random rules', async () => {
    const verdicts = new Set<string>();
    for (let seed = 0; seed < 12; seed++) {
      const [edges, generations, random] = [
        EDGES[seed % EDGES.length],
        1 + (seed % 4 === 3 ? 1 : 0),
        seededRandom(`${seed}`),
      ];
      const board: Board = { width: 3, height: 3, edges };
      const all = everyPatternIn(boardBox(board), { rule: ruleFor(seed), board });
      const children = all.map((pattern) => after(pattern).join(' '));
      const indexOf = new Map(all.map(({ cells }, index) => [coordinatesOf(cells).join(' '), index]));
      const ends = generations === 1 ? children : children.map((child) => children[indexOf.get(child)!]);
      for (const wanted of [[...indexOf.keys()][random() % 512], ends[random() % 512]]) {
        const reversal = await reverse(all[indexOf.get(wanted)!], { generations });
        const expected = ends.includes(wanted)
          ? 'found'
          : children.includes(wanted)
            ? 'none-within-margin'
            : 'orphan';
        expect(reversal.verdict, `seed ${seed}: ${wanted}`).toBe(expected);
        expect(reversal.verdict === 'found' ? after(reversal.ancestor, generations).join(' ') : wanted).toBe(
          wanted,
        );
        verdicts.add(expected);
      }
    }
    expect(verdicts.size).toBe(3);
  });

  test('on the plane, finds the fewest cells within a margin, and proves orphans whatever lies around', async () => {
    const verdicts = new Set<string>();
    // Random rules seldom leave the rim of a pattern empty, so these are near Life.
    const rules = [
      'B3/S23',
      'B36/S23',
      'B3/S',
      'B3-a/S2-i34q',
      'B34/S34',
      'B8/S8',
      'B4678/S35678',
      'B3/S4H',
    ].map((text) => twoStateRule(parseRule(text), ''));
    for (const [seed, rule] of rules.entries()) {
      const all = everyPatternIn(boxOf(0, 0, 3, 3), { rule });
      const children = all.map((pattern) => after(pattern).join(' '));
      const filling = all.filter(({ cells }) => cells.box?.width === 3n && cells.box.height === 3n);
      const reachable = filling.filter(({ cells }) => children.includes(coordinatesOf(cells).join(' ')));
      for (const target of [filling[seededRandom(`${seed}`)() % filling.length], ...reachable.slice(-1)]) {
        const parents = all.filter((_, index) => children[index] === coordinatesOf(target.cells).join(' '));
        const reversal = await reverse(target, { margin: 0 });
        const expected =
          parents.length > 0
            ? 'found'
            : hasParentInOpenSpace(target, rule.table)
              ? 'none-within-margin'
              : 'orphan';
        expect(reversal.verdict, rule.text).toBe(expected);
        expect(reversal.verdict === 'found' ? Number(reversal.ancestor.cells.population) : Infinity).toBe(
          Math.min(...parents.map(({ cells }) => Number(cells.population))),
        );
        verdicts.add(expected);
      }
    }
    expect(verdicts.size).toBe(3);
  });

  test.each([
    'B3/S23',
    'B36/S23:T20,16',
    'B3/S23:K20*,16',
    'B3/S23:T0,12',
    'B017/S1',
    'B0123478/S01234678',
    'B2/S34H',
  ])('takes a stepped soup back under %s', async (rule) => {
    const soup = createPattern({ cells: soupIn(boxOf(-5, -5, 10, 10), rule), rule });
    const universe = new Universe(soup, { engine: 'reference' });
    universe.advance(1);
    const reversal = await reverse(universe.snapshot());
    expect(after(ancestorIn(reversal))).toEqual(after(soup));
    expect(ancestorIn(reversal).generation).toBe(0n);
  });

  test('finds a parent with fewer cells than the soup that it came from', async () => {
    const soup = createPattern({ cells: soupIn(boxOf(0, 0, 16, 16), 'few') });
    expect(ancestorIn(await reverse(evolve(soup, 1))).cells.population).toBeLessThan(soup.cells.population);
  });

  test('takes what repeats back through its own phases, however far and however large', async () => {
    const [glider, block] = ['glider', 'block'].map((name) => catalogPattern(name));
    for (const pattern of [glider, catalogPattern('pulsar'), union(block, translate(block, 500, 500))]) {
      const ancestor = ancestorIn(await reverse(pattern, { generations: 63 }));
      expect(after(ancestor, 63)).toEqual(coordinatesOf(pattern.cells));
      expect(ancestor.cells.population).toBeLessThanOrEqual(pattern.cells.population);
    }
  });

  test('takes a word back two generations, with nothing left over', async () => {
    const word = patternFromText('Hi');
    const reversal = await reverse(word, { generations: 2 });
    expect(reversal.verdict === 'found' && after(reversal.ancestor, 2)).toEqual(coordinatesOf(word.cells));
  });

  test('is unknown when time runs out, stops at a signal, and refuses what it cannot do', async () => {
    const hard = createPattern({ cells: soupIn(boxOf(0, 0, 40, 40), 'hard') });
    expect((await reverse(hard, { generations: 3, timeout: 0.05 })).verdict).toBe('unknown');
    const stopping = new AbortController();
    const stopped = reverse(hard, {
      generations: 3,
      signal: stopping.signal,
      onProgress: () => stopping.abort(new Error('enough')),
    });
    await expect(stopped).rejects.toThrow('enough');
    await expect(reverse(createPattern({ rule: '345/2/4' }))).rejects.toThrow('two states');
    await expect(reverse(hard, { margin: -1 })).rejects.toThrow('margin');
    await expect(reverse(hard, { margin: 500 })).rejects.toThrow('16,384');
    await expect(reverse(hard, { generations: 65 })).rejects.toThrow('64');
  });
});

/** Goes down a 5×5 square a row at a time, and keeps the pairs of rows that can go on. */
function hasParentInOpenSpace({ cells }: Pattern, table: Uint8Array): boolean {
  let pairs = new Set(Array(1024).keys());
  for (let y = 0; y < 3; y++) {
    const next = new Set<number>();
    for (const pair of pairs) {
      for (let row = 0; row < 32; row++) {
        const squareAt = (x: number) =>
          [pair >> 5, pair, row].reduce((bits, each) => 8 * bits + ((each >> (2 - x)) & 7), 0);
        if ([0, 1, 2].every((x) => table[squareAt(x)] === cells.get(BigInt(x), BigInt(y))))
          next.add(((pair & 31) << 5) | row);
      }
    }
    pairs = next;
  }
  return pairs.size > 0;
}

describe('stabilise', () => {
  const changesTo = async (pattern: Pattern) => {
    const still = await stabilise(pattern);
    expect(after(still)).toEqual(coordinatesOf(still.cells));
    return Number(xor(pattern, still).cells.population);
  };

  test('changes as few cells as any still life of a small board allows', async () => {
    for (const [seed, rule] of [
      'B3/S23',
      'B36/S125',
      'B3/S12345',
      'B2-a/S12',
      'B34/S34',
      'B2/S34H',
    ].entries()) {
      const board: Board = { width: 3, height: 3, edges: 'plane' };
      const all = everyPatternIn(boardBox(board), { rule: parseRule(rule), board });
      const stills = all.filter((pattern) => after(pattern).join() === coordinatesOf(pattern.cells).join());
      const given = all[seededRandom(`${seed}`)() % 512];
      expect(await changesTo(given), rule).toBe(
        Math.min(...stills.map((still) => Number(xor(given, still).cells.population))),
      );
    }
  });

  test('mends a large still life with one change, and leaves a still one alone', async () => {
    const eater = catalogPattern('snark');
    const many = union(...Array.from({ length: 100 }, (_, at) => translate(eater, 40 * at, 0)));
    expect(await changesTo(createPattern({ cells: [...many.cells].slice(1) }))).toBe(1);
    expect(await changesTo(eater)).toBe(0);
    expect(await changesTo(createPattern({ cells: [...eater.cells].slice(1) }))).toBe(1);
    expect(await changesTo(union(eater, createPattern({ cells: cellsOf(GLIDER, 60, 0) })))).toBe(2);
  });
});
