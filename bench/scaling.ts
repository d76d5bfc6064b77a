// Each job is done at two sizes, one ten times the other. A quadratic cost would show as a ratio near 100.
import { statSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { centredBox } from '../src/core/cells/geometry.ts';
import { createPattern } from '../src/core/pattern/pattern.ts';
import { soupIn } from '../src/core/cells/soup.ts';
import { seededRandom } from '../src/core/util/random.ts';
import { fragmentOf, patternOfFragment } from '../src/core/formats/link.ts';
import { scratchFile, scratchPath, soupFile } from './files.ts';
import { type Costs, LIFE, measureProcess } from './programs.ts';
import { startTable } from './report.ts';

const SCALES = [1, 10];

/** The arguments of `life` at a scale, and the file that grows with it. */
type Job = (scale: number) => { args: string[]; file: string };

/** Millions of cells in the smaller soup: fewer where a cell costs more. */
const MEGACELLS = { grid: 2, rle: 2, cells: 2, life105: 2, life106: 0.4, mc: 1.5, 'rle.gz': 1.5 };

const HEADER = 'x = 0, y = 0\n';

/** Jobs are done in this order, so a file is read after it has been written. */
const JOBS: readonly (readonly [name: string, job: Job])[] = [
  ...Object.entries(MEGACELLS).flatMap(([format, megacells]): [string, Job][] => [
    [`write ${format}`, writing(format, megacells)],
    [`read ${format}`, (scale) => reading(soupPath(format, scale))],
  ]),
  [
    'read MCell',
    (scale) =>
      reading(scratchFile('shape', `#MCell 4.20\n${`#L ${'A.2A3.'.repeat(10)}$\n`.repeat(40_000 * scale)}`)),
  ],
  ['copy one long line of RLE', copying(400_000, (count) => `${HEADER}${'ob2o3b'.repeat(count)}!`)],
  ['copy one long row of plaintext', copying(200_000, (count) => `!\n${'O.OO...'.repeat(count)}\n`)],
  ['copy one tall column', copying(500_000, (count) => `${HEADER}${'o$'.repeat(count)}!`)],
  ['copy far-flung cells', copying(3000, farFlungCells)],
  [
    'copy 255 states',
    copying(50_000, (count) => `x = 0, y = 0, rule = /2/256\n${'ApB2yO.qC$'.repeat(count)}!`),
  ],
  ['copy many comments', copying(90_000, (count) => `${'#C a line of comment\n'.repeat(count)}${HEADER}o!`)],
  ['copy one long comment', copying(1_500_000, (count) => `#C ${'é'.repeat(count)}\n${HEADER}o!`)],
  [
    'copy many gzip members',
    copying(3000, (count) =>
      Buffer.concat([gzipSync(HEADER), ...Array<Buffer>(count).fill(gzipSync('3o$\n'))]),
    ),
  ],
  ['draw a PNG', drawing('png', (scale) => [soupOf(1.5 * scale), '--cell-size', '1'])],
  [
    'draw a PNG, zoomed out',
    drawing('png', (scale) => [
      scratchFile('wide', `${HEADER}${`${'ob'.repeat(4000)}$`.repeat(300 * scale)}!`),
    ]),
  ],
  ['draw an SVG', drawing('svg', (scale) => [soupOf(0.7 * scale), '--cell-size', '1'])],
  [
    'draw a GIF of more frames',
    drawing('gif', (scale) => [soupOf(0.1), '--cell-size', '1', '--edges', 'torus', '-g', `${50 * scale}`]),
  ],
  [
    'draw a GIF of more cells',
    drawing('gif', (scale) => [soupOf(0.4 * scale), '--cell-size', '1', '-g', '10']),
  ],
];

/** CPU time varies little, so there is one round. */
export function benchScaling(): void {
  const idle = costsOf(['convert', scratchFile('cell', `${HEADER}o!`), scratchPath('copy')]);
  const printRow = startTable(
    `Ten times the input, beyond the ${idle.cpuSeconds.toFixed(2)} s and ${Math.round(idle.peakMiB)} MiB of a single cell`,
    'job',
    'MB at 10×',
    'CPU s at 1×',
    'at 10×',
    'ratio',
    'MiB at 1×',
    'at 10×',
  );
  for (const [name, job] of JOBS) {
    const [small, large] = SCALES.map((scale) => {
      const { args, file } = job(scale);
      const { cpuSeconds, peakMiB } = costsOf(args);
      return {
        bytes: statSync(file).size,
        seconds: cpuSeconds - idle.cpuSeconds,
        MiB: peakMiB - idle.peakMiB,
      };
    });
    printRow(
      name,
      large.bytes / 1e6,
      small.seconds,
      large.seconds,
      large.seconds / small.seconds,
      small.MiB,
      large.MiB,
    );
  }
  benchLinks();
}

function costsOf(args: string[]): Costs {
  return measureProcess([process.execPath, LIFE, ...args]);
}

function soupOf(megacells: number): string {
  return soupFile(Math.round(1000 * Math.sqrt(megacells)), 'grid');
}

function soupPath(format: string, scale: number): string {
  return scratchPath(`soup-${scale}.${format}`);
}

function writing(format: string, megacells: number): Job {
  return (scale) => {
    const file = soupPath(format, scale);
    return { args: ['convert', soupOf(megacells * scale), file, '--to', format.replace('.gz', '')], file };
  };
}

function reading(file: string): ReturnType<Job> {
  return { args: ['run', file, '-g', '0', '--json', '--threads', '1'], file };
}

/** Reads a file of `count` parts for each unit of scale, and writes it in the same format. */
function copying(count: number, contents: (count: number) => string | Uint8Array): Job {
  return (scale) => {
    const file = scratchFile('shape', contents(count * scale));
    return { args: ['convert', file, scratchPath('copy')], file };
  };
}

function drawing(format: string, input: (scale: number) => string[]): Job {
  const file = scratchPath(`picture.${format}`);
  return (scale) => ({ args: ['render', ...input(scale), '-o', file, '--threads', '1'], file });
}

function farFlungCells(count: number): string {
  const random = seededRandom('far');
  return `#Life 1.06\n${Array.from({ length: count }, () => `${random() * 1000} ${random() * 1000}\n`).join('')}`;
}

/** No command makes links, so these are made in this process. The larger is near the limit. */
function benchLinks(): void {
  const printRow = startTable(
    'Making and opening a share link',
    'characters at 10×',
    'CPU ms at 1×',
    'at 10×',
    'ratio',
  );
  const measure = (scale: number): { length: number; ms: number } => {
    const side = BigInt(Math.round(130 * Math.sqrt(scale)));
    const pattern = createPattern({ cells: soupIn(centredBox(side, side), 'link') });
    const repeats = 50 / scale;
    const began = process.cpuUsage();
    for (let repeat = 0; repeat < repeats; repeat++) patternOfFragment(fragmentOf(pattern));
    const { user, system } = process.cpuUsage(began);
    return { length: fragmentOf(pattern).length, ms: (user + system) / 1000 / repeats };
  };
  // The first pass lets V8 optimise.
  const [, small, large] = [SCALES[1], ...SCALES].map(measure);
  printRow(large.length.toLocaleString('en'), small.ms, large.ms, large.ms / small.ms);
}
