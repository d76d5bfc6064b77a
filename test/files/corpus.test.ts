import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readPattern } from '../../src/core/formats/read.ts';
import { printRuleAndBoard } from '../../src/core/pattern/suffix.ts';
import { Universe } from '../../src/core/engines/universe.ts';

/** A folder of LifeWiki's pattern files with an expected.tsv. It is not part of the project. */
const CORPUS = process.env.LIFEWIKI_CORPUS;

/** The columns of expected.tsv: the population at generation 0, then population, width and height at 100. */
function measure(file: Uint8Array | string): string[] {
  const universe = new Universe(readPattern(file));
  const start = universe.population;
  universe.advance(100);
  return [start, universe.population, universe.box?.width ?? 0, universe.box?.height ?? 0].map(String);
}

it('a file in the manner of LifeWiki opens and runs', () => {
  const file =
    '#N Traffic light seed\r\n#O Unknown\r\n#C A T-tetromino.\r\nx = 3, y = 2, rule = 23/3\r\n3o$bob!';
  expect(measure(file)).toEqual(['4', '12', '9', '9']);
});

// Without the folder these tests are left out rather than skipped, since a skip fails CI.
describe.each(CORPUS ? [CORPUS] : [])('the LifeWiki corpus', (folder) => {
  const table = readFileSync(join(folder, 'expected.tsv'), 'utf8').trim().split(/\r?\n/).slice(1);
  const rows = table.map((line) => line.split('\t'));

  it.each(rows)('%s runs as expected', (file, rule, ...figures) => {
    const bytes = readFileSync(join(folder, file));
    const pattern = readPattern(bytes);
    expect(printRuleAndBoard(pattern.rule, pattern.board)).toBe(rule);
    expect(measure(bytes)).toEqual(figures);
  });
});
