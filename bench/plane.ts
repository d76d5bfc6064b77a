import { gollyFile, soupFile } from './files.ts';
import { type Algorithm, checkAgreement, gollyAtItsBest, measureProcess, runLife } from './programs.ts';
import { geometricMean, inRounds, startTable } from './report.ts';

/** A path in Golly's pattern collection, or `soup`, and the generations to run. */
type Workload = readonly [pattern: string, generations: bigint];

const CHAOTIC: readonly Workload[] = [
  ['soup', 10_000n],
  ['Life/Breeders/breeder.lif', 10_000n],
  ['Life/Signal-Circuitry/Turing-Machine-3-state.rle', 20_000n],
  ['Life/Oscillators/DRH-oscillators.rle', 20_000n],
  ['Life/Methuselahs/lidka-predecessor.rle', 100_000n],
];

const REGULAR: readonly Workload[] = [
  ['Life/Signal-Circuitry/Turing-Machine-3-state.rle', 2n ** 30n],
  ['HashLife/metapixel-galaxy.mc.gz', 2n ** 20n],
  ['HashLife/catacryst.mc', 2n ** 24n],
  ['HashLife/gotts-dots.mc', 2n ** 40n],
  ['Life/Miscellaneous/twinprimes.rle', 2n ** 20n],
  ['HashLife/linear-propagator-p237228340.mc.gz', 2n ** 24n],
];

export function benchSparse(rounds: number): void {
  compare('sparse', 'QuickLife', CHAOTIC, rounds);
}

export function benchHashLife(rounds: number): void {
  compare('hashlife', 'HashLife', REGULAR, rounds);
}

/** `auto` is set against the faster of the two engines, where both can finish. */
function compare(engine: string, algorithm: Algorithm, workloads: readonly Workload[], rounds: number): void {
  const printRow = startTable(
    `${engine} against Golly's ${algorithm}`,
    'pattern',
    'generations',
    `${engine}, s`,
    'Golly, s',
    'ratio',
    'MiB',
    'Golly MiB',
    'auto, s',
    'auto ÷ best engine',
  );
  const ratios = workloads.map(([pattern, generations]) => {
    const file = pattern === 'soup' ? soupFile(2048, 'rle') : gollyFile(pattern);
    const runGolly = gollyAtItsBest(file, algorithm, generations);
    const medianOf = inRounds(rounds, () => {
      const golly = runGolly();
      const ours = runLife(file, generations, '--engine', engine);
      const auto = runLife(file, generations);
      const other = engine === 'sparse' ? runLife(file, generations, '--engine', 'hashlife') : ours;
      checkAgreement(pattern, ours, golly, auto, other);
      return { ours, golly, auto, bestSeconds: Math.min(ours.stepSeconds, other.stepSeconds) };
    });
    const ratio = medianOf(({ ours, golly }) => golly.stepSeconds / ours.stepSeconds);
    printRow(
      pattern === 'soup' ? '2048² soup' : pattern.replace(/^.*\/|\..*$/g, ''),
      algorithm === 'HashLife' ? `2^${Math.log2(Number(generations))}` : generations.toLocaleString('en'),
      medianOf(({ ours }) => ours.stepSeconds),
      medianOf(({ golly }) => golly.stepSeconds),
      ratio,
      medianOf(({ ours }) => ours.peakMiB),
      medianOf(({ golly }) => golly.peakMiB),
      medianOf(({ auto }) => auto.stepSeconds),
      medianOf(({ auto, bestSeconds }) => auto.stepSeconds / bestSeconds),
    );
    return ratio;
  });
  printRow('geometric mean', '', '', '', geometricMean(ratios), '', '', '', '');
  const bareNode = measureProcess([process.execPath, '-e', '0']);
  console.log(`\nBare Node takes ${Math.round(bareNode.peakMiB)} MiB.`);
}
