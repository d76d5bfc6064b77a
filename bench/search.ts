import { census } from '../src/core/analysis/objects/census.ts';
import { soupOf } from '../src/core/cells/search-soups.ts';
import { writePattern } from '../src/core/formats/write.ts';
import { createPattern } from '../src/core/pattern/pattern.ts';
import type * as Library from '../src/index.ts';
import { scratchFile } from './files.ts';
import { LIBRARY, LIFE, measureProcess, onBackend, runGolly } from './programs.ts';
import { buildFirstRelease, FIRST_RELEASE } from './release.ts';
import { inRounds, startTable } from './report.ts';

const SEED = 'bench';
const SOUPS = 100_000;
/** bgolly needs a process for each. */
const SOUPS_BESIDE_GOLLY = SOUPS / 50;
/** Under HighLife nearly all the time goes on replicators, which run to the limit. */
const SOUPS_BY_RULE = { Life: SOUPS, 'B38/S23': 30_000, 'B2-a/S12': 10_000, HighLife: 3000 };
const CATAGOLUE_MEAN = 413_493_174_300_923 / 18_928_504_510_982;

interface Run {
  readonly stdout: string;
  readonly soupsPerSecond: number;
  readonly peakMiB: number;
}

export async function benchSearch(rounds: number): Promise<void> {
  const { peakMiB } = benchThreads(rounds);
  await benchBesideGolly(rounds);
  const printRow = startTable('The memory of a search on two threads', 'soups', 'peak MiB');
  printRow(SOUPS.toLocaleString('en'), peakMiB);
  printRow((10 * SOUPS).toLocaleString('en'), runSearch(10 * SOUPS, 2).peakMiB);
  compareWithCatagolue(JSON.parse(runSearch(SOUPS, 2, ['--symmetry', 'C1']).stdout) as Library.SearchResult);
}

/** On one thread. Both must count the same objects. */
export function benchSearchBesideRelease(rounds: number): void {
  const release = buildFirstRelease();
  const title = `Searching soups beside ${FIRST_RELEASE}: the whole process, in soups a second`;
  const printRow = startTable(title, 'rule', 'soups', 'then', 'now', 'gain', 'WebAssembly alone', 'gain');
  const objectsOf = ({ stdout }: Run): string =>
    JSON.stringify((JSON.parse(stdout) as Library.SearchResult).objects);
  for (const [rule, soups] of Object.entries(SOUPS_BY_RULE)) {
    const medianOf = inRounds(rounds, () => {
      const run = (life?: string): Run => runSearch(soups, 1, ['--rule', rule], life);
      const runs = [run(release), run(), onBackend('wasm', run)];
      if (new Set(runs.map(objectsOf)).size > 1) throw new Error(`${rule}: the objects differ`);
      return runs.map(({ soupsPerSecond }) => soupsPerSecond);
    });
    const figures = [1, 2].flatMap((at) => [
      medianOf((paces) => paces[at]),
      medianOf((paces) => paces[at] / paces[0]),
    ]);
    printRow(
      rule,
      soups.toLocaleString('en'),
      medianOf(([then]) => then),
      ...figures,
    );
  }
  const printSymmetry = startTable('Symmetric soups of Life, on one thread', 'symmetry', 'soups/s');
  for (const symmetry of ['C2_4', 'D8_1'])
    printSymmetry(symmetry, runSearch(SOUPS / 2, 1, ['--symmetry', symmetry]).soupsPerSecond);
}

/** Returns the memory that two threads took. */
function benchThreads(rounds: number): Pick<Run, 'peakMiB'> {
  const title = `Searching ${SOUPS.toLocaleString('en')} soups: the whole process`;
  const printRow = startTable(title, 'one thread, soups/s', 'two threads, soups/s', 'gain');
  const medianOf = inRounds(rounds, () => {
    const [one, two] = [runSearch(SOUPS, 1), runSearch(SOUPS, 2)];
    if (one.stdout !== two.stdout) throw new Error('the result depends on the number of threads');
    return { one, two };
  });
  printRow(
    medianOf(({ one }) => one.soupsPerSecond),
    medianOf(({ two }) => two.soupsPerSecond),
    medianOf(({ one, two }) => two.soupsPerSecond / one.soupsPerSecond),
  );
  return { peakMiB: medianOf(({ two }) => two.peakMiB) };
}

/** Neither side's start-up counts. bgolly is told each lifespan, and must end with the census's population. */
async function benchBesideGolly(rounds: number): Promise<void> {
  const { search } = (await import(LIBRARY)) as typeof Library;
  const title = `The first ${SOUPS_BESIDE_GOLLY.toLocaleString('en')} soups, against bgolly only stepping each until it settles`;
  const printRow = startTable(title, 'life, soups/s', 'bgolly, soups/s', 'ratio');
  const soups = Array.from({ length: SOUPS_BESIDE_GOLLY }, (_, index) => {
    const pattern = createPattern({ cells: soupOf(SEED, index) });
    return { file: scratchFile(`soup-${index}.rle`, writePattern(pattern, 'rle')), ash: census(pattern) };
  });
  const stepInGolly = ({ file, ash }: (typeof soups)[number]): number => {
    const { stepSeconds, population } = runGolly(file, 'QuickLife', ash.generation, ash.generation);
    if (ash.settled && population !== ash.population) throw new Error(`${file}: the populations differ`);
    return stepSeconds;
  };
  search({ seed: 'warm-up', soups: SOUPS_BESIDE_GOLLY });
  const medianOf = inRounds(rounds, () => {
    const began = performance.now();
    search({ seed: SEED, soups: SOUPS_BESIDE_GOLLY });
    const ours = (performance.now() - began) / 1000;
    return { ours, golly: soups.reduce((sum, soup) => sum + stepInGolly(soup), 0) };
  });
  printRow(
    medianOf(({ ours }) => SOUPS_BESIDE_GOLLY / ours),
    medianOf(({ golly }) => SOUPS_BESIDE_GOLLY / golly),
    medianOf(({ ours, golly }) => golly / ours),
  );
}

function compareWithCatagolue({ soups, objects, objectsPerSoup }: Library.SearchResult): void {
  const { mean = NaN, error = NaN } = objectsPerSoup ?? {};
  const title = `Objects a soup, over ${soups.toLocaleString('en')} C1 soups`;
  const printRow = startTable(title, 'life', 'standard error', 'Catagolue', 'errors apart', 'led by');
  const apart = Math.abs(mean - CATAGOLUE_MEAN) / error;
  const leaders = objects.slice(0, 3).map(({ name, apgcode }) => name ?? apgcode);
  printRow(mean.toFixed(3), error, CATAGOLUE_MEAN.toFixed(3), apart, leaders.join(', '));
  if (!(apart < 3)) throw new Error("the census differs from Catagolue's by more than three standard errors");
}

function runSearch(soups: number, threads: number, more: string[] = [], life = LIFE): Run {
  const options = ['--seed', SEED, '--soups', String(soups), '--threads', String(threads), '--json'];
  const { stdout, wallSeconds, peakMiB } = measureProcess([
    process.execPath,
    life,
    'search',
    ...options,
    ...more,
  ]);
  return { stdout, soupsPerSecond: soups / wallSeconds, peakMiB };
}
