// Whatever users have stored must open in every later release. So the samples in kept/ are never changed, and a new
// version of a form needs a new sample.
import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { resultOf } from '../../src/core/analysis/soup-search/result.ts';
import { stateOfFile } from '../../src/core/analysis/soup-search/stored.ts';
import { createPattern, search, writePattern } from '../../src/index.ts';
import { backupBytes, readBackup } from '../../src/web/storage/backup.ts';
import { fragmentOf, patternOfFragment } from '../../src/core/formats/link.ts';
import { VERSION, documentOf } from '../../src/web/storage/record.ts';
import {
  LINK_V1,
  LINK_WITH_STATES,
  RECORD_V1,
  RECORD_V2,
  RECORD_V3,
  RECORD_WITH_RULE_FILE,
  SAMPLE_FACTS,
  STATES_FACTS,
} from '../kept/browser.ts';
import { MARKED_FILES } from '../kept/marker.ts';
import { factsOf, read, refusal } from '../support/patterns.ts';

describe('a document in the browser', () => {
  const opened = (record: object) => {
    const { fileName, past, pattern } = documentOf(record);
    return { fileName, moments: [...past.snapshots, pattern].map(factsOf) };
  };

  test('version 1 opens', () => {
    expect(opened(RECORD_V1)).toEqual({ fileName: 'glider.rle', moments: [SAMPLE_FACTS] });
  });

  test('version 2 opens', () => {
    const start = { ...STATES_FACTS, board: { width: Infinity, height: 10, edges: 'torus' }, generation: 0n };
    expect(opened(RECORD_V2)).toEqual({ fileName: '', moments: [start, STATES_FACTS] });
  });

  test('version 3 opens with its edits, and version 2 may have had one after its start', () => {
    expect(documentOf(RECORD_V3).past.edits).toEqual(RECORD_V3.edits);
    expect(opened(RECORD_V3).moments).toEqual(
      [0n, 4n, 7n].map((generation) => ({ ...STATES_FACTS, generation })),
    );
    const { edits } = documentOf({ ...RECORD_V2, moments: RECORD_V3.moments }).past;
    expect(edits.map(({ generation }) => generation)).toEqual([1n, 4n]);
  });

  test('version 3 brings its own rule file', () => {
    expect(opened(RECORD_WITH_RULE_FILE).moments).toEqual([{ ...SAMPLE_FACTS, rule: 'Fuse' }]);
    expect(documentOf(RECORD_WITH_RULE_FILE).pattern.rule.states).toBe(3);
  });

  test('version 3 is written, and a later one is refused', () => {
    expect(VERSION).toBe(3);
    expect(() => documentOf({ ...RECORD_V2, version: 4 })).toThrow('saved by a later version of Život');
  });
});

describe('a backup of all the work', () => {
  const kept = readFileSync(new URL('../kept/backup-v1.zivot', import.meta.url));
  const text = String(gunzipSync(kept));
  const entries = [RECORD_V1, RECORD_V2, RECORD_V3].map((record, at) => ({
    record,
    savedAt: 1_700_000_000_000 + at,
  }));

  test('version 1 opens, and is written', () => {
    expect([...readBackup(kept)].map(({ record, savedAt }) => ({ record, savedAt }))).toEqual(entries);
    expect(String(gunzipSync(Buffer.concat([...backupBytes(entries)])))).toBe(text);
  });

  test.each([
    ['"version":1}', '"version":2}', 'it was made by a later version of Život'],
    ['"version":1}', '"version":"1"}', 'the backup is damaged'],
    ['"backup"', '"other"', 'it is no backup'],
    ['"version":3', '"version":4', '4: it was saved by a later version of Život'],
    ['{"bigint":"7"}', '{"bigint":"x"}', '2: the backup is damaged'],
    ['"int32":"AAAA', '"int32":"', '2: the backup is damaged'],
    ['1700000000001', '1e99', '3: the backup is damaged'],
    ['"rule":"B36/S23"', '"rule":7', '2: what the browser kept of it is damaged'],
  ])('with %s changed to %s, it is refused', (from, to, message) => {
    expect(() => [...readBackup(gzipSync(text.replace(from, to)))]).toThrow(message);
  });

  test('is never misread when it is cut short', () => {
    for (let length = 0; length < kept.length; length++)
      expect(() => [...readBackup(kept.subarray(0, length))]).toThrow(/cut short|no backup/);
  });
});

describe('a share link', () => {
  test('version 1 opens', () => {
    expect(factsOf(patternOfFragment(LINK_V1))).toEqual(SAMPLE_FACTS);
    expect(factsOf(patternOfFragment(LINK_WITH_STATES))).toEqual(STATES_FACTS);
  });

  test('version 1 is written, and a later one is refused', () => {
    expect(fragmentOf(createPattern())).toMatch(/^#v1\./);
    expect(() => patternOfFragment(LINK_V1.replace('#v1', '#v2'))).toThrow(
      'made by a later version of Život',
    );
  });
});

describe("a search's checkpoint or result", () => {
  const text = readFileSync(new URL('../kept/search-v1.json', import.meta.url), 'utf8');
  const kept = JSON.parse(text);
  const plan = { seed: 'kept 1', rule: 'B37/S23', soups: 24, shard: '2/3' };

  test.each([
    ['as it was written', Buffer.from(text)],
    ['from Notepad', Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`)],
    ['from PowerShell', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ])('version 1 opens %s', (_, bytes) => {
    expect(resultOf(stateOfFile(bytes))).toEqual(kept);
  });

  test('version 2 opens, and can be resumed', () => {
    const bytes = readFileSync(new URL('../kept/search-v2.json', import.meta.url));
    const [resume, longer] = [
      JSON.parse(bytes.toString()),
      { seed: 'a', symmetry: 'C2_4', rule: 'B368/S245', soups: 260 },
    ];
    expect(resultOf(stateOfFile(bytes))).toEqual(resume);
    expect(search({ ...longer, resume })).toEqual(search(longer));
  });

  test('version 1 can be resumed, since its soups are still the same', () => {
    expect(search({ ...plan, resume: kept })).toEqual({ ...search(plan), version: 1 });
  });

  test('one that was counted in another way says so still, and is not resumed', () => {
    const later = { ...kept, counting: 1000 };
    expect(resultOf(stateOfFile(Buffer.from(JSON.stringify(later))))).toEqual(later);
    expect(() => search({ ...plan, resume: later })).toThrow('way of counting');
  });

  test.each([
    [{ version: 3 }, 'has version 3, and needs a later release'],
    [{ sumOfSquares: 59 }, 'sumOfSquares should be a whole number from 60 up'],
    [{ unsettled: { ...kept.unsettled, count: 6 } }, 'unsettled.count should be a whole number from 0 to 5'],
    [{ objects: [{ ...kept.objects[0], count: 1e21 }] }, 'objects[0].count should be a whole number'],
  ])('a later version, or figures that cannot be, are refused (%#)', (change, message) => {
    expect(() => stateOfFile(Buffer.from(JSON.stringify({ ...kept, ...change })))).toThrow(message);
  });
});

describe.each(['rle', 'mc'] as const)('the dead-border marker in %s', (format) => {
  const board = { width: 8, height: 6, edges: 'dead-border' } as const;

  test('version 1 opens', () => {
    expect(read(MARKED_FILES[format])).toEqual({
      format,
      cells: ['0,1', '1,1'],
      rule: 'B3/S23',
      board,
      generation: 0n,
      comments: [],
      warnings: [],
    });
  });

  test('version 1 is written, and a later one is refused', () => {
    expect(writePattern(createPattern({ board }), format)).toContain('#CZIVOT Version=1 ');
    expect(refusal(MARKED_FILES[format].replace('Version=1', 'Version=2'))).toMatch(
      /^\d:1: the marker .* was written by a later version of Život$/,
    );
  });
});
