// `life reverse`, as a whole process, with the built-in solver and with cadical.
import { spawnSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchPath } from './files.ts';
import { LIFE } from './programs.ts';
import { inRounds, startTable } from './report.ts';
import { evolve } from '../src/core/algebra/evolve.ts';
import { soupIn } from '../src/core/cells/soup.ts';
import { writePattern } from '../src/core/formats/write.ts';
import { createPattern } from '../src/core/pattern/pattern.ts';

function steppedSoup(seed: string): string {
  const path = scratchPath(`soup-${seed}.rle`);
  const soup = createPattern({ cells: soupIn({ x: 0n, y: 0n, width: 30n, height: 30n }, seed) });
  writeFileSync(path, writePattern(evolve(soup, 1), 'rle'));
  return path;
}

function run(...words: string[]): { seconds: number; verdict: string; population?: string } {
  const began = performance.now();
  const { stdout } = spawnSync(process.execPath, [LIFE, 'reverse', ...words, '--json'], { encoding: 'utf8' });
  return { ...(JSON.parse(stdout) as { verdict: string }), seconds: (performance.now() - began) / 1000 };
}

export function benchReverse(rounds: number): void {
  const corpus = process.env.LIFEWIKI_CORPUS;
  const orphans = corpus ? readdirSync(corpus).filter((name) => /^gardenofeden.*\.rle$/.test(name)) : [];
  const jobs = [
    ...['1', '2', '3', '4', '5'].map((seed) => [`30² soup ${seed}, stepped once`, steppedSoup(seed)]),
    ...orphans.map((name) => [name, join(corpus ?? '', name)]),
    ...['HELLO', 'WORLD', 'Život', 'maple', 'QUICK'].map((word) => [
      `${word}, 3 generations`,
      `text:${word}`,
      '-g',
      '3',
    ]),
  ];
  const printRow = startTable('Going back', 'pattern', 'verdict', 'cells', 'MiniSat, s', 'cadical, s');
  for (const [name, ...words] of jobs) {
    let last: ReturnType<typeof run> | undefined;
    const medianOf = inRounds(rounds, () => [(last = run(...words)), run(...words, '--solver', 'cadical')]);
    printRow(
      name,
      last?.verdict ?? '',
      last?.population ?? '',
      medianOf(([own]) => own.seconds),
      medianOf(([, other]) => other.seconds),
    );
  }
}
