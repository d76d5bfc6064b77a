import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LINK_V1, RECORD_V1, SAMPLE_FACTS } from '../../../test/kept/browser.ts';
import { anyPattern, factsOf } from '../../../test/support/patterns.ts';
import { boxOf, soupIn } from '../../../test/support/pictures.ts';
import { LifeError } from '../../core/util/errors.ts';
import { readPattern } from '../../core/formats/read.ts';
import { createPattern, type Pattern } from '../../core/pattern/pattern.ts';
import { finish } from '../../core/util/task.ts';
import { fragmentOf, patternOfFragment } from '../../core/formats/link.ts';
import { recordOf, documentOf, sameDocument } from './record.ts';

const FAR = 2n ** 70n;
/** 4^57 cells, in 58 distinct nodes. */
const VAST = readPattern(
  `[M2]\n*$\n${Array.from({ length: 57 }, (_, at) => `${at + 4}${` ${at + 1}`.repeat(4)}`).join('\n')}`,
);

async function throughStore(pattern: Pattern, snapshots: Pattern[] = []) {
  return documentOf(
    structuredClone(finish(recordOf({ pattern, past: { snapshots, edits: [] }, fileName: 'a.rle' }))),
  );
}

/** The result, or undefined for a refusal of ours. */
function unlessRefused<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch (error) {
    if (error instanceof LifeError) return undefined;
    throw error;
  }
}

describe('saved work', () => {
  test('comes back whole', async () => {
    const property = fc.asyncProperty(anyPattern(FAR), anyPattern(FAR), async (present, earlier) => {
      const pattern = { ...present, generation: earlier.generation + present.generation + 1n };
      const start = { ...earlier, name: undefined, author: undefined, comments: [] };
      const work = await throughStore(pattern, [start]);
      expect([...work.past.snapshots, work.pattern].map(factsOf)).toEqual([start, pattern].map(factsOf));
    });
    await fc.assert(property, { numRuns: 40 });
    expect((await throughStore(VAST)).pattern.cells.population).toBe(4n ** 57n);
  });

  test('counts as a copy only if all that is stored is the same', () => {
    const pattern = readPattern('#CXRLE Gen=9\n#N a\n#O b\n#C c\nx = 3, y = 1\n3o!');
    const start = { ...pattern, generation: 1n };
    const work = { pattern, past: { snapshots: [start], edits: [] }, fileName: 'a.rle' };
    const others = [
      { cells: readPattern('b3o!').cells },
      { rule: 'B36/S23' },
      { rule: 'B3/S23:T20,20' },
      { generation: 8n },
    ];
    const changed = [
      ...[...others, { name: 'x' }, { author: 'x' }, { comments: [] }].map((parts) => ({
        pattern: createPattern({ ...pattern, ...parts }),
      })),
      ...others.map((parts) => ({ past: { snapshots: [createPattern({ ...start, ...parts })], edits: [] } })),
      { past: { snapshots: [], edits: [] } },
      { fileName: 'b.rle' },
    ];
    expect(sameDocument(work, documentOf(structuredClone(finish(recordOf(work)))))).toBe(true);
    expect(changed.filter((parts) => sameDocument(work, { ...work, ...parts }))).toEqual([]);
  });

  test('a damaged record is refused', () => {
    const [moment] = RECORD_V1.moments;
    const withMoment = (parts: object) => ({ ...RECORD_V1, moments: [{ ...moment, ...parts }] });
    for (const branches of [[], [Int32Array.of(0, 1, 0, 3)], [Int32Array.of(0, 1, 0)], [[0, 1, 0, 2]]]) {
      expect(() => documentOf(withMoment({ cells: { ...moment.cells, branches } }))).toThrow('damaged');
    }
    for (const planes of [0, 1.5, 3, 9, '1']) {
      expect(() => documentOf(withMoment({ cells: { ...moment.cells, planes } }))).toThrow('damaged');
    }
    const withGap = Object.assign([], { 1: moment });
    for (const record of [null, 'work', { ...RECORD_V1, moments: withGap }, { ...RECORD_V1, version: '1' }])
      expect(() => documentOf(record)).toThrow('damaged');
  });
});

describe('a share link', () => {
  test('opens at the end of a sentence', () => {
    expect(factsOf(patternOfFragment(`${LINK_V1}).`))).toEqual(SAMPLE_FACTS);
  });

  test('holds the whole pattern', () => {
    const property = fc.property(anyPattern(FAR), (pattern) => {
      expect(factsOf(patternOfFragment(fragmentOf(pattern)))).toEqual(factsOf(pattern));
    });
    fc.assert(property, { numRuns: 40 });
    expect(patternOfFragment(fragmentOf(VAST)).cells.population).toBe(4n ** 57n);
  });

  test('is never misread when it is cut short or altered', () => {
    for (let at = 0; at < LINK_V1.length; at++) {
      expect(() => patternOfFragment(LINK_V1.slice(0, at))).toThrow('damaged or cut short');
      for (const typo of 'Az-%') {
        const pattern = unlessRefused(() =>
          patternOfFragment(LINK_V1.slice(0, at) + typo + LINK_V1.slice(at + 1)),
        );
        expect(pattern ? factsOf(pattern) : SAMPLE_FACTS).toEqual(SAMPLE_FACTS);
      }
    }
  });

  test('has a limit, above the soup that the manual names', () => {
    const soup = (side: number) => createPattern({ cells: soupIn(boxOf(0n, 0n, side, side), 1, 0.5) });
    expect(fragmentOf(soup(450)).length).toBeLessThanOrEqual(64_000);
    expect(() => fragmentOf(soup(700))).toThrow('past the limit of 64,000 characters');
    expect(() => patternOfFragment(`#v1.${'A'.repeat(64_000)}`)).toThrow('past the limit');
  });
});
