import { statSync } from 'node:fs';
import { soupFile } from './files.ts';
import { checkAgreement, runGolly, runLife } from './programs.ts';
import { inRounds, startTable } from './report.ts';

/** Soups whose RLE takes about 5 and 50 MB. */
const SIDES = [2560, 8096];

export function benchLoading(rounds: number): void {
  const printRow = startTable(
    'Loading RLE: the whole process',
    'MB',
    'life, s',
    'bgolly, s',
    'ratio',
    'MiB',
    'bgolly MiB',
  );
  for (const side of SIDES) {
    const file = soupFile(side, 'rle');
    const medianOf = inRounds(rounds, () => {
      const round = { ours: runLife(file, 0n), golly: runGolly(file, 'QuickLife', 0n, 1n) };
      checkAgreement(file, ...Object.values(round));
      return round;
    });
    printRow(
      statSync(file).size / 1e6,
      medianOf(({ ours }) => ours.wallSeconds),
      medianOf(({ golly }) => golly.wallSeconds),
      medianOf(({ ours, golly }) => golly.wallSeconds / ours.wallSeconds),
      medianOf(({ ours }) => ours.peakMiB),
      medianOf(({ golly }) => golly.peakMiB),
    );
  }
}
